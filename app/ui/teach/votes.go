package teach

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/ui/kit"
)

// asked is the lesson whose votes are shown: the teacher's pick, the one that they invited to, or the busiest.
func (b *board) asked() class.LessonTally {
	current := b.feed.Board
	var busiest class.LessonTally
	for _, id := range []string{b.question, current.Invitation.Lesson} {
		if i := slices.IndexFunc(current.Tallies, func(t class.LessonTally) bool { return t.ID == id }); i >= 0 {
			return current.Tallies[i]
		}
	}
	for _, t := range b.shownLessons() {
		if busiest.ID == "" || t.Here > busiest.Here || t.Here == busiest.Here && t.Begun > busiest.Begun {
			busiest = t
		}
	}
	return busiest
}

// pin keeps the board on the lesson whose votes it shows, once the teacher acts on that lesson, and returns it.
func (b *board) pin() class.LessonTally {
	asked := b.asked()
	b.question = asked.ID
	return asked
}

func (b *board) votesCard() app.UI {
	asked, invited := b.asked(), b.feed.Board.Invitation.Lesson
	var options []kit.Option
	for _, l := range b.Boot.Course {
		options = append(options, kit.Option{Value: l.ID, Label: l.Title})
	}
	enlarge := func() func() app.UI {
		b.pin()
		return func() app.UI { return kit.Stack(b.votes(), b.behindNotice()).Class("enlarged") } // it covers the board
	}
	return b.card("prediction", b.opener("teach.enlarge-votes", "enlarge-votes", enlarge).Class("small"),
		kit.Row(
			kit.Select(options, asked.ID, "question", func(id string) { b.question = id }).
				DataSet("control", "question").Aria("label", b.T("teach.column.lesson")),
			kit.Control(b.T("teach.invite"), "invite", func() {
				id := b.pin().ID
				b.change(class.Change{Invite: &id}, nothing)
			}),
		).Class("pick"),
		kit.When(invited != "", func() app.UI {
			return kit.Row(
				b.Say("note", "teach.invited", i18n.S("title", b.LessonTitle(invited))),
				kit.Control(b.T("teach.withdraw"), "withdraw", func() {
					b.pin()
					b.change(class.Change{Invite: new("")}, nothing)
				}).Class("small quiet link"),
			).DataSet("invited", invited)
		}),
		b.votes(),
	)
}

func (b *board) votes() app.UI {
	asked := b.asked()
	prediction, total := b.Boot.Class.Predictions[asked.ID], 0
	for _, n := range asked.Votes {
		total += n
	}
	var bars []app.UI
	for i, answer := range slices.Concat(prediction.Answers, prediction.Retired) {
		if i < len(prediction.Answers) || asked.Votes[answer.ID] > 0 {
			bars = append(bars, b.bar(answer, asked, total))
		}
	}
	return kit.Stack(
		app.Raw(`<div class="prose">`+string(prediction.Prompt)+`</div>`),
		app.Ol().Class("plain-list bars").Body(bars...),
		kit.When(len(asked.Right) > 1, func() app.UI { return b.Say("note", "teach.several-right") }),
		kit.Row(
			kit.Control(b.T("teach.revealed."+strconv.FormatBool(asked.Revealed)), "reveal", b.toggleAnswer).
				Class("primary"),
			b.Say("muted push", "teach.voted", i18n.N("n", total), i18n.N("of", len(b.feed.Board.Learners))),
		),
	).Class("votes").DataSet("votes", asked.ID)
}

func (b *board) bar(answer lesson.Answer, asked class.LessonTally, total int) app.UI {
	votes, right := asked.Votes[answer.ID], slices.Contains(asked.Right, answer.ID)
	return app.Li().DataSet("answer", answer.ID).DataSet("count", votes).DataSet("right", right).Body(
		app.Div().Body(
			app.Raw(`<span class="words">`+string(answer.Label)+`</span>`),
			kit.When(right, func() app.UI { return app.Span().Class("badge good").Text(b.T("teach.right")) }),
		),
		app.Progress().Max(max(total, 1)).Value(votes).Aria("hidden", "true"),
		app.Strong().Text(strconv.Itoa(votes)),
	)
}

func (b *board) toggleAnswer() {
	asked := b.pin()
	change := class.Change{Reveal: asked.ID}
	if asked.Revealed {
		change = class.Change{Conceal: asked.ID}
	}
	b.change(change, nothing)
}
