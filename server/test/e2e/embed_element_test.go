package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/server/test/browsertest"
)

const finishedRestart = "sselab1~restart.3.1.1~~"

func elementPage(lab *browsertest.Site, attributes string) string {
	return fmt.Sprintf(`<script async src="%s/embed.js"></script>
		<div style="width:700px"><sse-lab %s></sse-lab></div>`, lab.At("localhost"), attributes)
}

func (p coursePage) restore(saved string) {
	p.Eval(`document.querySelector("sse-lab").restore(`+browsertest.JS(saved)+`)`, nil)
}

// storeInFrame leaves progress in the frame's storage as an earlier visit would, and loads the host page again.
func (p coursePage) storeInFrame(saved string) {
	p.hear(`m.type === "ready"`)
	p.Frame("iframe").Eval(`localStorage.setItem("sselab.progress", `+browsertest.JS(saved)+`)`, nil)
	p.Reload()
	p.hear(`m.type === "ready"`)
}

func TestElementCanBeHiddenAndNamesItsFrame(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	const style = `<style>.gone { display: none }</style>`
	p := openCoursePage(t, browsertest.Chromium, style+elementPage(lab, `lesson="restart"`))
	p.hear(`m.type === "ready"`)
	if title := p.Attr("iframe", "title"); !strings.Contains(title, builtInLesson(t, "restart").Title) {
		t.Errorf("the frame is titled %q", title)
	}
	p.Eval(`window.lab = document.querySelector("sse-lab")`, nil)
	for _, c := range []struct {
		change string
		shown  bool
	}{{`lab.hidden = true`, false}, {`lab.hidden = false`, true}, {`lab.className = "gone"`, false}} {
		if shown := p.Is(`(` + c.change + `, lab.offsetWidth === 700)`); shown != c.shown {
			t.Errorf("after %s, it is shown: %t", c.change, shown)
		}
	}
	if !p.Is(`((frame) => (lab.title = "Week 3", frame.isConnected && frame.title === "Week 3"))(lab.firstChild)`) {
		t.Error("a title of the host's did not reach the frame, or loaded it again")
	}
}

func TestEmbedKeepsTheFocusAfterStart(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	for path, focused := range map[string]string{"lessons/restart": ".current h2", "playground": "main"} {
		p := openCoursePage(t, browsertest.Chromium, embedFrame(lab, path, ""))
		p.hear(`m.type === "ready"`)
		f := p.Frame("iframe")
		f.Eval(`document.querySelector("`+embedStart+`").focus()`, nil)
		p.Key("Enter")
		f.Wait("html[data-frontend=running] " + focused + ":focus")
		p.Close()
	}
}

func TestLearnersAtOneComputerDoNotShareProgress(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, elementPage(lab, `lesson="restart"`))
	p.storeInFrame(finishedRestart)
	f := p.Frame("iframe")
	if text := f.Text(".current"); !strings.Contains(text, "You have finished") || strings.Contains(text, "Predict") {
		t.Errorf("with the lesson done, it shows %q before Start", text)
	}

	p.start("iframe").Wait("[data-state=finished]")
	p.restore("") // the host is slow
	waitStep(f, "predict", "predicting")
	p.restore("sselab1~restart.2.1.0~~")
	waitStep(f, "fix", "working")
	pressLesson(f, "hint")
	p.restore("")
	waitStep(f, "predict", "predicting")
	f.SolveStep()
	if m := p.hear(`m.type === "progress" && m.step === 1`); !strings.Contains(m.Saved, ".0.T") {
		t.Errorf("the new learner's progress is %+v", m)
	}
	if !f.Is(`localStorage.getItem("sselab.progress") === ` + browsertest.JS(finishedRestart)) {
		t.Error("the browser's own progress has changed")
	}

	p.Reload()
	p.hear(`m.type === "ready"`)
	p.restore("sselab1~restart.3")
	f = p.start("iframe")
	f.Wait("[data-notice=unreadable-progress]")
	if state := f.LessonState(); state != "predicting" || p.Is(`heard.some((m) => m.type === "complete")`) {
		t.Errorf("after a damaged restore the lesson is %s, or the host heard complete", state)
	}
}

func TestManualsExampleKeepsProgressOnASlowServer(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../../docs/embedding.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)## The element.*?```js\n(.*?)```").FindSubmatch(manual)[1]
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, elementPage(lab, `lesson="restart"`)+`<script type="module">
		const loadFromYourServer = () => new Promise((resolve) => window.answer = resolve);
		const saveToYourServer = (saved) => window.stored = saved;
		`+string(example)+`</script>`)
	p.storeInFrame(finishedRestart)
	f := p.start("iframe")
	if state := f.LessonState(); state != "predicting" {
		t.Fatalf("while the server is silent, the lesson is %s", state)
	}
	f.SolveStep()
	p.WaitFor(`window.stored?.includes("restart.1.")`)
	p.Eval(`answer("sselab1~restart.2.1.0~~")`, nil)
	p.WaitFor(`window.stored.includes("restart.2.")`)
}

func TestEmbedWarnsThatBlockedStorageLosesTheLesson(t *testing.T) {
	t.Parallel()
	const warning = "[data-notice=progress-not-kept]"
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, embedFrame(lab, "lessons/restart", `sandbox="allow-scripts"`))
	f := p.start("iframe")
	reachBreak(f)
	wantInView(t, f, warning)
	p.post(`{sselab: 1, type: "restore", saved: ""}`)
	f.WaitGone(warning)
	waitStep(f, "break", "working") // it was this learner's own work
}

func TestResetInAnEmbedBringsItsScenarioBack(t *testing.T) {
	t.Parallel()
	run, err := script.Encode(script.Script{Settings: protocol.Basic(), Steps: []script.Step{
		{Action: protocol.Action{Do: protocol.Reply, Room: protocol.Ticket17, Count: 7}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, embedFrame(lab, "playground#run="+run, ""))
	f := p.start("iframe")
	p.hear(`m.type === "started"`)
	f.Click("[data-control=reply]")
	f.WaitText("[data-reader=alice]", "8 replies")
	f.Click("[data-control=reset]")
	f.WaitText("[data-reader=alice]", "7 replies")
}

func TestEmbedsBarFitsANarrowPhone(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, embedFrame(lab, "lessons/restart?lang=ru", `width="320"`))
	p.hear(`m.type === "ready"`)
	p.post(`{sselab: 1, type: "restore", saved: ""}`) // it makes the link longer
	f := p.Frame("iframe")
	f.Wait("html[data-progress=host]")
	wantNoSidewaysScroll(t, f)
}

func TestAuditAloneShowsTheVerdicts(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, embedFrame(lab, "playground?panels=audit", ""))
	f := p.start("iframe")
	p.act(`{do: "blackhole", reader: "alice"}`)
	p.act(`{do: "reply", room: "ticket-17"}`)
	f.WaitText(".verdicts [data-reader=alice]", "Stale")
	f.WaitText(".verdicts [data-reader=boris]", "In sync")
}
