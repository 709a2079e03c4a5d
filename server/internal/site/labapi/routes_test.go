package labapi_test

import (
	"net/http"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/labtest"
)

func TestALabFromCreationToDeletion(t *testing.T) {
	overEachTransport(t, func(t *testing.T, s server) {
		l := s.NewLab()
		labtest.WantError(t, s.Call(http.MethodPut, l.Path, ""), http.StatusConflict, "taken")
		if got := l.State().Settings; got != protocol.Basic() {
			t.Errorf("starts on %+v", got)
		}
		l.Do(reply(ticket17, 3))
		ticket := `{"roomId":"ticket-17","subject":"Cannot sign in","seq":3}`
		for route, want := range map[string]string{
			"tickets/ticket-17": ticket,
			"tickets":           `{"tickets":[` + ticket + `,{"roomId":"ticket-21","subject":"Invoice copy","seq":0}]}`,
		} {
			if got := l.Get(alice, route); got.Body != want+"\n" || got.Header.Get("Cache-Control") != "no-store" {
				t.Errorf("%s: got %+v", route, got)
			}
		}
		stream := l.Open(alice)
		wantStatus(t, s.Call(http.MethodDelete, l.Path, "", l.Bearer()), http.StatusNoContent)
		stream.WantEnd()
		labtest.WantError(t, l.Try(restart), http.StatusNotFound, "no such lab")
		labtest.WantError(t, l.Get(alice, "events"), http.StatusNotFound, "no such lab")
	})
}

func TestWrongRequestsNameTheirCause(t *testing.T) {
	s := start(t, setup{})
	l := s.NewLab()
	for _, c := range []struct {
		method, path string
		status       int
		words        string
	}{
		{"PUT", "/labs/" + strings.Repeat("a", 15), 400, "16 to 64"},
		{"PUT", "/labs/" + strings.Repeat("a", 65), 400, "16 to 64"},
		{"PUT", "/labs/0123456789abcdef;Path=", 400, "16 to 64"},
		{"PUT", "/labs/0123456789abcdef%0A", 400, "16 to 64"},
		{"POST", l.Path, 405, "DELETE, GET, PUT"},
		{"GET", l.Path + "/actions", 405, "POST"},
		{"GET", l.Path + "/alice", 404, "no such route"},
		{"GET", l.Path + "/carol/events", 404, "alice and boris"},
		{"GET", l.Path + "/alice/tickets/ticket-99", 404, "no such room"},
		{"GET", l.Path + "/alice/tickets/ticket-42", 403, "may not enter"},
		{"GET", l.Path + "/alice/chat", 400, "?room="},
		{"GET", l.Path + "/alice/chat?room=ticket-42", 403, "may not enter"},
		{"GET", l.Path + "/alice/chat?room=ticket-17", 426, "WebSocket"},
		{"GET", l.Path + "/control", 426, "WebSocket"},
	} {
		t.Run(c.method+" "+c.words, func(t *testing.T) {
			labtest.WantError(t, s.Call(c.method, c.path, "", l.Bearer(), l.Cookie(alice)), c.status, c.words)
		})
	}
}

func TestWrongActionsNameTheirCauseAndChangeNothing(t *testing.T) {
	s := start(t, setup{})
	l := s.NewLab()
	state := func() string { return s.Call(http.MethodGet, l.Path, "", l.Bearer()).Body }
	before := state()
	for _, c := range []struct {
		action string
		status int
		words  string
	}{
		{``, 400, "JSON"},
		{`[]`, 400, "JSON object"},
		{restart + restart, 400, "not valid JSON"},
		{strings.Repeat("[", 20000), 400, "not valid JSON"},
		{`{"do":"explode"}`, 400, `unknown action "explode"`},
		{`{"do":"reply","room":"ticket-17","cuont":2}`, 400, `unknown field "cuont"`},
		{`{"do":"reply"}`, 400, `"room"`},
		{reply("ticket-99", 1), 400, "ticket-17, ticket-21, ticket-42"},
		{reply(ticket17, 0), 400, "from 1 to 1000"},
		{reply(ticket17, 1001), 400, "from 1 to 1000"},
		{set(`"window":5,"bufferBytes":255`), 400, "from 256 to 65536"},
		{set(`"window":5,"colour":"red"`), 400, `unknown setting "colour"`},
		{`{"do":"refuse","reader":"alice","status":302}`, 400, "400 to 599"},
		{`{"do":"inject","reader":"alice","text":"x"}`, 409, "no open stream"},
		{`{"do":"say","reader":"alice","room":"ticket-42","text":"x"}`, 409, "may not enter"},
		{`{"do":"reply","room":"ticket-17","text":"` + strings.Repeat("x", 4097) + `"}`, 400, "the limit is 4096"},
		{reply(ticket17, 1) + strings.Repeat(" ", labapi.DefaultMaxBodyBytes), 413, "the limit is 65536"},
	} {
		labtest.WantError(t, l.Try(c.action), c.status, c.words)
	}
	if after := state(); after != before {
		t.Errorf("the lab was\n%s\nand is\n%s", before, after)
	}
}

func TestPageActionsSayWhenNoPageIsOpen(t *testing.T) {
	l := start(t, setup{}).NewLab()
	for _, action := range []string{
		`{"do":"reload","reader":"alice"}`, `{"do":"tabs","reader":"alice","count":5}`,
		`{"do":"say","reader":"alice","room":"ticket-17","text":"x"}`,
	} {
		if got := l.Try(action); got.Status != http.StatusOK || !strings.Contains(got.Body, "has none open") {
			t.Errorf("%s: %+v", action, got)
		}
	}
}

func TestResetKeepsOnlyTheSettings(t *testing.T) {
	s := start(t, setup{})
	l := s.NewLab()
	l.Do(set(`"window":7`), reply(ticket17, 3), offline, `{"do":"logout","reader":"boris"}`,
		`{"do":"access","reader":"alice","room":"ticket-42","allow":true}`)
	held := hold(s, l)
	l.Do(reset)
	held().WantEnd()
	got := l.State()
	if got.Settings.Window != 7 || got.Tickets[0].Seq != 0 || got.Brokers[0].Seq != 0 ||
		got.Reader(protocol.Alice).Link.Offline || len(got.Reader(protocol.Alice).Rooms) != 2 ||
		!got.Reader(protocol.Boris).SignedIn {
		t.Errorf("got %+v", got)
	}
}
