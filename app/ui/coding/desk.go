// Package coding is where a learner writes Alice's page: the editor, the drills, and their runs in the lab's panels.
//
// For tests and host pages, the editor is data-control="code" and its button data-control="run". Each drill carries
// data-drill and data-result, a failed one also data-reason, and a problem of the script data-problem and data-line.
package coding

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/drill"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/sandbox"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
)

// Task is what is to be written.
type Task struct {
	// Place is where progress keeps the code. Earlier, which may be empty, is that of the code that this grows from.
	Place, Earlier    string
	Starter, Solution string
	Drills            []drill.Drill
	// Record is the id under which progress notes how the learner's own code did in each drill, or "" for none.
	Record string
	// Passed, which may be nil, is called when a script has passed every drill. shown says that it was the solution.
	Passed func(shown bool)
}

// Desk is one editor with its drills. A screen makes one, draws its two parts wherever they fit, and calls Close.
// It needs a lab that leaves Alice's page to a script.
type Desk struct {
	Task
	env   *kit.Env
	bench *drill.Bench

	// oversize is set while the editor holds more than may be run or saved, and refused after such a paste.
	oversize, refused bool
	ran               string // the script that the results are of
	showsSolution     bool
	undoable          bool // the browser has an edit to take back
	leftEarlier       bool // the desk began with the starter, though the learner has code from the step before
	unhook            func()
}

// NewDesk returns a desk on which nothing has run.
func NewDesk(env *kit.Env, task Task) *Desk {
	d := &Desk{Task: task, env: env, bench: drill.NewBench(env.Lab, env.Platform, task.Drills)}
	d.unhook = env.Lab.OnInterrupt(d.bench.Interrupt)
	if env.Local != nil {
		env.Progress.OpenCode(env.Local)
	}
	earlier, hasEarlier := env.Progress.Code(task.Earlier)
	d.leftEarlier = hasEarlier && earlier != task.Starter && d.holds(task.Starter)
	return d
}

// Close ends any run, and gives the panels back to the lab.
func (d *Desk) Close() {
	d.unhook()
	d.bench.Close()
}

// Busy says that a script is running.
func (d *Desk) Busy() bool { return d.bench.Busy() }

// Stop ends the run.
func (d *Desk) Stop() { d.bench.Stop() }

// Clear takes the results off the drills. The code stays, and so does its difference from the solution.
func (d *Desk) Clear() { d.bench.Clear() }

// ShowSolution shows how the solution differs from the learner's code, and runs it. The editor stays as it is.
func (d *Desk) ShowSolution() {
	d.showsSolution = true
	scrollTo(differenceID) // if it is there from an earlier press
	d.runAll(d.Solution, true)
}

// ranSolution says that the results are the solution's, and not those of the learner's code.
func (d *Desk) ranSolution() bool {
	return d.showsSolution && d.ran == d.Solution && d.ran != d.source()
}

// scope tells go-app that a button of one desk is not the same button of the next.
func (d *Desk) scope(button string) string { return fmt.Sprintf("%p %s", d, button) }

// source is the learner's code as it was last saved.
func (d *Desk) source() string {
	if source, written := d.env.Progress.Code(d.Place); written {
		return source
	}
	return d.Starter
}

func (d *Desk) run() { d.runAll(editorText(), false) }

func (d *Desk) runAll(source string, shown bool) {
	d.ran, d.refused = source, false
	d.bench.Run(source, func() {
		if !shown {
			d.recordResults()
		}
		if d.Passed != nil && d.bench.Count(drill.Pass) == len(d.Drills) {
			d.Passed(shown)
		}
	})
}

func (d *Desk) runOne(index int) {
	d.ran, d.refused = editorText(), false
	d.bench.RunOne(d.ran, index, d.recordResults)
}

func (d *Desk) recordResults() {
	for i, result := range d.bench.Results {
		if d.Record != "" && result.Outcome != drill.Waiting {
			d.env.Progress.NoteDrill(d.Record, d.Drills[i].ID, result.Outcome == drill.Pass, d.env.Platform.Now())
		}
	}
}

func (d *Desk) runByHand() {
	d.ran, d.refused = editorText(), false
	d.bench.RunByHand(d.ran)
}

// runsProblem is what went wrong with the script, as a program, in the run that the panels show.
func (d *Desk) runsProblem() *sandbox.Problem {
	switch b := d.bench; {
	case b.ByHand != nil:
		return b.ByHand.Problem
	case b.Opened >= 0:
		return b.Results[b.Opened].Problem
	}
	return nil
}

// problem is the one to tell of: the editor's, that of the run in the panels, or else that of any other drill.
func (d *Desk) problem() *sandbox.Problem {
	if d.oversize || d.refused {
		return &sandbox.Problem{Kind: sandbox.TooLong}
	}
	if p := d.runsProblem(); p != nil {
		return p
	}
	for _, result := range d.bench.Results {
		if result.Problem != nil {
			return result.Problem
		}
	}
	return nil
}

// problemLine is the editor's line that the problem points at, or 0 once the code has changed.
func (d *Desk) problemLine() int {
	if p := d.problem(); p != nil && d.ran == d.source() {
		return p.Line
	}
	return 0
}

// Workspace is the editor, its buttons and the lab's panels. Until mayRun, there is only the code.
func (d *Desk) Workspace(v kit.View, mayRun bool) app.UI {
	b := d.bench
	hasRun := b.Opened >= 0 || b.ByHand != nil
	// A page that never ran has nothing to judge, so it gets no panels and no verdict.
	neverRan := d.runsProblem().NeverRan()
	return app.Div().Class("lab workspace").Body(
		labview.Notices(v),
		app.Section().Class("card stack code").Aria("label", v.T("code.editor")).Body(
			kit.When(mayRun && d.leftEarlier, func() app.UI { return d.earlierNotice(v) }),
			&editor{View: v, Desk: d, MayRun: mayRun},
			kit.When(mayRun, func() app.UI { return d.buttons(v) }),
			app.Div().Class("stack").Role("status").Body(d.notices(v)...),
		),
		kit.When(d.showsSolution, func() app.UI {
			return &difference{Env: v.Env, Own: d.source(), Solution: d.Solution}
		}),
		kit.When(b.ByHand != nil && b.Busy(), func() app.UI { return &handBar{View: v, Names: d.handControls()} }),
		kit.When(b.Opened >= 0, func() app.UI { return d.caption(v) }),
		kit.When(mayRun && !hasRun, func() app.UI { return app.P().Class("note").Text(v.T("code.no-run")) }),
		kit.When(neverRan, func() app.UI {
			return app.P().Class("note").DataSet("notice", "never-ran").Text(v.T("code.never-ran"))
		}),
		kit.When(hasRun && !neverRan, func() app.UI { return &labview.Panels{View: v, Show: d.panels()} }),
	)
}

const buttonsID = "code-buttons"

func (d *Desk) buttons(v kit.View) app.UI {
	idle := v.Platform == nil
	byHand := kit.Button(v.T("code.by-hand"), d.scope("by-hand"), d.runByHand).DataSet("control", "by-hand")
	if d.Busy() {
		byHand = kit.Button(v.T("code.stop"), d.scope("stop"), d.Stop).DataSet("control", d.stopControl())
	}
	return app.Div().Class("row code-buttons").Body(
		app.Div().ID(buttonsID).Class("row").Body(
			kit.Button(v.T("code.run"), d.scope("run"), d.run).Class("primary").DataSet("control", "run").
				Aria("keyshortcuts", "Control+Enter Meta+Enter").Disabled(idle),
			byHand.Disabled(idle),
			app.Strong().Class("tally").Text(d.tally(v)),
		),
		d.replaceButtons(v),
	)
}

func (d *Desk) tally(v kit.View) string {
	if d.bench.Count(drill.Waiting) == len(d.Drills) {
		return ""
	}
	key, waiting := "code.tally", d.bench.Count(drill.Waiting)
	switch {
	case d.ranSolution():
		key = "code.tally.solution"
	case d.ran != d.source():
		key = "code.tally.edited"
	case waiting > 0 && !d.Busy():
		key = "code.tally.partial"
	}
	return v.T(key, i18n.N("n", d.bench.Count(drill.Pass)), i18n.N("of", len(d.Drills)), i18n.N("waiting", waiting))
}

func (d *Desk) notices(v kit.View) (notices []app.UI) {
	notice := func(text string) app.HTMLDiv {
		return app.Div().Class("notice").Body(app.P().Body(kit.Prose(text)...))
	}
	if p := d.problem(); p != nil {
		notices = append(notices, d.problemNotice(v, p))
		if name := p.Lacks(); name != "" {
			notices = append(notices, notice(v.T("code.lacks", i18n.S("name", name))).DataSet("lacks", name))
		}
	}
	switch err := d.bench.Err; {
	case errors.Is(err, drill.ErrInterrupted):
		notices = append(notices, notice(v.T("code.interrupted")).DataSet("notice", "interrupted"))
	case err != nil:
		notices = append(notices, notice(v.Explain(err)).Class("bad"))
	}
	if key := d.uncheckedKey(); key != "" {
		notices = append(notices, notice(v.T(key)).DataSet("notice", "unchecked"))
	}
	if v.Progress.CodeUnsaved() {
		notices = append(notices, notice(v.T("code.unsaved")).DataSet("notice", "unsaved"))
	}
	if !d.Busy() {
		notices = append(notices, app.Span().Class("visually-hidden").Text(d.tally(v)))
	}
	return notices
}

// uncheckedKey names what no drill looks at, once the code has passed as many as a whole set has. Until then it is "".
func (d *Desk) uncheckedKey() string {
	set := notificationSet
	if d.bench.AboutAnswers() {
		set = answerSet
	}
	if passed := d.bench.Count(drill.Pass); passed < max(len(d.Drills), len(set.drills())) || !d.holds(d.ran) {
		return ""
	}
	return "code.unchecked." + set.name
}

func (d *Desk) problemNotice(v kit.View, p *sandbox.Problem) app.UI {
	line := d.problemLine()
	key := "code.problem." + string(p.Kind)
	if p.Cause != "" {
		key += "." + string(p.Cause)
	}
	text := v.T(key, i18n.N("kib", sandbox.MaxSourceBytes>>10), i18n.N("n", p.Line))
	goToLine := func() { selectLine(d.problemLine()) }
	notice := app.Div().Class("notice bad").DataSet("problem", string(p.Kind)).DataSet("line", line)
	return notice.DataSet("cause", cmp.Or(p.Cause, "other")).Body(
		app.P().Body(append(kit.Prose(text+" "), app.Code().Text(p.Text))...),
		kit.When(line > 0, func() app.UI {
			return kit.Button(v.T("code.line", i18n.N("n", line)), d.scope("line"), goToLine).
				Class("small").DataSet("control", "line")
		}),
	)
}
