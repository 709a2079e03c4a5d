package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/session"
	"example.com/sselab/app/ui/kit"
)

// pausedNotice floats over the page, so that nothing moves under the pointer when it comes or goes.
// An embed says the same in its bar.
func pausedNotice(v kit.View) app.UI {
	return app.Div().Role("status").Body(kit.When(v.Lab.Status() == session.Suspended, func() app.UI {
		return app.Div().Class("notice paused-notice").DataSet("notice", "paused").Body(
			app.P().Body(app.Strong().Text(v.T("turns.paused")), app.Text(" "+v.T("turns.why"))),
			// Any click resumes the lab, so the button needs no handler.
			app.Button().Type("button").Class("button primary").Text(v.T("turns.resume")),
		)
	}))
}
