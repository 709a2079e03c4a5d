package assistant

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/textdiff"
	"example.com/sselab/app/ui/kit"
)

// leastMeterTokens is about the length of a draft, so that the two bars are seen to grow.
const leastMeterTokens = 60

// side is the page's half of the panel, or the server's.
type side struct {
	name, title string
	state       string // how its owner says that the draft stands
	busy        bool
	tokens      int
	above       []app.UI
	spans       []textdiff.Span
	below       string
}

func (p *Panel) pageSide(r *audit.Reader, spans []textdiff.Span) app.UI {
	page := &r.Page.Answer
	s := side{
		name: "page", title: p.About(p.Reader, "page.title"),
		busy: page.Mark == protocol.MarkReading, tokens: page.Tokens, spans: spans,
	}
	switch {
	case page.Mark == "":
		s.below = p.T("assistant.page.empty")
	case page.Waiting:
		s.state = p.T("assistant.page.waiting")
	default:
		s.state = p.T("assistant.page." + string(page.Mark))
	}
	if page.Error != "" {
		s.below = p.T("assistant.page.error", i18n.S("message", page.Error))
	}
	return p.side(r, s)
}

func (p *Panel) serverSide(r *audit.Reader, spans []textdiff.Span) app.UI {
	answer := &r.Answer
	s := side{
		name: "server", title: p.T("assistant.server"),
		busy: answer.Status == protocol.DraftWriting, tokens: answer.Paid, spans: spans,
	}
	if len(answer.Drafts) == 0 {
		s.below = p.T("assistant.server.empty")
		return p.side(r, s)
	}
	s.state = p.T("assistant.server." + string(answer.Status))
	s.above = kit.Each(answer.Drafts[:len(answer.Drafts)-1], func(d audit.Draft) app.UI {
		return app.P().Class("abandoned").Body(
			app.Strong().Text(p.T("assistant.abandoned", i18n.N("n", d.Tokens))),
			app.S().Text(d.Text),
		)
	})
	return p.side(r, s)
}

func (p *Panel) side(r *audit.Reader, s side) app.UI {
	scale := max(r.Answer.Paid, r.Page.Answer.Tokens, 1)
	if r.Answer.Status != protocol.DraftDone { // only a finished draft fills its bar
		scale = max(scale, leastMeterTokens)
	}
	return app.Div().Class("assistant-side").DataSet("side", s.name).DataSet("busy", s.busy).Body(
		app.Div().Class("side-title").Body(app.H3().Text(s.title), app.Span().Class("side-state").Text(s.state)),
		app.Div().Class("side-tokens").Body(
			app.Span().Body(p.Defined(p.T("assistant.tokens."+s.name, i18n.N("n", s.tokens)))...),
			app.Progress().Max(scale).Attr("value", s.tokens).Aria("hidden", "true"),
		),
		app.Div().Class("side-text").TabIndex(0).Role("group").Aria("label", s.title).Body(app.Div().Body(
			app.Div().Body(s.above...),
			app.P().Class("draft").Body(kit.Each(s.spans, p.span)...),
			app.P().Class("note").Hidden(s.below == "").Text(s.below),
		)),
	)
}
