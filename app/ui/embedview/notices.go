package embedview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/progress"
	"example.com/sselab/app/ui/course"
	"example.com/sselab/app/ui/kit"
)

// progressNotice says so when a lesson's progress was not restored, or will not be kept.
func (f *Frame) progressNotice() app.UI {
	switch {
	case f.bridge == nil || f.Boot.Lesson == nil || f.noticeDismissed:
		return app.Text("")
	case f.bridge.Keeper.Unreadable():
		return f.dismissibleNotice("unreadable-progress", f.T("embed.unreadable"))
	case f.Progress.Keeping() == progress.Blocked:
		return f.dismissibleNotice("progress-not-kept", f.T("embed.notKept"))
	}
	return course.KeepingNotice(f.View)
}

func (f *Frame) dismissibleNotice(name, text string) app.UI {
	return app.Div().Class("notice").Role("status").DataSet("notice", name).Body(
		app.P().Text(text),
		kit.Button(f.T("kit.dismiss"), name, func() { f.noticeDismissed = true }).Class("small"),
	)
}
