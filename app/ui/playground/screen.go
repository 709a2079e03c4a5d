// Package playground is the lab with every control and no goal.
package playground

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/guide"
	"example.com/sselab/app/ui/inspect"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
	"example.com/sselab/app/widget"
)

// firstRow leaves Reset to the second, where there is room for it in every language.
var firstRow = slices.DeleteFunc(slices.Clone(widget.MainControls), func(c widget.Control) bool { return c == "reset" })

// Screen is the playground.
type Screen struct {
	app.Compo
	kit.View

	side side
	hint guide.Hint
	// playedDraft says that the script being played has asked for a draft.
	playedDraft bool
}

// OnMount starts the lab.
func (s *Screen) OnMount(app.Context) {
	s.Lab.Start()
	inspect.PlayLink(s.Env)
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	s.followScript()
	hint := s.nextHint()
	var buttons app.UI = &labview.Controls{View: s.View, Names: firstRow, Next: hint.Press, More: s.moreButton}
	panels := notificationPanels
	if s.side.tab == assistantTab {
		hint = guide.NextForAnswer(s.Lab.Live(), s.playing())
		buttons, panels = s.assistantButtons(hint.Press), assistantPanels
	}
	if s.Lab.History().Paused() { // a hint is about the present, which the panels do not show
		hint.Key = "paused"
	}
	return app.Div().Class("split playground").Body(
		s.side.render(s.View, hint.Topic),
		app.Div().Class("lab").Body(
			labview.Notices(s.View),
			app.Div().Class("card toolbar").Body(
				buttons,
				app.Div().Class("next").Body(
					s.hintText(s.T("guide."+hint.Key)),
					&inspect.RunAgain{View: s.View},
					&labview.Controls{View: s.View, Names: []widget.Control{"reset"}, Next: hint.Press},
				),
			),
			&labview.Panels{View: s.View, Show: widget.Show{Panels: panels}},
		),
	)
}

// nextHint keeps the old words while the advice is passing, so that they do not flicker, and points at no button.
func (s *Screen) nextHint() guide.Hint {
	switch next := guide.Next(s.Lab.Live(), s.Lab.Experiment().Steps, labview.ChosenRoom(s.Env)); {
	case s.playing():
		s.hint = guide.Hint{Topic: next.Topic, Key: "playing"}
	case !next.Passing || s.hint.Key == "":
		s.hint = next
	case next.Key != s.hint.Key || next.Press == "":
		s.hint.Press = ""
	}
	return s.hint
}

func (s *Screen) playing() bool {
	step, _ := s.Lab.Playing()
	return step > 0
}

func (s *Screen) moreButton() app.UI {
	return app.Button().Type("button").Class("button").DataSet("more", "true").
		Text(s.T("side.more")).Disabled(app.IsServer).
		OnClick(func(ctx app.Context, _ app.Event) { s.raiseSide(ctx) })
}

func (s *Screen) raiseSide(ctx app.Context) {
	s.side.open()
	ctx.Defer(func(app.Context) {
		app.Window().GetElementByID("side-" + s.side.tab).Call("focus")
		// Where the page scrolls, the sheet would cover the very effects that its controls have.
		top := s.JSValue().Call("querySelector", ".panels").Call("getBoundingClientRect").Get("top")
		app.Window().Call("scrollBy", 0, top)
	})
}
