package e2e

import (
	"slices"
	"strings"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

// pressByKeyboard tabs to an element, the shorter way round, and presses Enter.
func pressByKeyboard(p *browsertest.Tab, selector string) {
	p.Wait(selector + ":not(:disabled)")
	target := "document.querySelector(" + browsertest.JS(selector) + ")"
	for presses := 0; !p.Is("document.activeElement === " + target); presses++ {
		switch {
		case presses == 60:
			p.Fatalf("%d presses of Tab do not reach %s", presses, selector)
		case p.Is("document.activeElement.compareDocumentPosition(" + target + ") & Node.DOCUMENT_POSITION_PRECEDING"):
			p.Key("Shift+Tab")
		default:
			p.Key("Tab")
		}
	}
	p.Key("Enter")
}

func waitFocus(p *browsertest.Tab, selector string) {
	p.WaitFor("document.activeElement.matches(" + browsertest.JS(selector) + ")")
}

func TestLessonByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p, _ := visit(t, "/lessons/restart")
	press := func(selector string) { pressByKeyboard(p, selector) }
	waitStep(p, "predict", "predicting")
	waitFocus(p, "body")
	press("[data-answer=depends]")
	waitFocus(p, ".verdict-line")
	press("[data-press=next]")
	waitFocus(p, "[data-step=break] .current h2")
	breakByHand(p, press)
	waitFocus(p, "[data-control=offline]") // meeting a goal moves nothing
	press("[data-press=next]")
	waitStep(p, "fix", "working")
	waitFocus(p, ".current h2")
	press("[data-choice=epoch]")
	waitStep(p, "fix", "met")
	waitFocus(p, "[data-choice=epoch]")
	press("[data-press=next]")
	waitFocus(p, ".ending h2")
}

// listenToLiveRegions records each new text of a live region, as a screen reader would get it.
func listenToLiveRegions(p *browsertest.Tab) (heard func() []string) {
	p.Eval(`(() => {
		window.heard = [];
		const live = "[role=status], [role=alert], [role=log]:not([aria-live=off]), [aria-live]:not([aria-live=off])";
		new MutationObserver((changes) => {
			const regions = new Set(changes.map((c) =>
				(c.target.closest ? c.target : c.target.parentElement)?.closest(live)));
			for (const region of regions) if (region?.textContent.trim()) heard.push(region.textContent);
		}).observe(document.body, {subtree: true, childList: true, characterData: true});
	})()`, nil)
	return func() (texts []string) {
		p.Eval("heard.splice(0)", &texts)
		return texts
	}
}

func TestVerdictsAndGoalsAreAnnouncedAndBurstsAreNot(t *testing.T) {
	t.Parallel()
	p, _ := visit(t, "/lessons/restart")
	reachBreak(p)
	heard := listenToLiveRegions(p)
	p.Do(`{"do":"reply","room":"ticket-17","count":200}`)
	p.Wait("[data-reader=alice][data-verdict=in-sync][data-cursor='203']")
	if texts := heard(); len(texts) > 0 {
		t.Errorf("a burst was announced: %q", texts)
	}

	pressLesson(p, "retry")
	p.Wait("[data-task=none] [data-reader=alice][data-cursor='3']")
	breakByHand(p, p.Click)
	texts := heard()
	for _, want := range []string{"1 of 3 done", "2 of 3 done", "Goal met", "Alice's page: Stale, and not told"} {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, want) }) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

// wantSpoken requires each text in the accessibility tree, from which a screen reader speaks.
func wantSpoken(t *testing.T, p *browsertest.Tab, texts ...string) {
	t.Helper()
	var tree struct {
		Nodes []struct {
			Ignored bool
			Name    struct{ Value string }
		}
	}
	p.DevTools("Accessibility.getFullAXTree", browsertest.Params{}, &tree)
	var names []string
	for _, node := range tree.Nodes {
		if !node.Ignored {
			names = append(names, node.Name.Value)
		}
	}
	for _, text := range texts {
		if !slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, text) }) {
			t.Errorf("%q is not among %q", text, names)
		}
	}
}

func TestDiagramsHaveATextEquivalent(t *testing.T) {
	t.Parallel()
	p, site := visit(t, "/")
	wantSpoken(t, p, "The page gets 1 to 3, and then the connection breaks")

	openRunning(p, site.URL+"/playground")
	makeAliceStale(p)
	p.Click("[data-tab=sequence]")
	p.Wait(".sequence .arrow")
	wantSpoken(t, p, "missed", "Browser to server")
}

func makeAliceStale(p *browsertest.Tab) {
	const twoReplies = `{"do":"reply","room":"ticket-17","count":2}`
	p.Wait("[data-reader=alice][data-connection=open]")
	p.Do(twoReplies)
	p.Wait("[data-reader=alice][data-cursor='2'][data-verdict=in-sync]")
	p.Do(`{"do":"offline","reader":"alice"}`, `{"do":"restart"}`, twoReplies, `{"do":"online","reader":"alice"}`)
	p.Wait("[data-reader=alice][data-verdict=stale]")
}

func TestReducedMotionIsHonoured(t *testing.T) {
	for preference, moves := range map[string]bool{"no-preference": true, "reduce": false} {
		t.Run(preference, func(t *testing.T) {
			t.Parallel()
			p, _ := visit(t, "/lessons/restart")
			p.DevTools("Emulation.setEmulatedMedia", browsertest.Params{
				"features": []browsertest.Params{{"name": "prefers-reduced-motion", "value": preference}}}, nil)
			p.Eval(`["animationstart", "transitionrun"].forEach((type) => addEventListener(type, () =>
				{ window.moved = true }))`, nil)
			reachBreak(p)
			breakByHand(p, p.Click)
			if p.Is("window.moved") != moves {
				t.Errorf("something moved: %t", !moves)
			}
		})
	}
}
