package inspect

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/script"
	"example.com/sselab/app/ui/kit"
)

const runFragment = "#run="

// Share offers a link that replays the experiment.
type Share struct {
	app.Compo
	kit.View
}

// Render implements app.Composer.
func (s *Share) Render() app.UI {
	return &kit.Dialog{View: s.View, Name: "share", Label: s.T("share.label"), Title: s.T("share.title"),
		Content: s.content}
}

func (s *Share) content() app.UI {
	run := s.Lab.Experiment().Script
	if !s.Lab.Live().Ready {
		return app.P().Text(s.T("share.starting"))
	}
	link, err := script.Encode(run)
	if err != nil {
		return app.P().Class("notice bad").Role("alert").Text(s.Explain(err))
	}
	summary := s.T("share.steps", i18n.N("n", run.Actions()))
	if run.Actions() == 0 {
		summary = s.T("share.nothing")
	}
	return app.Div().Class("stack").Body(
		app.P().Text(summary),
		&kit.Copy{View: s.View, Label: s.T("share.link"), Text: s.PublicURL() + "/playground" + runFragment + link,
			Rows: 4},
		app.P().Class("note").Text(s.T("share.private")),
	)
}

// PlayLink replays the experiment in the page's #run=, now and whenever that changes.
func PlayLink(env *kit.Env) {
	env.Listen("hashchange", func() { playFragment(env) })
	playFragment(env)
}

func playFragment(env *kit.Env) {
	location := app.Window().Get("location")
	fragment := location.Get("hash").String()
	link, found := strings.CutPrefix(fragment, runFragment)
	if !found {
		return
	}
	// A link in a sentence often takes the punctuation after it along.
	run, err := script.Decode(strings.TrimRight(link, ".,;:!?)]"))
	if err != nil {
		env.Report(err)
		return
	}
	env.Problem = ""
	env.Lab.History().GoLive()
	env.Lab.Replay(run, func(err error) {
		// Left in the address, the link would wipe out the learner's own work at the next reload.
		if location.Get("hash").String() == fragment {
			address := location.Get("pathname").String() + location.Get("search").String()
			app.Window().Get("history").Call("replaceState", nil, "", address)
		}
		env.Report(err)
		if err == nil {
			env.Announce(env.T("share.done") + verdicts(env))
		}
	})
}
