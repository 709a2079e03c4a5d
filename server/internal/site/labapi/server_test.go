package labapi_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"go.uber.org/goleak"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/labtest"
)

const (
	alice, boris                 = protocol.Alice, protocol.Boris
	ticket17, ticket21, ticket42 = protocol.Ticket17, protocol.Ticket21, protocol.Ticket42

	restart = `{"do":"restart"}`
	reset   = `{"do":"reset"}`
	drop    = `{"do":"drop","reader":"alice"}`
	offline = `{"do":"offline","reader":"alice"}`
	online  = `{"do":"online","reader":"alice"}`
)

var reply, set = labtest.Reply, labtest.Set

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// setup says what server a test wants. Its zero value has every default, on plain HTTP/1.1.
type setup struct {
	lab.Config
	labapi.Options
	tls, http2 bool
}

type server struct {
	labtest.Server
	labs *lab.Registry
}

func start(t *testing.T, s setup) server {
	labs := lab.NewRegistry(s.Config)
	web := httptest.NewUnstartedServer(labapi.New(labs, s.Options))
	if web.EnableHTTP2 = s.http2; s.tls {
		web.StartTLS()
	} else {
		web.Start()
	}
	t.Cleanup(func() {
		labs.Close()
		web.Close()
		if stats := labs.Stats(); stats.Bytes != 0 || stats.Connections != 0 || stats.DurableJournals != 0 {
			t.Errorf("the labs have ended, and the process still counts %+v", stats)
		}
	})
	return server{labtest.Server{T: t, URL: web.URL + s.BasePath, Client: web.Client()}, labs}
}

// overEachTransport runs a test on each of the three ways that a stream is written.
func overEachTransport(t *testing.T, test func(*testing.T, server)) {
	for name, s := range map[string]setup{"HTTP1": {}, "TLS": {tls: true}, "HTTP2": {tls: true, http2: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, start(t, s))
		})
	}
}

func wantStatus(t *testing.T, a labtest.Answer, status int) {
	t.Helper()
	if a.Status != status {
		t.Errorf("got %d %s, want %d", a.Status, a.Body, status)
	}
}

// hold starts an attempt of Alice's, who is offline, and returns once the link holds it.
func hold(s server, l *labtest.Lab, headers ...string) func() *labtest.Stream {
	before := s.labs.Stats().Connections
	answer := l.Attempt(alice, "", headers...)
	labtest.Eventually(s.T, "the attempt is held", func() bool { return s.labs.Stats().Connections > before })
	return answer
}

func create(s server, headers ...string) labtest.Answer {
	return s.Call(http.MethodPut, labtest.NewPath(), "", headers...)
}
