package lesson

import (
	"slices"

	"example.com/sselab/app/experiment"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// Choice is a fix that a goal offers, which may or may not work. The lab decides that by running the failure again.
type Choice struct {
	ID    string `json:"id"`
	Label HTML   `json:"label"` // inline
	// Settings are changes to those that the goal starts with.
	Settings protocol.Patch `json:"settings"`
	// Steps, if there are any, are played in place of the failure. They are for a fix that is not a setting.
	Steps []Step `json:"steps,omitempty"`
	// Outcome explains a run under this choice. A choice that works may have none.
	Outcome HTML `json:"outcome,omitempty"`
	// Works is the author's claim, which tests check and Outcome is written for. No learner is judged by it.
	Works bool `json:"works,omitempty"`
}

// Frame is a box in which the learner types what to write into a reader's stream.
type Frame struct {
	Reader protocol.Reader `json:"reader"`
	Draft  string          `json:"draft,omitempty"`
}

// LetsChange says whether the learner can change that setting in this goal, by hand or by a choice.
func (g *Goal) LetsChange(setting string) bool {
	return slices.Contains(g.Show.Settings, setting) || slices.ContainsFunc(g.Choices, func(c Choice) bool {
		return slices.ContainsFunc(c.Settings, func(change protocol.Change) bool { return change.Name == setting })
	})
}

// Choose runs the failure again under one of the goal's choices, in place of any other. A goal that is met is open
// again for that run, so that the learner can see what the other choices would have done.
func (r *Run) Choose(id string) {
	g := r.Goal()
	i := slices.IndexFunc(g.Choices, func(c Choice) bool { return c.ID == id })
	if i < 0 || r.phase == Predicting || r.phase == Finished || r.task != NoTask {
		return
	}
	r.phase = Working
	c := &g.Choices[i]
	if r.lab.KeepSettings(g.Settings.With(c.Settings)); c.Steps != nil {
		r.playFrom(r.startOf(c), Rerunning, Script(c.Steps))
	} else {
		r.runAgainWith(g.Settings.With(c.Settings))
	}
}

// startOf takes a reset lab to where the steps of a choice begin.
func (r *Run) startOf(c *Choice) script.Script {
	start := r.Variant.approach(r.goal)
	start.Settings = start.Settings.With(c.Settings)
	return start
}

// Chosen is the choice whose settings the lab has now, and whose steps it has taken; or nil.
func (r *Run) Chosen() *Choice {
	g := r.Goal()
	for i := range g.Choices {
		c := &g.Choices[i]
		if g.Settings.With(c.Settings) == r.lab.Live().Settings && (c.Steps == nil || r.hasPlayed(c)) {
			return c
		}
	}
	return nil
}

func (r *Run) hasPlayed(c *Choice) bool {
	return experiment.SameCauses(r.lab.Experiment().Steps, r.startOf(c).Then(Script(c.Steps)...).Steps)
}

// choiceResults holds how the latest run under each choice ended, by the choice's id.
type choiceResults map[string]choiceResult

type choiceResult int

const (
	worked choiceResult = iota + 1
	failed
)

// Failed says that the failure was run to its end under that choice, and that the goal was not met.
func (r *Run) Failed(choice string) bool { return r.results[choice] == failed }

// Worked says that the goal was met under that choice, whatever has been tried since.
func (r *Run) Worked(choice string) bool { return r.results[choice] == worked }

// noteFailedChoice follows a run that has not met the goal, until the readers are at rest.
// A choice whose cure takes a while may still meet the goal after that.
func (r *Run) noteFailedChoice() {
	live := r.lab.Live()
	if r.ranToEnd && live.AtRest() && (r.fix == nil || r.fix.tested == live.Settings) {
		r.noteChoice(failed)
	}
}

func (r *Run) noteChoice(result choiceResult) {
	if c := r.Chosen(); c != nil {
		if r.results == nil {
			r.results = choiceResults{}
		}
		r.results[c.ID] = result
	}
}
