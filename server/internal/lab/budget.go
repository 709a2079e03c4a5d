package lab

import (
	"time"

	"golang.org/x/time/rate"

	"example.com/sselab/app/protocol"
)

// burstSeconds is how many seconds' worth of actions a lab may send at once.
const burstSeconds = 10

// budget is one lab's account with the process: its rate of actions, and the memory and connections that it holds.
// A lab within its fair share is never refused either, so a quiet lab works beside greedy ones.
type budget struct {
	registry           *Registry
	actions            *rate.Limiter
	bytes, connections int // as of the last step
}

func newBudget(r *Registry) budget {
	perSecond := r.config.ActionsPerSecond
	return budget{registry: r, actions: rate.NewLimiter(rate.Limit(perSecond), burstSeconds*perSecond)}
}

// charge brings the process's totals up to date with what the lab holds now.
func (b *budget) charge(bytes, connections int) {
	if bytes != b.bytes || connections != b.connections {
		b.registry.bytes.Add(int64(bytes - b.bytes))
		b.registry.connections.Add(int64(connections - b.connections))
		b.bytes, b.connections = bytes, connections
	}
}

// exceededBy reports whether that many more bytes would leave
// both the lab past its fair share and the process past its budget.
func (b *budget) exceededBy(more int) bool {
	return b.bytes+more > fairBytes && b.registry.overBudget(more)
}

// allowsTrace reports whether facts of that size may go on waiting for a page.
func (b *budget) allowsTrace(bytes int) bool {
	return bytes <= traceCap && (bytes <= fairBytes || !b.registry.overBudget(0))
}

func (b *budget) checkBytes(more int) error {
	if more > 0 && b.exceededBy(more) {
		return b.registry.countRefusal(errMemoryBudget)
	}
	return nil
}

// checkMessages is checkBytes for copies of a message and their notifications. It also checks the text's length.
func (b *budget) checkMessages(text string, count int) error {
	if err := protocol.CheckText(text, b.registry.config.MaxMessageBytes); err != nil {
		return err
	}
	return b.checkBytes(count*frameBytes + min(count, b.registry.config.History)*len(text))
}

func (b *budget) allowsConnection() bool {
	return b.connections < fairConnections || b.registry.connections.Load() < int64(b.registry.config.MaxConnections)
}

func (b *budget) checkConnection() error {
	if !b.allowsConnection() {
		return b.registry.countRefusal(errTooManyConnections)
	}
	return nil
}

// checkStream is checkConnection for a lab that has that many streams already.
func (b *budget) checkStream(streams int) error {
	if limit := b.registry.config.MaxStreamsPerLab; streams >= limit {
		return b.registry.countRefusal(overLimit(protocol.RefusedTooManyStreams, limit,
			"this lab has its limit of %d streams open; close one first"))
	}
	return b.checkConnection()
}

// spendAction takes one action from the rate limit, and one more for each 100 replies.
func (b *budget) spendAction(replies int) error {
	if !b.actions.AllowN(time.Now(), min(1+replies/100, b.actions.Burst())) {
		return b.registry.countRefusal(overLimit(protocol.RefusedTooFast, b.registry.config.ActionsPerSecond,
			"too many actions: a lab takes %d a second; slow down and try again"))
	}
	return nil
}
