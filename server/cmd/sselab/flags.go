package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
)

// singleDash finds a flag's name in package flag's errors, which write it with one dash.
var singleDash = regexp.MustCompile(`(flag|defined:|argument:) -([\w-]{2})`)

// sameAs begins the usage of a flag that is another spelling of one, and that --help leaves out.
const sameAs = "the same as -"

// dashed writes a flag's name as the manual does: a letter takes one dash, as in curl, and a word takes two.
func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// parseFlags parses a command's arguments. For --help it prints the usage line and the flags, and returns flag.ErrHelp.
func parseFlags(flags *flag.FlagSet, usage string, args []string, stdout io.Writer) error {
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		printFlags(stdout, flags, usage)
	case err != nil:
		return usagef("%s; see sselab %s --help", singleDash.ReplaceAllString(err.Error(), "$1 --$2"), flags.Name())
	}
	return err
}

func printFlags(w io.Writer, flags *flag.FlagSet, usage string) {
	fmt.Fprintf(w, "Usage: %s\n\n", usage)
	flags.VisitAll(func(f *flag.Flag) {
		value, text := flag.UnquoteUsage(f)
		if strings.HasPrefix(text, sameAs) {
			return
		}
		if f.DefValue != "" && f.DefValue != "false" {
			text += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(w, "  %s\n      %s\n", strings.TrimSpace(dashed(f.Name)+" "+value), text)
	})
}

// fillFromEnvironment gives each flag that the command line left out the value of its variable, if that is not empty.
func fillFromEnvironment(flags *flag.FlagSet) (err error) {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	flags.VisitAll(func(f *flag.Flag) {
		name := "SSELAB_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !given[f.Name] && err == nil {
			if cause := flags.Set(f.Name, value); cause != nil {
				err = usagef("invalid value %q in %s: %w", value, name, cause)
			}
		}
	})
	return err
}
