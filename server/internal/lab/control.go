package lab

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/sselab/app/protocol"
)

const (
	// maxReplies is how many marks and answers may wait for a page that does not read them.
	maxReplies = 256
	// traceOutlivesPage is how long facts are kept for a page whose control socket has dropped.
	traceOutlivesPage = 2 * time.Minute
	awaitPageTimeout  = 2 * time.Second
	closeTooFarBehind = 1013 // WebSocket's "try again later"
)

// Control is the connection of the page that shows the lab: actions come up it, and facts go down.
// A lab has at most one. One goroutine may call Receive while another calls Next.
type Control struct {
	lab      *Lab
	control  *control
	statusOf StatusFunc
}

// Control takes the lab over from any other page. It resumes after the fact numbered ack if it can, and otherwise
// starts with a snapshot. Unless it fails, the caller must Close it.
func (l *Lab) Control(ack uint64, statusOf StatusFunc) (Control, error) {
	l.markUsed()
	l.hadPage.Store(true)
	c := &control{trace: &l.state.trace, wake: make(chan struct{}, 1), answered: make(chan struct{}, 1)}
	return Control{l, c, statusOf}, l.step(func(s *state) { s.attachControl(c, ack) })
}

func (s *state) attachControl(c *control, ack uint64) {
	s.dropControl(protocol.CloseTakenOver)
	s.control = c
	stopTimer(&s.trace.expiry)
	if s.trace.canResume(ack) {
		s.trace.forget(ack)
		return
	}
	s.trace.stop()
	s.trace.on = true
	if ack == 0 {
		s.recordSnapshot(protocol.ReasonAttach)
	} else {
		s.recordSnapshot(protocol.ReasonGap)
	}
}

// dropControl makes the attached page's socket close with that code.
func (s *state) dropControl(closeCode int) {
	if c := s.control; c != nil {
		c.closeCode, s.control = closeCode, nil
		signal(c.wake)
	}
}

// Close detaches the page. Facts are kept for a while, in case it comes back.
func (h Control) Close() {
	_ = h.lab.step(func(s *state) {
		if s.control != h.control {
			return
		}
		s.control = nil
		s.trace.expiry = h.lab.stepAfter(traceOutlivesPage, func() {
			if s.control == nil {
				s.trace.stop()
			}
		})
	})
}

// errDetached drops a message from a page that no longer controls the lab.
var errDetached = errors.New("the page is not attached")

// Receive takes a message from the page. If it has an action, Receive returns when that has been applied or refused.
func (h Control) Receive(up protocol.ControlUp) {
	if up.Action == nil {
		_ = h.lab.step(func(s *state) { _ = s.receiveControl(h.control, up) })
		return
	}
	answer := func(err error) {
		h.control.queueAnswer(protocol.Answer{Ref: up.Ref, Refusal: h.statusOf.refusalOf(err)})
	}
	a, invalid := protocol.ParseAction(up.Action)
	err := h.lab.run(request{
		admit: func(s *state) error {
			if err := cmp.Or(s.receiveControl(h.control, up), invalid); err != nil {
				return err
			}
			return s.budget.spendAction(a.Count)
		},
		check: func(s *state) error { return s.checkAction(a) },
		plan:  func(s *state, work *journalWork) natsCall { return s.planAction(a, work) },
		apply: func(s *state, work *journalWork) {
			s.applyAction(a, work)
			answer(nil)
		},
	})
	if err != nil && !errors.Is(err, errDetached) {
		_ = h.lab.step(func(*state) { answer(err) })
	}
}

// receiveControl takes a message's acknowledgement and mark.
func (s *state) receiveControl(c *control, up protocol.ControlUp) error {
	if s.control != c {
		return errDetached
	}
	if len(c.replies) >= maxReplies {
		s.dropControl(closeTooFarBehind)
		return errDetached
	}
	c.acknowledge(up.Ack)
	if up.Mark != 0 {
		c.replies = append(c.replies, reply{mark: up.Mark})
	}
	return nil
}

// Next waits for the next message to the page, a protocol.ControlDown in JSON. It is valid until the next call.
// When there will be no more, it returns the code with which to close the socket, or 0 if ctx has ended.
func (h Control) Next(ctx context.Context) (message []byte, closeCode int) {
	h.control.releaseMessage()
	h.control.waitOutPause(ctx)
	for message == nil && closeCode == 0 {
		select {
		case <-h.control.wake:
		case <-ctx.Done():
			return nil, 0
		}
		gone := h.lab.step(func(*state) {
			if closeCode = h.control.closeCode; closeCode != 0 {
				return
			}
			if message = h.control.nextMessage(); message != nil {
				h.control.planPause(h.lab.registry.connections.Load())
			}
		})
		if gone != nil {
			return nil, protocol.CloseLabGone
		}
	}
	return message, closeCode
}

// AwaitPage waits, briefly, until the page has acknowledged every fact so far. It reports whether there is a page.
func (l *Lab) AwaitPage(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, awaitPageTimeout)
	defer cancel()
	for target := uint64(0); ; {
		var nextAck <-chan struct{}
		attached := false
		_ = l.step(func(s *state) {
			target = cmp.Or(target, s.trace.last())
			if attached = s.control != nil; attached && s.trace.acked < target {
				nextAck = s.control.nextAck()
			}
		})
		if nextAck == nil {
			return attached
		}
		select {
		case <-nextAck:
		case <-ctx.Done():
			return true
		}
	}
}
