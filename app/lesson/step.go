package lesson

import (
	"slices"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

const (
	// showPace lets a learner follow a solution that is being shown.
	showPace = 600 * time.Millisecond
	// longestWait is how long a step of a lesson may keep a learner waiting.
	longestWait = 10 * time.Second
)

// Step is an action, or a wait. An action waits by itself until both readers are at rest.
type Step struct {
	Action *protocol.Action `json:"action,omitempty"`
	// Early acts while a reader still waits out a retry, a throttle, a delay or a pause.
	Early bool `json:"early,omitempty"`
	// Until waits for a condition. Its counts run from the last reset.
	Until *Condition `json:"until,omitempty"`
}

// Is says whether the step is an action with one of those verbs.
func (s Step) Is(verbs ...protocol.Verb) bool {
	return s.Action != nil && slices.Contains(verbs, s.Action.Do)
}

// Script turns steps into what a session plays.
func Script(steps []Step) []script.Step {
	out := make([]script.Step, len(steps))
	for i, s := range steps {
		switch {
		case s.Until != nil:
			out[i].Until = func(state *audit.State) bool { return s.Until.holds(state, sinceReset) }
		case s.Is(protocol.Reset):
			out[i] = script.AtOnce(*s.Action)
		default:
			out[i] = script.Step{Action: *s.Action, Wait: script.Wait{Early: protocol.ForAllReaders(s.Early)}}
		}
	}
	return out
}

// paced is Script for someone who watches. A race keeps its timing.
func paced(steps []Step) []script.Step {
	out := Script(steps)
	for i, s := range steps {
		if s.Action != nil && !s.Early {
			out[i].Pause = showPace
		}
	}
	return out
}

// approach takes a reset lab to the start of a goal. For a goal that continues, that includes the solutions before it.
func (v *Variant) approach(goal int) script.Script {
	g := &v.Goals[goal]
	if !g.Continues {
		return script.Script{Settings: g.Settings, Steps: Script(g.Setup)}
	}
	return v.solved(goal - 1)
}

// solved takes a reset lab to the end of a goal's solution. It leaves out whatever a reset on the way would undo.
func (v *Variant) solved(goal int) script.Script {
	run := v.approach(goal).Then(Script(v.Goals[goal].Solution)...)
	for i, step := range slices.Backward(run.Steps) {
		if step.Action.Do == protocol.Reset {
			settings := script.Script{Settings: run.Settings, Steps: run.Steps[:i]}.FinalSettings()
			return script.Script{Settings: settings, Steps: run.Steps[i+1:]}
		}
	}
	return run
}
