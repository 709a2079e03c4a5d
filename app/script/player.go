package script

import (
	"errors"
	"slices"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/control"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

const (
	stepTimeout           = 90 * time.Second
	rateBackoff           = 250 * time.Millisecond
	statusTooManyRequests = 429
)

// Why a script did not reach its end.
var (
	ErrStopped = errors.New("the run was stopped")
	ErrStalled = errors.New("the run gave up: what its next step waits for did not happen")
)

// Lab is what a Player needs of the lab that it drives.
type Lab struct {
	Clock platform.Clock
	// Available says whether the player may use the lab now. While it may not, no step times out.
	Available func() bool
	// State returns the lab's state, or nil while some effect of an action has yet to show in it.
	State func() *audit.State
	// Send sends the step's action, and calls done when the lab has answered.
	Send func(step Step, done func(error))
}

// Player plays one script at a time. Its owner must call Advance whenever the lab's state or availability
// has changed, and Stop when it is done with the player. It runs on the platform's thread.
type Player struct {
	Lab

	run   *run
	timer platform.Timer // the step's pause, its timeout, or its next try
}

// run is one pass through a script.
type run struct {
	steps     []Step
	fromReset bool // the steps begin by configuring and resetting the lab, so they can start over at any time
	done      func(error)

	next    int
	mark    Mark // of the previous step
	pausing bool
	overdue bool // the step's AtMost has passed
	acting  bool // the step's action has not been answered
}

// Play takes the steps from wherever the lab is now, and then calls done. It stops any script that is playing.
func (p *Player) Play(steps []Step, now Mark, done func(error)) {
	p.Stop()
	p.start(&run{steps: steps, mark: now, done: done})
}

// Replay gives the lab the script's settings, resets it, takes the steps, and then calls done.
// It stops any script that is playing.
func (p *Player) Replay(s Script, done func(error)) {
	p.Stop()
	reset := []Step{AtOnce(Configure(s.Settings)), AtOnce(protocol.Action{Do: protocol.Reset})}
	p.start(&run{steps: slices.Concat(reset, s.Steps), fromReset: true, done: done})
}

// Rewind starts a Replay over, for a lab that has lost what was played so far. It leaves a Play where it is.
func (p *Player) Rewind() {
	if p.Replaying() {
		p.start(&run{steps: p.run.steps, fromReset: true, done: p.run.done})
	}
}

// Stop ends the script, if there is one, with ErrStopped.
func (p *Player) Stop() { p.end(ErrStopped) }

// Cancel ends the script, if there is one, and does not call its done.
func (p *Player) Cancel() {
	p.run = nil
	p.timer.Stop()
}

// Playing says whether there is a script.
func (p *Player) Playing() bool { return p.run != nil }

// Replaying says whether the script came from Replay.
func (p *Player) Replaying() bool { return p.run != nil && p.run.fromReset }

// Progress returns the step that the script has reached, from 1, or 0 and 0.
func (p *Player) Progress() (step, of int) {
	if p.run == nil {
		return 0, 0
	}
	return p.run.next + 1, len(p.run.steps)
}

// Advance takes the next step if it is due.
func (p *Player) Advance() {
	r := p.run
	if r == nil || r.acting || r.pausing || !p.Available() {
		return
	}
	step, state := r.steps[r.next], p.State()
	if state == nil || !r.overdue && !step.Due(state, r.mark) {
		return
	}
	r.mark = MarkOf(state)
	if step.Action.Do == "" {
		p.finishStep()
		return
	}
	r.acting = true
	p.Send(step, func(err error) {
		if p.run == r {
			p.onAnswer(step, err)
		}
	})
}

func (p *Player) onAnswer(step Step, err error) {
	r := p.run
	r.acting = false
	refusal, refused := errors.AsType[*protocol.Refusal](err)
	switch {
	case refused && refusal.Status == statusTooManyRequests:
		r.overdue = true
		p.pause(rateBackoff)
	case errors.Is(err, control.ErrInterrupted) && r.fromReset: // nobody knows whether the action took effect
		p.Rewind()
	case err != nil:
		p.end(err)
	default:
		if step.Action.Do == protocol.Reset {
			r.mark = Mark{}
		}
		p.finishStep()
	}
}

func (p *Player) start(r *run) {
	p.Cancel() // the done of a script that was just stopped may have started another
	p.run = r
	p.beginStep()
}

func (p *Player) finishStep() {
	p.run.next++
	p.beginStep()
}

func (p *Player) beginStep() {
	r := p.run
	r.overdue = false
	switch {
	case r.next == len(r.steps):
		p.end(nil)
	case r.steps[r.next].Pause > 0:
		p.pause(r.steps[r.next].Pause)
	default:
		p.awaitStep()
	}
}

func (p *Player) pause(d time.Duration) {
	p.run.pausing = true
	p.timer.Reset(p.Clock, d, p.awaitStep)
}

func (p *Player) awaitStep() {
	p.run.pausing = false
	p.startTimeout()
	p.Advance()
}

func (p *Player) startTimeout() {
	r := p.run
	if atMost := r.steps[r.next].AtMost; atMost > 0 && !r.overdue {
		p.timer.Reset(p.Clock, atMost, func() {
			r.overdue = p.Available()
			p.awaitStep()
		})
		return
	}
	p.timer.Reset(p.Clock, stepTimeout, func() {
		if p.Available() {
			p.end(ErrStalled)
		} else {
			p.startTimeout()
		}
	})
}

func (p *Player) end(err error) {
	if r := p.run; r != nil {
		p.Cancel()
		r.done(err)
	}
}
