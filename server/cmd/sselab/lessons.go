package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/internal/course/answerkey"
	"example.com/sselab/server/internal/course/rehearsal"
	"example.com/sselab/web"
)

var lessonCommands = []command{
	{"new", "write a starter lesson into a new folder", newLesson},
	{"check", "find the mistakes in a folder of lessons, and play their solutions", checkLessons},
	{"key", "print the answer key, as a web page", printKey},
}

func runLessons(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	if len(args) == 0 || slices.Contains([]string{"--help", "-help", "-h", "help"}, args[0]) {
		fmt.Fprint(stdout, "Usage: sselab lessons COMMAND\n\n")
		for _, c := range lessonCommands {
			fmt.Fprintf(stdout, "  %-10s %s\n", c.name, c.summary)
		}
		return nil
	}
	for _, c := range lessonCommands {
		if c.name == args[0] {
			return c.run(ctx, args[1:], stdout, stderr)
		}
	}
	return usagef("there is no command %q; use sselab lessons new, check or key", "lessons "+args[0])
}

// folderArgument parses the arguments of a command that takes one folder.
func folderArgument(name, example, about string, args []string, stdout io.Writer) (string, error) {
	flags := flag.NewFlagSet("lessons "+name, flag.ContinueOnError)
	if err := parseFlags(flags, "sselab lessons "+name+" FOLDER\n\n"+about, args, stdout); err != nil {
		return "", err
	}
	if flags.NArg() != 1 {
		return "", usagef("name one folder, as in: sselab lessons %s %s", name, example)
	}
	return flags.Arg(0), nil
}

func newLesson(_ context.Context, args []string, stdout, _ io.Writer) error {
	dir, err := folderArgument("new", "my-lessons/first",
		"Writes a working lesson to edit. The folder's name is the lesson's id.", args, stdout)
	if err != nil {
		return err
	}
	if err := course.WriteStarter(dir); err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Wrote lesson.yaml and en.md in %[1]s. Edit them, "+
		"then:\n  sselab lessons check %[1]s\n  sselab serve --lessons %[1]s\n", dir)
	return nil
}

func checkLessons(ctx context.Context, args []string, stdout, _ io.Writer) error {
	dir, err := folderArgument("check", "my-lessons",
		"Checks one lesson's folder, or a folder of them. It plays every solution in real time.", args, stdout)
	if err != nil {
		return err
	}
	lessons, err := course.LoadDir(dir)
	problems, mistaken := errors.AsType[course.Problems](err)
	if err != nil && !mistaken {
		return err
	}
	if !mistaken {
		problems = rehearsal.Check(ctx, lessons)
	}
	if ctx.Err() != nil {
		return errors.New("the check was interrupted")
	}
	if len(problems) > 0 {
		fmt.Fprintln(stdout, problems.Error())
		return fmt.Errorf("mistakes found: %d", len(problems))
	}
	for _, s := range lessons.Summaries(i18n.English) {
		fmt.Fprintf(stdout, "ok  %s: %s\n", s.ID, s.Title)
	}
	return nil
}

func printKey(_ context.Context, args []string, stdout, _ io.Writer) error {
	flags := flag.NewFlagSet("lessons key", flag.ContinueOnError)
	language := flags.String("lang", string(i18n.English), "the key's `LANGUAGE`, "+web.LangChoices())
	folder := flags.String("lessons", "", "also cover the lessons in this `FOLDER`")
	if err := parseFlags(flags, "sselab lessons key [flags] > key.html", args, stdout); err != nil {
		return err
	}
	lang := i18n.Lang(*language)
	switch {
	case flags.NArg() > 0:
		return usagef("lessons key takes no %q; give a folder as --lessons FOLDER", flags.Arg(0))
	case !slices.Contains(web.Langs(), lang):
		return usagef("there is no language %q; use --lang %s", lang, web.LangChoices())
	}
	lessons, err := course.Load(*folder)
	if err != nil {
		return err
	}
	return answerkey.Write(stdout, lessons, lang)
}
