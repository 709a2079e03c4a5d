package lesson

import (
	"slices"

	"example.com/sselab/app/protocol"
)

// Choice is a fix that a goal offers, which may or may not work. The lab decides that by running the failure again.
type Choice struct {
	ID    string `json:"id"`
	Label HTML   `json:"label"` // inline
	// Settings are changes to those that the goal starts with.
	Settings protocol.Patch `json:"settings"`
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
	if i < 0 || !r.CanRunAgain() || r.phase == Finished || r.task != NoTask {
		return
	}
	r.phase = Working
	r.runAgainWith(g.Settings.With(g.Choices[i].Settings))
}

// Chosen is the choice whose settings the lab has now, or nil.
func (r *Run) Chosen() *Choice {
	g := r.Goal()
	for i := range g.Choices {
		if g.Settings.With(g.Choices[i].Settings) == r.lab.Live().Settings {
			return &g.Choices[i]
		}
	}
	return nil
}

// Failed says that the failure was run to its end under that choice, and that the goal was not met.
func (r *Run) Failed(choice string) bool { return slices.Contains(r.failed, choice) }

// noteFailedChoice follows a run that has not met the goal, until the readers are at rest.
func (r *Run) noteFailedChoice() {
	if !r.ranToEnd || !r.lab.Live().AtRest() {
		return
	}
	if c := r.Chosen(); c != nil && r.fix.tested == r.lab.Live().Settings && !r.Failed(c.ID) {
		r.failed = append(r.failed, c.ID)
	}
}

// forgetFailure clears the choice that has met the goal after all, as one whose cure takes a while may.
func (r *Run) forgetFailure() {
	if c := r.Chosen(); c != nil {
		r.failed = slices.DeleteFunc(r.failed, func(id string) bool { return id == c.ID })
	}
}
