package lesson

import (
	"slices"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/experiment"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/widget"
)

// Lab is what a Run needs of a *session.Session.
type Lab interface {
	Live() *audit.State
	Experiment() experiment.Experiment
	Comparison() *experiment.Comparison
	Paused() bool
	Playing() (step, of int)

	OnMoment(func(*audit.State)) (cancel func())
	OnInterrupt(func()) (cancel func())
	Touch()

	Do(protocol.Action, func(error))
	AfterActions(func())
	Play([]script.Step, func(error))
	Replay(script.Script, func(error))
	Compare(experiment.Experiment, protocol.Settings, func(error))
	KeepSettings(protocol.Settings)
	StopPlaying()
	LeaveToScript(bool)
}

// Phase is where in a lesson the learner is.
type Phase int

// The phases. Working and Met repeat for each goal.
const (
	Predicting Phase = iota
	Working
	Met      // the goal's Met text is shown, until Next
	Finished // the take-away
)

// Place is how far a learner has come. It is all that needs storing, and its zero value is the beginning.
type Place struct {
	Variant string `json:"variant,omitempty"`
	Answer  string `json:"answer,omitempty"`
	Goals   int    `json:"goals,omitempty"` // how many are met
}

// Options say how a Run starts.
type Options struct {
	// Place resumes a lesson. Whatever in it the lesson does not have is dropped.
	Place Place
	// Protocol is platform.Platform's, and Seed any number. They choose the variant, unless Place has.
	Protocol string
	Seed     uint64
}

// Run is one learner in one lesson. It drives the lab itself, so a screen only has to:
//
//  1. start a session;
//  2. call Start, and Close when the screen goes;
//  3. on the session's OnChange, draw the Run and store its Place and Standing if they changed;
//  4. call the Run's methods from the lesson's buttons. The toolbar and settings talk to the session as ever.
//
// The Run resets the lab and sets it up when it starts, on Restart and Retry, after a pause or the loss of the lab,
// and on Next unless the next goal continues from a lab that is still as the last one ended.
//
// A goal is judged on an attempt. One begins when the goal does, after any reset, and whenever a setting that the goal
// offers changes: the checklist clears and counts start from zero. A goal whose solution changes settings must also
// be met fairly: see fix. ShowMe has no privilege: it meets a goal by making it happen.
//
// Like a session, a Run lives on the platform's thread.
type Run struct {
	Lesson  *Lesson
	Variant *Variant

	lab     Lab
	options Options
	unhook  []func()

	phase Phase
	tried []string // answers, in order
	goal  int
	effort
	opening opening

	task Task
	// tasks counts the tasks begun, which tells the script that is playing from those that it replaced.
	tasks int
	// restartTask is set for a task that the session cannot start over by itself.
	restartTask func()
	err         error
}

// effort is what the learner has done within one goal.
type effort struct {
	hints   int
	shown   bool
	attempt *attempt // nil while the goal is not being judged
	fix     *fix     // nil unless the goal is to choose settings
	// ending is the experiment as it stood when the goal was met.
	ending experiment.Experiment
	// wasSetUpAgain is set from an interruption that cost the learner something until their next action.
	wasSetUpAgain bool
	// ranToEnd says that the latest task repeated the failure, and was not cut short.
	ranToEnd bool
	results  choiceResults
}

// Start begins or resumes a lesson. The lab need not be live yet.
func Start(l *Lesson, lab Lab, o Options) *Run {
	r := &Run{Lesson: l, lab: lab, options: o}
	r.unhook = []func(){lab.OnMoment(r.observe), lab.OnInterrupt(r.interrupted)}
	if r.moveTo(o.Place); r.phase == Working {
		r.setUpAgain() // after a reload, the session still knows what the learner had done
	} else {
		r.prepare()
	}
	return r
}

// Close lets go of the lab. A script that the Run began plays on until the session is closed or given another.
func (r *Run) Close() {
	for _, cancel := range r.unhook {
		cancel()
	}
	r.tasks++
}

func (r *Run) moveTo(p Place) {
	r.Variant = r.Lesson.Pick(p.Variant, r.options.Protocol, r.options.Seed)
	r.phase, r.tried, r.opening = Predicting, nil, opening{}
	goal := 0
	sameLesson := r.Variant.ID == p.Variant && r.Lesson.Prediction.Answer(p.Answer) != nil
	if sameLesson && (!r.Lesson.Incident || p.Answer == r.Variant.Answer) {
		last := len(r.Variant.Goals) - 1
		r.phase, r.tried, goal = Working, []string{p.Answer}, min(max(p.Goals, 0), last)
		if p.Goals > last {
			r.phase = Finished
		}
	}
	r.enter(goal)
}

func (r *Run) enter(goal int) {
	r.goal, r.effort = goal, effort{fix: newFix(r.Variant, goal)}
	r.lab.LeaveToScript(r.Goal().Code != nil)
}

// Restart goes back to the prediction. An incident moves on to another fault.
func (r *Run) Restart() {
	// Consecutive seeds draw each variant in turn, but the present one may have come from a Place and not the seed.
	for range 2 {
		if r.Lesson.Pick("", r.options.Protocol, r.options.Seed) == r.Variant {
			r.options.Seed++
		}
	}
	r.moveTo(Place{})
	r.prepare()
}

// Predict gives an answer, by its id, and begins the first goal.
// In an incident a wrong one only adds to Tried, and the learner chooses again.
func (r *Run) Predict(id string) {
	if r.phase != Predicting || r.Lesson.Prediction.Answer(id) == nil {
		return
	}
	r.tried = append(slices.DeleteFunc(r.tried, func(old string) bool { return old == id }), id)
	r.noteAnswer(id)
	if !r.Lesson.Incident || r.Right() {
		r.phase, r.hints, r.shown = Working, 0, false
		r.beginAttempt()
	}
	r.lab.Touch()
}

// CanGoOn says that the goal is met, or was by one of its choices before the learner tried another.
func (r *Run) CanGoOn() bool {
	return r.phase == Met ||
		r.phase == Working && slices.ContainsFunc(r.Goal().Choices, func(c Choice) bool { return r.Worked(c.ID) })
}

// Next goes on, if the learner can, to the next goal or to the take-away.
func (r *Run) Next() {
	if !r.CanGoOn() {
		return
	}
	isAsMet := r.phase == Met
	r.Stop()
	r.err = nil
	defer r.lab.Touch()
	if r.goal == len(r.Variant.Goals)-1 {
		r.phase = Finished
		return
	}
	ending := r.ending
	r.enter(r.goal + 1)
	r.phase = Working
	if !isAsMet || !r.canContinueFrom(ending) {
		r.prepare()
		return
	}
	r.fix.noteFailure(ending)
	r.beginAttempt()
}

// canContinueFrom says whether the present goal can take the lab as it is. It was written to follow the one before,
// so it cannot if the learner has pressed on since meeting that one, unless its solution resets the lab anyway.
func (r *Run) canContinueFrom(ending experiment.Experiment) bool {
	now := r.lab.Experiment()
	if !r.Goal().Continues || r.lab.Paused() || now.FinalSettings() != ending.FinalSettings() {
		return false
	}
	return r.Goal().Rerun && r.fix != nil || experiment.SameCauses(now.Steps, ending.Steps)
}

// Hint reveals one more hint, if there is one.
func (r *Run) Hint() {
	if r.MoreHints() {
		r.hints++
		r.lab.Touch()
	}
}

// Phase says where the learner is.
func (r *Run) Phase() Phase { return r.phase }

// Place is what to store.
func (r *Run) Place() Place {
	p := Place{Variant: r.Variant.ID, Goals: r.goal}
	if r.phase != Predicting {
		p.Answer = r.Answer().ID
	}
	if r.phase >= Met {
		p.Goals++
	}
	return p
}

// Answer is the learner's latest answer, or nil.
func (r *Run) Answer() *Answer {
	if len(r.tried) == 0 {
		return nil
	}
	return r.Lesson.Prediction.Answer(r.tried[len(r.tried)-1])
}

// Right says whether that answer is the right one.
func (r *Run) Right() bool { return r.Answer() != nil && r.Answer().ID == r.Variant.Answer }

// Revealed says whether the learner may know the right answer: the experiment that settles it has been run, or it is
// a diagnosis that they have made.
func (r *Run) Revealed() bool {
	return r.phase != Predicting && (r.Lesson.Incident || r.Place().Goals > r.Variant.RevealingGoal())
}

// Tried says whether the learner has given that answer.
func (r *Run) Tried(id string) bool { return slices.Contains(r.tried, id) }

// GoalIndex is the place of Goal in Variant.Goals.
func (r *Run) GoalIndex() int { return r.goal }

// Goal is the present goal: the first while Predicting, and the last when Finished.
func (r *Run) Goal() *Goal { return &r.Variant.Goals[r.goal] }

// Passed is how many of the goal's checks are met, from the top.
func (r *Run) Passed() int {
	switch {
	case r.phase >= Met:
		return len(r.Goal().Checks)
	case r.attempt == nil:
		return 0
	}
	return r.attempt.passed
}

// Unmet tells an author, in English, which conditions of the next check do not hold.
func (r *Run) Unmet() []string {
	if r.phase != Working || r.attempt == nil {
		return nil
	}
	return r.attempt.unmet(r.lab.Live())
}

// Shown says that ShowMe was used on this goal, since it was last tried afresh.
func (r *Run) Shown() bool { return r.shown }

// Show is what the screen shows of the lab. A prediction has its panels, and nothing to press.
func (r *Run) Show() widget.Show {
	if r.phase == Predicting {
		return widget.Show{Panels: r.Goal().Show.Panels}
	}
	return r.Goal().Show
}

// Hints are those revealed so far, for the goal or for an incident's diagnosis.
func (r *Run) Hints() []HTML { return r.allHints()[:r.hints] }

// MoreHints says whether Hint has another.
func (r *Run) MoreHints() bool { return r.hints < len(r.allHints()) }

func (r *Run) allHints() []HTML {
	if r.phase == Predicting {
		return r.Variant.Hints
	}
	return r.Goal().Hints
}
