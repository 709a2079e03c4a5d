package workbench

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/capture"
	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

type statusLook struct{ sign, tone string }

var statusLooks = map[status]statusLook{
	unsent:  {"", "muted"},
	running: {"… ", "muted"},
	agrees:  {"✓ ", "good"},
	differs: {"≠ ", "warn"},
	failed:  {"✕ ", "bad"},
}

// events shows what the browser dispatched. For a stream that cannot be sent, it shows what the rules give.
func (s *Screen) events() app.UI {
	if s.report.unsendable != "" {
		return kit.When(s.report.Events > 0, s.eventsByRule)
	}
	t := s.trial
	if t == nil {
		t = &trial{status: unsent}
	}
	look, verdict := s.verdict(t)
	pageOf := func(events []eventstream.Event) []eventstream.Event {
		return events[min(s.first.event, len(events)):min(s.first.event+eventsPerPage, len(events))]
	}
	return app.Section().Class("card stack").DataSet("trial", string(t.status)).Body(
		app.H2().Text(s.T("bench.events")),
		app.P().Class(look.tone).Role("status").Body(append([]app.UI{kit.Sign(look.sign)}, kit.Prose(verdict)...)...),
		kit.When(len(t.dispatched) > 0, func() app.UI { return s.eventTable("dispatched", pageOf(t.dispatched)) }),
		kit.When(t.status == differs && len(t.expected) > 0, func() app.UI {
			return app.Div().Body(app.H3().Text(s.T("bench.expected")), s.eventTable("expected", pageOf(t.expected)))
		}),
		kit.When(t.status == agrees || t.status == differs, func() app.UI {
			total := max(len(t.dispatched), len(t.expected))
			shown := page{"events", s.first.event, eventsPerPage, total}
			return s.pager(shown, func(first int) { s.first.event = first })
		}),
	)
}

// verdict keeps its tick for a stream with no fault: a browser also follows the standard when it drops a line.
func (s *Screen) verdict(t *trial) (statusLook, string) {
	counts := []i18n.Arg{i18n.N("n", len(t.dispatched)), i18n.N("expected", len(t.expected))}
	if t.status == agrees && s.report.worst() > capture.Note {
		return statusLook{}, s.T("bench.trial.damaged", counts...)
	}
	return statusLooks[t.status], s.T("bench.trial."+string(t.status), counts...)
}

func (s *Screen) eventsByRule() app.UI {
	return app.Section().Class("card stack").Body(
		app.H2().Text(s.T("bench.events.by-rule")),
		s.pager(page{"events", s.first.event, eventsPerPage, s.report.Events}, func(first int) {
			s.first.event, s.ruleEvents = first, s.report.events(first)
		}),
		s.eventTable("expected", s.ruleEvents),
	)
}

func heading(content ...app.UI) app.UI { return app.Th().Scope("col").Body(content...) }

func (s *Screen) eventTable(name string, events []eventstream.Event) app.UI {
	property := func(name string) app.UI { return heading(app.Code().Text(name)) }
	value := func(text string) app.UI {
		if text == "" {
			return app.Td().Class("muted").Text(s.T("bench.blank"))
		}
		return app.Td().Class("raw").Body(s.clipped(text)...)
	}
	return app.Table().Class("bench-events").DataSet("events", name).Body(
		app.THead().Body(app.Tr().Body(property("type"), property("data"), property("lastEventId"))),
		app.TBody().Body(kit.Each(events, func(e eventstream.Event) app.UI {
			return app.Tr().Body(value(e.Type), value(e.Data), value(e.LastEventID))
		})...),
	)
}
