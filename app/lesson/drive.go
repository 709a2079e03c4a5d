package lesson

import (
	"errors"
	"slices"

	"example.com/sselab/app/control"
	"example.com/sselab/app/experiment"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// Task is a script that a Run is playing. While there is one, the screen should keep the learner's hands off the lab.
type Task int

// The tasks.
const (
	NoTask    Task = iota
	Preparing      // bringing the lab to the start of the goal; nothing is judged
	Showing        // playing the solution
	Rerunning      // repeating the failure under the learner's settings
	Verifying      // the same by the lesson's route, because the learner's own route could not decide
)

// Task says what the Run is doing to the lab.
func (r *Run) Task() Task { return r.task }

// Err is why the last task or button did not go through, or nil.
func (r *Run) Err() error { return r.err }

// Press sends the actions of one of the goal's buttons, together.
func (r *Run) Press(b Button) {
	r.err = nil
	for _, a := range b.Actions {
		r.lab.Do(a, func(err error) {
			if err != nil {
				r.err = err
				r.lab.Touch()
			}
		})
	}
}

// Retry puts the lab, settings included, back to the start of the goal, and lets the learner try it afresh.
func (r *Run) Retry() {
	if r.phase == Met {
		r.phase = Working
	}
	hints := r.hints
	r.enter(r.goal)
	r.hints = hints
	r.prepare()
}

// ShowMe plays the goal's solution from its start, at a pace that can be followed.
// For an incident's diagnosis it gives the right answer.
func (r *Run) ShowMe() {
	switch {
	case r.phase == Predicting && r.Lesson.Incident:
		r.Predict(r.Variant.Answer)
	case r.phase == Working:
		r.shown = true
		start := r.Variant.approach(r.goal)
		if r.Goal().Rerun { // the solution resets the lab, which would undo the steps
			start = script.Script{Settings: r.Goal().Settings}
		}
		r.playFrom(start, Showing, paced(r.Goal().Solution))
	}
}

// CanRunAgain says whether to offer "Run it again".
func (r *Run) CanRunAgain() bool { return r.phase != Predicting && (r.fix != nil || r.Goal().Rerun) }

// RunAgain resets the lab, and repeats the failure under the settings as they are now.
func (r *Run) RunAgain() {
	goal := r.goal
	r.lab.AfterActions(func() {
		if r.CanRunAgain() && r.task == NoTask && r.goal == goal {
			r.runAgainWith(r.lab.Experiment().FinalSettings())
		}
	})
}

func (r *Run) runAgainWith(settings protocol.Settings) {
	if r.fix == nil { // there is nothing to choose, so the solution is the way to repeat it
		r.playFrom(script.Script{Settings: settings}, Rerunning, r.Variant.solved(r.goal).Steps)
		return
	}
	own, usable := r.fix.ownRoute(settings)
	if !usable || !r.Goal().Rerun {
		r.runLessonRoute(Rerunning, settings)
		return
	}
	r.fix.tested = settings
	r.begin(Rerunning, func(done func(error)) { r.lab.Compare(own, settings, done) }, func() {
		r.endTask(nil)
		if r.phase == Working && settings == r.fix.cure { // the learner's route was harder than the lesson's
			r.runLessonRoute(Verifying, settings)
		}
	})
}

func (r *Run) runLessonRoute(task Task, settings protocol.Settings) {
	f := r.fix
	f.tested = settings
	if !r.Goal().Rerun {
		r.playFrom(script.Script{Settings: settings, Steps: f.setup}, task, f.trial)
		return
	}
	route := f.lessonRoute()
	r.begin(task, func(done func(error)) { r.lab.Compare(route, settings, done) }, func() {
		if c := r.lab.Comparison(); c != nil {
			route.Outcome = &c.Before
			f.noteFailure(route)
		}
		r.endTask(nil)
	})
}

// Stop ends the task, if there is one, where it is.
func (r *Run) Stop() {
	if r.task == NoTask {
		return
	}
	r.tasks++
	r.lab.StopPlaying()
	r.endTask(nil)
}

// prepare brings the lab to the start of the goal, and then takes any further steps.
func (r *Run) prepare(then ...script.Step) {
	approach := r.Variant.approach(r.goal).Then(then...)
	r.begin(Preparing, func(done func(error)) { r.lab.Replay(approach, done) }, func() {
		r.fix.noteFailure(r.lab.Experiment())
		r.endTask(nil)
	})
}

// setUpAgain starts the goal afresh, and keeps what the learner has chosen among its settings.
func (r *Run) setUpAgain() {
	was, start := r.lab.Experiment(), r.Variant.approach(r.goal)
	if len(was.Steps) == 0 { // a new lab, whose settings nobody chose
		r.prepare()
		return
	}
	chosen := slices.DeleteFunc(r.Goal().Settings.Diff(was.FinalSettings()), func(c protocol.Change) bool {
		return !r.Goal().LetsChange(c.Name)
	})
	r.wasSetUpAgain = r.wasSetUpAgain || was.HasCause() && !experiment.SameCauses(was.Steps, start.Steps)
	if len(chosen) == 0 {
		r.prepare()
		return
	}
	r.prepare(script.Step{Action: protocol.Action{Do: protocol.Set, Settings: chosen}})
}

// interrupted follows a pause or the loss of the lab. Where it starts no script, the session restores the lab itself.
func (r *Run) interrupted() {
	switch {
	case r.restartTask != nil:
		r.restartTask()
	case r.task != NoTask:
	case r.phase == Working:
		r.setUpAgain()
	case r.phase == Predicting:
		r.prepare()
	}
}

// playFrom prepares the lab by one script, and then plays steps that are judged.
func (r *Run) playFrom(start script.Script, task Task, steps []script.Step) {
	r.begin(Preparing, func(done func(error)) { r.lab.Replay(start, done) }, func() {
		r.begin(task, func(done func(error)) {
			r.restartTask = func() { r.playFrom(start, task, steps) }
			r.beginAttempt()
			r.lab.Play(steps, done)
		}, nil)
	})
}

// begin starts a task in place of any other. then, if it is not nil, follows success and must end the task.
func (r *Run) begin(task Task, start func(done func(error)), then func()) {
	r.tasks++
	mine := r.tasks
	r.task, r.restartTask, r.err, r.attempt = task, nil, nil, nil
	r.ranToEnd = false
	r.wasSetUpAgain = r.wasSetUpAgain && task == Preparing
	start(func(err error) {
		if mine != r.tasks {
			return
		}
		r.ranToEnd = err == nil && (task == Rerunning || task == Verifying)
		if err == nil && then != nil {
			then()
		} else {
			r.endTask(err)
		}
	})
}

func (r *Run) endTask(err error) {
	if errors.Is(err, script.ErrStopped) || errors.Is(err, control.ErrClosed) {
		err = nil
	}
	r.task, r.restartTask, r.err = NoTask, nil, err
	if r.attempt == nil {
		r.beginAttempt()
	}
	r.judge(r.lab.Live())
	r.lab.Touch()
}
