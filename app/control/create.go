package control

import (
	"encoding/json"
	"time"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/random"
)

const askAgainWhenFull = 5 * time.Second

// The HTTP statuses that the client tells apart.
const (
	statusOK              = 200
	statusCreated         = 201
	statusUnauthorized    = 401
	statusNotFound        = 404
	statusTooManyRequests = 429
	statusUnavailable     = 503
)

func (c *Client) replaceLab(takenOver bool) {
	c.status = Starting
	c.disconnect(ErrInterrupted)
	c.createLab()
	c.on.Lost(takenOver)
	c.on.Changed()
}

func (c *Client) createLab() {
	c.lab, c.isNew, c.ack = Lab{ID: random.Text()}, true, 0
	c.fetch(platform.Request{Method: "PUT", URL: c.Path()}, func(r platform.Response) {
		switch {
		case r.Status == statusCreated && json.Unmarshal([]byte(r.Body), &c.lab.Created) == nil:
			c.failures = 0
			c.checkCookie()
			c.setStatus(Starting)
		case (r.Status == statusUnavailable || r.Status == statusTooManyRequests) && fromLab(r):
			c.timer.Reset(c.platform, askAgainWhenFull, c.createLab)
			c.setStatus(Full)
		default:
			c.retry(c.createLab)
			c.setStatus(Reconnecting)
		}
	})
}

// checkCookie finds out whether the browser kept the readers' cookie, which script cannot see.
// Only the lab's own 401 proves that it did not.
func (c *Client) checkCookie() {
	c.fetch(platform.Request{URL: c.Path() + "/" + string(protocol.Alice) + "/tickets"}, func(r platform.Response) {
		switch {
		case r.Status == statusOK, r.Status == statusUnauthorized && fromLab(r):
			c.lab.TokenInURL = r.Status != statusOK
			c.connect()
		case r.Status == statusNotFound && fromLab(r):
			c.retry(c.createLab)
		default:
			c.retry(c.checkCookie)
			c.setStatus(Reconnecting)
		}
	})
}

// fromLab tells our server's refusal from a proxy's.
func fromLab(r platform.Response) bool {
	var body protocol.ErrorBody
	return json.Unmarshal([]byte(r.Body), &body) == nil && body.Error != ""
}
