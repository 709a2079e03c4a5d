package platform

import (
	"testing"
	"time"
)

// counting is a platform that counts what is under way, and lets the test end it.
type counting struct {
	Platform
	underWay int
	finish   []func()
}

func (c *counting) begin(callback func()) (cancel func()) {
	c.underWay++
	over := false
	cancel = func() {
		if !over {
			over = true
			c.underWay--
		}
	}
	c.finish = append(c.finish, func() {
		if !over {
			cancel()
			callback()
		}
	})
	return cancel
}

func (c *counting) After(_ time.Duration, then func()) func() { return c.begin(then) }

func (c *counting) Fetch(_ Request, then func(Response)) func() {
	return c.begin(func() { then(Response{}) })
}

func (c *counting) EventSource(string, []string, StreamHandlers) func() { return c.begin(func() {}) }

func (c *counting) Socket(_ string, on SocketHandlers) Socket {
	return &scopedSocket{send: func(string) {}, close: c.begin(func() { on.Closed(0) })}
}

func beginOneOfEach(s *Scope, called func()) (closeSource func()) {
	s.After(time.Second, called)
	s.Fetch(Request{}, func(Response) { called() })
	s.Socket("", SocketHandlers{Closed: func(int) { called() }}).Send("hello")
	return s.EventSource("", nil, StreamHandlers{})
}

func TestClosingAScopeEndsEverythingInSilence(t *testing.T) {
	var browser counting
	scope := NewScope(&browser)
	called := func() { t.Error("a callback ran") }
	beginOneOfEach(scope, called)
	if browser.underWay != 4 {
		t.Fatalf("%d things began", browser.underWay)
	}
	scope.Close()
	beginOneOfEach(scope, called)
	if browser.underWay != 0 {
		t.Errorf("%d things outlive the scope", browser.underWay)
	}
}

func TestAScopeForgetsWhatHasEnded(t *testing.T) {
	var browser counting
	scope, calls := NewScope(&browser), 0
	beginOneOfEach(scope, func() { calls++ })()
	for _, finish := range browser.finish {
		finish()
	}
	if calls != 3 || len(scope.open) != 0 {
		t.Errorf("%d callbacks ran, and the scope still holds %d things", calls, len(scope.open))
	}
}
