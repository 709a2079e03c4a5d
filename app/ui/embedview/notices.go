package embedview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/ui/course"
	"example.com/sselab/app/ui/kit"
)

// progressNotice says so when a lesson's progress was not restored, may be someone else's, or will not be kept.
func (f *Frame) progressNotice() app.UI {
	switch {
	case f.bridge == nil || f.Boot.Lesson == nil:
		return app.Text("")
	case f.bridge.Keeper.Asking():
		return f.whoseProgress()
	case f.bridge.Keeper.Unreadable():
		return f.dismissibleNotice("unreadable-progress", f.T("embed.unreadable"))
	case f.bridge.Keeper.Unkept():
		return f.dismissibleNotice("progress-not-kept", f.T("embed.whose.unkept"))
	case f.Progress.Keeping() == progress.Blocked:
		return f.dismissibleNotice("progress-not-kept", f.T("embed.notKept"))
	}
	return course.KeepingNotice(f.View)
}

func (f *Frame) dismissibleNotice(name, text string) app.UI {
	if f.dismissed == name {
		return app.Text("")
	}
	return app.Div().Class("notice").Role("status").DataSet("notice", name).Body(
		app.P().Text(text),
		kit.Button(f.T("kit.dismiss"), name, func() { f.dismissed = name }).Class("small"),
	)
}

func (f *Frame) whoseProgress() app.UI {
	answer := func(name string, do func()) app.UI {
		return kit.Button(f.T("embed.whose."+name), name, func() {
			app.Window().Get("sselabFrame").Call("restoreFocus") // this button is about to go
			do()
			f.Refresh()
		}).Class("small").DataSet("whose", name)
	}
	return app.Div().Class("notice whose").Role("status").DataSet("notice", "whose-progress").Body(
		app.P().Text(f.T("embed.whose")),
		answer("mine", f.bridge.Keeper.Claim),
		answer("other", f.bridge.Keeper.Disown),
	)
}

// ownGoalsNotice tells, from before Start, that goals met with Show me do not count, and how to earn them afterwards.
func (f *Frame) ownGoalsNotice() app.UI {
	l := f.Boot.Lesson
	if l == nil || !f.Boot.Embed.OwnGoals || f.Boot.Embed.Problem != "" {
		return app.Text("")
	}
	report := l.Report(f.Progress.Of(l.ID))
	counted, toEarn := 0, 0
	for _, goal := range report.Goals {
		if goal.Own {
			counted++
		} else if goal.Met {
			toEarn++
		}
	}
	advice := "embed.own.rule"
	switch {
	case counted == len(report.Goals):
		advice = "embed.own.all"
	case toEarn > 0 && l.Incident:
		advice = "embed.own.earn.incident"
	case toEarn > 0:
		advice = "embed.own.earn"
	}
	return app.Div().Class("notice own-goals").Role("status").DataSet("notice", "own-goals").Body(app.P().Body(
		kit.When(f.bridge != nil, func() app.UI {
			count := f.T("embed.own.count", i18n.N("n", counted), i18n.N("of", len(report.Goals)))
			return app.Strong().Text(count + " ")
		}),
		app.Text(f.T(advice)),
	))
}
