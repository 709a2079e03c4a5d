package e2e

import (
	"strings"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

const draftPanel = "[data-assistant=alice]"

// answer waits until Alice's draft has all these data attributes at once, as in "answer-verdict=whole shown=20".
func (p playground) answer(attributes string) {
	p.t.Helper()
	p.Wait(panelWith(draftPanel, attributes))
}

func TestTheAssistantsTab(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	if p.Count(draftPanel) > 0 {
		p.Fatalf("the first screen shows the assistant")
	}
	p.afresh("production", `"tokenMs":10,"onCut":"repost"`)
	p.Click("#side-assistant")
	p.Do(toAlice("cut", `"after":20`))
	p.WaitText(draftPanel+" .fault", "20")
	p.press("draft")
	p.answer("answer-verdict=paid-twice marked=complete")

	p.run("Run it again compares", func(p playground) {
		p.Do(setTo(`"onCut":"resume"`))
		p.logs("onCut: resume")
		p.Click("[data-run=again]")
		p.Wait("[data-outcome=before] [data-answer-result=paid-twice]")
		p.Wait("[data-outcome=after] [data-answer-result=whole]")
		p.Click("[data-run=dismiss]")
	})
	p.run("the wire and the sequence show the resumption", func(p playground) {
		p.openTab("wire")
		p.WaitText(".wire-head", "Last-Event-ID: ")
		p.WaitText(wireBodyLine, "event: done")
		p.openTab("sequence")
		p.WaitText(".sequence [data-step=request]", "POST /drafts")
		p.WaitText(".sequence [data-step=request]", "Last-Event-ID")
	})
	p.run("time travel takes the text back", func(p playground) {
		p.Click("[data-time=pause]")
		p.WaitText(".toolbar .next", "The view is paused")
		p.Eval(`document.querySelector("[data-time=scrub]").focus()`, nil)
		p.Key("Home")
		p.answer("answer-verdict=none shown=0 paid=0")
		p.Click("[data-time=live]")
		p.answer("answer-verdict=whole")
	})

	link := p.dialogText("share")
	p.Click("[data-dialog=embedding]")
	p.Wait("dialog[open] select[name=scenario]")
	p.Eval(`((menu) => { menu.value = "experiment"; menu.dispatchEvent(new Event("change")) })(
		document.querySelector("select[name=scenario]"))`, nil)
	p.Wait(`.preview iframe[src*="assistant"]`)
	embedded := p.Frame(".preview iframe")
	embedded.WaitFor("window.sselabFrame && document.readyState === 'complete'")
	embedded.Click(embedStart)
	embedded.Wait(panelWith(draftPanel, "answer-verdict=whole"))
	p.Close()

	p.Tab = browsertest.Chromium.NewTab(t)
	p.Open(link)
	p.answer("answer-verdict=whole marked=complete")
	if log := p.Text(".log"); !strings.Contains(log, "Last-Event-ID") {
		p.Fatalf("the link did not replay the cut: %s", log)
	}
}
