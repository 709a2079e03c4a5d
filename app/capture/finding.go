package capture

import (
	"cmp"
	"slices"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
)

// Check is the id of the check, in `sselab check`, that a finding belongs to.
type Check string

// The checks that need no live server.
const (
	Headers Check = "headers"
	Framing Check = "framing"
	Ending  Check = "ending"
)

// Severity is how bad a finding is. A greater one is worse.
type Severity int

// The severities.
const (
	Note    Severity = iota // worth knowing; the check still passes
	Warning                 // may lose or delay something
	Failure                 // does lose something
)

// Kind is what was found. The catalogue words it under "finding.KIND", and advises under "finding.KIND.advice".
type Kind string

// The kinds.
const (
	BadStatus      Kind = "status"
	BadContentType Kind = "content-type"
	NoContentType  Kind = "no-content-type"
	Redirect       Kind = "redirect"
	Compressed     Kind = "compressed"
	FixedLength    Kind = "content-length"
	OtherCharset   Kind = "charset"
	Cacheable      Kind = "cacheable"

	NotAStream    Kind = "not-a-stream"
	NoBlankLine   Kind = "no-blank-line"
	BareLine      Kind = "bare-line"
	EscapedBreak  Kind = "escaped-break"
	RunOn         Kind = "run-on"
	SpacedName    Kind = "spaced-name"
	FalseBlank    Kind = "false-blank"
	MisspeltField Kind = "misspelt-field"
	LateBOM       Kind = "late-bom"
	Unfinished    Kind = "unfinished"
	NotUTF8       Kind = "not-utf8"
	BadID         Kind = "bad-id"
	BadRetry      Kind = "bad-retry"
	Merged        Kind = "merged"
	EatenSpace    Kind = "eaten-space"
	NoEvents      Kind = "no-events"
	MaybeCurlNote Kind = "maybe-curl"
	NameOnly      Kind = "name-only"

	EndsInError Kind = "error-event"
	BrokenOff   Kind = "broken-off"
	NoEndMarker Kind = "no-end-marker"
)

type kindInfo struct {
	kind     Kind
	check    Check
	severity Severity
	lesson   string
}

// kinds is in the order of a report: the worst first, and a cause before its effects.
var kinds = []kindInfo{
	{BadStatus, Headers, Failure, "gives-up"},
	{BadContentType, Headers, Failure, "open-response"},
	{NoContentType, Headers, Failure, "open-response"},
	{NotAStream, Framing, Failure, "open-response"},
	{EndsInError, Ending, Failure, "cut-short"},
	{EscapedBreak, Framing, Failure, "blank-line"},
	{RunOn, Framing, Failure, "blank-line"},
	{FalseBlank, Framing, Failure, "blank-line"},
	{NoBlankLine, Framing, Failure, "blank-line"},
	{BareLine, Framing, Failure, "blank-line"},
	{MisspeltField, Framing, Failure, "blank-line"},
	{LateBOM, Framing, Failure, "blank-line"},
	{Unfinished, Framing, Failure, "blank-line"},
	{NotUTF8, Framing, Failure, "chunks"},
	{BadID, Framing, Failure, "reconnect"},
	{BadRetry, Framing, Failure, "reconnect"},
	{Redirect, Headers, Warning, "open-response"},
	{BrokenOff, Ending, Warning, "resume-answer"},
	{SpacedName, Framing, Warning, "blank-line"},
	{Merged, Framing, Warning, "blank-line"},
	{EatenSpace, Framing, Warning, "whitespace"},
	{NoEvents, Framing, Warning, "buffering"},
	{NoEndMarker, Ending, Warning, "cut-short"},
	{MaybeCurlNote, Framing, Warning, "blank-line"},
	{Compressed, Headers, Warning, "compression"},
	{FixedLength, Headers, Warning, "buffering"},
	{OtherCharset, Headers, Warning, "open-response"},
	{Cacheable, Headers, Warning, "buffering"},
	{NameOnly, Framing, Note, "keepalive"},
}

// Finding is one kind of fault, at the first place where it occurs.
type Finding struct {
	Kind  Kind
	Line  int    // counted from 1, in the file or else in the body; 0 if it is about no one line
	Count int    // how many places have it; 0 if it is about no one line
	Quote string // the server's own bytes, which Text shortens and escapes
}

func (f Finding) rank() int {
	return slices.IndexFunc(kinds, func(k kindInfo) bool { return k.kind == f.Kind })
}

// Check is the check that the finding belongs to.
func (f Finding) Check() Check { return kinds[f.rank()].check }

// Severity is how bad the finding is.
func (f Finding) Severity() Severity { return kinds[f.rank()].severity }

// Lesson is the id of the lesson that teaches the matter.
func (f Finding) Lesson() string { return kinds[f.rank()].lesson }

// Text gives the evidence. Backticks mark code, and the server's bytes are safe to print.
func (f Finding) Text(c *i18n.Catalog) string {
	text := c.T("finding."+string(f.Kind), i18n.N("line", f.Line), i18n.S("quote", eventstream.Excerpt(f.Quote)))
	if f.Count > 1 {
		text += " " + c.T("capture.more", i18n.N("n", f.Count-1))
	}
	return text
}

// Advice gives the usual cause and its fix. Backticks mark code.
func (f Finding) Advice(c *i18n.Catalog) string { return c.T("finding." + string(f.Kind) + ".advice") }

// WhySkipped says what a capture lacks when Judged is false for a check.
func WhySkipped(c *i18n.Catalog, check Check) string { return c.T("capture.skipped." + string(check)) }

// Unproven says what no capture can show, and what can.
func Unproven(c *i18n.Catalog) string { return c.T("capture.unproven") }

func sortFindings(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.rank(), b.rank()) })
}

// tally keeps the first finding of each kind, and counts the others.
type tally []Finding

func (t *tally) add(kind Kind, line int, quote string) {
	if seen := t.find(kind); seen != nil {
		seen.Count++
		return
	}
	*t = append(*t, Finding{Kind: kind, Line: line, Count: 1, Quote: quote})
}

func (t *tally) find(kind Kind) *Finding {
	for i := range *t {
		if (*t)[i].Kind == kind {
			return &(*t)[i]
		}
	}
	return nil
}
