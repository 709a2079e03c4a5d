package lab

import (
	"context"
	"slices"
	"time"
)

// A page has one mark out at a time, and acknowledges each message of facts. So a pause after a message saves packets
// both ways: the next one carries more facts, and the page sends fewer marks. To the page it is like a slower network.
const (
	pausePerConnection = 15 * time.Microsecond
	shortestPause      = 15 * time.Millisecond // a server with fewer than 1,000 connections makes none
	longestPause       = 200 * time.Millisecond
)

// planPause decides how long the socket waits after the message that was just made: the longer, the more connections
// the server holds. It does not wait with an answer in hand, or after a full message, which has more facts behind it.
func (c *control) planPause(connections int64) {
	select {
	case <-c.answered:
	default:
	}
	c.pause = min(time.Duration(connections)*pausePerConnection, longestPause)
	if c.pause < shortestPause || c.message.Len() >= maxControlMessage || c.hasAnswer() {
		c.pause = 0
	}
}

func (c *control) hasAnswer() bool {
	return slices.ContainsFunc(c.replies, func(r reply) bool { return r.answer != nil })
}

// waitOutPause runs off the lab's lock. The answer to an action ends the pause, so a button never waits for it.
func (c *control) waitOutPause(ctx context.Context) {
	if c.pause == 0 {
		return
	}
	timer := time.NewTimer(c.pause)
	defer timer.Stop()
	select {
	case <-timer.C:
	case <-c.answered:
	case <-ctx.Done():
	}
}
