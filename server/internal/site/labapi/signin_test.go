package labapi_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/labtest"
)

func TestASecretOpensOnlyWhatItWasMadeFor(t *testing.T) {
	s := start(t, setup{})
	l, other := s.NewLab(), s.NewLab()
	for _, secret := range []string{"", other.Key, l.Sessions.Of(protocol.Alice), l.Key[1:]} {
		for _, c := range [][2]string{{"GET", ""}, {"DELETE", ""}, {"POST", "/actions"}} {
			answer := s.Call(c[0], l.Path+c[1], restart, "Authorization: Bearer "+secret, l.Cookie(alice))
			labtest.WantError(t, answer, http.StatusUnauthorized, "key")
		}
		hello := protocol.ControlUp{Key: secret, Action: json.RawMessage(reply(ticket17, 1))}
		l.Control(hello).WantClose(protocol.CloseWrongKey)
	}
	for _, secret := range []string{"", other.Sessions.Of(protocol.Alice), l.Sessions.Of(protocol.Boris), l.Key} {
		for _, route := range []string{"events", "tickets", "tickets/ticket-17", "chat"} {
			answer := s.Call(http.MethodGet, l.Path+"/alice/"+route+"?room=ticket-17&token="+secret, "",
				"Cookie: session="+secret)
			labtest.WantError(t, answer, http.StatusUnauthorized, "not signed in")
		}
	}
	if actions := s.labs.Stats().Actions; actions != 0 {
		t.Errorf("%d actions got through", actions)
	}
}

func TestLabsDoNotAffectEachOther(t *testing.T) {
	s := start(t, setup{})
	quiet, noisy := s.NewLab(), s.NewLab()
	stream := quiet.Open(alice)
	noisy.Do(reply(ticket17, 1000), set(`"window":0`), offline, restart, reset)
	s.Call(http.MethodDelete, noisy.Path, "", noisy.Bearer())
	quiet.Do(reply(ticket21, 1))
	if got := stream.Notification(); got.ID != 1 || got.Room != ticket21 || quiet.State().Settings != protocol.Basic() {
		t.Errorf("got %+v in %+v", got, quiet.State())
	}
}

func TestAnotherOriginNeedsTheToken(t *testing.T) {
	s := start(t, setup{})
	for _, c := range []struct {
		headers     []string
		cookieWorks bool
	}{
		{nil, true},
		{[]string{"Origin: " + s.URL}, true},
		{[]string{"Sec-Fetch-Site: same-origin"}, true},
		{[]string{"Origin: https://course.example"}, false},
		{[]string{"Origin: " + s.URL + "0"}, false},
		{[]string{"Origin: null"}, false},
		{[]string{"Origin: null", "Sec-Fetch-Site: same-origin"}, false},
		{[]string{"Sec-Fetch-Site: same-site"}, false},
		{[]string{"Sec-Fetch-Site: cross-site"}, false},
	} {
		l := s.NewLab()
		for token, want := range map[string]bool{"": c.cookieWorks, l.Sessions.Of(protocol.Alice): true} {
			for _, route := range []string{"events", "tickets"} {
				got := l.Get(alice, route+"?token="+token, c.headers...)
				if (got.Status == http.StatusOK) != want {
					t.Errorf("%s with %v and token %q: %d", route, c.headers, token, got.Status)
				}
				if got.Header.Get("Access-Control-Allow-Origin") != "*" ||
					got.Header.Get("Access-Control-Allow-Credentials") != "" {
					t.Errorf("%s with %v: %v", route, c.headers, got.Header)
				}
			}
			chat := l.Path + "/alice/chat?room=ticket-17&token=" + token
			if conn, status := s.Dial(chat, append(c.headers, l.Cookie(alice))...); (conn != nil) != want {
				t.Errorf("chat with %v and token %q: %d", c.headers, token, status)
			}
		}
	}
}

func TestPreflightAllowsWhatThePageSends(t *testing.T) {
	s := start(t, setup{})
	for route, method := range map[string]string{"": "PUT", "/actions": "POST", "/alice/events": "GET"} {
		got := s.Call(http.MethodOptions, labtest.NewPath()+route, "",
			"Origin: null", "Access-Control-Request-Method: "+method)
		allowed := got.Header.Get("Access-Control-Allow-Headers")
		if got.Status != http.StatusNoContent ||
			!strings.Contains(got.Header.Get("Access-Control-Allow-Methods"), method) ||
			!strings.Contains(allowed, "Last-Event-ID") || !strings.Contains(allowed, "Authorization") ||
			got.Header.Get("Access-Control-Allow-Credentials") != "" {
			t.Errorf("%s: %+v", route, got)
		}
	}
}

func TestSignOutAndRights(t *testing.T) {
	const logout, login = `{"do":"logout","reader":"alice"}`, `{"do":"login","reader":"alice"}`
	l := start(t, setup{}).NewLab()
	stream := l.Open(alice)
	l.Do(logout, reply(ticket17, 1))
	stream.WantIDs(1, 1) // checked only when it connected
	labtest.WantError(t, l.Get(alice, "events"), http.StatusUnauthorized, "signed out")
	labtest.WantError(t, l.Get(alice, "tickets"), http.StatusUnauthorized, "signed out")

	l.Do(login, set(`"sessionCheck":"continuous"`),
		`{"do":"access","reader":"alice","room":"ticket-17","allow":false}`, reply(ticket17, 1), reply(ticket21, 1))
	stream.WantResync()
	stream.WantIDs(3, 3)
	l.Do(logout)
	stream.WantEnd()
}

func TestFactsHoldNoSecret(t *testing.T) {
	l := start(t, setup{}).NewLab()
	control := l.Control(protocol.ControlUp{Key: l.Key})
	control.Next()
	l.Attempt(alice, "?token="+l.Sessions.Of(protocol.Alice), l.Bearer(),
		"Referer: https://course.example/?token="+l.Sessions.Of(protocol.Alice))()
	var seen string
	control.Until(func(down protocol.ControlDown) bool {
		text, _ := json.Marshal(down)
		seen += string(text)
		return strings.Contains(seen, "token=hidden")
	})
	if strings.Contains(seen, l.Key) || strings.Contains(seen, l.Sessions.Of(protocol.Alice)) {
		t.Error(seen)
	}
}
