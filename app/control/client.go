// Package control is the browser's end of a lab's control socket. It makes the lab, keeps the socket open,
// sends actions, and delivers the facts of the server and of the readers' pages in one order.
package control

import (
	"slices"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

// Lab is all that a browser needs to reach its lab again after a reload.
type Lab struct {
	ID string `json:"id"`
	protocol.Created
	// TokenInURL is set when the browser keeps no cookie, so the readers must sign in by their URLs.
	TokenInURL bool `json:"tokenInUrl"`
}

// Status is how the client stands with the server.
type Status int

// The statuses.
const (
	Closed        Status = iota
	Starting             // the lab is being made, or its socket opened for the first time
	Up                   // the socket works
	Reconnecting         // the socket is down, or the server does not answer
	Full                 // the server has no room for a new lab
	SocketBlocked        // HTTP reaches the lab and a WebSocket does not
)

// Handlers hear a Client.
type Handlers struct {
	// ServerFact and PageFact get the facts, with no effect before its cause.
	ServerFact, PageFact func(*protocol.Fact)
	// Changed follows each batch of facts and each change of status.
	Changed func()
	// Lost says that the lab is gone, or that another tab has taken it over. The client then makes a new one.
	Lost func(takenOver bool)
}

// Client keeps one lab within reach: from Open until Close it retries whatever fails, for as long as it takes.
// It is not safe for concurrent use. All its calls and callbacks run on the platform's thread.
type Client struct {
	platform platform.Platform
	base     string
	on       Handlers

	lab    Lab
	isNew  bool
	status Status

	socket   platform.Socket
	greeted  bool   // the server has spoken on this socket
	ack      uint64 // the number of the last fact taken in
	failures int    // in a row, for the backoff
	httpOnly int    // failures in a row during which HTTP did reach the lab

	timer     platform.Timer // a retry, the heartbeat or a timeout
	stopFetch func()

	order   order
	actions actions
}

// New returns a client that does nothing until Open. base is the sub-path of the site, or "".
func New(p platform.Platform, base string, on Handlers) *Client {
	return &Client{platform: p, base: base, on: on}
}

// Open goes back to a lab, or makes a new one if lab has no ID. The first fact is a snapshot.
func (c *Client) Open(lab Lab) {
	c.lab, c.isNew, c.ack, c.status = lab, false, 0, Starting
	if lab.ID == "" {
		c.createLab()
		return
	}
	c.connect()
}

// Close releases the socket and the timers, and fails the unanswered actions. The lab stays until it expires.
func (c *Client) Close() {
	c.status = Closed
	c.disconnect(ErrClosed)
}

// Status says how the client stands.
func (c *Client) Status() Status { return c.status }

// Lab identifies the lab. It changes when a lost lab is replaced.
func (c *Client) Lab() Lab { return c.lab }

// IsNew says that this client made the lab and has sent it no action.
func (c *Client) IsNew() bool { return c.isNew }

// Path is where the lab's routes begin.
func (c *Client) Path() string { return c.base + "/labs/" + c.lab.ID }

// Settled says that no action is unanswered, no fact is held back, and no moment is half delivered.
// Only then does a fold over the facts show the whole effect of what has been done.
//
// The growth of an answer does not count. Where tokens come faster than a mark returns, some are always held back.
func (c *Client) Settled() bool {
	matters := func(f *protocol.Fact) bool { return !f.OnlyAddsText() }
	return len(c.actions.sent) == 0 && !slices.ContainsFunc(c.order.held, matters) && !c.order.midMoment
}

func (c *Client) setStatus(status Status) {
	c.status = status
	c.on.Changed()
}

// fetch makes a request in place of whatever the client was waiting for.
func (c *Client) fetch(r platform.Request, then func(platform.Response)) {
	c.stopWaiting()
	c.stopFetch = c.platform.Fetch(r, func(response platform.Response) {
		c.stopWaiting()
		then(response)
	})
}

func (c *Client) stopWaiting() {
	c.timer.Stop()
	if c.stopFetch != nil {
		c.stopFetch()
		c.stopFetch = nil
	}
}
