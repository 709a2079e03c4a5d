package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"example.com/sselab/app/class"
	"example.com/sselab/app/embed"
	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/internal/course/scorm"
	"example.com/sselab/web"
)

const scormUsage = `sselab scorm --url URL [flags] [lesson…]

Writes a SCORM 1.2 package of the named lessons, or of the whole course. The package shows them from URL.
The learner's browser reports the results, so they suit practice and not an exam.`

func writeSCORM(_ context.Context, args []string, stdout, _ io.Writer) error {
	var site string
	flags := flag.NewFlagSet("scorm", flag.ContinueOnError)
	flags.Func("url", "the `URL` of the lab's front page as learners reach it, base path included",
		into(&site, parsePublicURL))
	language := flags.String("lang", string(i18n.English), "the lessons' `LANGUAGE`, "+web.LangChoices())
	folder := flags.String("lessons", "", "the `FOLDER` that the server is given as --lessons")
	out := flags.String("out", "sselab-scorm.zip", "write this `FILE`")
	ownGoals := flags.Bool("own-goals", false, "count only the goals that a learner solves without Show me")
	classCode := flags.String("class", "", "invite the learners to the class with this `CODE`")
	var ids []string
	for { // flags may follow a lesson
		if err := parseFlags(flags, scormUsage, args, stdout); err != nil {
			return err
		}
		if flags.NArg() == 0 {
			break
		}
		ids, args = append(ids, splitList(flags.Arg(0))...), flags.Args()[1:]
	}
	lang := i18n.Lang(strings.ToLower(*language))
	code := class.CleanCode(*classCode)
	switch {
	case site == "":
		return usagef("scorm needs --url, the address at which learners reach the lab, such as https://example.edu/sse")
	case !slices.Contains(web.Langs(), lang):
		return usagef("--lang must be %s, not %q", web.LangChoices(), *language)
	case *classCode != "" && !class.IsCode(code, class.CodeLength):
		return usagef("--class must be a class's code of %d letters and digits, not %q", class.CodeLength, *classCode)
	}

	lessons, err := course.Load(*folder)
	if err != nil {
		return err
	}
	p := scorm.Package{Site: site, Options: embed.Options{Class: code, OwnGoals: *ownGoals}}
	if p.Lessons, err = scorm.Choose(lessons, lang, ids); err != nil {
		return usageError{err}
	}
	if p.Catalog, err = web.Catalog(lang); err != nil {
		return err
	}
	file, err := p.Zip()
	if err != nil {
		return err
	}
	if err := os.WriteFile(*out, file, 0o644); err != nil {
		return fmt.Errorf("cannot write the package: %w", err)
	}
	fmt.Fprintf(stdout, "Wrote %s, which shows %d of the lessons at %s\n", *out, len(p.Lessons), site)
	return nil
}
