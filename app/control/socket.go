package control

import (
	"encoding/json"
	"math/rand/v2"
	"time"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

const (
	// heartbeat is under the 60 s after which proxies commonly cut a silent socket.
	heartbeat     = 20 * time.Second
	answerTimeout = 15 * time.Second
	firstRetry    = 250 * time.Millisecond
	slowestRetry  = 4 * time.Second
)

func (c *Client) connect() {
	c.stopWaiting()
	c.socket = c.platform.Socket(c.Path()+"/control", platform.SocketHandlers{
		Open:    func() { c.write(protocol.ControlUp{Key: c.lab.Key, Ack: c.ack}) },
		Message: c.onMessage,
		Closed:  c.onClosed,
	})
	c.timer.Reset(c.platform, answerTimeout, c.reconnect)
}

func (c *Client) write(up protocol.ControlUp) {
	data, _ := json.Marshal(up)
	c.socket.Send(string(data))
}

// disconnect closes the socket, and fails the unanswered actions with the error.
func (c *Client) disconnect(why error) {
	c.stopWaiting()
	if c.socket != nil {
		c.socket.Close()
	}
	c.socket, c.greeted = nil, false
	c.order.forgetMark()
	c.actions.failAll(why)
}

func (c *Client) reconnect() {
	if c.socket != nil {
		c.onClosed(0)
	}
}

func (c *Client) onClosed(code int) {
	if code == protocol.CloseLabGone || code == protocol.CloseWrongKey || code == protocol.CloseTakenOver {
		c.replaceLab(code == protocol.CloseTakenOver)
		return
	}
	wasGreeted := c.greeted
	if c.status == Up {
		c.status = Reconnecting
	}
	c.disconnect(ErrInterrupted)
	if wasGreeted {
		c.retry(c.connect)
	} else {
		c.diagnose()
	}
	c.on.Changed()
}

// diagnose asks over HTTP why the socket would not open, since a WebSocket does not say.
func (c *Client) diagnose() {
	c.fetch(platform.Request{URL: c.Path(), Bearer: c.lab.Key}, func(r platform.Response) {
		if r.Status == statusNotFound && fromLab(r) {
			c.replaceLab(false)
			return
		}
		if c.httpOnly++; r.Status != statusOK {
			c.httpOnly = 0
		}
		c.retry(c.connect)
		if c.httpOnly >= 2 {
			c.setStatus(SocketBlocked)
		} else {
			c.setStatus(Reconnecting)
		}
	})
	// The request waits for ever if streams hold all of the browser's connections.
	c.timer.Reset(c.platform, slowestRetry, c.connect)
}

func (c *Client) retry(then func()) {
	delay := min(firstRetry<<min(c.failures, 8), slowestRetry)
	c.failures++
	c.timer.Reset(c.platform, delay+rand.N(delay/2), then)
}

func (c *Client) onMessage(text string) {
	var down protocol.ControlDown
	if json.Unmarshal([]byte(text), &down) != nil {
		c.askForSnapshot()
		return
	}
	socket := c.socket
	c.greeted, c.failures, c.httpOnly, c.status = true, 0, 0, Up
	c.order.setClock(down.Now, c.platform.Now())
	if len(down.Facts) > 0 {
		c.ack = down.UpTo
	}
	for i := range down.Facts {
		c.deliverServerFact(&down.Facts[i])
	}
	c.releaseMarked(down.Mark)
	for _, answer := range down.Answers {
		c.actions.answer(answer)
	}
	if c.socket != socket { // a handler has closed it
		return
	}
	if !c.markHeldFacts() && len(down.Facts) > 0 {
		c.write(protocol.ControlUp{Ack: c.ack})
	}
	c.watchSocket()
	c.on.Changed()
}

// askForSnapshot gives up the facts so far, when some of them cannot be had or kept.
func (c *Client) askForSnapshot() {
	c.DiscardHeld()
	c.ack = 0
	c.reconnect()
}

// watchSocket notices a socket that has died without closing: it reconnects when an answer is overdue,
// and asks for one when the socket has long been quiet.
func (c *Client) watchSocket() {
	if c.order.marked || len(c.actions.sent) > 0 {
		c.timer.Reset(c.platform, answerTimeout, c.reconnect)
		return
	}
	c.timer.Reset(c.platform, heartbeat, c.sendMark)
}
