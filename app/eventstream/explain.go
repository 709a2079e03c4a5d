package eventstream

import (
	"iter"
	"slices"
	"strings"
)

// Rule names what the standard does with a line.
type Rule string

// The rules.
const (
	Comment           Rule = "comment"
	SetType           Rule = "event"
	AppendData        Rule = "data"
	SetID             Rule = "id"
	ClearID           Rule = "id-empty"
	BadID             Rule = "id-null"
	SetRetry          Rule = "retry"
	BadRetry          Rule = "retry-bad"
	UnknownField      Rule = "unknown"
	Dispatch          Rule = "dispatch"
	NothingToDispatch Rule = "no-data"
	Unfinished        Rule = "unfinished" // it has no line end yet
)

// Rules lists every rule.
var Rules = []Rule{
	Comment, SetType, AppendData, SetID, ClearID, BadID, SetRetry, BadRetry, UnknownField,
	Dispatch, NothingToDispatch, Unfinished,
}

// Line is one line of a stream, and what it did.
type Line struct {
	Raw, End     string // the exact bytes, and the line end after them
	Field, Value string
	BOM          bool // a byte order mark was dropped from its start
	Rule         Rule
	Event        Event // for Dispatch
	Waiting      bool  // it belongs to an event whose blank line has not come
}

// Explain reads a whole response, line by line.
func Explain(stream []byte) []Line { return slices.Collect(Lines(string(stream))) }

// Lines is Explain one line at a time, for a response that is too long to hold as a list.
func Lines(stream string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		var p Parser
		tail := unfinishedBytes(stream)
		for rest := stream; rest != ""; {
			at := lineEnd(rest)
			if at < 0 {
				yield(Line{Raw: rest, Rule: Unfinished, Waiting: true})
				return
			}
			line := p.interpret(rest[:at])
			if line.End = rest[at : at+1]; strings.HasPrefix(rest[at:], "\r\n") {
				line.End = "\r\n"
			}
			switch line.Rule {
			case SetType, AppendData, SetID, ClearID:
				line.Waiting = len(rest) <= tail
			default:
			}
			if !yield(line) {
				return
			}
			rest = rest[at+len(line.End):]
		}
	}
}

func lineEnd(text string) int {
	for i := range len(text) {
		if isLineEnd(text[i]) {
			return i
		}
	}
	return -1
}

func isLineEnd(b byte) bool { return b == '\r' || b == '\n' }

// unfinishedBytes counts the bytes after the last blank line. Any two line-end bytes in a row but CRLF make one.
func unfinishedBytes(stream string) int {
	for i := len(stream) - 1; i > 0; i-- {
		if isLineEnd(stream[i]) && isLineEnd(stream[i-1]) && stream[i-1:i+1] != "\r\n" {
			return len(stream) - 1 - i
		}
	}
	return len(stream)
}

// Mistake is a guess at why a line names no field that a browser knows.
type Mistake string

// The mistakes.
const (
	NearMiss Mistake = "near"  // a known field, but for letter case or spaces
	LateBOM  Mistake = "bom"   // a byte order mark after the start of the stream
	BareText Mistake = "other" // most likely a line of the payload
)

// Mistake is for a line whose rule is UnknownField.
func (l Line) Mistake() Mistake {
	if strings.HasPrefix(l.Field, bom) {
		return LateBOM
	}
	if slices.Contains(fieldNames, strings.ToLower(strings.TrimSpace(l.Field))) {
		return NearMiss
	}
	return BareText
}

// SpaceDropped says whether a space followed the colon. That one space is no part of the value.
func (l Line) SpaceDropped() bool {
	_, value, _ := strings.Cut(l.Raw, ":")
	return strings.HasPrefix(value, " ")
}

// Events returns what the lines dispatch.
func Events(lines []Line) (events []Event) {
	for _, line := range lines {
		if line.Rule == Dispatch {
			events = append(events, line.Event)
		}
	}
	return events
}
