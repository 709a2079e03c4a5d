package drill

import (
	"errors"
	"slices"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/sandbox"
	"example.com/sselab/app/script"
)

const (
	// lookEvery is how often a page is looked at. Time passing is a result too, so facts alone would not do.
	lookEvery = 25 * time.Millisecond
	// byHandHeartbeatMs lets a learner see a watchdog fire without a long wait.
	byHandHeartbeatMs = 2000
)

// ErrInterrupted says that the lab was paused, lost or reset under a run.
var ErrInterrupted = errors.New("the run was interrupted")

// Lab is what a Bench needs of a *session.Session.
type Lab interface {
	Live() *audit.State
	Settled() bool
	Touch()
	Review(*audit.State)
	Do(protocol.Action, func(error))
	Replay(script.Script, func(error))
	RunScript(sandbox.Script) *sandbox.Page
}

// Outcome is where a drill stands. It is also its data-result attribute.
type Outcome string

// The outcomes.
const (
	Waiting Outcome = "waiting"
	Running Outcome = "running"
	Pass    Outcome = "pass"
	Fail    Outcome = "fail"
)

// Result is how a script did in one drill.
type Result struct {
	Outcome Outcome
	Failure *Failure
	// Problem may be set in a drill that passed, since a page outlives an exception.
	Problem *sandbox.Problem
	// End is the lab as the drill left it, for the panels.
	End *audit.State
}

// Bench runs a script through drills, one after another, in a lab that leaves Alice's page to a script.
// Nothing but Run and RunByHand starts a script. Its owner must call Close when it is done with it.
// Like a session, a Bench lives on the platform's thread.
type Bench struct {
	Drills  []Drill
	Results []Result // one for each drill
	// Opened is the drill that the panels show, or -1.
	Opened int
	// Err is why the last run did not reach its end, or nil.
	Err error
	// ByHand is the page of a script that runs with no drill, or nil.
	ByHand *sandbox.Page

	lab   Lab
	clock platform.Platform
	timer platform.Timer
	run   *run // nil unless one is going on
}

// run is one press of a button.
type run struct {
	source string
	left   []int // the drills still to finish; the first is on trial
	trial  trial
	done   func()
}

// NewBench returns a bench on which nothing has run.
func NewBench(lab Lab, clock platform.Platform, drills []Drill) *Bench {
	b := &Bench{Drills: drills, Results: make([]Result, len(drills)), lab: lab, clock: clock}
	b.forget()
	return b
}

func (b *Bench) forget() {
	for i := range b.Results {
		b.Results[i] = Result{Outcome: Waiting}
	}
	b.Opened = -1
}

// Busy says that a script is running, or is about to.
func (b *Bench) Busy() bool { return b.run != nil }

// AboutTickets says whether any of the drills is.
func (b *Bench) AboutTickets() bool {
	return slices.ContainsFunc(b.Drills, func(d Drill) bool { return d.AboutTickets() })
}

// AboutAnswers says whether any of the drills is.
func (b *Bench) AboutAnswers() bool {
	return slices.ContainsFunc(b.Drills, func(d Drill) bool { return d.AboutAnswers() })
}

// Count is how many drills have that outcome.
func (b *Bench) Count(o Outcome) (n int) {
	for _, r := range b.Results {
		if r.Outcome == o {
			n++
		}
	}
	return n
}

// Run puts the script through every drill, in place of whatever was running. done follows the last one.
func (b *Bench) Run(source string, done func()) {
	all := make([]int, len(b.Drills))
	for i := range all {
		all[i] = i
	}
	b.begin(&run{source: source, left: all, done: done})
	b.nextTrial()
}

// RunOne is Run for one drill. It forgets the others' results, which may be those of another script.
func (b *Bench) RunOne(source string, drill int, done func()) {
	b.begin(&run{source: source, left: []int{drill}, done: done})
	b.nextTrial()
}

// RunByHand makes the script Alice's page until Stop, and leaves the failures to the learner.
func (b *Bench) RunByHand(source string) {
	r := &run{}
	b.begin(r)
	settings := protocol.Production()
	settings.KeepaliveMs = byHandHeartbeatMs
	b.lab.Replay(script.Script{Settings: settings}, b.then(r, func() {
		b.ByHand = b.lab.RunScript(sandbox.Script{
			Source: source, HeartbeatMs: byHandHeartbeatMs, NoTickets: !b.AboutTickets(),
		})
		b.watchByHand()
	}))
}

func (b *Bench) watchByHand() {
	switch {
	case b.ByHand != nil && !b.ByHand.Closed():
		b.timer.Reset(b.clock, lookEvery, b.watchByHand)
	case b.ByHand != nil && b.ByHand.Problem.Fatal():
		b.run = nil
		b.lab.Touch()
	default:
		b.abort(ErrInterrupted)
	}
}

// Stop ends the run, if there is one. Drills that have finished keep their results.
func (b *Bench) Stop() {
	if b.run != nil {
		b.abort(nil)
		b.rest()
	}
}

// Clear is Stop, and forgets every result.
func (b *Bench) Clear() {
	b.Stop()
	b.forget()
	b.Err, b.ByHand = nil, nil
	b.lab.Review(nil)
}

// Close is Stop for an owner that has other plans for the lab: it leaves the lab as it is, and in view.
func (b *Bench) Close() {
	if b.run != nil {
		b.abort(nil)
	}
	b.lab.Review(nil)
}

// Open shows a finished drill in the panels.
func (b *Bench) Open(drill int) {
	if end := b.Results[drill].End; end != nil && !b.Busy() {
		b.Opened = drill
		b.lab.Review(end)
	}
}

// Interrupt is for a lab that has been paused or lost. It keeps the session from playing half a drill again.
func (b *Bench) Interrupt() {
	if b.run != nil {
		b.abort(ErrInterrupted)
	}
	b.rest()
}

// rest resets the lab, which ends the script and any fault or quick heartbeat.
func (b *Bench) rest() { b.lab.Replay(script.Script{Settings: BaseSettings()}, nil) }

func (b *Bench) begin(r *run) {
	b.timer.Stop()
	b.forget()
	b.run, b.Err, b.ByHand = r, nil, nil
	b.lab.Review(nil)
}

// then returns what the lab is to call when it has done its part of a run. A run that has been replaced hears nothing.
func (b *Bench) then(r *run, next func()) func(error) {
	return func(err error) {
		switch {
		case b.run != r:
		case errors.Is(err, script.ErrStopped):
			b.abort(ErrInterrupted)
		case err != nil:
			b.abort(err)
		default:
			next()
		}
	}
}

func (b *Bench) abort(why error) {
	if page := b.run.trial.page; page != nil {
		page.Close()
	}
	if len(b.run.left) > 0 {
		b.Results[b.run.left[0]].Outcome = Waiting
	}
	if b.ByHand != nil {
		b.ByHand.Close()
	}
	b.Err, b.ByHand = why, nil
	b.end()
}

// end opens the first drill that failed, or else the last that finished.
func (b *Bench) end() {
	b.timer.Stop()
	b.run, b.Opened = nil, -1
	for i := range b.Results {
		if b.Opened < 0 || b.Results[b.Opened].Outcome != Fail {
			b.Open(i)
		}
	}
	b.lab.Touch()
}

func (b *Bench) nextTrial() {
	r := b.run
	if len(r.left) == 0 {
		b.end()
		b.rest()
		r.done()
		return
	}
	b.Opened = r.left[0]
	b.Results[b.Opened].Outcome = Running
	r.trial = trial{lab: b.lab, drill: &b.Drills[b.Opened]}
	b.lab.Replay(script.Script{Settings: r.trial.drill.Settings}, b.then(r, b.beginStep))
}

func (b *Bench) beginStep() {
	r, t := b.run, &b.run.trial
	if t.step == len(t.drill.Steps) {
		b.endTrial(nil)
		return
	}
	step := t.drill.Steps[t.step]
	if step.Action != nil {
		t.noteAction(step.Action)
		b.lab.Do(*step.Action, b.then(r, b.nextStep))
		return
	}
	if step.Await == Start {
		t.page = b.lab.RunScript(sandbox.Script{
			Source: r.source, HeartbeatMs: t.drill.Settings.KeepaliveMs, NoTickets: !t.drill.AboutTickets(),
		})
	}
	if t.page == nil {
		b.abort(ErrInterrupted)
		return
	}
	t.beginWait(b.clock.Now())
	b.timer.Reset(b.clock, 0, b.look)
}

func (b *Bench) nextStep() {
	b.run.trial.step++
	b.beginStep()
}

func (b *Bench) look() {
	t := &b.run.trial
	if t.page.Closed() && !t.page.Problem.Fatal() {
		b.abort(ErrInterrupted)
		return
	}
	switch done, failure := t.judge(b.clock.Now()); {
	case failure != nil:
		t.page.Close()
		b.failOnceSettled(failure, b.clock.Now().Add(idleTime))
	case done:
		b.nextStep()
	default:
		b.timer.Reset(b.clock, lookEvery, b.look)
	}
}

// failOnceSettled lets the script's last facts reach the audit, so that the panels show what the failure tells of.
func (b *Bench) failOnceSettled(failure *Failure, latest time.Time) {
	if b.lab.Settled() || b.clock.Now().After(latest) {
		b.endTrial(failure)
		return
	}
	b.timer.Reset(b.clock, lookEvery, func() { b.failOnceSettled(failure, latest) })
}

func (b *Bench) endTrial(failure *Failure) {
	r := b.run
	result := Result{Outcome: Pass, Failure: failure, Problem: r.trial.page.Problem, End: b.lab.Live().Clone()}
	r.trial.page.Close()
	if failure != nil {
		result.Outcome = Fail
	}
	// A script that cannot run would only fail the other drills in the same way.
	ended := r.left[:1]
	if result.Problem.Fatal() && (r.trial.step <= slices.Index(r.trial.drill.Steps, Step{Await: Start})+1) {
		ended = r.left
	}
	for _, i := range ended {
		b.Results[i] = result
	}
	r.left = r.left[len(ended):]
	b.nextTrial()
}
