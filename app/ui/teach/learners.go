package teach

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

func (b *board) learnersCard() app.UI {
	learners := b.feed.Board.Learners
	if len(learners) == 0 {
		return b.card("learners", nil, b.Say("muted", "teach.learners.none"))
	}
	now := b.feed.Board.Now + b.feed.Age().Milliseconds()
	rows := make([]*learnerRow, len(learners))
	present, stuck, awaited := 0, 0, 0
	for i, l := range learners {
		row := &learnerRow{Learner: l, board: b, sortKey: strings.ReplaceAll(strings.ToLower(l.Name), "ё", "е")}
		row.Chosen = len(b.feed.Board.Lessons)
		if b.hideNames {
			row.Name, row.sortKey = b.T("teach.unnamed", i18n.N("n", l.Number)), ""
		}
		if l.Present {
			present++
			row.Minutes = int((now - l.Since) / time.Minute.Milliseconds())
		}
		if l.Awaited {
			awaited++
		}
		if l.Stuck {
			stuck++
			row.sortKey = "\x00" + row.sortKey
		} else {
			row.sortKey = "\x01" + row.sortKey
		}
		row.Since = 0 // which the row does not show
		rows[i] = row
	}
	slices.SortStableFunc(rows, func(x, y *learnerRow) int { return cmp.Compare(x.sortKey, y.sortKey) })
	count := func(name, tone string, n int) app.UI {
		return app.Span().Class("badge", tone).DataSet("count", name).Text(b.T("teach.count."+name, i18n.N("n", n)))
	}
	stuckTone := ""
	if stuck > 0 {
		stuckTone = "warn"
	}
	return b.card("learners",
		kit.Row(count("joined", "", len(rows)), count("present", "", present), count("stuck", stuckTone, stuck),
			kit.When(awaited > 0, func() app.UI { return count("awaited", "busy", awaited) })),
		b.table("learners", []string{"name", "where", "done", "edit"},
			kit.Each(rows, func(row *learnerRow) app.UI { return row })),
		b.Say("note", "teach.stuck.about"),
	)
}

// learnerRow is a component so that go-app passes over the rows that have not changed, which is nearly all of them.
type learnerRow struct {
	app.Compo
	class.Learner
	Minutes int // on this step
	Chosen  int // how many lessons the teacher has chosen

	board   *board
	sortKey string
}

// Render implements app.Composer.
func (r *learnerRow) Render() app.UI {
	b, state, where := r.board, "away", r.board.T("teach.away")
	switch {
	case r.Lesson != "":
		state, where = "working", b.LessonTitle(r.Lesson)
	case r.Present:
		state, where = "present", b.T("teach.no-lesson")
	case r.Awaited:
		state, where = "awaited", b.T("teach.awaited")
	}
	if r.Stuck {
		state = "stuck"
	}
	edit := func(app.Context, app.Event) { b.open("learner", r.Name, b.editLearner(r.ID, r.Name)) }
	return app.Tr().DataSet("learner", r.ID).DataSet("state", state).DataSet("lesson", r.Lesson).Body(
		app.Th().Attr("scope", "row").Attr("dir", "auto").Text(r.Name),
		app.Td().Body(app.Div().Text(where), app.Div().Class("note").Text(r.step())),
		r.finished(),
		app.Td().Body(app.Button().Type("button").Class("button small quiet").DataSet("control", "edit").
			Aria("label", b.T("teach.edit", i18n.S("name", r.Name))).Text("⋯").OnClick(edit)),
	)
}

// finished counts the chosen lessons apart from the others, as the gradebook does.
func (r *learnerRow) finished() app.UI {
	b, done := r.board, strconv.Itoa(r.Done)
	if r.Chosen > 0 {
		done = b.T("teach.done.chosen", i18n.N("n", r.Done), i18n.N("of", r.Chosen))
	}
	return app.Td().Body(app.Div().Text(done), kit.When(r.Others > 0, func() app.UI {
		return app.Div().Class("note").Text(b.T("teach.done.others", i18n.N("n", r.Others)))
	}))
}

// step gives a goal by its number, since its title could tell the room the prediction's answer.
func (r *learnerRow) step() string {
	b := r.board
	steps := r.Steps + 2 // as the learner's screen counts them: with the prediction and the take-away
	var parts []string
	add := func(applies bool, key string, n int) {
		if applies {
			part := b.T("teach.step."+key, i18n.N("n", n), i18n.N("of", steps))
			parts = append(parts, strings.ReplaceAll(part, " ", "\u00a0")) // a line breaks only between parts
		}
	}
	add(r.Stuck, "stuck", 0)
	add(r.Step > r.Steps, "takeaway", 0)
	if r.Lesson != "" && r.Step <= r.Steps {
		add(r.Step == 0 && !r.Ready, "predict", 0)
		add(r.Step == 0 && r.Ready, "voted", 0)
		add(r.Step > 0 && !r.Ready, "goal", r.Step+1)
		add(r.Step > 0 && r.Ready, "met", r.Step+1)
		add(r.Minutes > 0, "minutes", r.Minutes)
		add(r.Hints > 0, "hints", r.Hints)
		add(r.Shown, "shown", 0)
	}
	return strings.Join(parts, " · ")
}

func (b *board) editLearner(id, name string) func() func() app.UI {
	path := "/learners/" + id
	rename := func() {
		b.do(request.Call{Method: "PATCH", Path: path, Body: class.Rename{Name: b.dialog.text}}, b.closeDialog)
	}
	remove := func() { b.do(request.Call{Method: "DELETE", Path: path}, b.closeDialog) }
	reissue := func() {
		var admission class.Admission
		b.do(request.Call{Method: "POST", Path: path + "/return-code", Into: &admission}, func() {
			if b.dialog.title == name { // and not another learner's by now
				b.dialog.revealed = class.ShowCode(admission.ReturnCode)
			}
		})
	}
	return func() func() app.UI {
		if !b.hideNames {
			b.dialog.text = name
		}
		initial := b.dialog.text
		return func() app.UI {
			return kit.Stack(
				b.textField(b.T("teach.rename.to"), "new-name", initial, rename),
				kit.Row(kit.Control(b.T("teach.rename"), "rename", rename).Class("primary")),
				kit.Folded(b.T("teach.reissue"), "reissue",
					b.Say("", "teach.reissue.about"),
					kit.Row(kit.Control(b.T("teach.reissue.confirm"), "reissue", reissue)),
					b.secret(),
				),
				kit.Folded(b.T("teach.remove"), "remove",
					b.Say("", "teach.remove.about"),
					kit.Row(kit.Control(b.T("teach.remove.confirm"), "remove", remove).Class("danger")),
				),
			)
		}
	}
}
