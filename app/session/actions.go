package session

import (
	"encoding/json"
	"errors"
	"slices"

	"example.com/sselab/app/protocol"
)

const maxWaitingActions = 64

// Why an action or a script did not go through, other than the server's refusal.
var (
	ErrInterrupted = errors.New("the connection to the lab dropped before it answered; the log shows whether the action took effect")
	ErrBusy        = errors.New("too many actions are waiting for the lab; try again when it answers")
	ErrLabReplaced = errors.New("the lab was gone, and has been replaced")
	ErrClosed      = errors.New("the lab is closed")
)

// actions is those that have not been answered.
type actions struct {
	waiting []pendingAction // for the session to be live
	sent    []pendingAction
	refs    uint64
}

type pendingAction struct {
	action protocol.Action
	ref    uint64
	done   func(error)
}

// Do sends an action, as soon as there is a lab to take it. done, which may be nil,
// is called when its facts are in the history. The server's error is a *protocol.Refusal.
func (s *Session) Do(a protocol.Action, done func(error)) {
	if done == nil {
		done = func(error) {}
	}
	c := &s.control
	if err := a.Check(); err != nil {
		done(err)
		return
	}
	if len(c.waiting)+len(c.sent) >= maxWaitingActions {
		done(ErrBusy)
		return
	}
	c.waiting = append(c.waiting, pendingAction{action: a, done: done})
	s.flushActions()
}

func (s *Session) flushActions() {
	c := &s.control
	if s.status != Live || !c.up || s.resuming != nil {
		return
	}
	for _, p := range c.waiting {
		s.send(p.action, p.done)
	}
	c.waiting = nil
}

func (s *Session) send(a protocol.Action, done func(error)) {
	c := &s.control
	data, _ := json.Marshal(a)
	c.refs++
	c.sent = append(c.sent, pendingAction{a, c.refs, done})
	s.sendUp(protocol.ControlUp{Action: data, Ref: c.refs})
	if len(c.sent) == 1 {
		s.listen()
	}
}

func (c *actions) answer(a protocol.Answer) {
	i := slices.IndexFunc(c.sent, func(p pendingAction) bool { return p.ref == a.Ref })
	if i < 0 {
		return
	}
	done := c.sent[i].done
	c.sent = slices.Delete(c.sent, i, i+1)
	if a.Refusal != nil {
		done(a.Refusal)
		return
	}
	done(nil)
}

func (c *actions) failSent(err error) { fail(&c.sent, err) }

func (c *actions) failWaiting(err error) { fail(&c.waiting, err) }

func fail(list *[]pendingAction, err error) {
	failed := *list
	*list = nil
	for _, p := range failed {
		p.done(err)
	}
}
