// Package request calls the routes of classes from the browser.
package request

import (
	"encoding/json"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/platform"
)

// Timeout is how long an answer is waited for. A request on a dead connection would otherwise never end.
const Timeout = 10 * time.Second

// NoAnswer is the cause of a failure that is not the server's refusal: the network's, a proxy's or the timeout.
// The request may have taken effect all the same.
const NoAnswer class.RefusalCode = "no-answer"

// Client sends requests to one site.
type Client struct {
	platform.Platform
	Base string // the site's sub-path
}

// Call is one request.
type Call struct {
	Method string // GET when empty
	Path   string // below /classes
	Bearer string
	// Body is sent as JSON, unless it is nil.
	Body any
	// Into takes the answer, unless it is nil. A *string takes the text as it is, and anything else decodes JSON.
	Into any
}

// URL is the address of a path below /classes.
func (c Client) URL(path string) string { return c.Base + "/classes" + path }

// Do calls then with nil once the call has succeeded, or with why it has not.
func (c Client) Do(call Call, then func(*class.Refusal)) (cancel func()) {
	r := platform.Request{Method: call.Method, URL: c.URL(call.Path), Bearer: call.Bearer}
	if call.Body != nil {
		body, _ := json.Marshal(call.Body)
		r.Body = string(body)
	}
	var stopTimer func()
	stopFetch := c.Fetch(r, func(response platform.Response) {
		stopTimer()
		then(read(response, call.Into))
	})
	stopTimer = c.After(Timeout, func() {
		stopFetch()
		then(&class.Refusal{Code: NoAnswer})
	})
	return func() {
		stopTimer()
		stopFetch()
	}
}

func read(response platform.Response, into any) *class.Refusal {
	if response.Status/100 != 2 {
		var refusal class.Refusal
		if json.Unmarshal([]byte(response.Body), &refusal) != nil || refusal.Code == "" {
			refusal.Code = NoAnswer
		}
		return &refusal
	}
	if text, isText := into.(*string); isText {
		*text = response.Body
	} else if into != nil && json.Unmarshal([]byte(response.Body), into) != nil {
		return &class.Refusal{Code: NoAnswer} // such as a Wi-Fi's sign-in page
	}
	return nil
}

// Final says whether a refusal means that the key or return code opens nothing, so that asking again is pointless.
func Final(r *class.Refusal) bool {
	return r != nil && (r.Code == class.WrongKey || r.Code == class.Removed || r.Code == class.NoSuchClass)
}
