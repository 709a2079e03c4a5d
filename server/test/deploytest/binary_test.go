//go:build unix

package deploytest

import (
	"crypto/sha256"
	"debug/buildinfo"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/labtest"
)

const alice, ticket17 = protocol.Alice, protocol.Ticket17

var durable = labtest.Set(`"ids":"durable"`)

func TestTheArchiveHasTheLicenceOfEveryModuleInTheProgram(t *testing.T) {
	built, err := buildinfo.ReadFile(released(t))
	must(t, err)
	notices := readFile(t, filepath.Join(scratch, archiveName, "THIRD-PARTY-NOTICES.txt"))
	for _, module := range built.Deps {
		if !strings.Contains(notices, "\n"+module.Path+" "+module.Version+": ") {
			t.Errorf("there is no notice for %s", module.Path)
		}
	}
	if len(built.Deps) == 0 || !strings.Contains(notices, "Go: LICENSE\n\nCopyright 2009 The Go Authors") {
		t.Errorf("%d modules, and these notices: %.300s", len(built.Deps), notices)
	}
}

func TestTheArchiveHasItsChecksumVersionAndManual(t *testing.T) {
	launch(t, exec.Command(released(t), "--version")).await("^sselab " + testVersion + "\n$")
	name := archiveName + ".tar.gz"
	want := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(readFile(t, filepath.Join(scratch, name)))), name)
	if got := readFile(t, filepath.Join(scratch, "SHA256SUMS")); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if readFile(t, filepath.Join(scratch, archiveName, "docs", "api.md")) != manual(t, "api.md") {
		t.Error("the archive has another manual")
	}
}

func TestABusyPortSaysWhatToDo(t *testing.T) {
	busy := serve(t).addr
	for _, flag := range []string{"--addr", "--metrics-addr"} {
		p := launch(t, exec.Command(released(t), "--addr", "127.0.0.1:0", flag, busy))
		if p.wait() != 1 || !strings.Contains(p.output(), busy+" is in use") ||
			!strings.Contains(p.output(), flag+" 127.0.0.1:0") {
			t.Errorf("%s: status %d", flag, p.wait())
		}
	}
}

func TestFlagsComeFromTheEnvironment(t *testing.T) {
	cmd := exec.Command(released(t), "--addr", "127.0.0.1:0")
	cmd.Env = []string{"SSELAB_BASE_PATH=/sse", "SSELAB_MAX_LABS_PER_ADDRESS=1"}
	s := awaitReplica(launch(t, cmd))
	if got := s.Call(http.MethodGet, "/healthz", ""); got.Status != http.StatusOK || !strings.HasSuffix(s.URL, "/sse") {
		t.Errorf("%s: %+v", s.URL, got)
	}
	s.NewLab()
	labtest.WantError(t, s.Call(http.MethodPut, labtest.NewPath(), ""), http.StatusTooManyRequests, "limit of 1 labs")
}

func TestSignalsEndEveryStreamAndExit(t *testing.T) {
	cert, key := certificate(t)
	for _, c := range []struct {
		signal syscall.Signal
		args   []string
		proto  string
	}{
		{syscall.SIGINT, nil, "HTTP/1.1"},
		{syscall.SIGTERM, []string{"--tls-cert", cert, "--tls-key", key}, "HTTP/2.0"},
	} {
		s := serve(t, c.args...)
		var streams []*labtest.Stream
		for range 100 {
			streams = append(streams, s.NewLab().Open(alice))
		}
		if got := streams[0].Response.Proto; got != c.proto {
			t.Errorf("got %s, want %s", got, c.proto)
		}
		if c.signal == syscall.SIGTERM {
			dial(t, s.addr, "") // it would be waited for, but for the deadline
			s.NewLab().Do(durable)
		}

		began := time.Now()
		must(t, s.Process.Signal(c.signal))
		if status, took := s.wait(), time.Since(began); status != 0 || took > 2*time.Second {
			t.Errorf("%v: status %d after %v", c.signal, status, took)
		}
		for _, stream := range streams {
			stream.WantEnd()
		}
		if left, _ := os.ReadDir(s.Dir); len(left) > 0 {
			t.Errorf("it left %v behind", left)
		}
	}
}

func TestAWrongCertificateIsNamed(t *testing.T) {
	cert, key := certificate(t)
	p := launch(t, exec.Command(released(t), "--addr", "127.0.0.1:0", "--tls-cert", key, "--tls-key", cert))
	if p.wait() != 1 || !strings.Contains(p.output(), "--tls-cert and --tls-key must name") {
		t.Error("it must fail, and name the flags")
	}
}

func TestMetricsCountAndNothingHoldsASecret(t *testing.T) {
	s := serve(t, "--metrics-addr", "127.0.0.1:0", "--max-streams-per-lab", "1")
	l := s.NewLab()
	l.Attempt(alice, "?token="+l.Sessions.Of(protocol.Alice))()
	l.Get(protocol.Boris, "events?token="+l.Sessions.Of(protocol.Boris))
	l.Do(labtest.Reply(ticket17, 3))
	l.Try(l.Key)
	l.Call(http.MethodGet, "/missing?token="+l.Sessions.Of(protocol.Alice)+";x", "", l.Bearer())

	metrics := connect(t, s.await(`msg="serving metrics" url=(\S+)`)).Call(http.MethodGet, "", "").Body
	for _, line := range []string{
		"sselab_labs 1", "sselab_connections 1", "sselab_labs_created_total 1", "sselab_actions_total 1",
		"sselab_notifications_total 3", "sselab_refusals_total 1",
	} {
		if !strings.Contains(metrics, "\n"+line+"\n") {
			t.Errorf("the metrics lack %q", line)
		}
	}
	limit := regexp.MustCompile(`\ngo_gc_gomemlimit_bytes (\S+)`).FindStringSubmatch(metrics)[1]
	if bytes, err := strconv.ParseFloat(limit, 64); err != nil || bytes > 1<<30 {
		t.Errorf("the runtime's memory limit is %s, which does not fit 1 GiB", limit)
	}
	if got := s.Call(http.MethodGet, "/metrics", "").Status; got != http.StatusNotFound {
		t.Errorf("the public address answers /metrics with %d", got)
	}
	must(t, s.Process.Signal(syscall.SIGTERM))
	s.wait()
	for _, secret := range []string{l.Key, l.Sessions.Of(protocol.Alice), l.Sessions.Of(protocol.Boris),
		filepath.Base(l.Path)} {
		if strings.Contains(metrics+s.output(), secret) {
			t.Errorf("%s got out", secret)
		}
	}
}

func TestClientsThatDawdleAreCutOffAndPatientOnesAreNot(t *testing.T) {
	t.Parallel()
	s := serve(t)
	quiet := s.NewLab()
	quiet.Do(labtest.Set(`"keepaliveMs":0`), `{"do":"offline","reader":"boris"}`)
	stream, control := quiet.Open(alice), quiet.Control(protocol.ControlUp{Key: quiet.Key})
	held := quiet.Attempt(protocol.Boris, "")

	cert, key := certificate(t)
	secure := serve(t, "--tls-cert", cert, "--tls-key", key)
	quietH2 := secure.NewLab()
	quietH2.Do(labtest.Set(`"keepaliveMs":0`), `{"do":"offline","reader":"boris"}`)
	streamH2, heldH2 := quietH2.Open(alice), quietH2.Attempt(protocol.Boris, "")

	l, overH2 := s.NewLab(), secure.NewLab()
	dawdlers := map[string]net.Conn{
		"never starts TLS":       dial(t, secure.addr, ""),
		"says nothing":           dial(t, s.addr, ""),
		"never ends its headers": dial(t, s.addr, "GET /healthz HTTP/1.1\r\nHost: x\r\n"),
		"never ends its body": dial(t, s.addr,
			"POST "+l.Path+"/actions HTTP/1.1\r\nHost: x\r\n"+l.Bearer()+"\r\nContent-Length: 9\r\n\r\n{"),
		"sends no key": dial(t, s.addr, "GET "+l.Path+
			"/control HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
			"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"),
	}
	dial(t, s.addr, "GET "+l.Path+"/alice/events HTTP/1.1\r\nHost: x\r\n"+l.Cookie(alice)+"\r\n\r\n") // and never reads
	unread, err := overH2.Send(http.MethodGet, overH2.Path+"/alice/events", "", overH2.Cookie(alice))
	must(t, err)
	defer unread.Body.Close()
	for _, deaf := range []*labtest.Lab{l, overH2} {
		deaf.AwaitSubscribers(1)
		deaf.Do(labtest.Set(`"slowReader":"grow"`))
		for range 7 { // more than the kernel holds, and less than the lab's hard cap
			deaf.Do(labtest.Reply(ticket17, 1000))
		}
	}
	l.AwaitSubscribers(0)
	overH2.AwaitSubscribers(0)
	for name, conn := range dawdlers {
		must(t, conn.SetReadDeadline(time.Now().Add(labtest.Patience)))
		if _, err := io.ReadAll(conn); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("a client that %s is still connected", name)
		}
	}

	held().WantEnd() // the empty 200
	control.Send(protocol.ControlUp{Ref: 1, Action: json.RawMessage(labtest.Reply(ticket17, 1))})
	stream.WantIDs(1, 1)
	heldH2().WantEnd()
	quietH2.Do(labtest.Reply(ticket17, 1))
	streamH2.WantIDs(1, 1)
}
