package embed

import (
	"cmp"
	"fmt"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/session"
)

// maxWaitingActions of the host's may wait for the lab to start. The session takes no more at once.
const maxWaitingActions = 64

// Bridge joins a lab to the page that embeds it. It runs on the platform's thread, for as long as the page does.
type Bridge struct {
	Lab    *session.Session
	Keeper *Keeper
	// Scenario is what the playground plays at the start and on each reset, or nil.
	Scenario *script.Script
	// Act sends the lab an action, and Replay plays the scenario. Both show the learner what goes wrong.
	Act    func(protocol.Action)
	Replay func(script.Script)
	// Post sends the host a message, in JSON.
	Post func(message string)

	started  bool
	waiting  []protocol.Action
	verdicts map[protocol.Reader]audit.Verdict // as the host last heard them
	answers  map[protocol.Reader]audit.AnswerVerdict
}

// Receive takes a message from the host, in JSON. A message that it refuses does not reach the lab.
func (b *Bridge) Receive(message string) error {
	r, err := parseRequest(message)
	switch {
	case err != nil:
		return err
	case r.Type == restoreType:
		return b.Keeper.Restore(r.Saved)
	case len(b.waiting) == maxWaitingActions:
		return fmt.Errorf("at most %d actions can wait for the lab to start", maxWaitingActions)
	}
	b.waiting = append(b.waiting, *r.Action)
	b.sendWaiting()
	return nil
}

// Open plays the scenario, and begins to tell the host what happens.
func (b *Bridge) Open() {
	b.verdicts = map[protocol.Reader]audit.Verdict{}
	b.answers = map[protocol.Reader]audit.AnswerVerdict{}
	if b.Scenario != nil {
		b.Replay(*b.Scenario)
	}
	b.Lab.OnChange(func() {
		b.noticeStart()
		if b.Lab.Steady() { // a verdict may have changed during a pause
			b.reportVerdicts(b.Lab.Live())
		}
		b.sendWaiting()
	})
	b.Lab.OnMoment(b.reportVerdicts)
}

// Do carries out an action. A reset takes the embed back to how it started, scenario included.
func (b *Bridge) Do(a protocol.Action) {
	if a.Do == protocol.Reset && b.Scenario != nil {
		b.Replay(*b.Scenario)
		return
	}
	b.Act(a)
}

func (b *Bridge) playing() bool {
	step, _ := b.Lab.Playing()
	return step > 0
}

// noticeStart waits until the scenario is over and the streams are open, or they would miss the host's first action.
func (b *Bridge) noticeStart() {
	if b.started || b.playing() || b.Lab.Status() != session.Live || !b.Lab.Steady() {
		return
	}
	b.started = true
	b.Post(encode(startedMessage{envelope{Version, "started"}}))
}

// sendWaiting carries out the host's actions in order, but never in the middle of the scenario.
func (b *Bridge) sendWaiting() {
	for len(b.waiting) > 0 && b.started && (b.Scenario == nil || !b.playing()) {
		next := b.waiting[0]
		b.waiting = b.waiting[1:]
		b.Do(next)
	}
}

// reportVerdicts says nothing of what a pause does to a page.
func (b *Bridge) reportVerdicts(s *audit.State) {
	if !b.started || b.Lab.Paused() {
		return
	}
	for i := range s.Readers {
		r := &s.Readers[i]
		if r.Verdict != b.verdicts[r.Reader] {
			b.verdicts[r.Reader] = r.Verdict
			b.Post(encode(verdictMessage{envelope{Version, "verdict"}, r.Reader, r.Verdict}))
		}
		// A host whose learner never asks for a draft hears nothing of drafts.
		if now := cmp.Or(r.Answer.Verdict, audit.NoAnswer); now != cmp.Or(b.answers[r.Reader], audit.NoAnswer) {
			b.answers[r.Reader] = now
			b.Post(encode(answerMessage{envelope{Version, "answer"}, r.Reader, now}))
		}
	}
}
