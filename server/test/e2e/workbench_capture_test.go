package e2e

import (
	"strings"
	"testing"

	"example.com/sselab/app/capture"
	"example.com/sselab/server/test/browsertest"
)

// chooseFile gives the workbench a file whose content is a JavaScript expression.
func chooseFile(p *browsertest.Tab, content string) {
	p.Eval(`(() => {
		const input = document.querySelector("[data-bench=file]"), chosen = new DataTransfer();
		chosen.items.add(new File([`+content+`], "saved.txt"));
		input.files = chosen.files;
		input.dispatchEvent(new Event("change"));
	})()`, nil)
}

func modelAnswer(tokens ...string) string {
	var stream strings.Builder
	for _, token := range tokens {
		stream.WriteString(`data: {"id":"chatcmpl-` + strings.Repeat("x", 200) + `","choices":[{"delta":{"content":` +
			browsertest.JS(token) + "}}]}\n\n")
	}
	return stream.String()
}

func TestWorkbenchWithCaptures(t *testing.T) {
	t.Parallel()
	p, _ := openWorkbench(t, browsertest.Chromium)

	// A pasted answer is too long to send, and is explained all the same.
	sentence := strings.Repeat("one two ", 30)
	pasted := "HTTP/2 200\ncontent-type: text/event-stream\ncache-control: no-cache\n\n" +
		modelAnswer(strings.SplitAfter(sentence, " ")...) + "data: [DONE]\n\n"
	p.Type(benchText, pasted)
	p.WaitText("[data-findings=none]", "sselab check URL")
	p.WaitText("[data-bench=measure]", "too long to send")
	p.WaitFor(`document.querySelector(".bench-joined").textContent === ` + browsertest.JS(sentence))
	if spaces := p.Count(".bench-joined .space"); spaces != 60 {
		t.Errorf("%d spaces are marked, want 60", spaces)
	}

	p.Click("[data-lang=ru]")
	p.WaitText("[data-findings=none]", "62 события")
	p.WaitFor(benchHolds(pasted))

	// A file from PowerShell, and then one that is refused, which leaves the first in place.
	chooseFile(p, `Uint16Array.from("\uFEFFdata:Hi\r\n\r\ndata: you\r\nlost\r\n\r\n", (c) => c.charCodeAt(0))`)
	p.WaitText("[data-findings=failure] li:first-child", "Строка 4 теряется")
	p.Wait("[data-finding=eaten-space]")
	chooseFile(p, `new Uint8Array(3 << 20)`)
	p.WaitText("[data-bench=warning]", "1 МиБ")
	p.WaitText(".bench-lines [data-rule=unknown]", `lost\r\n`)

	// The longest paste stays out of the text box, outlives a reload, and a finding leads to its last line.
	event := modelAnswer("a")
	p.Type(benchText, strings.Repeat(event, capture.MaxBytes/len(event)-1)+"the last line\n")
	p.Wait(benchText + "[data-preview=true]")
	p.Key("x")
	p.WaitText("[data-bench=warning]", "слишком велик для правки")
	p.Reload()
	p.Click("[data-finding=bare-line] [data-bench=locate]")
	p.WaitText(".bench-lines [data-marked=true]:focus", "the last line")
	if rows := p.Count(".workbench tr"); rows > 100 {
		t.Errorf("the page has %d rows", rows)
	}
	p.Click("[data-bench=clear]")
	p.Wait("[data-findings=unread]")
	p.WaitFor(benchHolds(""))
}
