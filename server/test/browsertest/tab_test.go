package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestMain(m *testing.M) { Main(m) }

func servePages(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		switch r.URL.Path {
		case "/host":
			other := "http://" + strings.Replace(r.Host, "127.0.0.1", OtherHost, 1)
			fmt.Fprintf(w, `<div style="height:900px"></div><iframe id=cross src="%s/form"></iframe>
				<iframe id=sandbox sandbox="allow-scripts" src="/form"></iframe>`, other)
		case "/form":
			fmt.Fprint(w, `<input><button
				onclick="out.textContent += document.querySelector('input').value + event.isTrusted"
				>Go</button><p id=out></p>`)
		case "/bad":
			w.Header().Set("Content-Security-Policy", "img-src 'none'")
			fmt.Fprint(w, `<p>⟦some.key⟧</p>
				<button onclick="new Image().src = '/picture'; throw new Error('boom')">Go</button>`)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestVerbsWorkInTabsAndFrames(t *testing.T) {
	InAll(t, func(t *testing.T, b Browser) {
		url, p := servePages(t), b.NewTab(t)
		fill := func(p *Tab) {
			p.Type("input", "old")
			p.Type("input", "да<")
			p.Click("button")
			if b.Name == WebKit.Name {
				p.Click("input")
			} else {
				p.Key("Shift+Tab")
			}
			p.Key("End")
			p.Key("Backspace")
			p.Key("Tab")
			p.Key("Enter")
			p.WaitText("#out", "да<trueдаtrue")
		}
		p.Open(url + "/form")
		fill(p)
		p.Reload()
		if got := p.Text("#out"); got != "" {
			t.Errorf("after a reload the page says %q", got)
		}
		p.Open(url + "/host")
		fill(p.Frame("#cross"))
		fill(p.Frame("#sandbox"))

		p.Eval(`localStorage.mark = "here"`, nil)
		for other, shares := range map[*Tab]bool{p.NewSibling(): true, b.NewTab(t): false} {
			if other.Open(url + "/form"); other.Is("localStorage.mark") != shares {
				t.Errorf("sharing storage should be %t", shares)
			}
		}
	})
}

func TestProblemsAreNoticed(t *testing.T) {
	InAll(t, func(t *testing.T, b Browser) {
		p := b.NewTab(t)
		p.Open(servePages(t) + "/bad")
		p.Click("button")
		var seen string
		for _, want := range []string{"uncaught exception", "boom", "policy violation: img-src", "⟦some.key⟧"} {
			p.Until(want, func() bool {
				p.Eval("0", nil) // WebKit tells only when it is asked something
				seen += fmt.Sprint(p.Problems())
				return strings.Contains(seen, want)
			})
		}
		p.Open("about:blank")
		p.Problems()
	})
}

func TestOnlyThisMachineMayBeAsked(t *testing.T) {
	for url, allowed := range map[string]bool{
		"http://127.0.0.1:1/": true, "ws://lab.test/": true, "data:,": true,
		"https://fonts.example/a": false, "wss://example.com/": false,
	} {
		var w watch
		if w.requested(url); (len(w.takeProblems()) == 0) != allowed {
			t.Errorf("%s: allowed should be %t", url, allowed)
		}
	}
}
