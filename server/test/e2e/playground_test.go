package e2e

import (
	"strings"
	"testing"
	"time"

	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

// A newcomer presses one button on a new lab, and after that only the one that the screen points at.
func TestEachMainButtonLeadsToItsEffect(t *testing.T) {
	t.Parallel()
	type route struct {
		control       string
		presses       int
		effect, story string
	}
	routes := []route{
		{"restart", 6, alicePanel + "[data-verdict=stale]", "Another counter issued that id"},
		{"throttle", 2, alicePanel + `:not([data-replayed="0"])`, "That is inside the window"},
		{"shrink", 5, alicePanel + "[data-verdict=told]", "The window no longer reaches back"},
	}
	for _, c := range require.Sample(1, routes...) {
		t.Run(c.control, func(t *testing.T) {
			t.Parallel()
			control := c.control
			p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
			began, pressed := time.Now(), []string{control}
			for {
				p.clickAndSee("[data-control=" + control + "]")
				var next struct {
					Done                 bool
					Control, Label, Hint string
				}
				p.Until("a hint or the effect", func() bool {
					p.Eval(`((button) => ({
						done: !!document.querySelector(`+browsertest.JS(c.effect)+`),
							hint: document.querySelector(".next p").innerText,
						control: button?.dataset.control ?? "", label: button?.innerText,
					}))(document.querySelector("[data-next]"))`, &next)
					return next.Done || next.Control != ""
				})
				if next.Done {
					break
				}
				if control, pressed = next.Control, append(pressed, next.Control); len(pressed) > c.presses ||
					!strings.Contains(next.Hint, next.Label) {
					p.Fatalf("after %v the hint is %q, and points at %q", pressed, next.Hint, next.Label)
				}
			}
			p.tells(c.story)
			t.Logf("%v in %.1f s", pressed, time.Since(began).Seconds())
		})
	}
}

// clickAndSee waits until the action is in the log, and so in the hint.
func (p playground) clickAndSee(button string) {
	p.t.Helper()
	const lastAction = `[...document.querySelectorAll(".log li")].findLast((line) =>
		line.querySelector(".who").innerText.trim() === "action")?.innerText ?? ""`
	var before string
	p.Eval(lastAction, &before)
	p.Click(button)
	p.WaitFor("(" + lastAction + ") !== " + browsertest.JS(before))
}

// tabTo presses Tab until the focus is on a match, and checks that one can see it there.
func (p playground) tabTo(selector string) {
	p.t.Helper()
	for range 60 {
		if p.Key("Tab"); p.Is("document.activeElement.matches(" + browsertest.JS(selector) + ")") {
			if !p.Is(`getComputedStyle(document.activeElement).outlineStyle !== "none"`) {
				p.Fatalf("the focus on %s cannot be seen", selector)
			}
			return
		}
	}
	p.Fatalf("Tab never reaches %s", selector)
}

func TestPlaygroundWorksByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	p.tabTo("[data-control=reply]")
	p.Key("Enter")
	p.shows(17, 1)
	p.Key("Space") // the focus has outlived the renders
	p.shows(17, 2)
	p.tabTo("[data-control=offline]")
	p.Key("Enter")
	p.WaitText("[data-control=offline]:focus", "Bring Alice online")
	p.Key("Enter")
	p.tabTo(alicePanel + " [data-room=ticket-21]")
	p.Key("Enter")
	p.Wait(".chat input")
	p.tabTo(".chat input")
	p.Key("h")
	p.Do(repliesTo(21, 1)) // a render in mid-word loses neither the focus nor the text
	p.WaitText(".chat li", "seq 1 Operator")
	p.Key("i")
	p.Key("Enter")
	p.WaitText(".chat li", "seq 2 Alice hi")
	p.shows(21, 2)
	p.tabTo("[data-tab=log]")
	p.Key("ArrowRight")
	p.Wait("[data-tab=wire][aria-selected=true]:focus")
	p.tabTo("[data-more]")
	p.Key("Enter")
	p.Wait("[data-tab=faults]:focus")
	p.tabTo("[data-control=blackhole]")
	p.alice("connection=open")
	p.Key("Enter")
	p.WaitText(alicePanel, "blackholed")
}

func TestPlaygroundFitsAPhone(t *testing.T) {
	t.Parallel()
	for _, lang := range require.Sample(1, "ru", "en") {
		p := playground{t: t, site: browsertest.Serve(t, browsertest.Options{}), Tab: browsertest.Chromium.NewTab(t)}
		fits := func(when string) {
			t.Helper()
			var width int
			if p.Eval("document.documentElement.scrollWidth", &width); width > 390 {
				t.Errorf("%s, %s: the page is %d px wide", lang, when, width)
			}
		}
		p.Viewport(390, 844)
		p.Open(p.site.URL + "/playground?lang=" + lang)
		fits("as it loads")
		p.ready()
		long := strings.Repeat("W", 200)
		p.Do(setTo(`"ids":"epoch","retryMs":50`), `{"do":"reset"}`)
		p.ready()
		p.Do(repliesTo(17, 1000), restartBroker, `{"do":"reply","room":"ticket-17","text":"`+long+`"}`)
		p.Click(alicePanel + " [data-room=ticket-17]")
		p.WaitText(".chat li", long)
		p.alice("connection=open")
		p.Do(toAlice("inject", `"text":"id: `+long+`\ndata: `+long+`\n\n"`),
			toAlice("proxy", `"bufferBytes":16,"idleTimeoutMs":60000`), toAlice("delay", `"ms":500`))
		for _, tab := range []string{"log", "wire", "sequence", "subscribers"} {
			p.Click("[data-tab=" + tab + "]")
			p.Wait("[data-tab=" + tab + "][aria-selected=true]")
			fits(tab)
		}
		p.Click("[data-more]")
		for _, tab := range []string{"faults", "fixes"} {
			p.unfold(tab)
			fits(tab)
		}
		p.Close()
	}
}
