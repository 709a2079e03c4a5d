package examplestest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/examples"
)

// Each case gets a fresh process, and the Go server is built once for all of them.
func TestServers(t *testing.T) {
	t.Parallel()
	InBoth(t, func(t *testing.T, language Language) {
		command := Prepare(t, language, examples.Complete()).Command
		for name, test := range map[string]func(*testing.T, *Server){
			"speaks as the lab does":      speaksAsTheLab,
			"keeps rooms apart":           keepsRoomsApart,
			"prefers the header":          prefersTheHeader,
			"admits a restart":            admitsARestart,
			"ends streams on sign-out":    endsStreamsOnSignOut,
			"reports a change of rights":  reportsAChangeOfRights,
			"keeps text inside its frame": keepsTextInsideItsFrame,
			"keeps a reader in a burst":   keepsAReaderInABurst,
			"drops a stalled reader":      dropsAStalledReader,
			"stores a resend once":        storesAResendOnce,
			"beats with the latest id":    beatsWithTheLatestID,
			"allows one other origin":     allowsOneOtherOrigin,
			"refuses bad requests":        refusesBadRequests,
			"streams an answer":           streamsAndResumesAnAnswer,
			"admits a failed answer":      endsAFailedAnswerWithAnEvent,
			"stops and limits drafts":     stopsAndLimitsDrafts,
			"flushes gzip":                compressesWithoutHoldingEventsBack,
		} {
			t.Run(name, func(t *testing.T) { test(t, startAfresh(t, command)) })
		}
	})
}

func startAfresh(t *testing.T, command []string) *Server {
	s := &Server{Dir: t.TempDir(), Command: command, Env: []string{"HEARTBEAT_MS=3600000"}, t: t}
	if err := examples.Complete().Write(s.Dir); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Kill)
	s.Start()
	return s
}

func (s *Server) restartWith(env ...string) {
	s.Kill()
	s.Env = append(s.Env, env...)
	s.Start()
}

func (s *Server) storedIn17() uint64 {
	return decode[protocol.Ticket](s.t, s.Do(http.MethodGet, "/tickets/ticket-17", "", asAlice).Body).Seq
}

func speaksAsTheLab(t *testing.T, s *Server) {
	want, _ := json.Marshal(protocol.TicketList{Tickets: []protocol.Ticket{
		{Room: protocol.Ticket17, Subject: "Cannot sign in"}, {Room: protocol.Ticket21, Subject: "Invoice copy"},
	}})
	if got := s.Do(http.MethodGet, "/tickets", "", asAlice).Body; got != string(want) {
		t.Errorf("the list is %s, want %s", got, want)
	}
	alice := s.open("/events", asAlice)
	if h := alice.header; h.Get("Content-Type") != "text/event-stream" || h.Get("X-Accel-Buffering") != "no" {
		t.Errorf("the headers are %v", h)
	}
	epoch := strings.TrimSuffix(alice.want("cursor").id, "0")
	s.Post("/tickets/ticket-17/replies", "a secret")
	got := alice.want("notification")
	messageID := decode[protocol.Notification](t, got.data).MessageID
	want, _ = json.Marshal(protocol.Notification{ID: 1, Room: protocol.Ticket17, MessageID: messageID})
	if got.id != epoch+"1" || got.data != string(want) || messageID == "" || s.storedIn17() != 1 {
		t.Errorf("got %q, want %s1 and %s", got, epoch, want)
	}
	s.Terminate() // with the stream still open
}

func keepsRoomsApart(t *testing.T, s *Server) {
	alice := s.open("/events", asAlice)
	start := alice.want("cursor").id
	s.Post("/tickets/ticket-42/replies", "")
	s.Post("/tickets/ticket-21/replies", "")
	if got := alice.want("notification"); !strings.Contains(got.data, "ticket-21") {
		t.Errorf("Alice got %q", got)
	}
	if ids, _ := s.open("/events", asBoris, resumeFrom(start)).replay(); !slices.Equal(ids, []uint64{1}) {
		t.Errorf("Boris's replay is %v", ids)
	}
}

func prefersTheHeader(t *testing.T, s *Server) {
	start := s.open("/events", asAlice).want("cursor").id
	s.Post("/tickets/ticket-17/replies?count=2", "")
	path, later := "/events?lastEventId="+strings.Replace(start, ":", "%3A", 1), strings.TrimSuffix(start, "0")+"1"
	byURL, _ := s.open(path, asAlice).replay()
	byHeader, _ := s.open(path, asAlice, resumeFrom(later)).replay()
	if !slices.Equal(byURL, []uint64{1, 2}) || !slices.Equal(byHeader, []uint64{2}) {
		t.Errorf("the URL's cursor gave %v, and the header's %v", byURL, byHeader)
	}
	s.open("/events", asAlice, resumeFrom(start), resumeFrom(later)).want("resync")
}

func admitsARestart(t *testing.T, s *Server) {
	s.Post("/tickets/ticket-17/replies", "")
	cursor := s.open("/events", asAlice).want("cursor").id
	s.Kill()
	s.Start()
	s.Post("/tickets/ticket-17/replies?count=2", "")
	cursor = s.open("/events", asAlice, resumeFrom(cursor)).want("resync").id
	s.open("/events", asAlice, resumeFrom(cursor)).want("cursor")
	if seq := s.storedIn17(); seq != 3 {
		t.Errorf("the desk counts %d of 3 replies", seq)
	}
}

func endsStreamsOnSignOut(t *testing.T, s *Server) {
	cookie, _, _ := strings.Cut(s.Do(http.MethodPost, "/login?user=alice", "").Header.Get("Set-Cookie"), ";")
	signedIn := "Cookie: theme=dark; " + cookie
	leaving, staying := s.open("/events", signedIn), s.open("/events", asAlice)
	leaving.want("cursor")
	staying.want("cursor")
	s.Do(http.MethodPost, "/logout", "", signedIn)
	s.Post("/tickets/ticket-17/replies", "")
	staying.want("notification")
	if e, open := leaving.read(); open {
		t.Errorf("after sign-out the stream brought %q", e)
	}
	if status := s.Do(http.MethodGet, "/events", "", signedIn).Status; status != http.StatusUnauthorized {
		t.Errorf("the ended session got %d", status)
	}
}

func reportsAChangeOfRights(t *testing.T, s *Server) {
	alice := s.open("/events", asAlice)
	start := alice.want("cursor").id
	s.Post("/tickets/ticket-17/access?user=alice&allow=false", "")
	s.Post("/tickets/ticket-17/replies", "")
	s.Post("/tickets/ticket-42/access?user=alice&allow=true", "")
	s.Post("/tickets/ticket-42/replies", "")
	for _, stream := range []*stream{alice, s.open("/events", asAlice, resumeFrom(start))} {
		stream.want("resync")
		stream.want("resync")
		if got := stream.want("notification"); !strings.Contains(got.data, "ticket-42") {
			t.Errorf("Alice got %q", got)
		}
	}
	s.open("/events", asBoris, resumeFrom(start)).want("notification")
}

func keepsTextInsideItsFrame(t *testing.T, s *Server) {
	const text = " Привет\r\n\nevent: resync\ndata: 🙂\n\n"
	alice := s.open("/events", asAlice)
	alice.want("cursor")
	s.Post("/tickets/ticket-17/probes", text)
	if got := decode[struct{ Text string }](t, alice.want("probe").data).Text; got != text {
		t.Errorf("the text came back as %q", got)
	}
}

func keepsAReaderInABurst(_ *testing.T, s *Server) {
	alice := s.open("/events", asAlice)
	alice.want("cursor")
	s.Post("/tickets/ticket-17/replies?count=1000", "")
	for range 1000 {
		alice.want("notification")
	}
}

// overflow publishes more than the kernel's buffers and a reader's queue hold together, and returns how many events.
func (s *Server) overflow(afterEach func()) int {
	const events = 200
	for range events {
		s.Post("/tickets/ticket-17/probes", strings.Repeat("x", 120<<10))
		afterEach()
	}
	return events
}

func dropsAStalledReader(t *testing.T, s *Server) {
	stalled, healthy := s.open("/events", asAlice), s.open("/events", asAlice)
	cursor := stalled.want("cursor").id
	healthy.want("cursor")
	sent, got := s.overflow(func() { healthy.want("probe") }), 0
	for e, open := stalled.read(); open; e, open = stalled.read() {
		if cursor, got = e.id, got+1; got == sent {
			t.Fatal("the server kept everything for a reader who took nothing")
		}
	}
	if next, _ := s.open("/events", asAlice, resumeFrom(cursor)).read(); next.name != "resync" && next.name != "probe" {
		t.Errorf("after %d of %d events, the reconnect began with %.80q", got, sent, next)
	}
}

func storesAResendOnce(t *testing.T, s *Server) {
	for _, key := range []string{"a", "a", "b"} {
		s.Post("/tickets/ticket-17/replies", "", "Idempotency-Key: "+key)
	}
	s.Kill()
	s.Start()
	s.Post("/tickets/ticket-17/replies", "", "Idempotency-Key: b")
	if seq := s.storedIn17(); seq != 2 {
		t.Errorf("two keys stored %d replies", seq)
	}
}

func beatsWithTheLatestID(_ *testing.T, s *Server) {
	s.restartWith("HEARTBEAT_MS=20")
	alice := s.open("/events", asAlice)
	s.Post("/tickets/ticket-42/replies?count=7", "")
	for id := ""; !strings.HasSuffix(id, ":7"); {
		id = alice.want("cursor").id
	}
}

func allowsOneOtherOrigin(t *testing.T, s *Server) {
	s.restartWith("ALLOW_ORIGIN=https://app.test")
	for origin, want := range map[string]string{"https://app.test": "https://app.test", "https://other.test": ""} {
		preflight := s.Do(http.MethodOptions, "/events", "", "Origin: "+origin).Header
		for _, h := range []http.Header{preflight, s.open("/events", asAlice, "Origin: "+origin).header} {
			if got := h.Get("Access-Control-Allow-Origin"); got != want {
				t.Errorf("%s was answered with %q", origin, got)
			}
		}
	}
}

func refusesBadRequests(t *testing.T, s *Server) {
	for _, c := range []struct {
		method, path, body, header string
		status                     int
	}{
		{"GET", "/events", "", "Accept: */*", 401},
		{"GET", "/tickets", "", "Cookie: session=constructor", 401},
		{"GET", "/tickets/ticket-42", "", asAlice, 403},
		{"GET", "/tickets/ticket-99", "", asAlice, 404},
		{"GET", "/desk.json", "", asAlice, 404},
		{"POST", "/tickets/:room/replies", "", asAlice, 404},
		{"POST", "/tickets/ticket-17/replies?count=1001", "", asAlice, 400},
		{"POST", "/tickets/ticket-17/replies?count=x", "", asAlice, 400},
		{"POST", "/tickets/ticket-17/replies", strings.Repeat("x", 129<<10), asAlice, 413},
	} {
		got := s.Do(c.method, c.path, c.body, c.header)
		if got.Status != c.status || decode[protocol.ErrorBody](t, got.Body).Error == "" {
			t.Errorf("%s %s: got %d %s, want %d", c.method, c.path, got.Status, got.Body, c.status)
		}
	}
	if seq := s.storedIn17(); seq != 0 {
		t.Errorf("refused requests stored %d replies", seq)
	}
}

func TestStartersDeliverButDoNotRecover(t *testing.T) {
	t.Parallel()
	InBoth(t, func(t *testing.T, language Language) {
		s := Prepare(t, language, examples.Starter())
		s.Env = []string{quickTokens}
		s.Start()
		streamsTokensWithNoLastEvent(t, s)
		s.Post("/tickets/ticket-17/replies", "")
		alice := s.open("/events", asAlice, resumeFrom("0"))
		s.Post("/tickets/ticket-42/replies", "")
		if got := decode[protocol.Notification](t, alice.want("notification").data); got.ID != 2 {
			t.Errorf("got %+v, want no replay, and then Boris's notification", got)
		}
	})
}
