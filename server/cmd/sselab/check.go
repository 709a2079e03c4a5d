package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"example.com/sselab/server/internal/check"
	"example.com/sselab/server/internal/check/report"
)

// reportFile is a report that a flag asks for.
type reportFile struct {
	flag, path string
	write      func(io.Writer, *check.Report) error
}

func runCheck(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	o, err := parseCheckFlags(args, stdout)
	if err != nil {
		return err
	}
	// A closed terminal or pipe must not end this process before it has ended the server that it started.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	brokenPipe := make(chan os.Signal, 1)
	signal.Notify(brokenPipe, syscall.SIGPIPE)
	defer signal.Stop(brokenPipe)

	r, err := o.check(ctx, stderr)
	if err != nil {
		return usageError{err}
	}
	if r.Count(check.Skipped) < len(r.Results) || r.Stopped == "" {
		terminalFor(stdout).Write(stdout, r)
	}
	if r.Stopped != "" {
		fmt.Fprintln(stderr, "sselab:", r.Stopped)
		report.WriteOutput(stderr, r, r.Output, "")
	}
	var failed error
	for _, file := range o.reports {
		failed = errors.Join(failed, file.save(r))
	}
	if failed != nil {
		return usageError{failed}
	}
	if status := r.ExitStatus(); status != 0 {
		return exitStatus(status)
	}
	return nil
}

func (o *checkOptions) check(ctx context.Context, stderr io.Writer) (*check.Report, error) {
	if o.config.URL != nil {
		progress, finish := showProgress(stderr)
		defer finish()
		o.config.Progress = progress
		return check.Run(ctx, o.config)
	}
	file := os.Stdin
	if o.file != "-" {
		var err error
		if file, err = os.Open(o.file); errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf(
				"there is no file %q; an address starts with http:// or https://",
				withoutQuery(o.file),
			)
		} else if err != nil {
			return nil, err
		}
		defer file.Close()
	}
	// Standard input may never end, and reading it cannot be interrupted.
	type outcome struct {
		report *check.Report
		err    error
	}
	done := make(chan outcome, 1)
	go func() {
		r, err := check.File(o.file, file, o.config)
		done <- outcome{r, err}
	}()
	select {
	case result := <-done:
		return result.report, result.err
	case <-ctx.Done():
		return nil, errors.New("interrupted before the capture ended; give curl --max-time, or check the URL itself")
	}
}

func (f reportFile) save(r *check.Report) error {
	if f.path == "" {
		return nil
	}
	var content bytes.Buffer
	err := f.write(&content, r)
	if err == nil {
		err = os.WriteFile(f.path, content.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write the --%s report: %w", f.flag, err)
	}
	return nil
}

func terminalFor(w io.Writer) report.Terminal {
	const widest = 120
	width := terminalWidth(w)
	return report.Terminal{Width: min(width, widest), Colour: width > 0 && os.Getenv("NO_COLOR") == ""}
}

// showProgress rewrites one line in a terminal, and writes a line for each step anywhere else.
func showProgress(w io.Writer) (show func(line string), finish func()) {
	const clearLine = "\r\x1b[K"
	width := terminalWidth(w)
	if width == 0 {
		return func(line string) { fmt.Fprintln(w, line) }, func() {}
	}
	return func(line string) { fmt.Fprintf(w, "%s%.*s", clearLine, width-1, line) }, func() { fmt.Fprint(w, clearLine) }
}
