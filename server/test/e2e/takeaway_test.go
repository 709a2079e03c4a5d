package e2e

import (
	"strings"
	"testing"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
)

func TestTakeawayCodeCanBeChosenCopiedAndFollowed(t *testing.T) {
	t.Parallel()
	s, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	p.OpenLessonAt(s.URL, "slow-reader?lang=ru", lesson.Place{Answer: "server", Goals: 4})
	p.Wait(".ending [data-control=copy]:enabled")
	p.WaitText(".listing", "res.destroy()")
	p.Click("[data-tab=go]")
	p.WaitText(".listing", "func (s *server) send(")

	p.Eval(`document.addEventListener("copy", (event) => { window.copied = event.target.value })`, nil)
	p.Click("[data-control=copy]")
	p.WaitText("[data-control=copy]:focus", "Скопировано")
	var copied string
	p.Eval("window.copied", &copied)
	const start = "// Отправитель никогда не ждёт получателя."
	if !strings.HasPrefix(copied, start) || !strings.Contains(copied, "{\n\tif len(sub.queue) > maxQueuedBytes {\n") {
		t.Errorf("copied:\n%s", copied)
	}

	p.Open(s.URL + p.Attr(".listing a", "href"))
	p.WaitText(".line:target", start)
}
