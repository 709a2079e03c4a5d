package workbench

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"example.com/sselab/app/capture"
	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// report is all that follows from a draft without sending it.
type report struct {
	*capture.Capture        // never nil; it is empty if refusal is set
	refusal          string // why the text cannot be explained
	exact            bool   // the text is a file or curl's output, so line ends, escapes and marks do not apply

	stream     string // what a browser would read
	writes     [][]byte
	unsendable string // why the stream cannot be sent
}

// newReport calls pause as capture.ReadInSteps does.
func newReport(c *i18n.Catalog, d draft, pause func() bool) *report {
	r := &report{}
	read, err := capture.ReadInSteps([]byte(d.text), pause)
	r.exact = d.file != "" || err == nil && read.Form != capture.Plain
	var typed []byte
	if !r.exact && len(d.text) <= capture.MaxBytes {
		if typed = d.bytes(); string(typed) != d.text {
			read, err = capture.ReadInSteps(typed, pause)
		}
	}
	if refusal, refused := errors.AsType[capture.Refusal](err); refused {
		r.Capture, r.refusal, r.unsendable = &capture.Capture{}, refusal.Text(c), c.T("bench.nothing-to-send")
		if refusal.Reason == capture.Empty && d.file == "" {
			r.refusal = c.T("bench.empty")
		}
		return r
	}
	if r.Capture = read; read.HasStream() {
		r.stream = string(read.Body)
	}
	r.planWrites(c, d, typed)
	return r
}

func (r *report) planWrites(c *i18n.Catalog, d draft, typed []byte) {
	switch size := len(r.stream); {
	case size == 0:
		r.unsendable = c.T("bench.nothing-to-send")
	case size > protocol.MaxWorkbenchBytes:
		r.unsendable = c.T("bench.long", i18n.N("n", size), i18n.N("limit", protocol.MaxWorkbenchBytes))
	case bytes.Equal(typed, r.Body):
		r.writes = d.writes()
	default:
		r.writes = d.writesOf(r.Body)
	}
	if n := len(r.writes); n > protocol.MaxWorkbenchWrites {
		r.unsendable = c.T("bench.many", i18n.N("n", n), i18n.N("limit", protocol.MaxWorkbenchWrites))
		r.writes = nil
	}
}

// worst is the severity of the worst finding. A stream with none is as good as one with only notes.
func (r *report) worst() capture.Severity {
	if len(r.Findings) == 0 {
		return capture.Note
	}
	return r.Findings[0].Severity()
}

func (r *report) has(kind capture.Kind) bool {
	return slices.ContainsFunc(r.Findings, func(f capture.Finding) bool { return f.Kind == kind })
}

// row is a line of the stream, with its number in the text.
type row struct {
	eventstream.Line
	number int
	pieces []eventstream.Piece // nil unless it is sent in several writes
}

// rows returns one page of lines. It reads the stream again, which costs less than holding a million of them.
func (r *report) rows(first int) (rows []row) {
	index, offset := 0, 0
	for line := range eventstream.Lines(r.stream) {
		if index >= first {
			if rows = append(rows, row{Line: line, number: r.LineAt(offset)}); len(rows) == rowsPerPage {
				break
			}
		}
		index, offset = index+1, offset+len(line.Raw)+len(line.End)
	}
	if len(r.writes) > 1 {
		_, pieces := eventstream.Cut(r.writes)
		for _, piece := range pieces {
			if at := piece.Line - first; at >= 0 && at < len(rows) {
				rows[at].pieces = append(rows[at].pieces, piece)
			}
		}
	}
	return rows
}

// indexOfLine finds the line of the stream that has a number in the text.
func (r *report) indexOfLine(number int) int {
	before := r.stream[:r.OffsetOfLine(number)]
	ends := strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	return max(min(ends, r.Lines-1), 0)
}

// events returns one page of what the rules dispatch.
func (r *report) events(first int) (events []eventstream.Event) {
	index, count := 0, min(eventsPerPage, r.Events-first)
	if count <= 0 {
		return nil
	}
	for line := range eventstream.Lines(r.stream) {
		if line.Rule != eventstream.Dispatch {
			continue
		}
		if index++; index > first {
			if events = append(events, line.Event); len(events) == count {
				break
			}
		}
	}
	return events
}
