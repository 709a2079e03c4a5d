package labapi_test

import (
	"net/http"
	"slices"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/labtest"
)

func cookiesIn(h http.Header) []*http.Cookie { return (&http.Response{Header: h}).Cookies() }

func TestAClientThatIsNoBrowserGetsACookieForEachReadersPath(t *testing.T) {
	for _, tls := range []bool{false, true} {
		s, path := start(t, setup{tls: tls, Options: labapi.Options{BasePath: "/sse"}}), labtest.NewPath()
		answer := s.Call(http.MethodPut, path, "")
		sessions := labtest.Decode[protocol.Created](t, answer).Sessions
		for i, reader := range protocol.Readers {
			c := cookiesIn(answer.Header)[i]
			if c.Name != "session" || c.Value != sessions.Of(reader) || c.Path != "/sse"+path+"/"+string(reader) ||
				!c.HttpOnly || c.Secure != tls {
				t.Errorf("TLS %t: %v", tls, c)
			}
		}
	}
}

func TestABrowsersCookieComesInTheFormsThatItWillKeep(t *testing.T) {
	const plain, partitioned = false, true
	const trusted = "Sec-Fetch-Site: same-origin"
	for name, c := range map[string]struct {
		tls     bool
		headers []string
		want    []bool
	}{
		"plain HTTP":    {false, []string{"Origin: http://lab.test"}, []bool{plain}},
		"localhost":     {false, []string{"Origin: http://localhost", trusted}, []bool{plain, partitioned}},
		"HTTPS":         {true, []string{"Origin: https://lab.test", trusted}, []bool{partitioned}},
		"a proxy":       {false, []string{"Origin: https://lab.test", "X-Forwarded-Proto: https"}, []bool{partitioned}},
		"a tacit proxy": {false, []string{"Origin: https://lab.test", trusted}, []bool{partitioned}},
	} {
		s := start(t, setup{tls: c.tls, Options: labapi.Options{BasePath: "/sse"}})
		var got []bool
		for _, cookie := range cookiesIn(s.Call(http.MethodPut, labtest.NewPath(), "", c.headers...).Header) {
			got = append(got, cookie.Partitioned)
			if cookie.Path != "/sse/labs/" || !cookie.HttpOnly || cookie.Secure != cookie.Partitioned {
				t.Errorf("%s: %v", name, cookie)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: partitioned %v, want %v", name, got, c.want)
		}
	}
}

func TestABrowsersOneCookieOpensItsOwnLabsAndNoOthers(t *testing.T) {
	s := start(t, setup{})
	create := func(cookie string) (path string, set []*http.Cookie) {
		path = labtest.NewPath()
		return path, cookiesIn(s.Call(http.MethodPut, path, "", "Origin: "+s.URL, "Cookie: "+cookie).Header)
	}
	first, ours := create("sselab-lang=ru")
	foreign, theirs := create("session-weak=1") // a secret that we did not issue is not taken up
	if len(ours) != 1 || len(theirs) != 1 || ours[0].Name == theirs[0].Name {
		t.Fatalf("each should get a cookie, under a name of its own: %v, %v", ours, theirs)
	}
	cookie := ours[0].Name + "=" + ours[0].Value
	second, more := create(cookie)
	if len(more) > 0 {
		t.Errorf("a second lab added %v", more)
	}
	for path, want := range map[string]int{
		first: http.StatusOK, second: http.StatusOK,
		foreign: http.StatusUnauthorized, s.NewLab().Path: http.StatusUnauthorized,
	} {
		for _, reader := range protocol.Readers {
			got := s.Call(http.MethodGet, path+"/"+string(reader)+"/tickets", "", "Cookie: "+cookie)
			if got.Status != want {
				t.Errorf("%s as %s: got %d, want %d", path, reader, got.Status, want)
			}
		}
	}
	crossSite := s.Call(http.MethodGet, first+"/alice/tickets", "", "Cookie: "+cookie, "Sec-Fetch-Site: cross-site")
	labtest.WantError(t, crossSite, http.StatusUnauthorized, "not signed in")
	labtest.WantError(t, s.Call(http.MethodGet, first, "", "Cookie: "+cookie), http.StatusUnauthorized, "key")
}
