package rehearsal

import (
	"fmt"
	"slices"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
)

// unoffered says which step of a goal's solution a learner has no way to take, or returns "".
func unoffered(g *lesson.Goal) string {
	var pressed []protocol.Action
	for _, b := range g.Buttons {
		pressed = append(pressed, b.Actions...)
	}
	for _, choice := range g.Choices {
		for _, step := range choice.Steps {
			if step.Action != nil {
				pressed = append(pressed, *step.Action)
			}
		}
	}
	if g.Frame != nil {
		pressed = append(pressed, protocol.Action{Do: protocol.Inject})
	}
	for _, step := range g.Solution {
		switch {
		case step.Is(protocol.Reset) && g.Rerun:
			return "" // "Run it again" takes the rest
		case step.Is(protocol.Set):
			for _, change := range step.Action.Settings {
				if !offersSetting(g, pressed, change.Name) {
					return fmt.Sprintf("the solution changes %s, and the learner cannot; add it to the goal's settings",
						change.Name)
				}
			}
		case step.Action != nil && !offersVerb(g.Show, pressed, step.Action.Do):
			return fmt.Sprintf("the solution does %s, and the learner cannot; "+
				"add a control or a button for it to the goal", step.Action.Do)
		}
	}
	return ""
}

func offersSetting(g *lesson.Goal, pressed []protocol.Action, name string) bool {
	sets := func(a protocol.Action) bool {
		return slices.ContainsFunc(a.Settings, func(c protocol.Change) bool { return c.Name == name })
	}
	return g.LetsChange(name) || slices.ContainsFunc(pressed, sets) || name == "window" && g.Show.Offers("shrink")
}

func offersVerb(show widget.Show, pressed []protocol.Action, verb protocol.Verb) bool {
	return slices.ContainsFunc(show.Controls, func(c widget.Control) bool { return c.Sends(verb) }) ||
		slices.ContainsFunc(pressed, func(a protocol.Action) bool { return a.Do == verb })
}
