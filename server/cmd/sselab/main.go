// Command sselab serves SSE Lab, and holds the tools for those who teach with it.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
)

// command is one subcommand. Its context ends on SIGINT or SIGTERM.
type command struct {
	name, summary string
	run           func(ctx context.Context, args []string, stdout, stderr io.Writer) error
}

// commands lists the subcommands. The first is the default.
var commands = []command{
	{"serve", "run the lab's web server (the default)", serve},
	{"check", "judge your own SSE server, or a saved capture", runCheck},
	{"lessons", "start a lesson of your own, check it, or print the answer key", runLessons},
	{"scorm", "write a SCORM 1.2 package of hosted lessons for an LMS", writeSCORM},
	{"examples", "write a page and two servers, in Node and Go, to run and take apart", writeExamples},
}

// version is set by the linker in a release.
var version string

// usageError is a mistake on the command line. It exits with status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// exitStatus ends a command that has already said all there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run returns the exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	err := dispatch(ctx, args, stdout, stderr)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	fmt.Fprintln(stderr, "sselab:", err)
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

func dispatch(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	name := commands[0].name
	if len(args) > 0 {
		switch first := args[0]; {
		case first == "--version" || first == "-version":
			fmt.Fprintln(stdout, "sselab", buildVersion())
			return nil
		case slices.Contains([]string{"--help", "-help", "-h", "help"}, first):
			printCommands(stdout)
			args = []string{"--help"}
		case !strings.HasPrefix(first, "-"):
			name, args = first, args[1:]
		}
	}
	for _, c := range commands {
		if c.name == name {
			return c.run(ctx, args, stdout, stderr)
		}
	}
	return usagef("there is no command %q; sselab --help lists them", name)
}

func printCommands(w io.Writer) {
	fmt.Fprint(w, "SSE Lab teaches how Server-Sent Events fail and recover.\n\nCommands:\n")
	for _, c := range commands {
		fmt.Fprintf(w, "  %-10s %s\n", c.name, c.summary)
	}
	fmt.Fprint(w, "\nsselab COMMAND --help explains one; sselab --version prints the version.\n\n")
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version)
	}
	return version
}
