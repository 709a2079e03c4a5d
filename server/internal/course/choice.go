package course

import (
	"cmp"
	"slices"

	"example.com/sselab/app/experiment"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
)

// readChoices reads the fixes that a goal offers. cure is the settings that its solution ends with.
func readChoices(list node, g *lesson.Goal, cure protocol.Settings) (choices []lesson.Choice) {
	hasCure := false
	for _, n := range list.items() {
		c, isCure := readChoice(n, g, cure)
		isAlike := func(other lesson.Choice) bool {
			return slices.Equal(other.Settings, c.Settings) && sameCauses(other.Steps, c.Steps)
		}
		switch {
		case slices.ContainsFunc(choices, func(other lesson.Choice) bool { return other.ID == c.ID }):
			n.fail("two choices have the id %q; rename one", c.ID)
		case slices.ContainsFunc(choices, isAlike):
			n.fail("another choice has the same settings; change or remove one")
		}
		choices, hasCure = append(choices, c), hasCure || isCure
	}
	if len(choices) > 0 && !hasCure {
		list.fail("no choice has the settings of the solution, or its steps; add one, " +
			"and begin the solution with {do: set, settings: …} if the fix is a setting")
	}
	return choices
}

// readChoice also says whether the choice does what the goal's solution does.
func readChoice(n node, g *lesson.Goal, cure protocol.Settings) (c lesson.Choice, isCure bool) {
	get := n.fields("id", "settings", "steps", "works")
	if !get("steps").given() {
		get("settings").required("{ids: epoch}")
	}
	settings := readSettings(get("settings"), g.Settings)
	c = lesson.Choice{
		ID:       get("id").required("bigger-window").id(),
		Settings: g.Settings.Diff(settings), Steps: readSetup(get("steps")),
	}
	// The page reads a patch back in this order.
	slices.SortFunc(c.Settings, func(a, b protocol.Change) int { return cmp.Compare(a.Name, b.Name) })
	switch {
	case c.Steps != nil && cure != g.Settings:
		n.fail("the solution changes settings, so each choice repeats the solution's failure; remove these steps")
	case c.Steps == nil && settings == g.Settings && get("settings").given():
		n.fail("the goal starts with these settings, so the choice changes nothing; give other values")
	}
	isCure = settings == cure && (c.Steps == nil || sameCauses(c.Steps, g.Solution))
	c.Works = isCure || get("works").flag()
	return c, isCure
}

func sameCauses(a, b []lesson.Step) bool {
	return experiment.SameCauses(lesson.Script(a), lesson.Script(b))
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
