package coding

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/drill"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/sandbox"
	"example.com/sselab/app/ui/kit"
)

var outcomeSigns = map[drill.Outcome]string{drill.Waiting: "", drill.Running: "…", drill.Pass: "✓", drill.Fail: "✕"}

// Checklist lists the drills with their results. Pressing a finished one opens its run in the panels.
func (d *Desk) Checklist(v kit.View) app.UI {
	items := make([]app.UI, len(d.Drills))
	for i := range d.Drills {
		items[i] = d.drillItem(v, i)
	}
	return app.Ol().Class("drills plain-list").Aria("label", v.T("code.drills")).Body(items...)
}

func (d *Desk) drillItem(v kit.View, i int) app.UI {
	id, result := d.Drills[i].ID, &d.bench.Results[i]
	item := app.Li().DataSet("drill", id).DataSet("result", string(result.Outcome))
	if result.Failure != nil {
		item.DataSet("reason", string(result.Failure.Reason))
	}
	open := func(ctx app.Context, _ app.Event) {
		d.bench.Open(i)
		ctx.Defer(func(app.Context) { scrollTo(captionID) })
	}
	return item.Body(
		app.Button().Type("button").Disabled(result.End == nil || d.Busy()).Aria("pressed", i == d.bench.Opened).
			OnClick(open, app.EventScope(d.scope(id))).Body(
			app.Span().Class("sign").Aria("hidden", "true").Text(outcomeSigns[result.Outcome]),
			app.Span().Body(app.Code().Text(id), app.Text(" "+title(v, &d.Drills[i]))),
			app.Span().Class("visually-hidden").Text(" "+v.T("code.result."+string(result.Outcome))),
		),
		kit.When(result.Failure != nil, func() app.UI {
			text := failureText(v, result.Failure)
			if i > 0 && failureText(v, d.bench.Results[i-1].Failure) == text {
				return app.P().Class("note same-failure").Text(v.T("code.same-failure"))
			}
			return explain(text)
		}),
	)
}

func title(v kit.View, d *drill.Drill) string {
	if d.Title != "" {
		return d.Title
	}
	return v.T("drill." + d.ID)
}

// failureText is empty for no failure.
func failureText(v kit.View, f *drill.Failure) string {
	if f == nil {
		return ""
	}
	args := []i18n.Arg{i18n.N("n", f.N), i18n.S("marked", string(f.Marked)), i18n.S("last", string(f.Replaced))}
	if len(f.Wrong) > 0 {
		wrong := f.Wrong[0]
		args = append(args, i18n.S("room", kit.Quote(string(wrong.Room))),
			i18n.N("page", wrong.Page), i18n.N("server", wrong.Server))
	}
	return v.T("drill.failed."+string(f.Reason), args...)
}

func explain(failure string) app.UI { return app.P().Class("failure").Body(kit.Prose(failure)...) }

const captionID = "drill-run"

// caption says whose run the panels show.
func (d *Desk) caption(v kit.View) app.UI {
	i := d.bench.Opened
	opened, result := &d.Drills[i], &d.bench.Results[i]
	return app.Div().ID(captionID).Class("card drill-run").DataSet("opened", opened.ID).Body(
		app.Div().Class("row").Body(
			app.H2().Body(app.Code().Text(opened.ID), app.Text(" "+v.T("code.result."+string(result.Outcome)))),
			app.Span().Class("note").Text(title(v, opened)),
			kit.When(d.ranSolution(), func() app.UI {
				return app.Span().Class("badge push").DataSet("ran", "solution").Text(v.T("code.solutions-run"))
			}),
			kit.When(!d.Busy() && !d.ranSolution() && len(d.Drills) > 1, func() app.UI {
				return kit.Button(v.T("code.run-one"), d.scope(opened.ID), func() { d.runOne(i) }).
					Class("small push").DataSet("control", "run-one")
			}),
		),
		kit.When(result.Failure != nil, func() app.UI { return explain(failureText(v, result.Failure)) }),
		kit.When(result.Outcome == drill.Pass, func() app.UI { return explainMisses(v, result) }),
	)
}

// explainMisses says why a drill that passed has red marks on its strip.
func explainMisses(v kit.View, result *drill.Result) app.UI {
	missed := result.End.Reader(sandbox.Reader).Counts.Missed
	return kit.When(missed > 0, func() app.UI {
		return app.P().Class("note").DataSet("notice", "missed").Text(v.T("code.missed", i18n.N("n", missed)))
	})
}

func scrollTo(id string) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		element.Call("scrollIntoView")
	}
}
