package e2e

import (
	"testing"

	"example.com/sselab/app/protocol"
)

func TestRestartLabelsDoNotOverlapOnAPhone(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "ru")
	for range 3 {
		p.Do(replyToAlice, restartBroker)
	}
	p.WaitFor(`document.querySelectorAll(".axis .flag").length >= 2 &&
		document.querySelector(".log").innerText.match(/#17/g).length >= 3`)
	p.WaitFor(`document.querySelector(".axis .rooms td:last-child").innerText.trim() === "перезапуск"`)
	if !p.Is(`[...document.querySelectorAll(".axis .flag")].map((flag) => flag.getBoundingClientRect())
		.every((box, i, all) => i === 0 || all[i - 1].right <= box.left)`) {
		t.Error("two labels overlap")
	}
	if p.Is(`((axis) => axis.scrollWidth > axis.clientWidth)(document.querySelector(".axis"))`) {
		t.Error("the strip overflows")
	}
}

func TestAHintOpensTheTabThatItNames(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "ru")
	p.Do(toAlice(string(protocol.Logout)))
	p.Click(".next [data-opens=fixes]")
	wantInView(t, p, "#side-fixes[aria-selected=true]", "[data-value=production]")
}

func TestNewestLogLineShowsBesideAChatAndAComparison(t *testing.T) {
	t.Parallel()
	p, _ := visit(t, "/playground")
	p.Viewport(1280, 800)
	p.Wait(embedReader("alice", "in-sync"))
	for range 3 {
		p.Click("[data-control=reply]")
	}
	p.WaitText(alicePanel, "3 replies")
	p.Click("[data-run=again]")
	p.Wait(".comparison")
	wantInView(t, p, ".log li:last-child")
	p.Click("button.ticket")
	p.WaitText(".chat", "seq 3")
	wantInView(t, p, ".log li:last-child", ".chat input")
}
