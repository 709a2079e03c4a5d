package check

import (
	"cmp"
	"slices"
	"time"

	"example.com/sselab/app/i18n"
)

// Outcome is how a check ended. The values are part of the JSON report.
type Outcome string

// The outcomes.
const (
	Fail    Outcome = "fail"
	Warn    Outcome = "warn"
	Pass    Outcome = "pass"
	Skipped Outcome = "skipped"
)

// Outcomes lists them in the order in which a report shows them.
var Outcomes = []Outcome{Fail, Warn, Pass, Skipped}

// Report is what a run found. Every text in it is free of credentials and of control characters but the line feed,
// and backticks in a message mark code.
type Report struct {
	Target   string // the address or the file's name
	Protocol string // such as HTTP/1.1
	Took     time.Duration
	Results  []Result      // in the order of IDs
	Stopped  string        // why the run could not begin or finish, if so
	Output   string        // the last output of a server that did not start
	Words    *i18n.Catalog // in the report's language
}

// Result is the verdict of one check.
type Result struct {
	ID      string
	Outcome Outcome
	Message string // the evidence, or why the check was skipped
	Cause   string // the usual cause of a failure or warning, and its fix
	Lesson  string
	Strip   []Span    // what became of the events, if the check compared a reader with the witness
	Bytes   []Excerpt // what the server sent
	Output  string    // the last output of a server that died
}

// Span is a run of events that the witness got, and that all met the same fate at another reader.
type Span struct {
	Label string // the first and last id
	Count int
	Fate  Fate
}

// Fate is what became of an event at the reader under test.
type Fate string

// The fates.
const (
	Earlier   Fate = "earlier" // the reader had it before it left
	Delivered Fate = "delivered"
	Lost      Fate = "lost"
	Repeated  Fate = "repeated"
	Reordered Fate = "reordered"
)

// Excerpt is a titled piece of a request or response, with line ends and control characters spelt out.
type Excerpt struct{ Title, Text string }

// Count returns how many checks had an outcome.
func (r *Report) Count(outcome Outcome) (n int) {
	for _, result := range r.Results {
		if result.Outcome == outcome {
			n++
		}
	}
	return n
}

// WorstFirst returns the results with the failures first. Among equals, a cause comes before its effects.
func (r *Report) WorstFirst() []Result {
	return slices.SortedStableFunc(slices.Values(r.Results), func(a, b Result) int {
		return cmp.Compare(slices.Index(Outcomes, a.Outcome), slices.Index(Outcomes, b.Outcome))
	})
}

// ExitStatus is 1 if a check failed, 2 if none did and the run could not finish, and otherwise 0.
func (r *Report) ExitStatus() int {
	switch {
	case r.Count(Fail) > 0:
		return 1
	case r.Stopped != "":
		return 2
	}
	return 0
}

func (r Result) withBytes(excerpts ...Excerpt) Result {
	r.Bytes = append(r.Bytes, excerpts...)
	return r
}
