//go:build unix

package check_test

import (
	"context"
	"crypto/x509"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"

	"go.uber.org/goleak"

	"example.com/sselab/server/internal/check"
)

// TestMain also makes this binary the server that --run starts.
func TestMain(m *testing.M) {
	role := os.Getenv("SSELAB_FAKE_SERVER")
	if role == "" {
		goleak.VerifyTestMain(m)
		return
	}
	if role == "deaf" {
		signal.Ignore(syscall.SIGTERM)
	}
	server := newFakeServer(traits{junk: role}, func() {
		fmt.Fprintln(os.Stderr, "\x1b[31mTypeError: cannot read the cursor of Bearer S3CRETbearer")
		os.Exit(3)
	})
	fmt.Println(http.ListenAndServe("127.0.0.1:"+os.Getenv("PORT"), server))
}

// runningFake returns a config in which a shell starts the server as its child, as `npm start` and `go run` do.
func runningFake(t *testing.T, role string, only ...string) check.Config {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_ = listener.Close()
	base := "http://" + listener.Addr().String()
	return check.Config{
		URL: address(base + "/events"), Publish: address(base + "/publish"), Only: only, Limits: check.DefaultLimits,
		Header: http.Header{"Authorization": {"Bearer S3CRETbearer"}},
		Run:    fmt.Sprintf("SSELAB_FAKE_SERVER=%s '%s'; exit $?", role, os.Args[0]),
	}
}

func wantStopped(t *testing.T, config check.Config) {
	t.Helper()
	if conn, err := net.Dial("tcp", config.URL.Host); err == nil {
		_ = conn.Close()
		t.Error("the server is still running")
	}
}

func TestRunStartsRestartsAndStopsTheServer(t *testing.T) {
	config := runningFake(t, "good", "restart", "shutdown")
	r := run(t, config)
	wantResult(t, r, "restart", check.Pass, "resync")
	wantResult(t, r, "shutdown", check.Pass, "")
	wantStopped(t, config)
}

func TestAServerThatIgnoresSIGTERMGetsAWarningAndIsKilled(t *testing.T) {
	config := runningFake(t, "deaf", "shutdown")
	config.Limits.Shutdown = config.Limits.Settle
	wantResult(t, run(t, config), "shutdown", check.Warn, "with the stream open")
	wantStopped(t, config)
}

func TestAServerThatDiesShowsItsOutputAndIsStartedAgain(t *testing.T) {
	r := run(t, runningFake(t, "dies", "bad-cursor", "shutdown"))
	wantResult(t, r, "bad-cursor", check.Fail, "exit status 3")
	wantResult(t, r, "shutdown", check.Pass, "")
	if output := resultOf(r, "bad-cursor").Output; output != `\x1B[31mTypeError: cannot read the cursor of ***` {
		t.Errorf("the output is %q", output)
	}
}

func TestAnInterruptEndsTheServerAndGivesNoVerdict(t *testing.T) {
	config := runningFake(t, "deaf", "heartbeat")
	ctx, interrupt := context.WithCancel(t.Context())
	config.Progress = func(line string) {
		if strings.Contains(line, "heartbeat") {
			interrupt()
		}
	}
	r, err := check.Run(ctx, config)
	if interrupt(); err != nil || r.ExitStatus() != 2 || r.Count(check.Skipped) != len(r.Results) {
		t.Errorf("%v\n%s", err, describe(r))
	}
	wantStopped(t, config)
}

func TestACommandThatFailsIsQuoted(t *testing.T) {
	config := runningFake(t, "good")
	config.Run = "echo Cannot find module >&2; exit 1"
	if r := run(
		t,
		config,
	); r.ExitStatus() != 2 || !strings.Contains(r.Stopped, "exit status 1") ||
		r.Output != "Cannot find module" {
		t.Errorf("%q\n%s", r.Output, describe(r))
	}
}

func TestRunLeavesAServerThatItDidNotStart(t *testing.T) {
	config := runningFake(t, "good")
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	config.URL = address(other.URL)
	if r := run(t, config); r.ExitStatus() != 2 || !strings.Contains(r.Stopped, "already listens") {
		t.Error(describe(r))
	}
}

func TestHTTP2WithTLS(t *testing.T) {
	t.Parallel()
	server := httptest.NewUnstartedServer(newFakeServer(traits{stall: "skips"}, nil))
	server.EnableHTTP2, server.Config.ErrorLog = true, log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	config := check.Config{
		URL: address(server.URL + "/events"), Publish: address(server.URL + "/publish"),
		Only: []string{"resume", "slow-reader"}, Limits: check.DefaultLimits,
	}
	if r := run(t, config); !strings.Contains(r.Stopped, "--cacert") {
		t.Error(describe(r))
	}

	config.RootCAs = x509.NewCertPool()
	config.RootCAs.AddCert(server.Certificate())
	config.Limits.StallBytes = 12 << 20
	config.Limits.Load, config.Limits.Hurry = config.Limits.Startup, 2*config.Limits.Startup
	r := run(t, config)
	wantResult(t, r, "resume", check.Pass, "")
	wantResult(t, r, "slow-reader", check.Fail, "never got")
	if r.Protocol != "HTTP/2.0" {
		t.Errorf("the protocol is %s", r.Protocol)
	}
}
