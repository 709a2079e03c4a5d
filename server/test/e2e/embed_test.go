package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/site"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/browsertest"
)

const loopbackNotice = ".embedding [data-notice=loopback]"

// labSecrets notes the id, key and tokens of every lab that a site makes.
type labSecrets struct {
	mu   sync.Mutex
	seen []string
}

func (s *labSecrets) wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPut {
			next.ServeHTTP(w, r)
			return
		}
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		var made protocol.Created
		_ = json.Unmarshal(answer.Body.Bytes(), &made)
		s.mu.Lock()
		s.seen = append(s.seen, path.Base(r.URL.Path), made.Key, made.Sessions.Of(protocol.Alice),
			made.Sessions.Of(protocol.Boris))
		s.mu.Unlock()
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		_, _ = answer.Body.WriteTo(w)
	})
}

func (s *labSecrets) checkUntold(t *testing.T, p coursePage) {
	t.Helper()
	var heard string
	p.Eval("JSON.stringify(heard)", &heard)
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.seen) == 0 {
		t.Error("no lab was made")
	}
	for _, secret := range s.seen {
		if strings.Contains(heard, secret) {
			t.Errorf("the host heard %q in %s", secret, heard)
		}
	}
}

func TestEmbedObeysOnlyWellFormedMessagesFromItsParent(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium,
		embedFrame(lab, "playground", "")+`<iframe id="sibling" srcdoc="<p>Another frame"></iframe>`)
	const reply = `{sselab: 1, type: "action", action: {do: "reply", room: "ticket-17", count: 10}}`
	sendNoise := func() {
		p.Frame("#sibling").Eval(`parent.frames[0].postMessage(`+reply+`, "*")`, nil)
		p.Frame("iframe").Eval(`postMessage(`+reply+`, "*")`, nil)
		for _, message := range []string{
			`null`, `7`, `JSON.stringify(` + reply + `)`, `[` + reply + `]`, `{...` + reply + `, sselab: 2}`, `{...` +
				reply + `, type: "act"}`,
			`{...` + reply + `, big: 1n}`, `((m) => m.self = m)(` + reply + `)`, `{...` + reply +
				`, padding: "x".repeat(1e6)}`,
			`{sselab: 1, type: "action", action: {do: "reply", room: "ticket-17", count: 10, extra: true}}`,
		} {
			p.post(message)
		}
	}
	p.hear(`m.type === "ready"`)
	sendNoise()
	p.act(`{do: "reply", room: "ticket-17"}`) // it waits for Start
	if n := lab.Labs.Stats().Labs; n != 0 {
		t.Errorf("%d labs before Start", n)
	}
	f := p.start("iframe")
	p.hear(`m.type === "started"`)
	sendNoise()
	// Messages keep their order, so this one shows that the others have been read.
	p.act(`{do: "reply", room: "ticket-42", count: 2}`)
	f.WaitText("[data-reader=boris]", "2 replies")
	f.WaitText("[data-reader=alice]", "1 reply")
	if text := f.Text("[data-reader=alice]"); strings.Contains(text, "11 repl") || strings.Contains(text, "21 repl") ||
		f.Count(".lab .notice") > 0 {
		f.Fatalf("the noise did something")
	}
}

func TestElementSizesItselfAndRaisesEvents(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{Site: site.Options{API: labapi.Options{BasePath: "/sse"}}})
	p := openCoursePage(t, browsertest.Chromium, fmt.Sprintf(`<script async src="%s/embed.js"></script>
		<script>window.raised = []; for (const type of ["ready", "verdict"]) addEventListener("sse-lab:" + type,
			(e) => raised.push(e.detail))</script>
		<div lang="ru" style="width:700px"><sse-lab theme="dark" controls="offline" `+
		`panels="alice,audit"></sse-lab></div>`, lab.At("localhost")))
	fits := func(f *browsertest.Tab) (height int) {
		f.WaitFor(`innerHeight === Math.ceil(document.body.getBoundingClientRect().height)`)
		f.Eval("innerHeight", &height)
		return height
	}
	p.WaitFor(`raised.some((m) => m.type === "ready")`)
	cover := fits(p.Frame("iframe"))
	f := p.start("iframe")
	f.Wait("html[lang=ru][data-theme=dark] " + embedReader("alice", "in-sync"))
	if running := fits(f); running >= cover || f.Count("[data-reader=boris], [data-control=reply]") > 0 {
		f.Fatalf("%d px before Start and %d after; or it shows what it was not asked to", cover, running)
	}
	p.WaitFor(`heard.findLast((m) =>
		m.subject === "lti.frameResize").height === document.querySelector("iframe").offsetHeight`)

	p.Eval(`document.querySelector("sse-lab").act({do: "blackhole", reader: "alice"})`, nil)
	p.Eval(`document.querySelector("sse-lab").act({do: "reply", room: "ticket-17"})`, nil)
	p.WaitFor(`raised.some((m) => m.reader === "alice" && m.verdict === "stale")`)

	p.Eval(`(window.before = history.length, document.querySelector("sse-lab").setAttribute("theme", "light"))`, nil)
	p.WaitFor(`raised.filter((m) => m.type === "ready").length === 2`)
	if p.Frame("iframe").Wait("html[data-theme=light]"); !p.Is("history.length === before") {
		t.Error("a new attribute added to the history")
	}
}

func TestOnlyNamedSitesMayEmbed(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t,
		browsertest.Options{Site: site.Options{FrameAncestors: []string{"http://" + browsertest.OtherHost + ":*"}}})
	host := serveCoursePage(t, strings.Replace(embedFrame(lab, "playground", `onload="window.loaded = true"`),
		"localhost", browsertest.LabHost, 1))
	p := coursePage{browsertest.Chromium.NewTab(t)}
	p.Open(strings.Replace(host, "127.0.0.1", browsertest.OtherHost, 1))
	p.hear(`m.type === "ready"`)
	// Plain HTTP in another site's frame gets no cookie.
	f := p.start("iframe")
	f.Wait(embedReader("alice", "in-sync"))
	f.Wait(tokenNotice)

	p.Open(host)
	p.WaitFor("window.loaded")
	if p.Frame("iframe").Count(embedStart) > 0 {
		t.Error("a site that is not named shows the embed")
	}
}

func TestEmbedDialogMakesSnippetsThatWork(t *testing.T) {
	t.Parallel()
	const public = "https://lab.example.edu/sse"
	lab := browsertest.Serve(t,
		browsertest.Options{Site: site.Options{PublicURL: public, API: labapi.Options{BasePath: "/sse"}}})
	p := browsertest.Chromium.NewTab(t)
	p.Open(lab.URL + "/playground")
	p.Wait(embedReader("alice", "in-sync"))
	p.Do(`{"do":"blackhole","reader":"alice"}`, `{"do":"reply","room":"ticket-17"}`)
	p.Wait("[data-reader=alice][data-verdict=stale]")
	p.Eval("window.before = history.length", nil)

	p.Click("[data-dialog=embedding]")
	const frameSnippet = `document.querySelector("[data-snippet=frame] textarea").value`
	p.Type(".embedding [name=class]", "acde-fh34")
	p.WaitFor(frameSnippet + `.includes("class=ACDE")`)
	p.Type(".embedding [name=class]", "")
	p.WaitFor("!" + frameSnippet + `.includes("class=ACDE")`)
	p.Select(".embedding [name=lang]", "ru")
	p.Select(".embedding [name=theme]", "dark")
	p.Select(".embedding [name=scenario]", "experiment")
	p.Type(".embedding [name=height]", "5")
	p.Key("Enter")
	p.WaitText(".embedding [role=alert]", "from 300 to 2000")
	p.Type(".embedding [name=height]", "480")
	p.Key("Enter")
	p.Click("[data-choice=controls] summary")
	p.Click("[data-choice=controls] [name=burst]")
	p.Wait(`.preview iframe[height="480"][src*="controls=reply,restart,"]`)
	p.Frame(".preview iframe").Wait("html[lang=ru][data-theme=dark] " + embedStart)
	if !p.Is("history.length === before") {
		t.Error("the preview added to the history")
	}
	if p.Count(loopbackNotice) > 0 {
		t.Error("it warns of a public address")
	}

	for _, kind := range []string{"frame", "element"} {
		var snippet string
		p.Eval(`document.querySelector("[data-snippet=`+kind+`] textarea").value`, &snippet)
		if !strings.Contains(snippet, `src="`+public+"/embed") {
			t.Fatalf("%s lacks the public address", snippet)
		}
		host := openCoursePage(t, browsertest.Chromium, strings.Replace(snippet, public, lab.At("localhost"), 1))
		host.hear(`m.type === "ready"`)
		f := host.start("iframe")
		f.Wait("html[lang=ru][data-theme=dark] [data-reader=alice][data-verdict=stale]")
		if f.Count("[data-control=burst]") != 0 || f.Count("[data-control=restart]") != 1 {
			f.Fatalf("the %s has the wrong controls", kind)
		}
		host.Close()
	}
}
