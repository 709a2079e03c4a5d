package reader

import (
	"time"

	"example.com/sselab/app/protocol"
)

const (
	// A stream that ends sooner than this after opening has not shown that the server is well.
	shortStream = time.Second
	// Failures further apart than this are not one series.
	failureMemory = 15 * time.Second
	// After this many short streams in a row the page takes over from the browser, whose retry never slows down.
	maxFlaps = 3
)

func (p *Page) onError(closedForGood bool) {
	p.countFailure()
	if closedForGood {
		p.closeStream()
		p.record(protocol.GaveUpFact())
		p.gaveUp()
		return
	}
	p.disconnected(protocol.Connecting)
	p.record(protocol.RetryingFact())
	if p.Settings.OnClosed == protocol.OnClosedReopen && p.stream.failures > maxFlaps {
		p.release(protocol.ReasonFlapping)
		p.reopenLater()
	}
}

// countFailure does not start again on open alone, or a stream that opens and ends at once
// would be retried at full speed.
func (p *Page) countFailure() {
	s, now := &p.stream, p.Platform.Now()
	lasted := p.state.Connection == protocol.Open && now.Sub(s.openedAt) >= shortStream
	if lasted || now.Sub(s.failedAt) > failureMemory {
		s.failures = 0
	}
	s.failures++
	s.failedAt = now
}

// gaveUp follows the browser's last word. EventSource does not tell the status, so the page asks the desk
// whether it is still signed in: no new stream would cure that.
func (p *Page) gaveUp() {
	p.stream.abandoned = p.Settings.OnClosed == protocol.OnClosedStay
	if p.stream.abandoned {
		return
	}
	p.fetch(wholeList, true, func(answer *answer) {
		if answer.signedOut {
			p.stream.needsSignIn, p.state.AsksSignIn = true, true
			return
		}
		p.reopenLater()
	})
}

func (p *Page) reopenLater() {
	p.after(backoff(max(p.stream.failures, 1)), func() { p.openStream(protocol.ReasonReopen) })
}
