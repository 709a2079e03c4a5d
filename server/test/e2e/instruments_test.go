package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
	"example.com/sselab/server/test/browsertest"
)

const (
	wireBodyLine = ".wire-body [role=option]"
	wireHeadLine = ".wire-head [role=option]"
	wireExplains = ".wire-explanation"
	wirePicker   = "[data-wire=pick]"
)

func (p playground) openTab(name string) {
	p.t.Helper()
	p.Click("[data-tab=" + name + "]")
}

// wireBytes is the body as the wire view spells it, without the labels of writes.
func (p playground) wireBytes() (spelled string) {
	p.Eval(`[...document.querySelectorAll("`+wireBodyLine+`")].flatMap((line) => [...line.childNodes])
		.filter((node) => node.nodeName !== "SMALL").map((node) => node.textContent).join("")`, &spelled)
	return spelled
}

func (p playground) total(name string, n int) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`[data-total=%s][data-n="%d"]`, name, n))
}

// dialogText opens a dialog, copies the text that it offers, and closes it.
func (p playground) dialogText(name string) (text string) {
	p.t.Helper()
	p.Click("[data-dialog=" + name + "]")
	p.Wait("dialog[open] textarea")
	// A share link follows the lab while its dialog is open, so the text on offer is read at the moment of copying.
	p.Eval(`window.copied = ""`, nil)
	p.Eval(`addEventListener("copy", () => {
		window.offered = document.querySelector("dialog[open] textarea").value
		window.copied = getSelection().toString()
	}, {once: true})`, nil)
	p.Click("dialog[open] .copy button")
	p.WaitFor("!!window.copied && window.copied === window.offered")
	p.Eval("window.copied", &text)
	p.Key("Escape")
	p.WaitGone("dialog[open]")
	return text
}

func TestInstruments(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	for _, c := range []struct {
		name string
		test func(playground)
	}{
		{"the wire shows headers and bytes, and explains them", wireExplainsItself},
		{"the wire pages through a burst", wirePagesThroughABurst},
		{"the copied curl gets the bytes that the wire shows", copiedCurlSubscribes},
		{"the sequence draws each step between its lifelines", sequenceDrawsArrows},
		{"subscribers pile up", subscribersPileUp},
		{"every panel follows the time bar", panelsFollowTime},
		{"the side offers every fault and setting, each with a line of help", sideOffersEverything},
		{"the tabs and the time bar take two lines on a phone", detailsFitAPhone},
	} {
		p.run(c.name, func(p playground) {
			p.openTab("log")
			p.Click("[data-time=live]")
			p.afresh("basic")
			c.test(p)
		})
	}
}

func wireExplainsItself(p playground) {
	p.giveCursor(2)
	p.openTab("wire")
	p.WaitText(wireHeadLine, "no Last-Event-ID")
	first := p.Attr(".wire [data-stream]", "data-stream")
	p.Do(toAlice("drop"))
	p.WaitText(wireHeadLine, "Last-Event-ID: 2")
	p.WaitText(wireHeadLine, "Content-Type: text/event-stream")
	if text := p.Text(".wire"); strings.Contains(text, p.Lab().Sessions.Of(protocol.Alice)) {
		p.Fatalf("the wire shows the session token")
	}
	p.Hover(wireHeadLine + ".is-cursor")
	p.WaitText(wireExplains, "The cursor: the last id that the client had, 2.")

	p.WaitText(wireBodyLine, ": open")
	p.Do(toAlice("inject", `"chunksHex":["646174613a203c623ed0","b40d","0a"]`)) // "data: <b>д", CRLF
	p.Until("the exact bytes", func() bool { return strings.HasSuffix(p.wireBytes(), `data: <b>\xD0\xB4\r\n`) })
	if writes := p.Count(wireBodyLine + ".opens-write"); writes != 4 {
		p.Fatalf("the greeting and three injected chunks show as %d writes", writes)
	}

	p.Eval(`document.querySelector(".wire-head [role=listbox]").focus()`, nil)
	p.Key("Tab")
	p.WaitText(wireExplains, "came in more than one write, which changes nothing. It still waits for its blank line.")
	p.Key("Home")
	p.WaitText(wireExplains, "is a comment")
	p.WaitFor(`document.getElementById(document.activeElement.getAttribute("aria-activedescendant")).innerText.inclu` +
		`des(": open")`)

	p.Select(wirePicker, first)
	p.WaitText(".wire-body", "the lab ends the response")
	p.WaitText(wireBodyLine, "id: 2")
	p.Select(wirePicker, "boris")
	p.WaitText(wireHeadLine, "/boris/events")
}

func wirePagesThroughABurst(p playground) {
	p.openTab("wire")
	p.giveCursor(1000)
	p.WaitText(wireBodyLine, `id: 1000\n`)
	p.WaitFor(`((box = document.querySelector(".wire-body").getBoundingClientRect(),
		last = document.querySelector("` + wireBodyLine +
		`:last-child").getBoundingClientRect()) => last.bottom <= box.bottom + 1)()`)
	if rows := p.Count(wireBodyLine); rows > 40 {
		p.Fatalf("a burst takes %d rows", rows)
	}
	p.Click("[data-page=earlier]")
	p.WaitText(wireBodyLine, `id: 981\n`)
	p.Key("Home")
	p.WaitText(".wire-body", "no longer kept")
	p.Click("[data-page=later]")
	p.Key("End")
	p.WaitText(wireBodyLine, `id: 1000\n`)
	p.WaitGone("[data-page=later]")
}

func copiedCurlSubscribes(p playground) {
	if _, err := exec.LookPath("curl"); err != nil {
		p.t.Skip(err)
	}
	p.giveCursor(2)
	p.Do(toAlice("inject", `"text":"id: it's $(echo 2)\ndata: x\n\n"`))
	p.openTab("wire")
	p.WaitText(wireBodyLine, "it's")
	p.Do(toAlice("drop"))
	p.WaitText(wireHeadLine, "Last-Event-ID: it's")

	output := filepath.Join(p.t.TempDir(), "body")
	curl := exec.CommandContext(p.t.Context(), "sh", "-c", "exec "+p.dialogText("curl")+` >"$0"`, output)
	curl.Env = append(os.Environ(), "no_proxy=*")
	if err := curl.Start(); err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { _ = curl.Wait() })
	p.openTab("subscribers")
	p.Wait(".subscribers [data-origin=outside][data-of=alice]")
	p.total("subscribers", 3)

	p.Do(replyToAlice)
	p.openTab("wire")
	p.Select(wirePicker, p.Attr(wirePicker+" option:last-child", "value"))
	p.WaitText(wireHeadLine, "User-Agent: curl")
	p.WaitText(wireHeadLine, "Last-Event-ID: it's $(echo 2)")
	p.Until("curl has printed what the wire shows", func() bool {
		printed, _ := os.ReadFile(output)
		return strings.Contains(string(printed), "id: 3\n") &&
			strings.ReplaceAll(string(printed), "\n", `\n`) == p.wireBytes()
	})

	_ = curl.Process.Kill()
	p.openTab("subscribers")
	p.total("subscribers", 2)
}

func sequenceDrawsArrows(p playground) {
	p.giveCursor(1)
	p.openTab("sequence")
	p.Do(aliceOffline)
	p.WaitText(".sequence [data-step=wait]", "then reconnects")
	p.Do(repliesTo(17, 2), aliceOnline)
	p.WaitText(".sequence [data-step=frames]", "notifications 2 … 3")

	// The lifelines that each arrow's ends touch, from left to right, are those that a screen reader is told.
	var wrong []string
	p.Eval(`((lifelines) => [...document.querySelectorAll(".sequence .arrow")].flatMap((arrow) => {
		const box = arrow.getBoundingClientRect(), said = arrow.previousElementSibling.textContent;
		const ends = lifelines.filter((l) => [box.left, box.right].some((x) =>
			Math.abs(x - l.getBoundingClientRect().x) < 3));
		return ends.length === 2 && ends.every((l) =>
			said.toLowerCase().includes(l.textContent.toLowerCase())) ? [] : [said];
	}))([...document.querySelectorAll(".sequence .actors > *")])`, &wrong)
	if len(wrong) > 0 || p.Count(".sequence [data-step=cut] .link-browser") != 1 {
		p.Fatalf("the cut is missing, or these arrows miss their lifelines: %q", wrong)
	}
	p.Click("[data-sequence=boris]")
	p.Wait(".sequence [data-of=boris] [data-step=request]")
	if p.Count(".sequence [data-step=cut]") > 0 {
		p.Fatalf("Alice's cut shows for Boris")
	}
}

func subscribersPileUp(p playground) {
	p.openTab("subscribers")
	p.Do(setTo(`"cleanup":false,"slowReader":"grow"`))
	for leaked := 1; leaked <= 2; leaked++ {
		p.Do(toAlice("drop"))
		p.total("leaked", leaked)
		p.total("subscribers", 2+leaked)
		p.total("timers", 2+leaked)
	}
	p.Do(toAlice("throttle", `"bytesPerSecond":1`), repliesTo(17, 200))
	p.Wait(".subscribers [data-state=over] .gauge .over")
	p.Until("the total is the server's", func() bool {
		held := 0
		for _, sub := range p.State().Subscribers {
			held += sub.Bytes
		}
		return held > 3*200*100 && p.Attr("[data-total=bytes]", "data-n") == fmt.Sprint(held)
	})
}

func panelsFollowTime(p playground) {
	const scrubber = `document.querySelector("[data-time=scrub]")`
	p.giveCursor(1)
	p.Click("[data-time=pause]")
	p.Wait(".timebar[data-paused=true]")
	var paused string
	p.Eval(scrubber+".value", &paused)

	p.Do(setTo(`"cleanup":false`), toAlice("drop"), replyToAlice)
	p.Until("the lab has gone on", func() bool { return len(p.State().Subscribers) == 3 })
	p.WaitFor("+" + scrubber + ".max > " + paused + " + 3")
	showsReplies := func(n int) {
		p.shows(17, n)
		p.WaitText(".strip", fmt.Sprint("cursor ", n))
		p.openTab("log")
		p.WaitFor(fmt.Sprintf(`document.querySelector(".log").innerText.includes("Last-Event-ID: 1") === %t`, n > 1))
		p.openTab("subscribers")
		p.total("leaked", n-1)
		p.openTab("wire")
		p.WaitText(wireBodyLine, fmt.Sprintf(`id: %d\n`, n))
		p.openTab("sequence")
		p.WaitFor(fmt.Sprintf(`document.querySelectorAll(".sequence [data-step=request]").length === %d`, n))
	}
	showsReplies(1)
	p.Click("[data-time=live]")
	showsReplies(2)
	p.WaitFor(scrubber + ".value === " + scrubber + ".max")

	step := func(button string) {
		var from string
		p.Eval(scrubber+".value", &from)
		p.Click("[data-time=" + button + "]")
		p.WaitFor(scrubber + ".value !== " + browsertest.JS(from))
	}
	for !p.Is(scrubber + ".value === " + browsertest.JS(paused)) {
		step("back")
	}
	showsReplies(1)
	step("forward")
	p.WaitFor("+" + scrubber + ".value === " + paused + " + 1")

	p.Eval(scrubber+".focus()", nil)
	p.Key("End")
	showsReplies(2)
	p.Wait(".timebar[data-paused=true]")
	p.press("reply") // an action returns the view to the present
	p.Wait(".timebar[data-paused=false]")
	p.shows(17, 3)
}

func sideOffersEverything(p playground) {
	if p.Count("[data-form], [data-setting]") > 0 {
		p.Fatalf("the first screen shows more than the main buttons")
	}
	p.Click("[data-more]")
	for _, control := range widget.MoreControls {
		if control != "preset" && !slices.Contains(widget.FormsIn(protocol.MenuDrafts), control) {
			p.Wait(fmt.Sprintf("[data-group] [data-form=%s] .note:not(:empty)", control))
		}
	}
	p.openTab("fixes")
	p.Wait("[data-control=preset] .note:not(:empty)")
	for _, setting := range protocol.SettingTable {
		if setting.Menu != protocol.MenuDrafts { // TestControlsUnderMore turns to the assistant's tab
			p.Wait(fmt.Sprintf("[data-group] [data-setting=%s] .note:not(:empty)", setting.Name))
		}
	}
}

func detailsFitAPhone(p playground) {
	p.Viewport(390, 844)
	p.Open(p.site.URL + "/playground?lang=ru") // which has the longer words
	p.ready()
	p.Click("[data-time=pause]")
	p.Wait(".timebar[data-paused=true]")
	p.WaitFor(`((head = document.querySelector(".details-head"), box = head.getBoundingClientRect(),
		buttons = [...head.querySelectorAll("button")]) =>
		box.height < 2.5 * buttons[0].offsetHeight && buttons.every((b) =>
			b.getBoundingClientRect().right <= box.right + 1))()`)
}
