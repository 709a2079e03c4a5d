package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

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
			Place:   s.Boot.Lesson.ID + "/" + now.goal.ID,
			Starter: code.Starter, Solution: code.Solution, Drills: code.Drills,
			Passed: func(shown bool) {
				s.touched = true
				now.run.DrillsPassed(shown)
			},
		}
		if at := indexOf(s.Boot.Course, s.Boot.Lesson.ID); at > 0 {
			task.Earlier = s.Boot.Course[at-1].ID + "/" + now.goal.ID
		}
		s.code.desk = coding.NewDesk(s.Env, task)
	}
	return s.code.desk
}

// drills stands in a code goal where the checklist would.
func (s *Screen) drills(desk *coding.Desk) app.UI {
	return app.Div().Body(
		kit.When(s.state() != met, func() app.UI { return coding.Reference(s.View) }),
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
		show = s.button("retry", s.T("lesson.yourself"), s.run.Retry)
	}
	return app.Div().Class("row").Body(
		kit.When(!isMet, s.hintButton),
		kit.When(!isMet || s.run.Shown(), func() app.UI { return show.Class("small") }),
		kit.When(isMet, s.nextButton),
	)
}
