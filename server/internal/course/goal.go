package course

import (
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
)

const (
	againStep = "again"
	maxSteps  = 200 // of a route, with every again written out
)

// situation is where the solutions so far have brought the lab.
type situation struct {
	settings protocol.Settings
	setup    []lesson.Step
	causes   []lesson.Step // all but settings since the last reset: what "Run it again" would repeat
}

func (s *situation) follow(steps []lesson.Step) {
	for _, step := range steps {
		switch {
		case step.Is(protocol.Set, protocol.Preset):
			s.settings = s.settings.After(*step.Action)
		case step.Is(protocol.Reset):
			s.causes = nil
		default:
			s.causes = append(slices.Clip(s.causes), step)
		}
	}
}

// readGoal moves now on to where the goal's solution leaves the lab.
func (p *plan) readGoal(n node, now *situation, first bool) lesson.Goal {
	if isCodeGoal(n) {
		return readCodeGoal(n)
	}
	get := n.fields("id", "start", "controls", "settings", "buttons", "choices", "frame", "panels", "reveals",
		"checks", "solution", "also", "wrong")
	g := lesson.Goal{ID: get("id").required("break").id(), Continues: !first && !get("start").given()}
	if !g.Continues {
		start := get("start").fields("settings", "setup")
		now.settings, now.causes = readSettings(start("settings"), now.settings), nil
		if start("setup").given() {
			now.setup = readSetup(start("setup"))
		}
	}
	g.Settings, g.Setup = now.settings, now.setup
	if !g.Continues {
		now.follow(g.Setup)
	}
	p.readOffer(get, &g)
	for _, check := range get("checks").required("[alice.verdict == stale]").items() {
		var when []lesson.Condition
		for _, condition := range check.required("[alice.verdict == stale]").items() {
			when = append(when, readCondition(condition))
		}
		g.Checks = append(g.Checks, lesson.Check{When: when})
	}
	g.Solution, g.Rerun = readRoute(get("solution").required("[{do: reply, room: ticket-17}]"), *now)
	g.Also, g.Wrong = readRoutes(get("also"), *now), readRoutes(get("wrong"), *now)
	now.follow(g.Solution)
	g.Choices, g.Frame = readChoices(get("choices"), &g, now.settings), readFrame(get("frame"))
	g.Reveals = get("reveals").flag()
	return g
}

// readOffer reads what the learner gets to see and press.
func (p *plan) readOffer(get func(string) node, g *lesson.Goal) {
	g.Show.Panels = readPanels(get("panels"), p.panels)
	for _, n := range get("controls").items() {
		g.Show.Controls = append(g.Show.Controls, choice(n, widget.Controls))
	}
	for _, n := range get("settings").items() {
		if n.Kind == yaml.MappingNode {
			n.fail("a goal's settings are the names of those that the learner may change, as in [ids]; " +
				"give values under start: {settings: …}")
		} else if _, err := protocol.FindSetting(n.text()); err != nil {
			n.fail("%v", err)
		}
		g.Show.Settings = append(g.Show.Settings, n.Value)
	}
	for _, n := range get("buttons").items() {
		if actions, known := p.buttons[n.text()]; known {
			g.Buttons = append(g.Buttons, lesson.Button{ID: n.Value, Actions: actions})
		} else {
			n.fail("there is no button %.40q; add it to the lesson's buttons, which has: %s", n.Value,
				join(slices.Sorted(maps.Keys(p.buttons))))
		}
	}
}

func readRoutes(n node, now situation) (routes [][]lesson.Step) {
	for _, item := range n.items() {
		route, _ := readRoute(item, now)
		routes = append(routes, route)
	}
	return routes
}

// readRoute writes again out, and says whether the route has one.
func readRoute(n node, now situation) (route []lesson.Step, reruns bool) {
	for _, item := range n.items() {
		var steps []lesson.Step
		if item.Value == againStep {
			if len(now.causes) == 0 {
				item.fail("nothing has happened yet that could run again; " +
					"use again after a set-up or a goal with actions")
			}
			reruns = true
			steps = append([]lesson.Step{{Action: &protocol.Action{Do: protocol.Reset}}}, now.causes...)
		} else {
			steps = []lesson.Step{readStep(item)}
		}
		if route = append(route, steps...); len(route) > maxSteps {
			item.fail("%s comes to more than %d steps; shorten it", n.name, maxSteps)
			return nil, false
		}
		now.follow(steps)
	}
	return route, reruns
}

func readSetup(n node) (steps []lesson.Step) {
	for _, item := range n.items() {
		step := readStep(item)
		if step.Is(protocol.Set, protocol.Preset, protocol.Reset) {
			item.fail("a set-up follows a reset, and must not undo the learner's fix; remove this step, " +
				"and give values under settings")
		}
		steps = append(steps, step)
	}
	return steps
}

func readStep(n node) (step lesson.Step) {
	if n.Kind == yaml.MappingNode {
		for _, field := range n.pairs() {
			switch field.name {
			case "until":
				n.fields("until")
				return lesson.Step{Until: new(readCondition(field))}
			case "early":
				step.Early = field.flag()
			}
		}
	}
	step.Action = new(readAction(n, "early"))
	return step
}

func readAction(n node, without string) protocol.Action {
	if n.Kind != yaml.MappingNode {
		n.fail("this is not an action; write one as {do: reply, room: ticket-17}")
		return protocol.Action{}
	}
	a, err := protocol.ParseAction(n.json(without))
	if err != nil {
		n.fail("%v", err)
	}
	return a
}

func readCondition(n node) lesson.Condition {
	c, err := lesson.ParseCondition(n.text())
	if err != nil {
		n.fail("%v", err)
	}
	return c
}
