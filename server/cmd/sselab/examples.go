package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/examples"
	"example.com/sselab/web"
)

const examplesUsage = `sselab examples [flags] DIR

Writes a small support desk into DIR: one page, and the same server in Node and in Go. It overwrites no file.`

func writeExamples(_ context.Context, args []string, stdout, _ io.Writer) error {
	flags := flag.NewFlagSet("examples", flag.ContinueOnError)
	starter := flags.Bool("starter", false, "write a naive page and naive servers, to fix as homework")
	language := flags.String("lang", string(i18n.English), "the `LANGUAGE` of the code's comments, "+web.LangChoices())
	var dirs []string
	for { // flags may follow the folder
		if err := parseFlags(flags, examplesUsage, args, stdout); err != nil {
			return err
		}
		if flags.NArg() == 0 {
			break
		}
		dirs, args = append(dirs, flags.Arg(0)), flags.Args()[1:]
	}
	if len(dirs) != 1 || dirs[0] == "" {
		return usagef("examples needs one folder to write into, as in: sselab examples desk")
	}
	lang := i18n.Lang(strings.ToLower(*language))
	if !slices.Contains(web.Langs(), lang) {
		return usagef("--lang must be %s, not %q", web.LangChoices(), *language)
	}
	files := examples.Complete()
	if *starter {
		files = examples.Starter()
	}
	if err := files.In(lang).Write(dirs[0]); err != nil {
		return err
	}
	fmt.Fprintf(stdout,
		"Wrote %d files into %s. In that folder, run either server:\n\n  node server.mjs\n  go run .\n\n"+
			"Then open http://127.0.0.1:3000. README.md has the rest.\n", len(files), dirs[0])
	return nil
}
