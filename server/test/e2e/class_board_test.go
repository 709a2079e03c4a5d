package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/class"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/classtest"
	"example.com/sselab/server/test/require"
)

func learnerRow(l classtest.Learner) string { return fmt.Sprintf("[data-learner=%q]", l.ID) }

func wantOffScreen(p *browsertest.Tab, secret string) {
	p.WaitFor(fmt.Sprintf(`!(location.href + document.documentElement.outerHTML +
		[...document.querySelectorAll("input, textarea")].map((e) => e.value)).includes(%s)`, browsertest.JS(secret)))
}

// makeClass goes through /teach on a server that wants a secret.
func makeClass(t *testing.T, p *browsertest.Tab, siteURL, secret string) classtest.Class {
	p.Open(siteURL + "/teach")
	p.Type(controlNamed("title"), "Networks <b>101</b>")
	p.Click(controlNamed("create"))
	p.Type(controlNamed("secret"), "a guess")
	p.Key("Enter")
	p.Wait("[data-refusal=wrong-secret]")
	p.Type(controlNamed("secret"), secret)
	p.Eval(`[1, 2].forEach(() => document.querySelector("[data-control=create]").click())`, nil)
	p.WaitText("[data-board=live] h1", "Networks <b>101</b>")
	p.WaitFor(`document.querySelector(".poster img").naturalWidth > 0`)
	code := class.CleanCode(p.Text("[data-class=code]"))
	p.Click(controlNamed("teacher-link"))
	p.Click(controlNamed("show-link"))
	key, isLink := strings.CutPrefix(p.Text("[data-class=secret]"), siteURL+"/teach/"+code+"#")
	if !isLink {
		p.Fatalf("the teacher's link leads elsewhere")
	}
	p.Key("Escape")
	wantOffScreen(p, key)
	return classtest.Existing(t, siteURL, code, key)
}

func TestATeacherRunsAClassFromTheBoard(t *testing.T) {
	t.Parallel()
	const secret, markup = "open sesame", `<img src=x onerror=alert(1)>`
	options := withClasses(t, classes.Config{Secret: secret})
	lab := browsertest.Serve(t, browsertest.Options{Site: options})
	p := browsertest.Chromium.NewTab(t)
	c := makeClass(t, p, lab.URL, secret)
	if made := options.Classes.Stats().Stored; made != 1 {
		t.Errorf("a double press made %d classes", made)
	}

	anna, zoya := c.Join(markup), c.Join("Зоя")
	anna.Report("reconnect", progress.Record{Step: 1, Prediction: 1})
	zoya.Report("reconnect", progress.Record{Step: 1, Prediction: 3})
	zoya.Report(progress.Editor, progress.Record{Drills: map[string]progress.Drill{"drop": {Failing: true, At: 1}}})
	p.WaitText(learnerRow(anna)+" th", markup)
	p.Until("the one who is stuck comes first", func() bool { // a learner is present only for a while
		zoya.CheckIn(class.CheckIn{Place: &class.Place{Lesson: "reconnect", Step: 1, Steps: 2, Hints: 1, Stuck: true}})
		return slices.Contains(p.Texts("[data-learner]:first-child .note"),
			"Stuck · Step\u00a02\u00a0of\u00a04 · 1\u00a0hint")
	})
	p.WaitText("[data-drill=drop]", "The stream is cut")

	p.Wait("[data-votes=reconnect]:has([data-answer=nobody][data-count='1'])" +
		":has([data-answer=replay][data-count='1']):not(:has([data-right=true]))")
	p.Click(controlNamed("reveal"))
	p.Wait("[data-answer=replay][data-right=true]")
	p.Click(controlNamed("reveal"))
	p.WaitGone("[data-right=true]")

	p.Click(controlNamed("choose-lessons"))
	p.Click(controlNamed("lesson-window"))
	p.Click(controlNamed("save-lessons"))
	p.Wait("[data-tally=window]")
	anna.Report("reconnect", progress.Record{Step: 3, Prediction: 1, Done: true})
	p.WaitText(learnerRow(anna), "+1 other")
	p.WaitText(learnerRow(anna), "0 of 1 chosen")
	anna.CheckIn(class.CheckIn{Place: &class.Place{Lesson: "reconnect", Steps: 2, Ready: true}})
	p.WaitText(learnerRow(anna), "Voted")
	p.WaitText("[data-tally=reconnect]", "not chosen")
	p.Select(controlNamed("question"), "window")
	p.Click(controlNamed("invite"))
	p.Wait("[data-invited=window]")
	if got := anna.CheckIn(class.CheckIn{}); got.Invitation.Lesson != "window" || len(got.Lessons) != 1 {
		t.Errorf("a learner is told %+v", got)
	}

	p.Click(learnerRow(anna) + " button")
	p.Type(controlNamed("new-name"), "Зоя")
	p.Key("Enter")
	p.Wait("dialog [data-refusal=name-taken]")
	p.Type(controlNamed("new-name"), "Anna")
	p.Click(controlNamed("rename"))
	p.WaitText(learnerRow(anna)+" th", "Anna")

	p.Click(controlNamed("hide-names"))
	openBoard(p, c, "?lang=ru")
	wantOffScreen(p, c.Key)
	p.Click(learnerRow(zoya) + " button")
	p.WaitText("dialog[open] h2", "Учащийся 2")
	wantOffScreen(p, "Зоя")
	unfoldAndPress(p, "remove")
	p.WaitGone(learnerRow(zoya))

	p.Viewport(1366, 768)
	p.Select(controlNamed("question"), "incident")
	p.Click(controlNamed("enlarge-votes"))
	p.Wait("dialog[open] [data-votes=incident]")
	p.WaitFor(`((d) => d.scrollHeight <= d.clientHeight)(document.querySelector("dialog[open]"))`)
	p.Key("Escape")
	p.WaitGone("dialog[open]")

	p.Click(controlNamed("settings"))
	unfoldAndPress(p, "delete")
	p.Wait(controlNamed("create"))
	p.WaitGone("[data-class]")
	p.Eval("history.back()", nil)
	p.Wait("[data-board=ended] [data-refusal=no-such-class]")
	if status := c.Try("GET", "/board", nil).Status; status != 404 {
		t.Errorf("the deleted class's board answers %d", status)
	}
}

func TestTheBoardSurvivesTheFaultsThatTheCourseTeaches(t *testing.T) {
	t.Parallel()
	browsertest.InBothIfWide(t, func(t *testing.T, b browsertest.Browser) {
		lab, faults := serveWithClassFaults(t)
		c, p := classtest.New(t, lab.URL), b.NewTab(t)
		p.Open(lab.URL + "/teach/" + c.Code + "#" + c.Key[1:])
		p.Wait("[data-board=ended] [data-refusal=wrong-key]")
		p.Eval("location.hash = "+browsertest.JS(c.Key), nil)
		p.Wait("[data-board=live]")

		cut := func(s *faultyStream) { s.cut() }
		for _, fault := range []struct {
			name  string
			begin func()
		}{
			{"a cut, and then 502", func() { faults.refuse("/events"); faults.eachStream(cut) }},
			{"a failed reread", func() { faults.refuse("/board") }},
			{"a half-open stream", func() { faults.eachStream(func(s *faultyStream) { s.dead = true }) }},
		} {
			p.Eval(`window.admitted = false, new MutationObserver(() => {
				admitted ||= document.querySelector("[data-board=behind] [role=status] .notice") !== null
			}).observe(document.body, {subtree: true, childList: true, attributes: true})`, nil)
			fault.begin()
			missed := c.Join(fault.name)
			p.WaitFor("admitted")
			faults.refuse()
			p.Wait("[data-board=live] " + learnerRow(missed))
		}

		p.Click(controlNamed("enlarge-votes"))
		faults.refuse("/board")
		c.Join("behind the enlarged votes")
		p.Wait("dialog[open] [role=status] .notice")
		faults.refuse()

		c.Try("DELETE", "", nil)
		p.Wait("[data-board=ended] [data-refusal=no-such-class]")
		wantOffScreen(p, "a half-open stream")
	})
}

func TestTheBoardRedrawsOnlyTheLearnerWhoChanged(t *testing.T) {
	t.Parallel()
	lab, _ := serveWithClassFaults(t)
	c, p := classtest.New(t, lab.URL), browsertest.Chromium.NewTab(t)
	var last classtest.Learner
	size := require.Count(30, 300)
	for i := range size {
		last = c.Join(fmt.Sprintf("Learner %03d", i))
	}
	openBoard(p, c, "")
	p.WaitText("[data-count=joined]", fmt.Sprint(size))
	p.Eval(`window.touched = new Set(), new MutationObserver((changes) => {
		for (const {target} of changes) touched.add((target.closest ? target : target.parentElement).closest("tr"))
	}).observe(document.querySelector(".learners"), {subtree: true, childList: true, characterData: true})`, nil)
	last.Report("reconnect", progress.Record{Step: 3, Prediction: 1, Done: true})
	p.WaitText(learnerRow(last)+" td:nth-of-type(2)", "1")
	p.WaitFor("touched.size === 1")
}
