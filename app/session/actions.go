package session

import (
	"errors"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/control"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

const maxWaitingActions = 64

// ErrBusy refuses an action while too many others have not been answered.
var ErrBusy = errors.New("too many actions are waiting for the lab; try again when it answers")

type waitingAction struct {
	action protocol.Action
	done   func(error)
}

// Do sends an action as soon as the lab is free to take it. It waits behind a script, so that the script does
// what it says; only a reset stops the script instead. done, which may be nil, is called when the action's facts
// are in the history. The server's error is a *protocol.Refusal.
func (s *Session) Do(a protocol.Action, done func(error)) {
	if done == nil {
		done = func(error) {}
	}
	if err := a.Check(); err != nil {
		done(err)
		return
	}
	if len(s.waiting)+s.client.Unanswered() >= maxWaitingActions {
		done(ErrBusy)
		return
	}
	if a.Do == protocol.Reset {
		s.StopPlaying()
	}
	s.waiting = append(s.waiting, waitingAction{a, done})
	s.sendWaiting()
}

func (s *Session) sendWaiting() {
	if s.Status() != Live || s.player.Playing() {
		return
	}
	if s.giveBackSettings(); s.rerun.owed != nil {
		return
	}
	for _, w := range s.waiting {
		s.client.Send(w.action, w.done)
	}
	s.waiting = nil
}

// AfterActions calls f once the lab has answered all that it was asked, which may be at once. A press that reads
// the settings needs this: leaving a field to make that press has only just sent the field's value.
// A later call replaces an f that is still waiting.
func (s *Session) AfterActions(f func()) {
	s.afterActions = f
	s.finishActions()
}

func (s *Session) finishActions() {
	if f := s.afterActions; f != nil && len(s.waiting)+s.client.Unanswered() == 0 && s.rerun.owed == nil {
		s.afterActions = nil
		f()
	}
}

func (s *Session) failWaiting(err error) {
	s.afterActions = nil
	failed := s.waiting
	s.waiting = nil
	for _, w := range failed {
		w.done(err)
	}
}

// Play takes the steps from wherever the lab is, waits for the readers to come to rest, and calls done,
// which may be nil. It stops any script that is playing.
func (s *Session) Play(steps []script.Step, done func(error)) {
	s.player.Play(script.Script{Steps: steps}.Then(untilAtRest).Steps, script.MarkOf(s.Live()), s.thenProceed(done))
	s.proceed()
}

// Replay is Play on a lab that is first given the script's settings and reset.
// If the lab is lost or paused on the way, the script starts over.
func (s *Session) Replay(run script.Script, done func(error)) {
	s.restore.player.Cancel() // the script will wipe out whatever it restores
	s.player.Stop()
	s.rerun.owed = nil
	s.player.Replay(run.Then(untilAtRest), s.thenProceed(done))
	s.proceed()
}

var untilAtRest = script.Step{}

func (s *Session) thenProceed(done func(error)) func(error) {
	return func(err error) {
		if done != nil {
			done(err)
		}
		// Whoever stopped it proceeds, and may have another script to play first.
		if !errors.Is(err, script.ErrStopped) {
			s.proceed()
		}
	}
}

// StopPlaying ends a script with script.ErrStopped, and leaves a lab that is being restored where it is.
func (s *Session) StopPlaying() {
	s.player.Stop()
	s.stopRestoring()
	s.proceed()
}

// Playing returns the step that a script or a restoration has reached, from 1, or 0 and 0.
func (s *Session) Playing() (step, of int) {
	if s.restore.player.Playing() && s.Status() == Restoring {
		return s.restore.player.Progress()
	}
	return s.player.Progress()
}

// scriptedStep is a step that one of the session's players has sent.
type scriptedStep struct {
	script.Step
	// replayed is set if the step will be sent again after an interruption, so the record must not keep it twice.
	replayed bool
}

func (step *scriptedStep) isReplayed() bool { return step != nil && step.replayed }

// waitFor returns what the action waited for, if it is this step's and a link could carry that.
func (step *scriptedStep) waitFor(a protocol.Action) *script.Wait {
	if step == nil || step.Until != nil || step.Action.Do != a.Do {
		return nil
	}
	return &step.Wait
}

// playerLab gives a player the lab whenever it is connected, is not suspended, and it is that player's turn.
func (s *Session) playerLab(clock platform.Clock, hasTurn func() bool) script.Lab {
	return script.Lab{
		Clock:     clock,
		Available: func() bool { return s.client.Status() == control.Up && !s.restore.suspended && hasTurn() },
		State: func() *audit.State {
			if !s.client.Settled() {
				return nil
			}
			return s.Live()
		},
		Send: func(step script.Step, done func(error)) {
			s.scripted = &scriptedStep{step, s.player.Replaying() || s.restore.player.Playing()}
			s.client.Send(step.Action, func(err error) {
				s.scripted = nil
				done(err)
			})
		},
	}
}
