package check_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"example.com/sselab/server/internal/check"
	"example.com/sselab/server/internal/check/report"
)

func TestATroubledServerGetsAQuickClearAnswer(t *testing.T) {
	refuse := func(_ *check.Config, n *fakeNetwork) { n.setDown(true) }
	for name, c := range map[string]struct {
		handler http.HandlerFunc
		edit    func(*check.Config, *fakeNetwork)
		status  int
		words   string
	}{
		"refused": {nil, refuse, 2, "Cannot connect to desk.test:80 (connection refused)"},
		"silent": {func(_ http.ResponseWriter, r *http.Request) {
			<-r.Context().Done()
		}, only(), 2, "sent nothing for 10 s"},
		"dropped": {func(http.ResponseWriter, *http.Request) {
			panic(http.ErrAbortHandler)
		}, only(), 2, "no HTTP response"},
		"login page": {func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/events" {
				http.Redirect(w, r, "/login", http.StatusFound)
			}
			fmt.Fprint(w, "<!doctype html><title>Sign in</title>")
		}, only(), 1, "-H 'Cookie"},
		"401": {func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusUnauthorized)
		}, only(), 1, "401"},
		"redirect loop": {http.RedirectHandler("/events", http.StatusFound).ServeHTTP, only(), 1, "never lead"},
		"endless line": {func(w http.ResponseWriter, r *http.Request) {
			for send := startStream(w, r); send("data: %s", strings.Repeat("x", 64<<10)); {
				continue
			}
		}, only(), 1, "passed 4 MiB"},
		"publishing refused": {func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodPost {
				http.Error(w, "no such topic", http.StatusNotFound)
			} else if startStream(w, r)(":\n\n") {
				<-r.Context().Done()
			}
		}, publishing, 2, "got 404: `no such topic`"},
		"publishing elsewhere": {func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodGet && startStream(w, r)(":\n\n") {
				<-r.Context().Done()
			}
		}, publishing, 2, "no event reached the stream"},
	} {
		t.Run(name, func(t *testing.T) {
			r := checkHandler(t, c.handler, c.edit)
			first := r.WorstFirst()[0]
			if r.ExitStatus() != c.status || r.Took > 11*time.Second ||
				!strings.Contains(r.Stopped+first.Message+first.Cause, c.words) {
				t.Errorf("want status %d and %q, got %d:\n%s", c.status, c.words, r.ExitStatus(), describe(r))
			}
		})
	}
}

func publishing(c *check.Config, _ *fakeNetwork) { c.Publish = address("http://desk.test/publish") }

func TestNoRedirectLeadsToAnotherHost(t *testing.T) {
	for _, target := range []string{"http://other.test/events", "http://desk.test:81/events", "//sub.desk.test/"} {
		for _, redirected := range []string{"/events", "/publish"} {
			var network *fakeNetwork
			r := checkHandler(t, func(w http.ResponseWriter, r *http.Request) {
				if r.URL.Path == redirected {
					http.Redirect(w, r, target+"?state=abc", http.StatusTemporaryRedirect)
				} else if startStream(w, r)(":\n\n") {
					<-r.Context().Done()
				}
			}, publishing, func(_ *check.Config, n *fakeNetwork) { network = n })
			if hosts := slices.Compact(
				network.dialed,
			); r.ExitStatus() != 2 ||
				!slices.Equal(hosts, []string{"desk.test:80"}) {
				t.Errorf("%s to %s: dialed %v\n%s", redirected, target, hosts, describe(r))
			}
		}
	}
}

func TestTheReadersHeadersGoOnlyToTheStream(t *testing.T) {
	server := newFakeServer(traits{}, nil)
	r := checkHandler(t, func(w http.ResponseWriter, r *http.Request) {
		want := map[string]string{"GET /events": "Bearer reader", "POST /publish": "Bearer operator"}
		if got := r.Header.Get("Authorization"); got != want[r.Method+" "+r.URL.Path] {
			t.Errorf("%s %s has the authorization %q", r.Method, r.URL.Path, got)
		}
		server.ServeHTTP(w, r)
	}, publishing, only("cors"), func(c *check.Config, _ *fakeNetwork) {
		server = newFakeServer(traits{}, nil) // inside the simulation
		c.Origin = "https://page.test"
		c.Header, c.PublishHeader = http.Header{
			"Authorization": {"Bearer reader"},
		}, http.Header{
			"Authorization": {"Bearer operator"},
		}
	})
	wantResult(t, r, "cors", check.Pass, "")
}

func TestLoadOffLoopbackNeedsHeavy(t *testing.T) {
	for _, heavy := range []bool{false, true} {
		var server *fakeServer
		var posts atomic.Int32
		r := checkHandler(t, func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodPost {
				posts.Add(1)
			}
			server.ServeHTTP(w, r)
		}, publishing, func(c *check.Config, n *fakeNetwork) {
			server = newFakeServer(traits{}, nil)
			n.remote, c.Heavy = net.IPv4(192, 0, 2, 1), heavy // only a label on a pipe
		})
		if heavy {
			wantResult(t, r, "window", check.Pass, "")
			continue
		}
		wantResult(t, r, "window", check.Skipped, "--heavy")
		wantResult(t, r, "slow-reader", check.Skipped, "--heavy")
		if posts.Load() > 100 {
			t.Errorf("%d events were published", posts.Load())
		}
	}
}

// renderings returns a report in each of its forms.
func renderings(t *testing.T, r *check.Report) map[string]string {
	var terminal, page, asJSON, junit bytes.Buffer
	report.Terminal{Width: 100}.Write(&terminal, r)
	if err := errors.Join(report.HTML(&page, r), report.JSON(&asJSON, r), report.JUnit(&junit, r)); err != nil {
		t.Fatal(err)
	}
	return map[string]string{
		"terminal": terminal.String(),
		"html":     page.String(),
		"json":     asJSON.String(),
		"junit":    junit.String(),
	}
}

func TestCredentialsNeverReachAReport(t *testing.T) {
	echo := func(r *http.Request) string {
		body, _ := io.ReadAll(r.Body)
		return fmt.Sprintf("%s\n%s\n%s\n%s\n%s\n", r.Header.Get("X-Api-Key"), r.Header.Get("Authorization"),
			r.Header.Get("Cookie"), r.URL.RawQuery, body)
	}
	for name, handler := range map[string]http.HandlerFunc{
		"in the stream": func(w http.ResponseWriter, r *http.Request) {
			// The filler puts a secret across the place where a quotation is cut.
			startStream(w, r)("%s%sid: %s\ndata: x\n\n", strings.Repeat("-", 33), echo(r), r.Header.Get("X-Api-Key"))
		},
		"before a broken letter": func(w http.ResponseWriter, r *http.Request) {
			startStream(w, r)("data: %s\xff\n\n", "S3CRETbearer-")
		},
		"in an error page": func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Set-Cookie", "fresh=S3CRETfresh")
			http.Error(w, echo(r), http.StatusForbidden)
		},
		"in a redirect": http.RedirectHandler("http://other.test/?code=S3CRETcode", http.StatusFound).ServeHTTP,
		"in an error":   func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		r := checkHandler(t, handler, func(c *check.Config, _ *fakeNetwork) {
			c.URL = address("http://alice:S3CRETpassword@desk.test/events?token=S3CRET%2Fquery")
			c.Header = http.Header{
				"Authorization": {
					"Bearer S3CRETbearer",
				},
				"Cookie":    {"theme=dark; sid=S3CRETsid"},
				"X-Api-Key": {"S3CRETkey-0123456789"},
			}
			c.Method, c.Body = http.MethodPost, `{"api_key": "S3CRETbody"}`
		})
		if r.ExitStatus() == 0 {
			t.Errorf("%s: nothing was quoted:\n%s", name, describe(r))
		}
		for form, text := range renderings(t, r) {
			if at := max(strings.Index(text, "S3C"), strings.Index(text, "CRET")); at >= 0 {
				t.Errorf("%s: the %s report has %.40q", name, form, text[at:])
			}
		}
	}
}

func TestAServersTextStaysText(t *testing.T) {
	const hostile = "<script>`]]>\x1b[2J\x00\u202e\u009b\xff"
	r := checkHandler(t, func(w http.ResponseWriter, r *http.Request) {
		startStream(w, r)("%s\nevent: error\ndata: %s\n\n", hostile, hostile)
	})
	forms := renderings(t, r)
	for form, text := range forms {
		if !strings.Contains(text, "script") || strings.ContainsAny(text, "\x1b\x00\u202e\u009b") ||
			!utf8.ValidString(text) {
			t.Errorf("the %s report is %q", form, text)
		}
	}
	if strings.Contains(forms["html"], "<script") {
		t.Error("the page has the server's tag")
	}
	if err := xml.Unmarshal([]byte(forms["junit"]), new(struct{})); err != nil || !json.Valid([]byte(forms["json"])) {
		t.Errorf("a report does not parse: %v", err)
	}
}

func TestHidingASecretChangesNoVerdict(t *testing.T) {
	r := checkHandler(t, func(w http.ResponseWriter, r *http.Request) {
		startStream(w, r)("retry: 1000\ndata: [DONE]\n\n")
	}, func(c *check.Config, _ *fakeNetwork) { c.Header = http.Header{"X-User": {"1000"}, "X-Plan": {"data"}} })
	wantResult(t, r, "framing", check.Pass, "")
}

func TestAStreamThatNeverPausesIsReadOnlySoFar(t *testing.T) {
	var written atomic.Int64
	r := checkHandler(t, func(w http.ResponseWriter, r *http.Request) {
		startStream(w, r)
		for n := 1; ; n++ {
			if _, err := fmt.Fprintf(w, "id: %d\ndata: number %[1]d\n\n", n); err != nil {
				return
			}
			written.Add(1)
		}
	}, only("heartbeat", "resume"))
	wantResult(t, r, "heartbeat", check.Skipped, "more than the checker reads")
	if written.Load() > 100_000 {
		t.Errorf("%d events were read", written.Load())
	}
}
