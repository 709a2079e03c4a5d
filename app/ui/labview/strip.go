package labview

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/strip"
	"example.com/sselab/app/ui/kit"
)

// markLook is how a mark is drawn.
type markLook struct{ name, sign string }

var markLooks = [...]markLook{
	audit.Received: {"received", ""},
	audit.Replayed: {"replayed", "»"},
	audit.Waiting:  {"waiting", "…"},
	audit.Missed:   {"missed", "✕"},
	audit.Covered:  {"covered", "↻"},
	audit.Leak:     {"leak", "!"},
}

// stripView is a table, and so its own text equivalent.
func stripView(v kit.View, s *audit.State, absent protocol.Reader) app.UI {
	laid := strip.Lay(s, stripWidth())
	rows := []app.UI{stripRow(laid, app.Td(), earlier(v, laid), func(c strip.Column, cell app.HTMLTd) {
		cell.Body(kit.When(c.RestartBefore, func() app.UI { return restartFlag(v) }), app.Text(kit.RoomNumber(c.Room)))
	}, restartFlag(v)).Class("rooms")}
	separate := len(s.Brokers) > 1 && s.Brokers[0].Journal != s.Brokers[1].Journal
	rows = append(rows, journalRow(v, s, laid, 0, separate))
	if separate {
		rows = append(rows, journalRow(v, s, laid, 1, separate))
	}
	for _, r := range protocol.Readers {
		if r != absent {
			rows = append(rows, readerRow(v, s, laid, r))
		}
	}
	return app.Div().Class("strip").Body(
		app.Div().Class("axis").TabIndex(0).Role("group").Aria("label", v.T("strip.label")).Body(
			app.Table().Body(app.TBody().Body(rows...)),
			kit.When(
				len(laid.Columns) == 0 && !laid.RestartAfter,
				func() app.UI { return app.P().Class("note empty").Body(v.Defined(v.T("strip.empty"))...) },
			),
		),
		legend(v, laid),
	)
}

// stripWidth is the room for columns, in characters. It follows the style sheet's breakpoints.
func stripWidth() int {
	const (
		pixelsPerCharacter = 8
		phoneChrome        = 130 // padding, and the rows' names
		tabletChrome       = 190
		laptopChrome       = 720 // also the column of text, and the legend
		widest             = 110
	)
	pixels, _ := app.Window().Size()
	switch {
	case pixels >= 1200:
		pixels = (pixels - laptopChrome) * 4 / 5 // columns are wider here
	case pixels >= 960:
		pixels -= laptopChrome - tabletChrome
	case pixels > 700:
		pixels -= tabletChrome
	default:
		pixels -= phoneChrome
	}
	return min(pixels/pixelsPerCharacter, widest)
}

func earlier(v kit.View, laid strip.Strip) string {
	if laid.Earlier == 0 {
		return ""
	}
	return v.T("strip.earlier", i18n.N("n", laid.Earlier))
}

func restartFlag(v kit.View) app.UI { return app.Span().Class("flag").Text(v.T("strip.restart")) }

func stripRow(laid strip.Strip, head app.UI, lead string, fill func(strip.Column, app.HTMLTd), last app.UI) app.HTMLTr {
	cells := []app.UI{head, app.Td().Class("earlier").Text(lead)}
	for _, c := range laid.Columns {
		cell := app.Td()
		if c.RestartBefore {
			cell.Class("restart")
		}
		fill(c, cell)
		cells = append(cells, cell)
	}
	if laid.RestartAfter {
		cells = append(cells, app.Td().Class("restart").Body(last))
	}
	return app.Tr().Body(cells...)
}

// rowHead shows its detail once the course has reached the term that it is about.
func rowHead(v kit.View, name, term, detail string) app.UI {
	if !v.Reached(term) {
		detail = ""
	}
	return app.Th().Scope("row").Body(append(v.Defined(name+" "), app.Small().Body(v.Defined(detail)...))...)
}

func journalRow(v kit.View, s *audit.State, laid strip.Strip, node int, separate bool) app.UI {
	name, kept := v.T("strip.journal"), uint64(0)
	if separate {
		name = v.T("strip.node", i18n.N("node", node+1))
	}
	if s.Ready {
		kept = s.Brokers[node].Seq + 1 - s.Brokers[node].First
	}
	size := settingsIn(v, s).Window
	head := rowHead(v, name, "window", v.T("strip.window", i18n.N("kept", kept), i18n.N("size", size)))
	return stripRow(laid, head, "", func(c strip.Column, cell app.HTMLTd) {
		if separate && c.Node != node+1 {
			return
		}
		fate := "evicted"
		if c.InWindow {
			fate = "kept"
		}
		if c.InWindow && v.Reached("window") {
			cell.Class("window")
		}
		cell.Body(chip(v, c, markLook{name: fate}))
	}, app.Text(""))
}

func readerRow(v kit.View, s *audit.State, laid strip.Strip, r protocol.Reader) app.UI {
	head := rowHead(v, v.Name(r), "cursor", shortCursorText(v, s.Reader(r)))
	return stripRow(laid, head, "", func(c strip.Column, cell app.HTMLTd) {
		if c.CursorAfter[r.Index()] && v.Reached("cursor") {
			cell.Class("cursor")
		}
		if mark := c.Marks[r.Index()]; mark != audit.NotFor {
			cell.Body(chip(v, c, markLooks[mark]))
		}
	}, app.Text(""))
}

// shortCursorText gives an epoch's cursor the whole of a row's head, or its number would be cut off.
func shortCursorText(v kit.View, r *audit.Reader) string {
	if strings.Contains(r.Page.Cursor, ":") {
		return kit.Quote(r.Page.Cursor)
	}
	return cursorText(v, r)
}

func cursorText(v kit.View, r *audit.Reader) string {
	if r.Page.Cursor == "" {
		return v.T("page.no-cursor")
	}
	return v.T("page.cursor", i18n.S("cursor", kit.Quote(r.Page.Cursor)))
}

func chip(v kit.View, c strip.Column, look markLook) app.UI {
	word := v.T("mark." + look.name)
	return app.Span().Class("chip", look.name, string(c.Room)).Title(word).Body(
		kit.Sign(look.sign), app.Text(c.Label()), app.Span().Class("visually-hidden").Text(" "+word))
}

// legend lists the marks in use. Outside a lesson, whose prediction they would answer, it lists the others too where
// there is room.
func legend(v kit.View, laid strip.Strip) app.UI {
	var items []app.UI
	marks := []audit.Mark{audit.Received, audit.Replayed, audit.Waiting, audit.Missed, audit.Covered, audit.Leak}
	for _, mark := range marks {
		used := slices.ContainsFunc(
			laid.Columns,
			func(c strip.Column) bool { return slices.Contains(c.Marks[:], mark) },
		)
		look := markLooks[mark]
		if !used && (mark == audit.Leak || v.Boot.Lesson != nil) {
			continue
		}
		item := legendItem(v, app.Span().Class("chip", look.name).Text(look.sign), look.name)
		if !used {
			item.Class("unused")
		}
		items = append(items, item)
	}
	cursor := legendItem(v, app.Span().Class("bar"), "cursor")
	hasCursor := func(c strip.Column) bool { return slices.Contains(c.CursorAfter[:], true) }
	if !slices.ContainsFunc(laid.Columns, hasCursor) {
		cursor.Class("unused")
	}
	if v.Reached("cursor") {
		items = append(items, cursor)
	}
	return app.Ul().Class("legend plain-list").Aria("label", v.T("strip.legend")).Body(items...)
}

func legendItem(v kit.View, sample app.HTMLSpan, mark string) app.HTMLLi {
	return app.Li().Body(sample.Aria("hidden", "true"), app.Span().Body(v.Defined(v.T("mark."+mark))...))
}
