package control

import (
	"encoding/json"
	"errors"
	"slices"

	"example.com/sselab/app/protocol"
)

// Why an action did not go through, other than the server's refusal.
var (
	ErrInterrupted = errors.New("the connection to the lab dropped before it answered")
	ErrClosed      = errors.New("the lab is closed")
)

// actions are those that have been sent and not yet answered.
type actions struct {
	sent    []sentAction
	lastRef uint64
}

type sentAction struct {
	ref  uint64
	done func(error)
}

// Send sends a valid action. The status must be Up. done is called once the action's facts have been delivered,
// with nil, a *protocol.Refusal, ErrInterrupted or ErrClosed.
func (c *Client) Send(a protocol.Action, done func(error)) {
	data, _ := json.Marshal(a)
	c.isNew = false
	c.actions.lastRef++
	c.actions.sent = append(c.actions.sent, sentAction{c.actions.lastRef, done})
	c.write(protocol.ControlUp{Action: data, Ref: c.actions.lastRef})
	if len(c.actions.sent) == 1 {
		c.watchSocket()
	}
}

// Unanswered is how many actions have been sent and not answered.
func (c *Client) Unanswered() int { return len(c.actions.sent) }

func (a *actions) answer(answer protocol.Answer) {
	i := slices.IndexFunc(a.sent, func(sent sentAction) bool { return sent.ref == answer.Ref })
	if i < 0 {
		return
	}
	done := a.sent[i].done
	a.sent = slices.Delete(a.sent, i, i+1)
	if answer.Refusal != nil {
		done(answer.Refusal)
		return
	}
	done(nil)
}

func (a *actions) failAll(err error) {
	failed := a.sent
	a.sent = nil
	for _, sent := range failed {
		sent.done(err)
	}
}
