package labview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/session"
	"example.com/sselab/app/ui/assistant"
	"example.com/sselab/app/ui/inspect"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
	"example.com/sselab/app/widget"
)

var tabbed = []widget.Panel{widget.Log, widget.Wire, widget.Sequence, widget.Subscribers}

// Panels are the chosen views of the lab.
type Panels struct {
	app.Compo
	kit.View
	Show widget.Show
	// Blind leaves out what a real engineer would not have: the faults that the lab plays, and its settings.
	Blind bool

	tab, offeredFirst widget.Panel
	enlarged          bool
}

// Render implements app.Composer.
func (p *Panels) Render() app.UI {
	n := narrate.Narrator{
		Env: p.Env, State: p.Lab.View(),
		Audit: p.Show.Has(widget.Audit) && !p.Blind, Blind: p.Blind, AnswersOnly: p.Show.AnswersOnly(),
	}
	story := p.Show.Has(widget.Story) && !p.Blind
	readers := p.readers()
	clients := append(kit.Each(readers, func(r protocol.Reader) app.UI {
		return &readerPage{View: p.View, Reader: r, Audit: n.Audit, Blind: p.Blind}
	}), inspect.Terminals(p.View)...)
	clients = append(clients, p.answers(n)...)
	told := func() app.UI { return app.P().Class("story").Body(p.Defined(p.story(n))...) }
	panels := app.Div().Class("panels")
	if p.enlarged {
		panels.Class("enlarged")
	}
	return panels.Body(
		&inspect.Crowd{View: p.View},
		&inspect.Comparison{View: p.View, AnswersOnly: n.AnswersOnly},
		kit.When(story && !n.AnswersOnly || p.Show.Has(widget.Strip), func() app.UI {
			return app.Div().Class("card overview").Body(
				kit.When(p.Show.Has(widget.Strip), func() app.UI { return stripView(p.View, n.State, p.absent()) }),
				kit.When(story, told),
			)
		}),
		app.Div().Class("readers").Hidden(len(clients) == 0).Body(clients...),
		// On a phone, the two texts need the room at the top.
		kit.When(story && n.AnswersOnly, func() app.UI { return app.Div().Class("card overview").Body(told()) }),
		kit.When(n.Audit && len(readers) == 0 && !n.AnswersOnly, func() app.UI { return p.verdicts(n.State) }),
		p.details(n),
	)
}

// answers has Alice's draft, and that of any other reader who has asked for one.
func (p *Panels) answers(n narrate.Narrator) (cards []app.UI) {
	for _, r := range protocol.Readers {
		if p.Show.Has(widget.Assistant) && (r == protocol.Alice || n.State.Reader(r).Page.Answer.Label != "") {
			cards = append(cards, &assistant.Panel{View: p.View, Reader: r, Audit: n.Audit, Blind: p.Blind})
		}
	}
	return cards
}

// verdicts stands in for the readers' pages, which otherwise carry them.
func (p *Panels) verdicts(s *audit.State) app.UI {
	lines := kit.Each(protocol.Readers[:], func(r protocol.Reader) app.UI {
		verdict := s.Reader(r).Verdict
		line := app.Li().Class("row").DataSet("reader", r)
		name := app.Strong().Text(p.Name(r))
		if !s.Ready {
			return line.Body(name, app.Span().Class("note").Text(p.T("embed.noVerdict")))
		}
		return line.DataSet("verdict", verdict).Body(name, p.Verdict(verdict))
	})
	return app.Div().Class("card").Role("status").Body(app.Ul().Class("row plain-list verdicts").Body(lines...))
}

func (p *Panels) readers() []protocol.Reader {
	return slices.DeleteFunc(
		slices.Clone(protocol.Readers[:]),
		func(r protocol.Reader) bool { return !p.Show.Has(widget.Panel(r)) },
	)
}

// absent is the reader whom the strip and the log leave out, because only the other's page is shown.
// An engineer's logs leave nobody out.
func (p *Panels) absent() protocol.Reader {
	if shown := p.readers(); len(shown) == 1 && !p.Blind {
		return protocol.Readers[1-shown[0].Index()]
	}
	return ""
}

func (p *Panels) story(n narrate.Narrator) string {
	status := p.Lab.Status()
	if status == session.Idle || !n.State.Ready && (status == session.Full || status == session.SocketBlocked) {
		return p.T("story.idle")
	}
	return n.Story()
}

func (p *Panels) details(n narrate.Narrator) app.UI {
	var tabs []kit.Option
	for _, panel := range tabbed {
		if p.Show.Has(panel) {
			tabs = append(tabs, kit.Option{Value: string(panel), Label: p.T("panel." + string(panel))})
		}
	}
	timeBar := kit.When(p.Show.Has(widget.Time), func() app.UI { return &inspect.TimeBar{View: p.View} })
	if len(tabs) == 0 {
		p.enlarged = false
		return app.Div().Class("card").Hidden(!p.Show.Has(widget.Time)).Body(timeBar)
	}
	isTabbed := func(panel widget.Panel) bool { return slices.Contains(tabbed, panel) }
	first := p.Show.Panels[slices.IndexFunc(p.Show.Panels, isTabbed)]
	if first != p.offeredFirst || !p.Show.Has(p.tab) {
		p.tab, p.offeredFirst = first, first
	}
	return app.Section().Class("card details").Aria("label", p.T("panel.details")).Body(
		app.Div().Class("row details-head").Body(
			kit.Tabs(
				"details",
				p.T("panel.details"),
				tabs,
				string(p.tab),
				func(tab string) { p.tab = widget.Panel(tab) },
			),
			app.Div().Class("row push").Body(
				timeBar,
				kit.Button("⤢", "enlarge", func() { p.enlarged = !p.enlarged }).Class("quiet small enlarge").
					Aria("label", p.T("panel.enlarge")).Title(p.T("panel.enlarge")).Aria("pressed", p.enlarged),
			),
		),
		kit.TabPanel("details", string(p.tab)).Class("details-body").Body(app.Div().Body(p.tabBody(n))),
	)
}

func (p *Panels) tabBody(n narrate.Narrator) app.UI {
	switch p.tab {
	case widget.Wire:
		return &inspect.Wire{View: p.View, Blind: p.Blind, AnswersOnly: n.AnswersOnly}
	case widget.Sequence:
		return &inspect.Sequence{View: p.View, Blind: p.Blind, AnswersOnly: n.AnswersOnly}
	case widget.Subscribers:
		return &inspect.Subscribers{View: p.View, Blind: p.Blind}
	default:
		return &eventLog{View: p.View, Audit: n.Audit, Blind: p.Blind, AnswersOnly: n.AnswersOnly, Absent: p.absent()}
	}
}
