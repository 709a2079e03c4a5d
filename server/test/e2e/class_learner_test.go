package e2e

import (
	"testing"

	"example.com/sselab/app/class"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/classtest"
)

func votesIn(board class.Board, lessonID string) (votes int) {
	for _, tally := range board.Tallies {
		for _, n := range tally.Votes {
			if tally.ID == lessonID {
				votes += n
			}
		}
	}
	return votes
}

func TestTwoLearnersShareAComputer(t *testing.T) {
	t.Parallel()
	lab, faults := serveWithClassFaults(t)
	p := browsertest.Chromium.NewTab(t)
	p.Open(lab.URL + "/lessons/window")
	p.SolveStep() // by someone who is in no class
	if n := faults.seen(); n > 0 {
		t.Errorf("without a class there were %d requests about one", n)
	}

	c := classtest.New(t, lab.URL)
	c.Change(class.Change{Lessons: &[]string{"reconnect", "window"}})
	p.Open(lab.URL + "/join")
	p.Type(controlNamed("class-code"), "0000")
	p.Key("Enter")
	p.Wait("[data-refusal=not-a-code]")
	p.Type(controlNamed("class-code"), " "+class.ShowCode(c.Code))
	p.Key("Enter")
	p.WaitText(".disclosure", "Your teacher will see")
	p.Wait(controlNamed("count-earlier") + ":not(:checked)")
	returnCode := joinAs(p, "Anna")
	p.WaitFor(`document.querySelectorAll("[data-lesson-link]").length === 2`)

	c.Change(class.Change{Invite: new("reconnect")})
	p.Wait("[data-invitation=reconnect]")
	p.Wait("[data-class=joined]") // an invitation moves nobody
	p.WaitFor(`document.querySelector("[data-invitation]").getBoundingClientRect().top >=
		document.querySelector(".class-bar").getBoundingClientRect().bottom`)
	p.Click(controlNamed("accept"))
	p.WaitText(".whereabouts", "Lesson 1 of 2")
	p.Click(controlNamed("stuck"))
	c.AwaitBoard("Anna is stuck", func(b class.Board) bool { return b.Learners[0].Stuck })
	p.WaitGone("[data-invitation]")

	faults.refuse("/me")
	p.Click("[data-answer=replay]")
	p.WaitText("[data-class-status=offline]", "will be sent later")
	p.Click("[data-dialog=membership]")
	p.WaitText(controlNamed("sign-out"), "without sending")
	p.Key("Escape")
	p.Click("[data-press=next]")
	p.Click(controlNamed("stuck") + "[data-raised=false]")
	p.Reload()
	p.WaitText("[data-class-status=offline]", "will be sent later")
	p.WaitText(controlNamed("stuck"), "Help requested")
	faults.refuse()
	p.Wait("[data-class-status=sent]")
	if board := c.Board(); votesIn(board, "reconnect") != 1 || votesIn(board, "window") != 0 {
		t.Errorf("the class holds %+v", board.Tallies)
	}

	p.Click("[data-dialog=membership]")
	p.Click(controlNamed("sign-out"))
	p.WaitGone(".class-bar")
	p.Wait("[data-lesson=reconnect][data-state=predicting]")
	p.Open(lab.URL + "/join/" + c.Code)
	p.Type(controlNamed("name"), "anna")
	p.Key("Enter")
	p.Wait("[data-refusal=name-taken]")
	p.Click(controlNamed("count-earlier"))
	joinAs(p, "Timur")
	if board := c.Board(); votesIn(board, "reconnect") != 1 || votesIn(board, "window") != 1 {
		t.Errorf("with the earlier progress, the class holds %+v", board.Tallies)
	}
	p.Click("[data-dialog=membership]")
	unfoldAndPress(p, "leave")

	p.Click(controlNamed("other-way-in"))
	p.Type(controlNamed("return-code"), returnCode)
	p.Key("Enter")
	p.WaitText("[data-class-status=sent]", "Anna")
	p.Click("[data-lesson-link=reconnect]")
	p.Wait("[data-lesson=reconnect][data-state=working]")
	learners := c.Board().Learners
	if len(learners) != 1 {
		t.Fatalf("after Timur has left, the class has %+v", learners)
	}

	c.Try("DELETE", "/learners/"+learners[0].ID, nil)
	p.Wait("[data-ended=removed]")
	p.Open(lab.URL + "/join/" + c.Code)
	p.WaitText("[data-class=ended]", "To join again")
	p.Click(controlNamed("keep-progress"))
	p.Wait(controlNamed("name"))
	p.WaitGone(".class-bar")
	p.Open(lab.URL + "/lessons/reconnect")
	p.Wait("[data-lesson=reconnect][data-state=working]")
}

func TestAnEmbedAsksWhoIsLearningWhenItsHostKeepsProgress(t *testing.T) {
	t.Parallel()
	const restoreNothing = `{sselab: 1, type: "restore", saved: ""}`
	lab, _ := serveWithClassFaults(t)
	c := classtest.New(t, lab.URL)
	p := openCoursePage(t, browsertest.Chromium, embedFrame(lab, "lessons/reconnect?class="+c.Code, ""))
	f := p.start("iframe")
	f.WaitText(".newcomer", joinAs(f, "Anna"))
	f.Click(controlNamed("noted"))
	f.WaitGone(".newcomer")

	p.Reload()
	p.hear(`m.type === "ready"`)
	p.post(restoreNothing)
	p.Frame("iframe").Wait("html[data-progress=host]")
	p.start("iframe").WaitText(controlNamed("continue-as"), "Anna")

	// A slow host sends another learner's progress only after Start.
	p.Reload()
	p.start("iframe").WaitText("[data-class-status=sent]", "Anna")
	finished := progress.Progress{"reconnect": {Step: 3, Prediction: 1, Done: true}}
	p.post(`{sselab: 1, type: "restore", saved: ` + browsertest.JS(finished.Compact()) + `}`)
	p.Frame("iframe").Wait("html[data-frontend=waiting]")
	f = p.start("iframe")
	f.WaitText(controlNamed("continue-as"), "Anna")
	if anna := c.Board().Learners[0]; anna.Done > 0 {
		t.Errorf("Anna has inherited a result: %+v", anna)
	}
	p.post(restoreNothing)
	f.Wait("html[data-progress=host]")
	f.Click(controlNamed("continue-as"))
	f.LessonState()
	f.Click("[data-answer=replay]")
	c.AwaitBoard("Anna has voted", func(b class.Board) bool {
		return votesIn(b, "reconnect") == 1 && b.Learners[0].Ready
	})
	f.Click("[data-press=next]")
	c.AwaitBoard("Anna works", func(b class.Board) bool { return b.Learners[0].Step == 1 && !b.Learners[0].Ready })

	p.post(restoreNothing) // the next learner
	f = p.Frame("iframe")
	f.Wait("html[data-frontend=waiting]")
	f = p.start("iframe")
	f.Wait(controlNamed("name"))
	f.Click(controlNamed("decline"))
	f.Wait("[data-class-status=outside]")
	f.Wait("[data-lesson][data-state=predicting]")
}
