// Package course is what a learner sees of the course: the front door, the list of lessons, a lesson,
// and their progress.
package course

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
	"example.com/sselab/app/widget"
)

// Screen is the lesson of Boot.Lesson. It makes its lab when it is mounted, and its prerendered
// form has a Start button that shows on a page whose frontend waits for one.
//
// For tests and host pages, its element carries:
//
//	data-lesson   the lesson's id
//	data-state    loading, predicting, answered, working, met or finished
//	data-step     predict, a goal's id, or takeaway
//	data-task     none, preparing, showing, rerunning or verifying
//	data-passed   how many of the goal's checks are met
//	data-variant  the variant's id, in a lesson that has several
//
// Answers carry data-answer, fixes data-choice, a goal's own buttons data-button, and the rest data-press:
// next, hint, show, stop, again, retry, restart, write and recall.
type Screen struct {
	app.Compo
	kit.View
	// Alone leaves out the links to other pages.
	Alone bool

	ctx app.Context
	run *lesson.Run // nil until mounted
	// reviewing holds the learner at the answer just given, while the Run is already at the first goal.
	reviewing bool
	touched   bool // the learner has pressed something
	saved     bookmark
	noted     progress.Standing
	// shownResult selects the result that the guide was last scrolled to.
	shownResult string
	terms       termCache
	code        codeStep
}

// state is the screen's data-state.
type state string

const (
	loading    state = "loading"
	predicting state = "predicting"
	answered   state = "answered"
	working    state = "working"
	met        state = "met"
	finished   state = "finished"
)

var taskNames = [...]string{
	lesson.NoTask: "none", lesson.Preparing: "preparing", lesson.Showing: "showing",
	lesson.Rerunning: "rerunning", lesson.Verifying: "verifying",
}

// OnMount starts the lab and the lesson, which last as long as the screen.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.rememberPath()
	s.Lab.Start()
	s.begin()
	s.Lab.OnChange(s.follow)
	s.Progress.OnChange(s.catchUp)
	s.takeEarlyAnswer()
}

func (s *Screen) begin() {
	place := s.storedPlace()
	s.run = lesson.Start(
		s.Boot.Lesson,
		s.Lab,
		lesson.Options{Place: place, Protocol: s.Platform.Protocol(), Seed: uint64(rand.Uint32())},
	)
	s.savePlace()
}

func (s *Screen) follow() {
	if s.run != nil {
		s.savePlace()
	}
}

// catchUp moves on to progress that arrives late, as a host page's does, unless the learner has begun.
// If the host takes progress away, another learner has sat down, and the lesson begins again.
func (s *Screen) catchUp() {
	record := s.Progress.Of(s.Boot.Lesson.ID)
	takenAway := record.Step < s.saved.Furthest || record.IsZero() && s.noted != progress.Standing{}
	arrived := record.Step > s.saved.Furthest && !s.touched
	if s.run == nil || s.Boot.Preview != nil || !takenAway && !arrived {
		return
	}
	old := s.run
	s.run, s.touched, s.reviewing = nil, false, false // nil, so that follow does not save the old place again
	old.Close()
	if s.begin(); s.run.Phase() == lesson.Working {
		s.run.Retry() // the settings in the lab are not this learner's
	}
}

func (s *Screen) state() state {
	switch {
	case s.run == nil:
		return loading
	case s.reviewing:
		return answered
	}
	return [...]state{
		lesson.Predicting: predicting, lesson.Working: working, lesson.Met: met, lesson.Finished: finished,
	}[s.run.Phase()]
}

func (s *Screen) atGoal() bool { return s.state() == working || s.state() == met }

func (s *Screen) busy() bool { return s.run != nil && s.run.Task() != lesson.NoTask }

// variant is the one being played, and before that the first.
func (s *Screen) variant() *lesson.Variant {
	if s.run == nil {
		return &s.Boot.Lesson.Variants[0]
	}
	return s.run.Variant
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	root := app.Div().Class("split lesson").DataSet("lesson", s.Boot.Lesson.ID).DataSet("state", string(s.state())).
		DataSet("step", s.steps()[s.stepIndex()].id)
	if s.run != nil {
		root.DataSet("task", taskNames[s.run.Task()]).DataSet("passed", s.run.Passed()).
			DataSet("variant", s.run.Variant.ID)
	}
	s.followResult()
	s.followSetUp()
	s.desk() // ends the drills of a goal that has been left
	if s.state() == finished {
		return root.Body(s.guide(), s.ending())
	}
	return root.Body(s.guide(), s.lab())
}

// followSetUp has the lab's labels show the lesson's settings until the lab has them itself.
func (s *Screen) followSetUp() {
	switch {
	case s.run == nil:
		s.AwaitedSettings = &s.variant().Goals[0].Settings
	case s.AwaitedSettings != nil && s.run.Task() == lesson.Preparing:
		s.AwaitedSettings = &s.run.Goal().Settings
	default:
		s.AwaitedSettings = nil
	}
}

func (s *Screen) lab() app.UI {
	if desk := s.desk(); desk != nil {
		return desk.Workspace(s.View, s.atGoal())
	}
	show := widget.Show{Panels: s.variant().Goals[0].Show.Panels}
	if s.atGoal() {
		show = s.run.Show()
	}
	return app.Div().Class("lab").Body(
		app.Div().Class("lab-top").Body(
			kit.When(s.atGoal() && len(show.Controls)+len(s.run.Goal().Buttons) > 0, s.toolbar),
			kit.When(s.atGoal() && s.run.Goal().Frame != nil, s.frameBox),
			labview.Notices(s.View),
		),
		kit.When(s.Boot.Lesson.Primer && !s.atGoal(), func() app.UI { return primer(s.View) }),
		kit.When(s.manySettings(), func() app.UI { return s.settings("card lab-settings") }),
		&labview.Panels{View: s.View, Show: show, Blind: s.Boot.Lesson.Incident && s.state() != met},
	)
}

func (s *Screen) frameBox() app.UI {
	goal := s.run.Goal()
	return &frameBox{View: s.View, Goal: goal.ID, Frame: *goal.Frame, Busy: s.busy(), write: func(a protocol.Action) {
		s.pressed(func() { s.run.Press(lesson.Button{Actions: []protocol.Action{a}}) })()
	}}
}

func (s *Screen) toolbar() app.UI {
	goal := s.run.Goal()
	own := kit.Each(goal.Buttons, func(b lesson.Button) app.UI {
		return kit.Button(b.Label, goal.ID+" "+b.ID, s.pressed(func() { s.run.Press(b) })).DataSet("button", b.ID)
	})
	return app.FieldSet().Class("card lesson-tools").Aria("label", s.T("lesson.tools")).Disabled(s.busy()).Body(
		append(own, kit.When(len(goal.Show.Controls) > 0, func() app.UI {
			return &labview.Controls{View: s.View, Names: goal.Show.Controls}
		}))...)
}

// pressed wraps what one of the lesson's buttons does.
func (s *Screen) pressed(do func()) func() {
	return func() {
		s.touched, s.Problem = true, ""
		s.Lab.History().GoLive()
		do()
		s.Lab.Touch()
	}
}

func (s *Screen) button(name, label string, do func()) app.HTMLButton {
	return kit.Button(label, name, s.pressed(do)).DataSet("press", name)
}

func (s *Screen) next() {
	if s.reviewing {
		s.reviewing = false
	} else {
		s.Lab.DismissComparison()
		s.run.Next()
	}
	s.turnToStep()
}

func (s *Screen) restart() {
	s.reviewing = false
	s.run.Restart()
	s.turnToStep()
}
