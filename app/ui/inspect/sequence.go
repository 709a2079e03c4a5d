package inspect

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// Sequence draws one reader's browser, link and server over time.
// The drawing is a styled list, and so is its own text equivalent.
type Sequence struct {
	app.Compo
	kit.View
	// Blind shows only what the browser and the server would log.
	Blind bool
	// AnswersOnly leaves out the streams of notifications.
	AnswersOnly bool

	reader protocol.Reader
	pager  pager
	gists  gists
}

// Render implements app.Composer.
func (s *Sequence) Render() app.UI {
	reader := cmp.Or(s.reader, protocol.Alice)
	steps := (&tracer{
		env: s.Env, view: s.Lab.View(), reader: reader, blind: s.Blind, gists: &s.gists, answersOnly: s.AnswersOnly,
	}).trace()
	from, to := s.pager.window(len(steps))
	list := app.Ol().Class("plain-list").TabIndex(0).Aria("label", s.About(reader, "seq.label")).
		Body(kit.Each(steps[from:to], s.row)...)
	choice := func(r protocol.Reader) app.UI {
		return kit.Button(s.Name(r), string(r), func() { s.reader, s.pager = r, pager{} }).
			Class("small").DataSet("sequence", string(r)).Aria("pressed", r == reader)
	}
	heading := func(a actor) app.UI { return app.Strong().Body(s.Defined(s.T("seq.actor." + string(a)))...) }
	return app.Div().Class("instrument sequence").Body(app.Div().DataSet("of", string(reader)).Body(
		app.Div().Class("sequence-head").Body(
			app.Div().Class("row").Role("group").Aria("label", s.T("seq.pick")).Hidden(s.AnswersOnly).
				Body(kit.Each(protocol.Readers[:], choice)...),
			app.Div().Class("actors").Body(kit.Each([]actor{browser, link, server}, heading)...),
		),
		follow(s.pager.around(s.Env, list)...),
	))
}

func (s *Sequence) row(st step) app.UI {
	who, place := s.T("seq.actor."+string(st.from)), "at-"+string(st.from)
	if st.to != "" {
		who, place = s.T("seq."+string(st.from)+"-"+string(st.to)), "arrow "+string(st.from)+"-"+string(st.to)
	}
	return app.Li().DataSet("step", string(st.kind)).Body(
		app.Span().Class("clock").Text(kit.Clock(s.Lab.View(), st.at)),
		app.Span().Class("visually-hidden").Text(" "+who+": "),
		app.Div().Class(place, string(st.tone)).Body(app.Span().Body(s.Defined(st.text())...)),
	)
}
