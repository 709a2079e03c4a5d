package check_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/check"
)

// fakeNetwork joins the checker to one handler through pipes, so that a test can run on the simulated clock of
// testing/synctest, with the real time limits.
type fakeNetwork struct {
	remote   net.IP
	incoming chan net.Conn
	closed   chan struct{}

	mu     sync.Mutex
	down   bool
	conns  []net.Conn
	dialed []string
}

type fakeConn struct {
	net.Conn
	network *fakeNetwork
}

func (c fakeConn) RemoteAddr() net.Addr { return c.network.Addr() }

func serveOnPipes(t *testing.T, handler http.Handler) *fakeNetwork {
	n := &fakeNetwork{remote: net.IPv4(127, 0, 0, 1), incoming: make(chan net.Conn), closed: make(chan struct{})}
	server := &http.Server{Handler: handler, ErrorLog: log.New(io.Discard, "", 0)}
	go func() { _ = server.Serve(n) }()
	t.Cleanup(func() {
		_ = server.Close()
		time.Sleep(time.Minute) // for handlers that are asleep
	})
	return n
}

func (n *fakeNetwork) Addr() net.Addr { return &net.TCPAddr{IP: n.remote} }

func (n *fakeNetwork) Close() error {
	close(n.closed)
	return nil
}

func (n *fakeNetwork) Accept() (net.Conn, error) {
	select {
	case conn := <-n.incoming:
		return conn, nil
	case <-n.closed:
		return nil, net.ErrClosed
	}
}

func (n *fakeNetwork) dial(_ context.Context, _, address string) (net.Conn, error) {
	ours, theirs := net.Pipe()
	n.mu.Lock()
	down := n.down
	n.conns, n.dialed = append(n.conns, theirs), append(n.dialed, address)
	n.mu.Unlock()
	if down {
		return nil, &net.OpError{Op: "dial", Err: errors.New("connection refused")}
	}
	n.incoming <- theirs
	return fakeConn{ours, n}, nil
}

// setDown breaks every connection, and says whether new ones are refused.
func (n *fakeNetwork) setDown(down bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, conn := range n.conns {
		_ = conn.Close()
	}
	n.down, n.conns = down, nil
}

// crash is setDown, except that the news reaches the oldest connection, which is the witness's, a little later.
func (n *fakeNetwork) crash() {
	n.mu.Lock()
	if len(n.conns) > 0 {
		oldest := n.conns[0]
		n.conns = n.conns[1:]
		time.AfterFunc(100*time.Millisecond, func() { _ = oldest.Close() })
	}
	n.mu.Unlock()
	n.setDown(true)
}

func address(text string) *url.URL {
	u, err := url.Parse(text)
	if err != nil {
		panic(err)
	}
	return u
}

// config has the real time limits, and less load.
func (n *fakeNetwork) config() check.Config {
	limits := check.DefaultLimits
	limits.WindowEvents, limits.StallEvents, limits.StallBytes = 150, 600, 2<<20
	return check.Config{URL: address("http://desk.test/events"), Dial: n.dial, Limits: limits}
}

// every calls a function on the simulated clock until the test ends.
func every(t *testing.T, period time.Duration, do func()) {
	go func() {
		for t.Context().Err() == nil {
			do()
			time.Sleep(period)
		}
	}()
}

// checkFake runs every check on a fake server, with all the flags that a server that we did not start can have.
func checkFake(t *testing.T, traits traits, edits ...func(*check.Config, *fakeNetwork)) (report *check.Report) {
	signal := filepath.Join(t.TempDir(), "restart")
	synctest.Test(t, func(t *testing.T) {
		var network *fakeNetwork
		server := newFakeServer(traits, func() { network.crash() })
		network = serveOnPipes(t, server)
		every(t, 250*time.Millisecond, func() {
			if os.Remove(signal) == nil {
				network.setDown(true)
				time.Sleep(time.Second)
				server.forget()
				network.setDown(false)
			}
		})
		if traits.otherTraffic > 0 {
			every(t, traits.otherTraffic, func() { server.publish("news at "+time.Now().String(), false) })
		}
		config := network.config()
		config.Publish, config.PublishPrivate = address("http://desk.test/publish"), address("http://desk.test/private")
		config.Restart, config.Origin = "echo >'"+signal+"'", "https://page.test"
		for _, edit := range edits {
			edit(&config, network)
		}
		report = run(t, config)
	})
	return report
}

// checkHandler runs the checks that need only a URL.
func checkHandler(
	t *testing.T,
	handler http.HandlerFunc,
	edits ...func(*check.Config, *fakeNetwork),
) (r *check.Report) {
	synctest.Test(t, func(t *testing.T) {
		network := serveOnPipes(t, handler)
		config := network.config()
		for _, edit := range edits {
			edit(&config, network)
		}
		r = run(t, config)
	})
	return r
}

func only(ids ...string) func(*check.Config, *fakeNetwork) {
	return func(c *check.Config, _ *fakeNetwork) { c.Only = ids }
}

func urlOnly(c *check.Config, _ *fakeNetwork) { c.Publish, c.PublishPrivate, c.Restart = nil, nil, "" }

// run also holds every run to the promises that are true of all of them.
func run(t *testing.T, config check.Config) *check.Report {
	t.Helper()
	report, err := check.Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	if config.Dial != nil && report.Took > 90*time.Second {
		t.Errorf("the run took %v on the simulated clock", report.Took)
	}
	for _, r := range report.Results {
		isFinding := r.Outcome == check.Fail || r.Outcome == check.Warn
		if r.Message == "" || isFinding && r.Cause == "" || strings.Contains(r.Message+r.Cause, i18n.Missing) {
			t.Errorf("%s lacks words: %q, %q", r.ID, r.Message, r.Cause)
		}
	}
	return report
}

func resultOf(report *check.Report, id string) check.Result {
	return report.Results[slices.Index(check.IDs(), id)]
}

// idsWith lists the checks that had an outcome.
func idsWith(report *check.Report, outcome check.Outcome) string {
	var ids []string
	for _, r := range report.Results {
		if r.Outcome == outcome {
			ids = append(ids, r.ID)
		}
	}
	return strings.Join(ids, " ")
}

func describe(report *check.Report) string {
	lines := []string{fmt.Sprintf("after %v: %s", report.Took, report.Stopped)}
	for _, r := range report.WorstFirst() {
		lines = append(lines, fmt.Sprintf("%s %s: %s", r.Outcome, r.ID, r.Message))
	}
	return strings.Join(lines, "\n")
}

func wantResult(t *testing.T, report *check.Report, id string, outcome check.Outcome, words string) {
	t.Helper()
	if r := resultOf(report, id); r.Outcome != outcome || !strings.Contains(r.Message+" "+r.Cause, words) {
		t.Errorf("want %s %s with %q, got:\n%s", outcome, id, words, describe(report))
	}
}
