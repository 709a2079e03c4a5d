package course

import (
	"slices"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
)

// readChoices reads the fixes that a goal offers. cure is the settings that its solution ends with.
func readChoices(list node, start, cure protocol.Settings) (choices []lesson.Choice) {
	hasCure := false
	for _, n := range list.items() {
		get := n.fields("id", "settings", "works")
		settings := readSettings(get("settings").required("{ids: epoch}"), start)
		c := lesson.Choice{
			ID: get("id").required("bigger-window").id(), Settings: start.Diff(settings),
			Works: get("works").flag() || settings == cure,
		}
		isAlike := func(other lesson.Choice) bool { return slices.Equal(other.Settings, c.Settings) }
		switch {
		case slices.ContainsFunc(choices, func(other lesson.Choice) bool { return other.ID == c.ID }):
			n.fail("two choices have the id %q; rename one", c.ID)
		case slices.ContainsFunc(choices, isAlike):
			n.fail("another choice has the same settings; change or remove one")
		case settings == start && get("settings").given():
			n.fail("the goal starts with these settings, so the choice changes nothing; give other values")
		}
		choices, hasCure = append(choices, c), hasCure || settings == cure
	}
	if len(choices) > 0 && !hasCure {
		list.fail(
			"no choice has the settings of the solution; add one, and begin the solution with {do: set, settings: …}",
		)
	}
	return choices
}

func wordChoices(g *lesson.Goal, goal *part) {
	g.Choices = slices.Clone(g.Choices)
	for i := range g.Choices {
		c := &g.Choices[i]
		p := goal.need("choice", c.ID, "### choice "+c.ID+": The fix in plain words")
		if c.Label = p.title(); !c.Works || len(p.blocks) > 0 {
			c.Outcome = p.body()
		}
	}
}

func readFrame(n node) *lesson.Frame {
	if !n.given() {
		return nil
	}
	get := n.fields("reader", "draft")
	frame := &lesson.Frame{Reader: protocol.Alice, Draft: get("draft").text()}
	if get("reader").given() {
		frame.Reader = choice(get("reader"), protocol.Readers[:])
	}
	return frame
}
