package inspect

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/ui/frames"
)

const explanationID = "wire-explanation"

// part is one of the wire's two lists.
type part string

const (
	headPart part = "head"
	bodyPart part = "body"
)

// lineKey names a line while others come and go: a header by its place, and bytes by their offset in the stream.
type lineKey struct {
	part part
	at   int
}

func (k lineKey) id() string { return "wire-" + string(k.part) + "-" + strconv.Itoa(k.at) }

// wireLine is a row of either list.
type wireLine struct {
	text    string
	remark  bool // the text is our own, and was not on the wire
	class   string
	tag     string // beside the first line of a write
	explain func() string
}

func (w *Wire) count(p part) int {
	if p == headPart {
		return len(w.head)
	}
	return len(w.body.pieces)
}

func (w *Wire) key(p part, row int) lineKey {
	if p == headPart {
		return lineKey{p, row}
	}
	return lineKey{p, w.body.offsets[row]}
}

func (w *Wire) line(p part, row int) wireLine {
	if p == headPart {
		return w.head[row]
	}
	return w.body.line(w.Env, row)
}

// pointedRow returns the row of the part that is pointed at, or -1.
func (w *Wire) pointedRow(p part) int {
	for row := range w.count(p) {
		if w.key(p, row) == w.pointed {
			return row
		}
	}
	return -1
}

func (w *Wire) explanation() string {
	if w.pointed == (lineKey{}) && w.body.chunks > 0 {
		return w.T("wire.draft.hint")
	}
	if row := w.pointedRow(w.pointed.part); row >= 0 {
		return w.line(w.pointed.part, row).explain()
	}
	return w.T("wire.hint")
}

// list is one stop for Tab. The arrow keys and the pointer move through its rows.
func (w *Wire) list(p part, from, to int) app.UI {
	hover := func(ctx app.Context, e app.Event) { w.hover(ctx, e, p) }
	list := app.Div().Class("wire-lines").Role("listbox").TabIndex(0).Aria("label", w.T("wire."+string(p))).
		OnMouseMove(hover).OnClick(hover).
		OnFocus(func(app.Context, app.Event) { w.enter(p) }).
		OnKeyDown(func(ctx app.Context, e app.Event) { w.press(ctx, e, p) })
	rows := make([]app.UI, 0, to-from)
	for row := from; row < to; row++ {
		key, line := w.key(p, row), w.line(p, row)
		content := []app.UI{app.Text(line.text)}
		if !line.remark {
			content = frames.Bytes(line.text)
		}
		if line.tag != "" {
			content = append([]app.UI{app.Small().Text(line.tag)}, content...)
		}
		option := app.Div().Role("option").Class(line.class).DataSet("at", key.at).Body(content...)
		if key == w.pointed {
			option.ID(key.id()).Aria("selected", true).Aria("describedby", explanationID)
			list.Aria("activedescendant", key.id())
		}
		rows = append(rows, option)
	}
	return list.Body(rows...)
}

func (w *Wire) hover(ctx app.Context, e app.Event, p part) {
	key := w.pointed
	if option := e.Get("target").Call("closest", "[data-at]"); option.Truthy() {
		key.part = p
		key.at, _ = strconv.Atoi(option.Call("getAttribute", "data-at").String())
	}
	if key == w.pointed {
		ctx.PreventUpdate()
	}
	w.pointed = key
}

// enter points at the line that is most likely in sight.
func (w *Wire) enter(p part) {
	if w.pointedRow(p) >= 0 {
		return
	}
	if _, to := w.pager.window(w.count(bodyPart)); p == bodyPart && to > 0 {
		w.pointed = w.key(p, to-1)
	} else {
		w.pointed = lineKey{headPart, 0}
	}
}

func (w *Wire) press(ctx app.Context, e app.Event, p part) {
	const leap = 8
	at, last := w.pointedRow(p), w.count(p)-1
	row, moves := map[string]int{
		"ArrowUp": at - 1, "ArrowDown": at + 1, "PageUp": at - leap, "PageDown": at + leap, "Home": 0, "End": last,
	}[e.Get("key").String()]
	if !moves || last < 0 {
		return
	}
	e.PreventDefault()
	row = min(max(row, 0), last)
	if w.pointed = w.key(p, row); p == bodyPart {
		w.pager.reveal(row)
	}
	ctx.Defer(func(app.Context) {
		if option := app.Window().GetElementByID(w.pointed.id()); option.Truthy() {
			option.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}
