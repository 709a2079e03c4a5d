package experiment

import (
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// circumstance is a setting that sets the scene of a failure, where the others choose a weakness or its fix.
// A small window is one: no preset cures it, and a preset that put it back would only hide the failure.
type circumstance struct {
	value func(*protocol.Settings) *int
	// harder is +1 if a greater value makes failure likelier, and -1 if a smaller one does.
	harder int
}

var circumstances = []circumstance{
	{func(s *protocol.Settings) *int { return &s.Window }, -1},
	{func(s *protocol.Settings) *int { return &s.BufferBytes }, -1},
	{func(s *protocol.Settings) *int { return &s.Nodes }, +1},
	{func(s *protocol.Settings) *int { return &s.TokenMs }, +1},
}

// withCircumstancesOf returns the settings with the circumstances of other.
func withCircumstancesOf(settings, other protocol.Settings) protocol.Settings {
	for _, c := range circumstances {
		*c.value(&settings) = *c.value(&other)
	}
	return settings
}

// Causes is the script without the changes of settings that follow its last cause.
func (e Experiment) Causes() script.Script {
	end := len(e.Steps)
	for end > 0 && !e.Steps[end-1].IsCause() {
		end--
	}
	causes := script.Script{Settings: e.Settings, Steps: e.Steps[:end]}
	if end == len(e.Steps) {
		return causes
	}
	// What was waited for after the last cause, such as a proxy's timeout, is still part of the experiment.
	last := e.Steps[end]
	last.Action = protocol.Action{}
	return causes.Then(last)
}

// Under returns the same causes under other settings, which hold from the start. The exception is a circumstance
// that was made harder on the way and has stayed so, as by Shrink window: that is a cause too, and keeps its place.
func (e Experiment) Under(settings protocol.Settings) script.Script {
	original := e.Causes()
	final := original.FinalSettings()
	rerun := script.Script{Settings: settings}
	var inPlace []circumstance
	for _, c := range circumstances {
		first, last := *c.value(&original.Settings), *c.value(&final)
		if (last-first)*c.harder > 0 && last == *c.value(&settings) {
			inPlace = append(inPlace, c)
			*c.value(&rerun.Settings) = first
		}
	}
	was, now := original.Settings, rerun.Settings
	for _, step := range original.Steps {
		if step.ChangesSettings() {
			was = was.After(step.Action)
			next := now
			for _, c := range inPlace {
				*c.value(&next) = *c.value(&was)
			}
			// What the step waited for may matter to the next one, so it stays as a wait.
			if step.Action = (protocol.Action{}); next != now {
				step.Action = protocol.Action{Do: protocol.Set, Settings: now.Diff(next)}
			}
			now = next
		}
		rerun.Steps = append(rerun.Steps, step)
	}
	return rerun
}
