package script

import (
	"errors"
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/control"
	"example.com/sselab/app/protocol"
)

// stage is a lab whose answers and timer the test works by hand.
type stage struct {
	Player
	state   audit.State
	away    bool
	sent    []protocol.Verb
	answer  func(error)
	timeout func()
	results []error
}

func (s *stage) After(_ time.Duration, then func()) func() {
	s.timeout = then
	return func() { s.timeout = nil }
}

func newStage() *stage {
	s := &stage{}
	s.rest(audit.Resting)
	s.Lab = Lab{
		Clock: s, Available: func() bool { return !s.away }, State: func() *audit.State { return &s.state },
		Send: func(step Step, done func(error)) { s.sent, s.answer = append(s.sent, step.Action.Do), done },
	}
	return s
}

func (s *stage) rest(activity audit.Activity) {
	for i := range s.state.Readers {
		s.state.Readers[i].Activity = activity
	}
}

func (s *stage) done(err error) { s.results = append(s.results, err) }

func (s *stage) wantSent(t *testing.T, verbs ...protocol.Verb) {
	t.Helper()
	if !slices.Equal(s.sent, verbs) {
		t.Fatalf("sent %v, want %v", s.sent, verbs)
	}
}

var restart = Step{Action: protocol.Action{Do: protocol.Restart}}

func TestAStepWaitsForRestUnlessItIsEarly(t *testing.T) {
	s, early := newStage(), restart
	early.Early = protocol.ForAllReaders(true)
	s.rest(audit.Timed)
	s.Play([]Step{early, restart}, Mark{}, s.done)
	s.answer(nil)
	s.wantSent(t, protocol.Restart)
	s.rest(audit.Resting)
	s.Advance()
	s.answer(nil)
	if s.wantSent(t, protocol.Restart, protocol.Restart); !slices.Equal(s.results, []error{nil}) {
		t.Errorf("got %v", s.results)
	}
}

func TestAnInterruptedReplayStartsOverAndAPlayFails(t *testing.T) {
	s := newStage()
	s.Replay(Script{Settings: protocol.Basic(), Steps: []Step{restart}}, s.done)
	s.answer(nil)
	s.answer(control.ErrInterrupted)
	s.wantSent(t, protocol.Set, protocol.Reset, protocol.Set)

	s.Play([]Step{restart}, Mark{}, s.done)
	s.answer(control.ErrInterrupted)
	if !slices.Equal(s.results, []error{ErrStopped, control.ErrInterrupted}) {
		t.Errorf("got %v", s.results)
	}
}

func TestAStepTimesOutOnlyWhileTheLabIsThere(t *testing.T) {
	s := newStage()
	s.rest(audit.Moving)
	s.away = true
	s.Play([]Step{restart}, Mark{}, s.done)
	s.timeout()
	s.away = false
	if s.timeout(); len(s.results) != 1 || !errors.Is(s.results[0], ErrStalled) {
		t.Errorf("got %v", s.results)
	}
}

func TestAStepThatWasTooFastIsSentAgain(t *testing.T) {
	s := newStage()
	s.Play([]Step{restart}, Mark{}, s.done)
	s.answer(&protocol.Refusal{Status: statusTooManyRequests})
	s.timeout()
	s.wantSent(t, protocol.Restart, protocol.Restart)
}
