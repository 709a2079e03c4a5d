package workbench

import (
	"strconv"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/frames"
	"example.com/sselab/app/ui/kit"
)

// These bound what is on the page, and so the time of a render, however long the stream is.
const (
	rowsPerPage        = 50
	eventsPerPage      = 10
	joinedBytesPerPage = 2000
	maxCellBytes       = 1000
)

// page is the part of a long list that is shown.
type page struct {
	list               string
	first, size, total int
}

// pager turns the pages of a list, and is empty if there is only one.
func (s *Screen) pager(p page, turn func(first int)) app.UI {
	if p.total <= p.size {
		return app.Text("")
	}
	last := (p.total - 1) / p.size * p.size
	button := func(name, sign string, first int) app.UI {
		first = min(max(first, 0), last)
		label := s.T("bench.page." + name)
		return kit.Button(sign, strconv.Itoa(first), func() { turn(first) }).Class("small").DataSet("page", name).
			Aria("label", label).Title(label).Aria("disabled", first == p.first)
	}
	return app.Div().Class("row bench-pager").DataSet("pager", p.list).Body(
		button("first", "«", 0),
		button("previous", "‹", p.first-p.size),
		app.Span().Class("note").Text(s.T("bench.page", i18n.N("n", p.first/p.size+1), i18n.N("total", last/p.size+1))),
		button("next", "›", p.first+p.size),
		button("last", "»", last),
	)
}

// clipped shows a cell's bytes. Of a long one it shows both ends, since a fault is seldom in the middle.
func (s *Screen) clipped(raw string) []app.UI {
	if len(raw) <= maxCellBytes {
		return frames.Bytes(raw)
	}
	head, tail := letterStart(raw, maxCellBytes/2), letterStart(raw, len(raw)-maxCellBytes/4)
	gap := app.Span().Class("bench-gap").Text(s.T("bench.gap", i18n.S("size", s.Bytes(tail-head))))
	return append(append(frames.Bytes(raw[:head]), gap), frames.Bytes(raw[tail:])...)
}

// letterStart moves an offset back, if need be, so that cutting the text there breaks no letter.
func letterStart(text string, offset int) int {
	if offset >= len(text) {
		return len(text)
	}
	for at := offset; at >= max(offset-utf8.UTFMax+1, 0); at-- {
		if utf8.RuneStart(text[at]) {
			return at
		}
	}
	return offset
}
