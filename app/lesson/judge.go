package lesson

import (
	"example.com/sselab/app/audit"
	"example.com/sselab/app/experiment"
	"example.com/sselab/app/script"
)

func (r *Run) beginAttempt() {
	r.attempt = nil
	if live := r.lab.Live(); r.phase == Working && r.task != Preparing && live.Ready && r.Goal().Code == nil {
		r.attempt = newAttempt(r.Goal(), live)
		r.judge(live)
	}
}

// observe follows each moment of the lab.
func (r *Run) observe(s *audit.State) {
	wasReset := s.Moments == 1
	if step, _ := r.lab.Playing(); wasReset && step == 0 { // by the learner, whose settings it keeps
		r.begin(Preparing, func(done func(error)) { r.lab.Play(Script(r.Goal().Setup), done) }, nil)
		return
	}
	if wasReset || r.attempt != nil && r.attempt.outdated(s) {
		r.beginAttempt()
	}
	if r.attempt != nil && s.Totals.Actions > r.attempt.actionsBefore {
		r.wasSetUpAgain = false
	}
	r.judge(s)
}

func (r *Run) judge(s *audit.State) {
	if r.phase != Working || r.attempt == nil || r.lab.Paused() {
		return
	}
	if r.attempt.advance(s); r.task != NoTask {
		return
	}
	if !r.attempt.complete(s) {
		r.noteFailedChoice()
		return
	}
	switch run := r.lab.Experiment(); {
	case r.fix.accepts(run.Script, s.Settings):
		r.phase, r.ending = Met, run
		r.noteChoice(worked)
	case s.Settings != r.fix.broken && s.Settings != r.fix.tested:
		r.runLessonRoute(Verifying, s.Settings)
	}
}

// Advice is something that the checklist does not tell, and that the learner needs in order to go on.
type Advice string

// The pieces of advice.
const (
	NoAdvice   Advice = ""
	SetUpAgain Advice = "set-up-again" // an interruption has ended the attempt, and the lab is back at the goal's start
	ByHand     Advice = "by-hand"      // the checks hold, but not thanks to the settings
	Untested   Advice = "untested"     // the lab shows what happened before the settings changed
	NotCured   Advice = "not-cured"    // the failure has been run again under these settings, and is still there
)

// Advice says what the learner should be told about the present attempt.
func (r *Run) Advice() Advice {
	if r.phase != Working || r.attempt == nil || r.task != NoTask {
		return NoAdvice
	}
	switch s := r.lab.Live(); {
	case r.wasSetUpAgain:
		return SetUpAgain
	case r.fix == nil:
		return NoAdvice
	case r.attempt.complete(s):
		return ByHand
	case !r.Goal().Rerun:
		return NoAdvice
	case s.Settings != r.fix.broken && r.showsOldSettings():
		return Untested
	case s.Settings == r.fix.tested && s.AtRest() && r.lab.Comparison() != nil:
		return NotCured
	}
	return NoAdvice
}

// AdviceKey names the words for a piece of advice. Where fixes are pressed and not set, the words send the learner to
// the choices: the screen may have neither a setting nor Run it again.
func (r *Run) AdviceKey(a Advice) string {
	key, g := "lesson.advice."+string(a), r.Goal()
	hasOwnValues := len(g.Show.Settings) > 0 && r.Chosen() == nil && r.lab.Live().Settings != g.Settings
	if len(g.Choices) > 0 && !hasOwnValues {
		key += ".choices"
	}
	return key
}

// showsOldSettings says that the lab holds what happened under other settings, and that the learner may take it for
// a test of these. A change alone gets no advice, which would move the buttons from under the pointer.
func (r *Run) showsOldSettings() bool {
	run := r.lab.Experiment().Script
	before := beforeLastChange(run)
	since := script.Script{Steps: run.Steps[len(before.Steps):]}
	return before.HasCause() && (since.HasCause() || r.lab.Comparison() != nil)
}

// Strayed says that the lab is not on the way that the goal's hints describe, so that following them may take
// a Retry first. It is false where they end in "Run it again", which works from anywhere.
func (r *Run) Strayed() bool {
	if r.phase != Working || r.task != NoTask || r.Goal().Rerun || r.Goal().Code != nil {
		return false
	}
	return !experiment.SameCauses(r.lab.Experiment().Steps, r.Variant.approach(r.goal).Steps)
}
