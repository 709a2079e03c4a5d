package inspect

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// RunAgain repeats the last experiment. While any script plays, it shows how far that has come and stops it.
type RunAgain struct {
	app.Compo
	kit.View
}

// Render implements app.Composer.
func (r *RunAgain) Render() app.UI {
	step, of := r.Lab.Playing()
	// One button does both, so that the focus stays on it.
	button := kit.Button(r.T("run.stop"), "stop", r.Lab.StopPlaying).DataSet("run", "stop")
	if step == 0 {
		button = kit.Button(r.T("run.again"), "again", r.run).DataSet("run", "again").
			Aria("disabled", !r.Lab.CanRunAgain()).Title(r.T("run.hint"))
	}
	return app.Div().Class("run-again").Body(
		button,
		kit.When(step > 0, func() app.UI {
			text := r.T("run.progress", i18n.N("step", step), i18n.N("of", of))
			if r.Lab.PlayingBaseline() {
				text = r.T("run.baseline")
			}
			return app.Label().Class("note").Body(
				app.Text(text),
				app.Progress().Max(1).Value(float64(step)/float64(of+1)),
			)
		}),
	)
}

func (r *RunAgain) run() {
	env := r.Env
	env.Problem, env.Announcement = "", ""
	env.Lab.History().GoLive()
	env.Lab.RunAgain(func(err error) {
		env.Report(err)
		if err == nil {
			env.Announce(env.T("run.done") + verdicts(env))
		}
	})
}

func verdicts(env *kit.Env) (text string) {
	for _, r := range protocol.Readers {
		text += " " + env.Name(r) + ": " + env.T("verdict."+string(env.Lab.Live().Reader(r).Verdict)) + "."
		if answer := env.Lab.Live().Reader(r).Answer.Verdict; answer != audit.NoAnswer {
			text += " " + env.About(r, "assistant.title") + ": " + env.T("answer."+string(answer)) + "."
		}
	}
	return text
}
