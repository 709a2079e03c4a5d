package labview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
)

// The log shows its newest entries, and drops old ones a page at a time:
// go-app compares rows by position, so dropping each one would rewrite them all.
const (
	shownEntries = 80
	droppedPage  = 40
)

type eventLog struct {
	app.Compo
	kit.View
	Audit, Blind, AnswersOnly bool
	Absent                    protocol.Reader

	whole bool
}

func (l *eventLog) Render() app.UI {
	n := narrate.Narrator{Env: l.Env, State: l.Lab.View(), Audit: l.Audit, Blind: l.Blind, AnswersOnly: l.AnswersOnly}
	entries, earlier := n.State.Log, false
	if extra := len(entries) - shownEntries; extra > 0 && !l.whole {
		from := max(extra-entries[extra].Serial%droppedPage, 0)
		entries, earlier = entries[from:], from > 0
	}
	l.whole = l.whole && len(entries) > shownEntries
	rows := make([]app.UI, 0, len(entries))
	for i := range entries {
		if l.Absent != "" && entries[i].About() == l.Absent {
			continue
		}
		if line := n.Line(&entries[i]); line.Text != "" {
			rows = append(rows, &logRow{Line: line, Glossary: l.Glossary})
		}
	}
	return app.Div().Class("log").TabIndex(0).Role("group").Aria("label", l.T("panel.log")).Body(app.Div().Body(
		kit.When(earlier, func() app.UI {
			return kit.Button(l.T("log.earlier"), "earlier", func() { l.whole = true }).Class("quiet small")
		}),
		app.Ol().Class("plain-list").Body(rows...),
		kit.When(l.AnswersOnly && len(rows) == 0, func() app.UI {
			return app.P().Class("note").Text(l.T("log.draft.none"))
		}),
	))
}

// logRow is a component so that go-app passes over a line that has not changed.
type logRow struct {
	app.Compo
	Line     narrate.Line
	Glossary *glossary.Glossary
}

func (r *logRow) Render() app.UI {
	return app.Li().Class(r.Line.Tone).Body(
		app.Span().Class("time").Text(r.Line.Time+" "),
		app.Span().Class("who").Body(kit.MarkTerms(r.Glossary.Block(), r.Line.Who+" ")...),
		app.Span().Body(kit.MarkTerms(r.Glossary.Block(), r.Line.Text)...),
	)
}
