// Package report writes what `sselab check` found: for a terminal, as a page, as JSON and as JUnit XML.
package report

import (
	"strconv"
	"time"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/check"
)

// lessonURL is a lesson's address in a lab that runs with its default flags.
func lessonURL(lesson string) string { return "http://127.0.0.1:8080/lessons/" + lesson }

func needsAttention(result check.Result) bool {
	return result.Outcome == check.Fail || result.Outcome == check.Warn
}

// summary counts the outcomes.
func summary(r *check.Report) string {
	var counts []i18n.Arg
	for _, outcome := range check.Outcomes {
		counts = append(counts, i18n.N(string(outcome), r.Count(outcome)))
	}
	return r.Words.T("report.summary", counts...)
}

// subject says what was checked, over which protocol, and for how long.
func subject(r *check.Report) string {
	if r.Protocol == "" {
		return r.Target
	}
	seconds := strconv.Itoa(int(r.Took.Round(time.Second).Seconds()))
	return r.Target + " (" + r.Protocol + ", " + r.Words.T("report.took", i18n.S("seconds", seconds)) + ")"
}
