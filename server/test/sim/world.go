// Package sim runs the real server, session, readers and audit in one process, for tests.
// Only the browser is a stand-in. Time is testing/synctest's, so a minute of retries takes no time.
package sim

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/session"
	"example.com/sselab/server/internal/course/headless"
)

// patience is in the bubble's time.
const patience = 5 * time.Minute

// World is a server, a browser and a learner's session.
type World struct {
	T       *testing.T
	Browser *headless.Browser
	Session *session.Session

	server atomic.Pointer[headless.Server]
}

// Options set a world up. The zero value is a basic lab over HTTP/1.1 with no lag.
type Options struct {
	session.Config
	HTTP2     bool
	NoCookies bool
	MaxLag    time.Duration
	Seed      uint64 // of the lags
}

// Run calls test with a session whose readers have come to rest, and then ends everything.
// A goroutine that outlives it fails the test.
func Run(t *testing.T, o Options, test func(*World)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		w := &World{T: t}
		w.StartServer()
		w.Browser = headless.NewBrowser(t.Context(), w.server.Load, o.Seed)
		w.Browser.HTTP2, w.Browser.MaxLag = o.HTTP2, o.MaxLag
		if o.NoCookies {
			w.Browser.RefuseCookies()
		}
		defer func() {
			w.Session.Close()
			w.Browser.Close()
			w.StopServer()
		}()
		w.Open(o.Config)
		w.Settle()
		test(w)
	})
}

// Open closes the session, if there is one, and starts another, as loading a page does.
func (w *World) Open(c session.Config) {
	if w.Session != nil {
		w.Session.Close()
	}
	w.Session = session.New(w.Browser, c)
	w.Session.Start()
}

// StartServer starts a server with no labs.
func (w *World) StartServer() { w.server.Store(headless.StartServer()) }

// StopServer ends the server and all its labs.
func (w *World) StopServer() { w.server.Load().Close() }

// Within runs the page until the condition holds, for at most d, and says whether it did.
func (w *World) Within(d time.Duration, holds func() bool) bool { return w.Browser.Within(d, holds) }

// Pass runs the page for that long.
func (w *World) Pass(d time.Duration) { w.Within(d, func() bool { return false }) }

// Until runs the page until the condition holds, and fails the test if it never does.
func (w *World) Until(what string, holds func() bool) {
	w.T.Helper()
	if !w.Within(patience, holds) {
		w.T.Fatalf("waited in vain until %s\n%s", what, Describe(w.Session.Live()))
	}
}

// Await starts something that ends by calling done, runs the page until then, and returns its error.
func (w *World) Await(begin func(done func(error))) (err error) {
	w.T.Helper()
	finished := false
	begin(func(e error) { finished, err = true, e })
	w.Until("it is done", func() bool { return finished })
	return err
}

// Play runs the steps and waits for the readers to come to rest.
func (w *World) Play(steps ...script.Step) {
	w.T.Helper()
	if err := w.Await(func(done func(error)) { w.Session.Play(steps, done) }); err != nil {
		w.T.Fatalf("%v\n%s", err, Describe(w.Session.Live()))
	}
}

// Settle waits for the readers to come to rest.
func (w *World) Settle() {
	w.T.Helper()
	w.Play()
}

// Do sends actions, given as JSON, letting the readers come to rest before each and after the last.
// One that starts with "!" goes while they still wait out a retry, a throttle, a delay or a pause.
func (w *World) Do(actions ...string) {
	w.T.Helper()
	steps := make([]script.Step, len(actions))
	for i, text := range actions {
		text, early := strings.CutPrefix(text, "!")
		steps[i] = script.Step{Action: w.parse(text), Wait: script.Wait{Early: protocol.ForAllReaders(early)}}
	}
	w.Play(steps...)
}

// Send sends one action at once, and waits only for its answer.
func (w *World) Send(action string) {
	w.T.Helper()
	if err := w.Await(func(done func(error)) { w.Session.Do(w.parse(action), done) }); err != nil {
		w.T.Fatalf("%s: %v", action, err)
	}
}

func (w *World) parse(text string) protocol.Action {
	w.T.Helper()
	a, err := protocol.ParseAction([]byte(text))
	if err != nil {
		w.T.Fatal(err)
	}
	return a
}

// Alice is the audit's view of her.
func (w *World) Alice() *audit.Reader { return w.Session.Live().Reader(protocol.Alice) }

// Boris is the audit's view of him.
func (w *World) Boris() *audit.Reader { return w.Session.Live().Reader(protocol.Boris) }

// Describe words a state for a failing test.
func Describe(s *audit.State) string {
	var out strings.Builder
	for _, e := range s.Log[max(0, len(s.Log)-25):] {
		if f := e.Fact; f != nil {
			fmt.Fprintf(&out, "%7d %s %s #%d ×%d %s %s\n", e.At, f.Kind, f.Reader, f.Stream, e.Count, f.Reason,
				detail(f))
		} else {
			fmt.Fprintf(&out, "%7d audit %+v\n", e.At, *e.Finding)
		}
	}
	for i := range s.Readers {
		r := &s.Readers[i]
		fmt.Fprintf(&out, "%s: %s, activity %d, wrong %+v\n  page %+v\n  %+v\n", r.Reader, r.Verdict, r.Activity,
			r.Wrong, r.Page, r.Counts)
	}
	fmt.Fprintf(&out, "subscribers %+v", s.Subscribers)
	return out.String()
}

func detail(f *protocol.Fact) string {
	switch {
	case f.Action != nil:
		data, _ := f.Action.MarshalJSON()
		return string(data)
	case f.Decision != nil:
		return fmt.Sprintf("%+v", *f.Decision)
	case f.Event != nil:
		return fmt.Sprintf("%+v", *f.Event)
	case f.Loaded != nil:
		return fmt.Sprintf("%+v", *f.Loaded)
	}
	return ""
}
