package teach

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

// shownLessons are the class's own, and any other that someone is on. A class that has chosen none shows those
// that anyone has begun, or else the first.
func (b *board) shownLessons() (shown []class.LessonTally) {
	current := b.feed.Board
	for _, t := range current.Tallies {
		if t.Here > 0 || slices.Contains(current.Lessons, t.ID) || len(current.Lessons) == 0 && t.Begun > 0 {
			shown = append(shown, t)
		}
	}
	if shown == nil {
		return current.Tallies[:min(1, len(current.Tallies))]
	}
	return shown
}

func (b *board) lessonsCard() app.UI {
	rows := kit.Each(b.shownLessons(), func(t class.LessonTally) app.UI {
		title := b.LessonTitle(t.ID)
		if chosen := b.feed.Board.Lessons; len(chosen) > 0 && !slices.Contains(chosen, t.ID) {
			title = b.T("teach.lessons.other", i18n.S("title", title))
		}
		return countsRow(title, t.Here, t.Begun, t.Finished).DataSet("tally", t.ID)
	})
	return b.card("lessons", b.opener("teach.choose", "choose-lessons", b.chooseLessons).Class("small"),
		b.table("lessons", []string{"lesson", "here", "begun", "finished"}, rows),
		kit.When(len(b.feed.Board.Lessons) == 0, func() app.UI { return b.Say("note", "teach.lessons.all") }),
	)
}

func (b *board) drillsCard() app.UI {
	rows := kit.Each(b.feed.Board.Drills, func(t class.DrillTally) app.UI {
		return countsRow(cmp.Or(b.Boot.Class.Drills[t.ID], t.ID), t.Failing, t.Passed).DataSet("drill", t.ID)
	})
	if len(rows) == 0 {
		return b.card("drills", nil, b.Say("muted", "teach.drills.none"))
	}
	return b.card("drills", nil, b.table("drills", []string{"drill", "failing", "passed"}, rows))
}

func countsRow(name string, counts ...int) app.HTMLTr {
	cells := kit.Each(counts, func(n int) app.UI { return app.Td().Text(strconv.Itoa(n)) })
	return app.Tr().Body(append([]app.UI{app.Th().Attr("scope", "row").Text(name)}, cells...)...)
}

func (b *board) chooseLessons() func() app.UI {
	chosen := map[string]bool{}
	for _, id := range b.feed.Board.Lessons {
		chosen[id] = true
	}
	save := func() {
		ids := []string{}
		for _, l := range b.Boot.Course {
			if chosen[l.ID] {
				ids = append(ids, l.ID)
			}
		}
		b.change(class.Change{Lessons: &ids}, b.closeDialog)
	}
	return func() app.UI {
		var lines []app.UI
		for i, l := range b.Boot.Course {
			if i == 0 || l.Section != b.Boot.Course[i-1].Section {
				lines = append(lines, app.H3().Text(b.T("section."+string(l.Section))))
			}
			tick := func(on bool) { chosen[l.ID] = on }
			lines = append(lines, kit.Checkbox(l.Title, "lesson-"+l.ID, chosen[l.ID], tick))
		}
		return kit.Stack(
			b.Say("muted", "teach.choose.about"),
			app.Div().Class("lesson-choice").Body(lines...),
			kit.Row(
				kit.Control(b.T("teach.save"), "save-lessons", save).Class("primary"),
				kit.Control(b.T("teach.choose.none"), "clear-lessons", func() { clear(chosen) }),
			).Class("dialog-foot"),
		)
	}
}
