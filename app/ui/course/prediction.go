package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/ui/kit"
)

const verdictHeading = "lesson-verdict"

// prediction is the first step: a guess, or an incident's diagnosis.
func (s *Screen) prediction() []app.UI {
	if s.state() == answered {
		return append(s.review(), app.Div().Class("step-buttons row").Body(s.nextButton()))
	}
	l := s.Boot.Lesson
	answers := app.Ul().Class("answers plain-list").Body(kit.Each(l.Prediction.Answers, s.choice)...)
	if s.answersEarly() {
		answers.Class("early")
	}
	return []app.UI{
		s.prose(l.Prediction.Prompt),
		answers,
		s.newWords(nil),
		kit.When(s.run != nil && l.Incident, s.hints),
		s.underChoices(),
	}
}

func (s *Screen) underChoices() app.UI {
	switch {
	case s.run == nil:
		return app.Div().Class("step-buttons before-start").Body(
			app.P().Class("kept-begun").Text(s.T("embed.kept.begun")),
			app.P().Class("kept-done").Text(s.T("embed.kept.done")),
			app.Button().Type("button").Class("button primary").DataSet("control", "start").Text(s.T("lesson.start")),
			app.P().Class("note").Text(s.T("lesson.loading")),
			app.P().Class("answered-early").Role("status").Text(s.T("site.answered")),
		)
	case s.run.Err() != nil || s.Boot.Lesson.Incident:
		return app.Div().Class("step-buttons").Body(s.trouble(), kit.When(s.Boot.Lesson.Incident, func() app.UI {
			return app.Div().Class("row").Body(
				s.hintButton(),
				s.button("show", s.giveawayLabel("lesson.tell"), s.tell).Class("small"),
				kit.When(s.busy(), s.activity),
			)
		}))
	}
	return app.P().Class("note").Text(s.T("lesson.guess"))
}

// choice keeps a wrong diagnosis in its place, with the reason.
func (s *Screen) choice(a lesson.Answer) app.UI {
	tried := s.run != nil && s.run.Tried(a.ID)
	button := app.Button().Type("button").Class("answer").DataSet("answer", a.ID).
		Disabled(s.run == nil && s.Boot.Lesson.Incident).
		OnClick(func(app.Context, app.Event) { s.pressed(func() { s.answer(a.ID) })() }, app.EventScope(a.ID)).
		Body(s.label(a.Label))
	if tried {
		button.Class("wrong")
	}
	return app.Li().Body(button, app.Div().Class("why").Aria("live", "polite").Body(kit.When(tried, func() app.UI {
		return app.Div().Body(app.Strong().Class("bad").Text(s.T("lesson.not-that")), s.prose(a.Explanation))
	})))
}

// tell gives an incident's diagnosis away.
func (s *Screen) tell() {
	s.run.NoteShown()
	s.answer(s.run.Variant.Answer)
}

func (s *Screen) answer(id string) {
	s.run.Predict(id)
	if s.reviewing = s.run.Phase() != lesson.Predicting; s.reviewing {
		s.turnTo(verdictHeading)
	} else {
		s.reveal(`[data-answer="` + id + `"] + .why`)
	}
}

// review is the first step once it is behind. It marks a prediction only after the experiment.
func (s *Screen) review() []app.UI {
	l, given := s.Boot.Lesson, s.run.Answer()
	switch {
	case l.Incident:
		return []app.UI{s.verdict("good", "lesson.diagnosed"), s.explained(*given), s.prose(s.run.Variant.Solved)}
	case s.run.Revealed() && !s.revealsHere():
		return []app.UI{s.marking()}
	}
	return []app.UI{
		s.prose(l.Prediction.Prompt),
		app.Div().Class("explained").DataSet("predicted", given.ID).Body(
			app.P().Class("tag").Text(s.T("lesson.yours")),
			app.P().Class("label").Body(s.inline(given.Label)),
		),
		kit.When(!s.run.Revealed(), func() app.UI { return s.verdict("", "lesson.noted") }),
	}
}

// revealsHere says that the goal on the screen has just settled the prediction.
func (s *Screen) revealsHere() bool {
	return s.state() == met && !s.Boot.Lesson.Incident && s.run.GoalIndex() == s.run.Variant.RevealingGoal()
}

func (s *Screen) verdictKey() string {
	if s.run.Right() {
		return "lesson.right"
	}
	return "lesson.wrong"
}

// marking explains the learner's answer and the right one, and folds the rest away.
func (s *Screen) marking() app.UI {
	prediction, given := s.Boot.Lesson.Prediction, s.run.Answer()
	shown := []lesson.Answer{*given}
	var others []lesson.Answer
	for _, a := range prediction.Answers {
		switch a.ID {
		case given.ID:
		case s.run.Variant.Answer:
			shown = append(shown, a)
		default:
			others = append(others, a)
		}
	}
	return app.Div().Class("marking").Body(
		app.Div().Class("asked").Body(s.prose(prediction.Prompt)),
		app.Div().Class("answers").Body(kit.Each(shown, s.explained)...),
		kit.When(len(others) > 0, func() app.UI {
			return app.Details().Class("other-answers").Body(
				app.Summary().Class("note").Text(s.T("lesson.others")),
				app.Div().Class("answers").Body(kit.Each(others, s.explained)...))
		}),
	)
}

func (s *Screen) verdict(tone, key string) app.UI {
	return app.P().ID(verdictHeading).Class("verdict-line", tone).TabIndex(-1).Text(s.T(key))
}

func (s *Screen) explained(a lesson.Answer) app.UI {
	class, tag := "", ""
	switch {
	case a.ID == s.run.Variant.Answer && a.ID == s.run.Answer().ID:
		class, tag = "right", s.T("lesson.yours")
	case a.ID == s.run.Variant.Answer:
		class, tag = "right", s.T("lesson.happens")
	case a.ID == s.run.Answer().ID:
		class, tag = "wrong", s.T("lesson.yours")
	}
	return app.Div().Class("explained", class).DataSet("explains", a.ID).Body(
		kit.When(tag != "", func() app.UI { return app.P().Class("tag").Text(tag) }),
		app.P().Class("label").Body(s.inline(a.Label)),
		s.prose(a.Explanation),
	)
}
