package course

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/ui/coding"
	"example.com/sselab/app/ui/kit"
)

// codeStep is the editor of a code goal, with what it was made for.
type codeStep struct {
	desk *coding.Desk
	of   codeOwner
}

type codeOwner struct {
	run    *lesson.Run
	goal   *lesson.Goal
	atGoal bool
}

// desk returns the editor and drills of the step that is shown, or nil if that is no code goal.
// A prediction that comes before one has its editor too, since the question is about that code.
func (s *Screen) desk() *coding.Desk {
	now := codeOwner{s.run, &s.variant().Goals[0], s.atGoal()}
	if s.run != nil {
		now.goal = s.run.Goal()
	}
	if now == s.code.of {
		return s.code.desk
	}
	if s.code.desk != nil {
		s.code.desk.Close()
	}
	s.code = codeStep{of: now}
	if code := now.goal.Code; code != nil {
		task := coding.Task{
			Place: codePlace(s.Boot.Lesson.ID, now.goal), Earlier: s.earlierPlace(now.goal),
			Starter: code.Starter, Solution: code.Solution, Drills: code.Drills,
			Passed: func(shown bool) {
				s.touched = true
				now.run.DrillsPassed(shown)
			},
		}
		if s.Boot.Preview == nil {
			task.Record = s.Boot.Lesson.ID
		}
		s.code.desk = coding.NewDesk(s.Env, task)
	}
	return s.code.desk
}

// codePlace is where progress keeps the code of a lesson's goal.
func codePlace(lessonID string, goal *lesson.Goal) string { return lessonID + "/" + goal.ID }

// earlierPlace is that of the code which a goal's grows from: the goal before it, or its namesake one lesson back.
func (s *Screen) earlierPlace(goal *lesson.Goal) string {
	goals, id := s.variant().Goals, s.Boot.Lesson.ID
	if i := slices.IndexFunc(goals, func(g lesson.Goal) bool { return g.ID == goal.ID }); i > 0 {
		return codePlace(id, &goals[i-1])
	}
	if at := lesson.IndexOf(s.Boot.Course, id); at > 0 {
		return codePlace(s.Boot.Course[at-1].ID, goal)
	}
	return ""
}

// metText follows a goal that is met. A code goal's own text speaks of the learner's script, so it would be untrue
// of the solution's run.
func (s *Screen) metText() app.UI {
	if s.desk() != nil && s.run.Shown() {
		return app.P().DataSet("met", "shown").Text(s.T("code.met.shown", i18n.S("button", s.T("lesson.yourself"))))
	}
	return s.prose(s.run.Goal().Met)
}

// backToCode leads from the take-away, where a reload may have put the learner, to the last editor that they wrote in.
func (s *Screen) backToCode() app.UI {
	for i, goal := range slices.Backward(s.variant().Goals) {
		if _, written := s.Progress.Code(codePlace(s.Boot.Lesson.ID, &goal)); written && goal.Code != nil {
			return s.button("code", s.T("code.back"), func() {
				s.run.ReturnTo(i)
				s.turnToStep()
			})
		}
	}
	return app.Text("")
}

// drills stands in a code goal where the checklist would.
func (s *Screen) drills(desk *coding.Desk) app.UI {
	return app.Div().Body(
		kit.When(s.state() != met, func() app.UI { return desk.Reference(s.View) }),
		desk.Checklist(s.View),
	)
}

// codeButtons are a code goal's. Run stands by the editor, and there is no set-up to go back to.
func (s *Screen) codeButtons() app.UI {
	isMet := s.state() == met
	show := s.button("show", s.giveawayLabel("lesson.show"), func() {
		s.run.NoteShown()
		s.desk().ShowSolution()
	})
	if isMet {
		show = s.button("retry", s.T("lesson.yourself"), func() {
			s.desk().Clear() // the ticks were the solution's
			s.run.Retry()
		})
	}
	return app.Div().Class("row").Body(
		kit.When(!isMet, s.hintButton),
		kit.When(!isMet || s.run.Shown(), func() app.UI { return show.Class("small") }),
		kit.When(isMet, s.nextButton),
	)
}
