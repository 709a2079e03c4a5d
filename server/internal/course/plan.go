package course

import (
	"math"
	"slices"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
)

const (
	formatVersion = 1
	unordered     = math.MaxInt32
)

// plan is lesson.yaml: all of a lesson but its words.
type plan struct {
	section  lesson.Section
	order    int
	minutes  int
	incident bool
	primer   bool
	buttons  map[string][]protocol.Action
	panels   []widget.Panel
	variants []variantPlan
	code     codePlan

	answerNumbering []string
}

type variantPlan struct {
	lesson.Variant
	answerAt Position
	goalsAt  []Position
}

// readPlan returns nil if the file cannot be read at all.
func (f *folder) readPlan() *plan {
	name := findFile(f.files, planFile)
	if name == "" {
		f.report(Position{File: f.path}, "%s is missing; add it, under just that name", planFile)
		return nil
	}
	source, file, ok := f.readFile(name)
	if !ok {
		return nil
	}
	root, ok := f.parseYAML(file, source)
	if !ok || !knownVersion(root) {
		return nil
	}
	get := root.fields("version", "section", "order", "minutes", "incident", "primer", "answer", "numbering",
		"settings", "setup", "panels", "buttons", "goals", "variants", "examples", "go", "javascript")
	p := &plan{
		section: "extra", order: get("order").number(0, 1_000_000, unordered),
		minutes:  get("minutes").number(1, 120, 5),
		incident: get("incident").flag(), primer: get("primer").flag(), buttons: readButtons(get("buttons")),
		panels: readPanels(get("panels"),
			[]widget.Panel{widget.Strip, widget.Story, widget.AlicePage, widget.Audit, widget.Log, widget.Wire}),
	}
	if get("section").given() {
		p.section = choice(get("section"), lesson.Sections)
	}
	p.readVariants(get)
	p.code = readCode(get)
	return p
}

// knownVersion comes first, so that a newer file gets one clear message and not a list of unknown keys.
func knownVersion(root node) bool {
	for _, n := range root.pairs() {
		if n.name == "version" {
			version := n.number(1, math.MaxInt32, formatVersion)
			if version > formatVersion {
				n.fail("the lesson is in format %d, and this sselab reads up to %d; upgrade sselab", version,
					formatVersion)
			}
			return version == formatVersion
		}
	}
	root.fail("version is missing; begin the file with version: %d", formatVersion)
	return false
}

func (p *plan) readVariants(top func(string) node) {
	start := situation{settings: readSettings(top("settings"), protocol.Basic()), setup: readSetup(top("setup"))}
	numbering := top("numbering").fields("answers", "goals")
	p.answerNumbering = readIDs(numbering("answers"))
	if !top("variants").given() {
		p.addVariant(lesson.Variant{Numbering: readIDs(numbering("goals"))}, top("answer"), top("goals"), start)
		return
	}
	if top("goals").given() {
		top("goals").fail("a lesson has goals or variants, not both; move these goals into a variant")
	}
	if numbering("goals").given() {
		numbering("goals").fail("each variant numbers its own goals; move this list into a variant's numbering")
	}
	var versions [3]bool
	for _, n := range top("variants").items() {
		get := n.fields("id", "http", "answer", "numbering", "settings", "setup", "goals")
		v := lesson.Variant{ID: get("id").required("first").id(), HTTP: get("http").number(1, 2, 0)}
		v.Numbering = readIDs(get("numbering").fields("goals")("goals"))
		if slices.ContainsFunc(p.variants, func(other variantPlan) bool { return other.ID == v.ID }) {
			n.fail("two variants have the id %q; rename one", v.ID)
		}
		answer := get("answer")
		if !answer.given() && top("answer").given() {
			answer = top("answer")
		}
		p.addVariant(v, answer, get("goals"), situation{
			settings: readSettings(get("settings"), start.settings),
			setup:    slices.Concat(start.setup, readSetup(get("setup"))),
		})
		versions[min(max(v.HTTP, 0), 2)] = true
	}
	if !versions[0] && (!versions[1] || !versions[2]) {
		top("variants").fail("some learners would have no variant; add one for http: 1 and one for http: 2, " +
			"or one with no http")
	}
}

func (p *plan) addVariant(v lesson.Variant, answer, goals node, now situation) {
	v.Answer = answer.required("the-id-of-the-right-answer").id()
	plan := variantPlan{Variant: v, answerAt: answer.at}
	for i, n := range goals.required("[{id: break, checks: …, solution: …}]").items() {
		g := p.readGoal(n, &now, i == 0 || plan.Goals[i-1].Code != nil) // drills leave no lab to continue in
		if slices.ContainsFunc(plan.Goals, func(other lesson.Goal) bool { return other.ID == g.ID }) {
			n.fail("two goals have the id %q; rename one", g.ID)
		}
		if g.Reveals && slices.ContainsFunc(plan.Goals, func(other lesson.Goal) bool { return other.Reveals }) {
			n.fail("an earlier goal reveals the answer already; remove reveals from one of them")
		}
		plan.Goals, plan.goalsAt = append(plan.Goals, g), append(plan.goalsAt, n.at)
	}
	p.variants = append(p.variants, plan)
}

func readButtons(n node) map[string][]protocol.Action {
	buttons := map[string][]protocol.Action{}
	for _, button := range n.pairs() {
		buttons[button.name] = nil
		for _, action := range button.required("{do: restart}").items() {
			buttons[button.name] = append(buttons[button.name], readAction(action, ""))
		}
	}
	return buttons
}

func readPanels(n node, otherwise []widget.Panel) (panels []widget.Panel) {
	if !n.given() {
		return otherwise
	}
	for _, item := range n.items() {
		panels = append(panels, choice(item, widget.Panels))
	}
	return panels
}

// readSettings applies a mapping of settings. Among them, preset says where to start from.
func readSettings(n node, s protocol.Settings) protocol.Settings {
	var patch protocol.Patch
	for _, v := range n.pairs() {
		if v.name == "preset" {
			s = s.After(protocol.Action{Do: protocol.Preset,
				Name: choice(v, []string{protocol.PresetBasic, protocol.PresetProduction})})
			continue
		}
		change := protocol.Change{Name: v.name, Value: v.text()}
		if v.Tag == "!!bool" {
			change.Value = string(v.json(""))
		}
		if err := (protocol.Patch{change}).Check(); err != nil {
			v.fail("%v", err)
		}
		patch = append(patch, change)
	}
	return s.With(patch)
}
