package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/ui/kit"
)

// Tally is "5 of 24 done", which opens export and import. The server cannot know it, and shows nothing.
func Tally(v kit.View) app.UI {
	return kit.When(v.Platform != nil, func() app.UI {
		return &kit.Dialog{
			View:  v,
			Name:  "progress",
			Label: tally(v),
			Title: v.T("progress.title"),
			Content: func() app.UI {
				return app.Div().Class("stack").Body(KeepingNotice(v), &transfer{View: v})
			},
		}
	})
}

func doneCount(v kit.View) int { return wholeCourse(v).done(v.Progress.All()) }

func tally(v kit.View) string {
	return v.T("progress.count", i18n.N("n", doneCount(v)), i18n.N("of", len(v.Boot.Course)))
}

// KeepingNotice says so when progress will not outlive the page.
func KeepingNotice(v kit.View) app.UI {
	keeping := v.Progress.Keeping()
	return kit.When(keeping != progress.Kept, func() app.UI {
		return app.Div().Class("notice keeping").DataSet("keeping", string(keeping)).Body(
			app.P().Text(v.T("progress."+string(keeping))),
			kit.When(keeping != progress.Blocked, func() app.UI {
				return app.Div().Class("row").Body(
					kit.Button(
						v.T("progress.rescue"),
						"rescue",
						func() { kit.Download("sselab-progress-unread.txt", v.Progress.Unread()) },
					).
						Class("small").DataSet("progress", "rescue"),
					kit.Button(
						v.T("progress.overwrite"),
						"overwrite",
						v.Progress.Overwrite,
					).Class("small").DataSet("progress", "overwrite"),
				)
			}),
		)
	})
}
