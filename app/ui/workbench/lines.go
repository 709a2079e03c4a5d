package workbench

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/capture"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/frames"
	"example.com/sselab/app/ui/kit"
)

// lines reads the stream by the standard's rules.
func (s *Screen) lines() app.UI {
	bytes := s.T("bench.bytes")
	if len(s.report.writes) > 1 {
		bytes = s.T("bench.bytes.split")
	}
	shown := page{"lines", s.first.line, rowsPerPage, s.report.Lines}
	return app.Section().Class("card stack").DataSet("bench", "lines").Body(
		app.H2().Text(s.T("bench.lines")),
		s.pager(shown, s.turnLines),
		app.Table().Class("bench-lines").Body(
			app.THead().Body(app.Tr().Body(
				heading(app.Text(s.T("bench.number"))), heading(app.Text(bytes)), heading(app.Text(s.T("bench.rule"))),
			)),
			app.TBody().Body(kit.Each(s.rows, s.lineRow)...),
		),
		s.pager(shown, func(first int) {
			s.turnLines(first)
			s.scrollTo("[data-bench=lines]", "start")
		}),
	)
}

func (s *Screen) turnLines(first int) { s.first.line, s.rows = first, s.report.rows(first) }

// showLine turns to the line that a finding names, and moves the focus there.
func (s *Screen) showLine(ctx app.Context, number int) {
	index := s.report.indexOfLine(number)
	s.turnLines(index / rowsPerPage * rowsPerPage)
	if len(s.rows) == 0 {
		return
	}
	s.markedLine = s.rows[index%rowsPerPage].number
	ctx.Defer(func(app.Context) {
		if marked := s.JSValue().Call("querySelector", "[data-marked=true]"); marked.Truthy() {
			marked.Call("focus")
			s.scrollTo("[data-marked=true]", "center")
		}
	})
}

func (s *Screen) lineRow(r row) app.UI {
	text := frames.Explain(s.Catalog, r.Line)
	if capture.MayLoseSpace(r.Line) && s.report.has(capture.EatenSpace) {
		text += " " + s.T("bench.eaten")
	}
	if len(r.pieces) > 1 {
		text += " " + s.T("rule.split")
	}
	rule := kit.Prose(text)
	if r.Waiting {
		rule = append([]app.UI{app.Span().Class("badge warn").Text(s.T("bench.waits")), app.Text(" ")}, rule...)
	}
	return app.Tr().Class(frames.Class(r.Line)).TabIndex(-1).
		DataSet("rule", string(r.Rule)).DataSet("waiting", r.Waiting).DataSet("marked", r.number == s.markedLine).
		Body(
			app.Td().Class("number").Text(r.number),
			app.Td().Class("raw").Body(s.lineBytes(r)...),
			app.Td().Body(rule...),
		)
}

func (s *Screen) lineBytes(r row) (cell []app.UI) {
	if r.pieces == nil {
		return s.clipped(r.Raw + r.End)
	}
	for _, piece := range r.pieces {
		if piece.OpensWrite {
			n := strconv.Itoa(piece.Write + 1)
			label := s.T("bench.write", i18n.S("n", n))
			cell = append(cell, app.Span().Class("write-mark").Role("img").Aria("label", label).Text(n))
		}
		cell = append(cell, frames.Bytes(piece.Bytes)...)
	}
	return cell
}
