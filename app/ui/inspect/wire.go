package inspect

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// Wire shows one stream's headers and bytes, and explains the line that is pointed at.
type Wire struct {
	app.Compo
	kit.View
	// Blind shows only the bytes that reached the client, and nothing of what the link did.
	Blind bool
	// AnswersOnly leaves out the streams of notifications.
	AnswersOnly bool

	reader protocol.Reader // whose page's latest stream is shown
	draft  bool            // the latest request for a draft is shown instead
	picked int             // the stream that is shown instead, or 0

	shown     int // the stream that the rest is about
	head      []wireLine
	body      wireBody
	pager     pager
	pointed   lineKey
	showsHead bool // a narrow panel has room for the head or the body
}

// Render implements app.Composer.
func (w *Wire) Render() app.UI {
	stream := w.stream()
	if stream == nil {
		return app.Div().Class("instrument wire").Body(app.P().Class("note").Text(w.T("wire.none")))
	}
	if w.shown != stream.Number {
		w.shown, w.pager, w.pointed = stream.Number, pager{}, lineKey{}
	}
	if isDraft(w.Lab.View(), stream) {
		w.head = draftHeadLines(w.Env, stream)
	} else {
		w.head = headLines(w.Env, stream, w.Blind)
	}
	w.body.read(stream, w.Blind)
	panes := app.Div().DataSet("stream", stream.Number).DataSet("shows-head", w.showsHead)
	return app.Div().Class("instrument wire").Body(panes.Body(
		app.Div().Class("wire-tools").Body(w.picker(stream), w.curl(stream)),
		app.Div().Class("wire-parts row").Body(w.partButton("head", true), w.partButton("body", false)),
		app.Div().Class("wire-head scroll").Body(w.list(headPart, 0, len(w.head))),
		w.bytes(stream),
		app.P().Class("wire-explanation").ID(explanationID).TabIndex(0).Body(w.Defined(w.explanation())...),
		kit.When(w.Boot.Lesson != nil, w.newWords),
	))
}

func (w *Wire) stream() *audit.Stream {
	view := w.Lab.View()
	if picked := view.DraftStream(w.picked); picked != nil {
		return picked
	}
	if latest := latestDraftStream(view); w.AnswersOnly || w.draft && latest != nil {
		return latest
	}
	if picked := view.Stream(w.picked); picked != nil {
		return picked
	}
	return view.Stream(view.Reader(cmp.Or(w.reader, protocol.Alice)).Stream)
}

func (w *Wire) picker(shown *audit.Stream) app.UI {
	view := w.Lab.View()
	chosen := string(cmp.Or(w.reader, protocol.Alice))
	if shown.Number == w.picked {
		chosen = strconv.Itoa(w.picked)
	} else if isDraft(view, shown) {
		chosen = latestDraft
	}
	options := append(w.streamOptions(view), w.draftOptions(view)...)
	return kit.Select(options, chosen, "stream", w.pick).Aria("label", w.T("wire.pick")).DataSet("wire", "pick")
}

func (w *Wire) streamOptions(view *audit.State) (options []kit.Option) {
	if w.AnswersOnly {
		return nil
	}
	for _, r := range protocol.Readers {
		options = append(options, kit.Option{Value: string(r), Label: w.About(r, "wire.latest")})
	}
	for i := range view.Streams {
		s := &view.Streams[i]
		number := strconv.Itoa(s.Number)
		options = append(options, kit.Option{Value: number, Label: w.T("wire.option", i18n.S("n", number),
			i18n.S("client", client(w.Env, s.Reader, s.Request.Origin)),
			i18n.S("clock", kit.Clock(view, s.At)), i18n.S("state", w.state(s)))})
	}
	return options
}

func (w *Wire) pick(value string) {
	w.picked, _ = strconv.Atoi(value)
	w.reader = protocol.Reader(value)
	if w.draft = value == latestDraft || w.Lab.View().DraftStream(w.picked) != nil; w.draft || w.picked != 0 {
		w.reader = protocol.Alice
		if s := w.Lab.View().Stream(w.picked); s != nil {
			w.reader = s.Reader
		}
	}
}

func (w *Wire) state(s *audit.Stream) string {
	switch {
	case s.Response != nil && s.Response.Status != 200:
		return strconv.Itoa(s.Response.Status)
	case s.Ended != "":
		return w.T("wire.state.ended")
	case s.Response == nil:
		return w.T("wire.state.pending")
	}
	return w.T("wire.state.open")
}

func (w *Wire) partButton(name string, head bool) app.UI {
	return kit.Button(w.T("wire."+name), name, func() { w.showsHead, w.pointed = head, lineKey{} }).
		Class("small").DataSet("wire", name).Aria("pressed", w.showsHead == head)
}

func (w *Wire) bytes(stream *audit.Stream) app.UI {
	from, to := w.pager.window(len(w.body.pieces))
	note := func(shown bool, text string) app.UI {
		return kit.When(shown && text != "", func() app.UI { return app.P().Class("note").Body(w.Defined(text)...) })
	}
	rows := kit.When(to > 0, func() app.UI { return w.list(bodyPart, from, to) })
	forgotten := w.T("wire.forgotten", i18n.S("size", w.Bytes(stream.Forgotten)))
	content := []app.UI{note(from == 0 && stream.Forgotten > 0, forgotten)}
	content = append(content, w.pager.around(w.Env, rows)...)
	return follow(append(content, note(to == len(w.body.pieces), w.lastWord(stream)))...).Class("wire-body")
}

// lastWord says what came after the bytes, or why there are none.
func (w *Wire) lastWord(s *audit.Stream) string {
	switch {
	case isDraft(w.Lab.View(), s) && s.Response.Status != 200:
		return w.T("wire.draft.no-stream", i18n.N("status", s.Response.Status))
	case s.Ended == protocol.ReasonFinished, s.Ended == protocol.ReasonCut && w.Blind:
		return w.T("wire.ended", i18n.S("clock", kit.Clock(w.Lab.View(), s.EndedAt)),
			i18n.S("why", w.T("ending.unknown")))
	case s.Ended != "":
		return "✕ " + w.T("wire.ended", i18n.S("clock", kit.Clock(w.Lab.View(), s.EndedAt)),
			i18n.S("why", ending(w.Env, s.Ended, w.Blind)))
	case s.Response == nil && s.Held && !w.Blind:
		return w.T("wire.held")
	case s.Response == nil:
		return w.T("wire.pending")
	case s.Request.Origin == protocol.FromTab:
		return w.T("wire.tab")
	case len(w.body.pieces) == 0:
		return w.T("wire.silent")
	}
	return ""
}
