package coding

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/drill"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/ui/kit"
)

// Screen is /client: any page's code, and every drill.
type Screen struct {
	app.Compo
	kit.View

	desk *Desk
}

// OnMount starts the lab. No script runs until a press.
func (s *Screen) OnMount(app.Context) {
	s.Lab.LeaveToScript(true)
	s.Lab.Start()
	if s.desk != nil { // it may have been drawn before the page had its browser
		s.desk.Close()
	}
	s.desk = s.newDesk()
	s.desk.bench.Interrupt() // a reload would otherwise play the last drill's actions again, to a blank page
}

func (s *Screen) newDesk() *Desk {
	return NewDesk(s.Env, Task{Place: "client", Starter: s.Boot.Starter, Drills: drill.All(), Record: progress.Editor})
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	if s.desk == nil {
		s.desk = s.newDesk()
	}
	return app.Div().Class("split client").Body(
		app.Section().Class("card stack").Body(
			app.H1().Text(s.T("code.heading")),
			app.P().Text(s.T("code.intro")),
			Reference(s.View),
			s.desk.Checklist(s.View),
			app.P().Class("note").Body(app.A().Href(s.Href("/lessons")+"#write").Text(s.T("code.course"))),
		),
		s.desk.Workspace(s.View, true),
	)
}

// Reference lists what a script is given.
func Reference(v kit.View) app.UI {
	items := kit.Each([]string{"events", "tickets", "show", "sign-in", "heartbeat", "rest"}, func(name string) app.UI {
		return app.Li().Body(kit.Prose(v.T("code.has." + name))...)
	})
	return app.Details().Class("reference").Body(app.Summary().Text(v.T("code.has")), app.Ul().Body(items...))
}
