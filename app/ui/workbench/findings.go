package workbench

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/capture"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

var severityLooks = map[capture.Severity]struct{ name, sign, tone string }{
	capture.Failure: {"failure", "✕", "bad"},
	capture.Warning: {"warning", "!", "warn"},
	capture.Note:    {"note", "i", "muted"},
}

// findings leads the results. It never shows a tick, since bytes with no fault do not prove a stream sound.
func (s *Screen) findings() app.UI {
	r := s.report
	card := app.Section().Class("card stack bench-findings")
	title := func(key string) app.HTMLH2 {
		if s.isReading() {
			key = "reading"
		}
		return app.H2().Aria("live", "polite").Text(s.T("bench.findings." + key))
	}
	if r.refusal != "" {
		return card.DataSet("findings", "unread").Body(
			title("unread"),
			app.P().Body(kit.Prose(r.refusal)...),
		)
	}
	worst, tone := "none", ""
	if look := severityLooks[r.worst()]; r.worst() > capture.Note {
		worst, tone = look.name, look.tone
	}
	return card.DataSet("findings", worst).Body(
		title(worst).Class(tone),
		kit.When(len(r.Findings) > 0, func() app.UI {
			return app.Ul().Class("plain-list stack").Body(kit.Each(r.Findings, s.finding)...)
		}),
		app.P().Class("note").DataSet("bench", "summary").Body(kit.Prose(s.summary())...),
		kit.When(s.work.example == "" && r.HasStream(), func() app.UI {
			return app.P().Class("bench-unproven").Body(
				app.Strong().Text(s.T("bench.unproven")+" "),
				app.Span().Body(kit.Prose(capture.Unproven(s.Catalog))...),
			)
		}),
	)
}

func (s *Screen) summary() string {
	r := s.report
	text := ""
	if r.Head != nil {
		text = s.T("bench.form."+string(r.Form), i18n.N("status", r.Head.Status)) + " "
	}
	if r.HasStream() {
		text += s.T("bench.count", i18n.N("n", r.Events), i18n.S("size", s.Bytes(len(r.stream))))
	}
	if r.Head == nil && s.work.example == "" {
		text += " " + capture.WhySkipped(s.Catalog, capture.Headers)
	}
	return text
}

func (s *Screen) finding(f capture.Finding) app.UI {
	look := severityLooks[f.Severity()]
	return app.Li().DataSet("finding", string(f.Kind)).Body(
		app.Span().Class("bench-sign", look.tone).Role("img").Aria("label", s.T("bench.severity."+look.name)).
			Text(look.sign),
		app.Div().Body(
			app.P().Class("bench-evidence").Body(kit.Prose(f.Text(s.Catalog))...),
			app.P().Class("note").Body(kit.Prose(f.Advice(s.Catalog))...),
			app.P().Class("row").Body(
				kit.When(f.Line > 0, func() app.UI {
					return app.Button().Type("button").Class("button small").DataSet("bench", "locate").
						Text(s.T("bench.locate", i18n.N("n", f.Line))).
						OnClick(func(ctx app.Context, _ app.Event) { s.showLine(ctx, f.Line) },
							app.EventScope(strconv.Itoa(f.Line)))
				}),
				s.lessonLink(f.Lesson()),
			),
		),
	)
}

// lessonLink is empty on a site whose course leaves the lesson out.
func (s *Screen) lessonLink(id string) app.UI {
	for _, entry := range s.Boot.Course {
		if entry.ID == id {
			return app.A().Href(s.Href("/lessons/" + id)).Text(s.T("bench.lesson", i18n.S("title", entry.Title)))
		}
	}
	return app.Text("")
}
