package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

const tokenNotice = "[data-notice=token-in-url]"

// keepsThirdPartyCookie tells whether a frame may set a cookie that is not partitioned.
const keepsThirdPartyCookie = `(() => {
	try { document.cookie = "probe=1; SameSite=None; Secure"; return document.cookie.includes("probe");
		} catch { return false; }
})()`

const scrollsSideways = `[document.documentElement, ...document.querySelectorAll(".lesson > *")].some((e) =>
	e.scrollWidth > e.clientWidth)`

const startIsInView = `((start, box = start.getBoundingClientRect()) =>
	start.contains(document.elementFromPoint(box.x + box.width / 2,
		box.bottom - 2)))(document.querySelector("[data-control=start]"))`

func TestEveryEmbedOffersStartWithoutScrolling(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	lessons, err := course.Load("")
	if err != nil {
		t.Fatal(err)
	}
	paths := []string{"playground"}
	for _, l := range lessons.Summaries("ru") {
		paths = append(paths, "lessons/"+l.ID)
	}
	var body strings.Builder
	for _, path := range paths {
		body.WriteString(embedFrame(lab, path+"?lang=ru", `name="`+path+`"`)) // the longer of the two languages
	}
	p := openCoursePage(t, browsertest.Chromium, body.String())
	p.WaitFor(`document.readyState === "complete"`)
	for _, width := range []int{700, 360} {
		p.Eval(fmt.Sprintf(`(document.querySelectorAll("iframe").forEach((f) => f.width = %d),
			document.body.offsetHeight)`, width), nil)
		for _, path := range paths {
			f := p.Frame(`[name="` + path + `"]`)
			f.WaitFor(fmt.Sprint("innerWidth === ", width))
			if !f.Is(startIsInView) || f.Is(scrollsSideways) {
				t.Errorf("%s at %d px: Start is out of view, or the page scrolls sideways", path, width)
			}
		}
	}
}

func TestEmbeddedLessonIsCompletedWhateverTheBrowserBlocks(t *testing.T) {
	t.Parallel()
	type setting struct {
		name                   string
		browser                browsertest.Browser
		attributes             string
		plainCookie, usesToken bool
	}
	for _, c := range require.Sample(2,
		setting{name: "chromium, sandbox, phone", browser: browsertest.Chromium,
			attributes: `sandbox="allow-scripts" width="360"`, usesToken: true},
		setting{name: "firefox, no third-party cookies", usesToken: true,
			browser: browsertest.Firefox.WithPrefs(browsertest.Params{"network.cookie.cookieBehavior": 1})},
		// A test's page is a private window, where Chromium blocks third-party cookies.
		setting{name: "chromium, no third-party cookies", browser: browsertest.WholeChromium},
		setting{name: "firefox", browser: browsertest.Firefox, plainCookie: true},
		setting{name: "firefox, sandbox", browser: browsertest.Firefox, attributes: `sandbox="allow-scripts"`,
			usesToken: true},
	) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var secrets labSecrets
			lab := browsertest.Serve(t, browsertest.Options{Wrap: secrets.wrap})
			p := openCoursePage(t, c.browser, embedFrame(lab, "lessons/restart", c.attributes))
			f := p.start("iframe")
			p.hear(`m.type === "started"`)
			if cookie, token := f.Is(keepsThirdPartyCookie), f.Count(tokenNotice) > 0; cookie != c.plainCookie ||
				token != c.usesToken {
				t.Errorf("keeps a plain cookie: %t; points out a token: %t", cookie, token)
			}
			for f.LessonState() != "finished" {
				if f.SolveStep(); f.Is(scrollsSideways) {
					f.Fatalf("it scrolls sideways")
				}
			}
			p.hear(`m.type === "complete" && m.lesson === "restart"`)
			p.hear(`m.reader === "alice" && m.verdict === "stale"`)
			if m := p.hear(`m.type === "progress"`); m.Step != 3 || m.Steps != 3 {
				t.Errorf("the last progress is %+v", m)
			}
			secrets.checkUntold(t, p)
			if stored := f.Is(`localStorage.getItem("sselab.progress")?.includes("restart.3."` +
				`)`); stored == c.usesToken {
				t.Errorf("the browser keeps the progress: %t", stored)
			}
		})
	}
}

func TestLessonWorksOnPlainHTTP(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := browsertest.Chromium.NewTab(t)
	p.Open(lab.At(browsertest.LabHost) + "/lessons/restart")
	p.Wait(embedReader("alice", "in-sync"))
	if p.Is("isSecureContext") || p.Count(tokenNotice) > 0 {
		t.Error("the context should be insecure, and the cookie should work")
	}
	reachBreak(p)
	breakByHand(p, p.Click)
}

func TestEmbedLeavesTheHostsFocusScrollAndHistoryAlone(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	// Only the top of the frame is in view, so scrolling to anything in it would move the page.
	p := openCoursePage(t, browsertest.Chromium, `<input><div style="height:690px"></div>`+embedFrame(lab,
		"lessons/restart", "")+`<div style="height:2000px"></div>`)
	p.Click("input")
	p.Eval(`(window.before = history.length, addEventListener("scroll", () => window.scrolled = true))`, nil)
	p.hear(`m.type === "ready"`)
	f := p.Frame("iframe")
	press := func(selector string) {
		f.Wait(selector)
		f.Eval(`document.querySelector(`+browsertest.JS(selector)+`).click()`, nil)
	}
	press(embedStart)
	p.hear(`m.type === "started"`)
	p.act(`{do: "reply", room: "ticket-17", count: 30}`)
	f.WaitText("[data-reader=alice]", "32 replies")
	if !p.Is(`document.activeElement.tagName === "INPUT"`) {
		t.Error("the embed took the focus")
	}
	press("[data-answer]")
	press("[data-press=next]")
	press("[data-press=hint]")
	f.Wait(".hints > *")
	p.Eval(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`, nil)
	if p.Is("window.scrolled || history.length !== before") {
		t.Error("the embed scrolled its host, or added to its history")
	}
	if f.Is(`[...document.links].some((a) => (a.target || document.querySelector("base").target) !== "_blank")`) {
		t.Error("a link would open in the frame")
	}
}

func TestNewTabGetsTheScenario(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, embedFrame(lab, "playground?lang=ru&controls=reply#run=SCENARIO", ""))
	p.hear(`m.type === "ready"`)
	f := p.Frame("iframe")
	f.Eval(`addEventListener("click", (e) => { e.preventDefault();
		window.opens = e.target.closest("a[target=_blank]").href; })`, nil)
	if text := f.Text("a.new-tab"); strings.Contains(text, "(") {
		t.Errorf("no host keeps progress, and the link reads %q", text)
	}
	f.Click("a.new-tab")
	f.WaitFor("window.opens === " + browsertest.JS(lab.At("localhost")+"/playground?lang=ru#run=SCENARIO"))
}

func TestSandboxThatForbidsTabsGetsTheAddressToCopy(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, embedFrame(lab, "lessons/restart?lang=ru", `sandbox="allow-scripts"`))
	p.hear(`m.type === "ready"`)
	f := p.Frame("iframe")
	f.Click("a.new-tab")
	f.WaitText(".no-tabs:not([hidden])", lab.At("localhost")+"/lessons/restart?lang=ru")
}

func TestHugoSiteFromTheDocumentedRecipeShowsALesson(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("hugo"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("hugo is not installed")
	}
	lab := browsertest.Serve(t, browsertest.Options{})
	manual, err := os.ReadFile("../../../docs/embedding.md")
	if err != nil {
		t.Fatal(err)
	}
	recipe := regexp.MustCompile("(?s)### Hugo.*?`(layouts/.*?)`.*?```html\n(.*?)```.*?```markdown\n(.*?)```").
		FindStringSubmatch(string(manual))
	folder := t.TempDir()
	for name, content := range map[string]string{
		"config.toml": `baseURL = "/"`,
		"layouts/_default/single.html": `<!doctype html><html lang="en"><link rel="icon" href="data:,"><main ` +
			`style="max-width:44rem">{{ .Content }}</main>`,
		recipe[1]:         strings.ReplaceAll(recipe[2], "https://lab.example.edu", lab.At("localhost")),
		"content/week.md": fmt.Sprintf("---\ntitle: Week 3\n---\nTry it:\n\n%s", recipe[3]),
	} {
		file := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700),
			os.WriteFile(file, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	if said, err := exec.CommandContext(t.Context(), "hugo", "--source", folder, "--cacheDir",
		t.TempDir()).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(folder, "public"))))
	t.Cleanup(server.Close)

	p := coursePage{browsertest.Chromium.NewTab(t)}
	p.Viewport(1366, 1400)
	p.Open(server.URL + "/week/")
	p.WaitFor(`customElements.get("sse-lab")`)
	p.Eval(`(addEventListener("sse-lab:progress", (e) => window.step = e.detail.step),
		document.querySelector("sse-lab").restore("sselab1~restart.1.1.0~~"))`, nil)
	f := p.start("sse-lab iframe")
	f.Wait("[data-step=break][data-state=working]")
	f.SolveStep()
	p.WaitFor("window.step === 2")
	f.Wait(embedReader("alice", "stale"))
	// The element has made the frame just tall enough.
	f.WaitFor(`[document.documentElement, ...document.querySelectorAll(".lesson > *")].every((e) =>
		e.scrollHeight <= e.clientHeight) &&
		innerHeight - Math.max(...[...document.querySelectorAll(".lesson > *")].map((e) =>
			e.getBoundingClientRect().bottom)) < 12`)
}
