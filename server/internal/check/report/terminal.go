package report

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sselab/server/internal/check"
)

// Terminal says how to write for a person.
type Terminal struct {
	Colour bool
	Width  int // at which to wrap; 0 keeps each check's message on one line, for grep and logs
}

var colours = map[check.Outcome]string{check.Fail: "1;31", check.Warn: "1;33", check.Pass: "32", check.Skipped: "2"}

// Write gives each check a line, the failures first. A failure or warning also gets its cause and its lesson.
func (t Terminal) Write(w io.Writer, r *check.Report) {
	const idWidth = len("first-cursor")
	labelWidth := 0
	for _, outcome := range check.Outcomes {
		labelWidth = max(labelWidth, utf8.RuneCountInString(r.Words.T("report."+string(outcome))))
	}
	indent := strings.Repeat(" ", labelWidth+idWidth+4)

	fmt.Fprintf(w, "%s: %s\n\n", r.Words.T("report.title"), subject(r))
	for _, result := range r.WorstFirst() {
		label := fmt.Sprintf("%-*s  %-*s", labelWidth, r.Words.T("report."+string(result.Outcome)), idWidth, result.ID)
		fmt.Fprintf(w, "%s  %s\n", t.paint(result.Outcome, label), t.wrap(result.Message, indent))
		if !needsAttention(result) {
			continue
		}
		fmt.Fprintln(w, indent+t.wrap(r.Words.T("report.cause")+": "+result.Cause, indent))
		fmt.Fprintln(w, indent+r.Words.T("report.lesson")+": "+lessonURL(result.Lesson))
		WriteOutput(w, r, result.Output, indent)
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "\n%s.\n", summary(r))
	if slices.ContainsFunc(r.Results, needsAttention) {
		fmt.Fprintln(w, r.Words.T("report.lessons"))
	}
}

// WriteOutput quotes a server's last output, if there is any.
func WriteOutput(w io.Writer, r *check.Report, output, indent string) {
	if output == "" {
		return
	}
	fmt.Fprintln(w, indent+r.Words.T("report.output")+":")
	for line := range strings.SplitSeq(output, "\n") {
		fmt.Fprintln(w, indent+"| "+line)
	}
}

func (t Terminal) paint(outcome check.Outcome, text string) string {
	if !t.Colour {
		return text
	}
	return "\x1b[" + colours[outcome] + "m" + text + "\x1b[0m"
}

var wordOrCode = regexp.MustCompile("(`[^`]*`|\\S)+")

// wrap breaks a text that starts after the indent. It never breaks code, whose spaces may be the evidence.
func (t Terminal) wrap(text, indent string) string {
	const narrowest = 30
	room := t.Width - len(indent)
	if room < narrowest {
		return strings.ReplaceAll(text, "\n", "\n"+indent)
	}
	var out strings.Builder
	used := 0
	for _, word := range wordOrCode.FindAllString(text, -1) {
		length := utf8.RuneCountInString(word)
		if used > 0 && used+1+length > room {
			out.WriteString("\n" + indent)
			used = 0
		} else if used > 0 {
			out.WriteByte(' ')
			used++
		}
		out.WriteString(word)
		used += length
	}
	return out.String()
}
