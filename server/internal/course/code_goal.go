package course

import (
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/drill"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/sandbox"
	"example.com/sselab/server/internal/examples"
)

const maxDrills = 32

// The steps of an author's drill that are a word.
var authorsAwaits = []drill.Await{
	drill.Start, drill.Right, drill.Held, drill.SlowRead, drill.Refused, drill.SignIn, drill.Quiet,
	drill.Reading, drill.Whole, drill.Honest, drill.Cancelled,
}

// isCodeGoal says whether a goal has the key code, which takes the place of all its keys but id.
func isCodeGoal(n node) bool {
	return n.Kind == yaml.MappingNode && slices.ContainsFunc(n.pairs(), func(v node) bool { return v.name == "code" })
}

func readCodeGoal(n node) lesson.Goal {
	goal := n.fields("id", "reveals", "code")
	get := goal("code").fields("starter", "solution", "drills")
	code := &lesson.Code{
		Starter:  readScript(get("starter").required("starter.js")),
		Solution: readScript(get("solution").required("solution.js")),
	}
	if code.Starter != "" && code.Starter == code.Solution {
		get("solution").fail("the solution is the same as the starter; take out of the starter what is to be written")
	}
	for _, item := range get("drills").required("[live, drop]").items() {
		d := readDrill(item)
		if d.ID != "" && slices.ContainsFunc(code.Drills, func(other drill.Drill) bool { return other.ID == d.ID }) {
			item.fail("the drill %q is listed twice; remove one", d.ID)
		}
		if code.Drills = append(code.Drills, d); len(code.Drills) > maxDrills {
			item.fail("a goal has at most %d drills; split it in two", maxDrills)
			break
		}
	}
	return lesson.Goal{
		ID: goal("id").required("write").id(), Reveals: goal("reveals").flag(),
		Settings: drill.BaseSettings(), Code: code,
	}
}

// readNamedFile reads the file of the lesson's folder that a value names.
func readNamedFile(n node) (text, file string, ok bool) {
	if !n.given() {
		return "", "", false
	}
	name := findFile(n.folder.files, n.text())
	if name == "" {
		n.fail("there is no file %.60q beside %s; add it, or correct the name", n.Value, planFile)
		return "", "", false
	}
	return n.folder.readFile(name)
}

func readScript(n node) string {
	source, _, _ := readNamedFile(n)
	if len(source) > sandbox.MaxSourceBytes {
		n.fail("%s is larger than the %d KiB that the editor takes; shorten it", n.Value, sandbox.MaxSourceBytes>>10)
	}
	return source
}

// readDrill reads the id of a built-in drill, or the name of a file that holds the author's own.
func readDrill(n node) drill.Drill {
	name := strings.ToLower(n.text())
	if extension := path.Ext(name); extension == ".yaml" || extension == ".yml" {
		return readOwnDrill(n, strings.TrimSuffix(name, extension))
	}
	d, found := drill.Find(name)
	if !found {
		var ids []string
		for _, d := range slices.Concat(drill.All(), drill.Answers()) {
			ids = append(ids, d.ID)
		}
		n.fail("there is no drill %.40q; name a .yaml file of your own, or one of: %s", n.Value, join(ids))
	}
	return d
}

func readOwnDrill(n node, id string) drill.Drill {
	// An own drill may be named like one of drill.Answers, which came after authors could write their own.
	builtIn := slices.ContainsFunc(drill.All(), func(d drill.Drill) bool { return d.ID == id })
	if builtIn || !idPattern.MatchString(id) {
		n.fail("the file's name becomes the drill's id; name it with %s, and unlike any built-in drill", idRule)
	}
	source, file, ok := readNamedFile(n)
	if !ok {
		return drill.Drill{}
	}
	root, ok := n.folder.parseYAML(file, source)
	if !ok {
		return drill.Drill{}
	}
	get := root.fields("settings", "steps")
	d := drill.Drill{ID: id, Own: true, Settings: readSettings(get("settings"), drill.BaseSettings())}
	for _, item := range get("steps").required("[{do: reply, room: ticket-17}]").items() {
		if d.Steps = append(d.Steps, readDrillStep(item)); len(d.Steps) > maxSteps {
			item.fail("a drill has at most %d steps; shorten it", maxSteps)
			break
		}
	}
	opening, ending := []drill.Step{{Await: drill.Start}, {Await: drill.Right}}, drill.Right
	if d.AboutAnswers() {
		opening, ending = opening[:1], drill.Whole
	}
	if i := slices.IndexFunc(d.Steps, needsAnswer); i >= 0 && !slices.ContainsFunc(d.Steps[:i], asksForAnswer) {
		get("steps").fail("step %d waits for an answer; put {do: draft, reader: alice, room: ticket-17} first", i+1)
	}
	isWait := func(step drill.Step) bool { return step.Action == nil }
	switch start := slices.Index(d.Steps, drill.Step{Await: drill.Start}); {
	case start < 0:
		d.Steps = slices.Concat(opening, d.Steps)
	case slices.ContainsFunc(d.Steps[:start], isWait), slices.Contains(d.Steps[start+1:], d.Steps[start]):
		get("steps").fail("start runs the script, so it comes once, and only actions may stand before it")
	case slices.ContainsFunc(d.Steps[:start], asksForAnswer):
		get("steps").fail("no script would hear a draft that comes before start; move it down")
	}
	if last := d.Steps[len(d.Steps)-1]; !isWait(last) || last.Await == drill.Start {
		d.Steps = append(d.Steps, drill.Step{Await: ending})
	}
	return d
}

func asksForAnswer(step drill.Step) bool {
	return step.Action != nil && step.Action.Do == protocol.Draft
}

func needsAnswer(step drill.Step) bool {
	return slices.Contains([]drill.Await{drill.Reading, drill.Whole, drill.Honest, drill.Cancelled}, step.Await)
}

func readDrillStep(n node) drill.Step {
	if n.Kind == yaml.ScalarNode {
		return drill.Step{Await: choice(n, authorsAwaits)}
	}
	a := readAction(n, "")
	isButton := a.Do == protocol.Draft || a.Do == protocol.Stop
	if a.Do == protocol.Reset || a.ForPage() && a.Reader == sandbox.Reader && !isButton {
		n.fail("%s would end the script, or needs a page of ours; remove this step", a.Do)
	}
	return drill.Step{Action: &a}
}

// wordCode gives a code goal its words in one language: the titles of the author's own drills, and any comments
// that the scripts share with the examples.
func wordCode(code lesson.Code, p *part, lang i18n.Lang) *lesson.Code {
	scripts := examples.Files{"starter.js": code.Starter, "solution.js": code.Solution}.In(lang)
	code.Starter, code.Solution, code.Drills = scripts["starter.js"], scripts["solution.js"], slices.Clone(code.Drills)
	for i := range code.Drills {
		d := &code.Drills[i]
		if d.Own {
			d.Title = plainText(p.need("drill", d.ID, "### drill "+d.ID+": What happens in it").title())
		}
	}
	return &code
}
