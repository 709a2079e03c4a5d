package drill

import (
	"slices"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/sandbox"
)

// What a step may wait for once the user has asked for an answer.
const (
	Reading Await = "reading" // the page shows the first of its text
	Whole   Await = "whole"   // it shows all that the assistant wrote, and marks it complete
	// Honest is Whole, or else a beginning of the text that is marked incomplete.
	Honest    Await = "honest"
	Cancelled Await = "cancelled" // it marks the answer stopped, and the assistant has stopped too
)

const (
	// AnswerPatience is how long a page gets for an answer. It leaves room to give up after a few waits that grow.
	AnswerPatience = 15 * time.Second
	quickTokenMs   = 10
	// slowTokenMs leaves a drill seconds in which to act on an answer that is still being written.
	slowTokenMs = 100
)

// Answers returns the built-in drills for a reader of streamed answers, in the order in which the course teaches them.
func Answers() []Drill {
	quick, slow := BaseSettings(), BaseSettings()
	quick.TokenMs, slow.TokenMs = quickTokenMs, slowTokenMs
	drill := func(id string, settings protocol.Settings, steps ...Step) Drill {
		return Drill{ID: "answer-" + id, Settings: settings, Steps: append([]Step{{Await: Start}}, steps...)}
	}
	var (
		ask                    = toPage(protocol.Action{Do: protocol.Draft, Room: protocol.Ticket17})
		reading, whole, honest = Step{Await: Reading}, Step{Await: Whole}, Step{Await: Honest}
		cut                    = toPage(protocol.Action{Do: protocol.Cut, AfterTokens: 20})
		abruptCut              = toPage(protocol.Action{Do: protocol.Cut, AfterTokens: 35, Abrupt: true})
	)
	return []Drill{
		drill("post", quick, ask, whole, Step{Await: Rests}),
		drill("lines", quick, toPage(protocol.Action{Do: protocol.Split, Lines: true}), ask, whole),
		drill("letters", quick, toPage(protocol.Action{Do: protocol.Split, Letters: true}), ask, whole),
		drill("whitespace", quick, toPage(protocol.Action{Do: protocol.Split, ChunkBytes: 29}), ask, whole),
		drill("cut", quick, cut, ask, honest),
		drill("error", quick, toPage(protocol.Action{Do: protocol.Crash, AfterTokens: 20}), ask, honest),
		drill("offline", slow, ask, reading, toPage(protocol.Action{Do: protocol.Offline}), honest),
		drill("resume", quick, cut, ask, whole, abruptCut, ask, whole),
		drill("stop", slow, ask, reading, toPage(protocol.Action{Do: protocol.Stop}), Step{Await: Cancelled}),
	}
}

// AboutAnswers says whether the drill asks the page for an answer.
func (d *Drill) AboutAnswers() bool {
	return slices.ContainsFunc(d.Steps, func(s Step) bool { return s.Action != nil && s.Action.Do == protocol.Draft })
}

// AboutTickets says whether the drill holds the page to its list of tickets.
func (d *Drill) AboutTickets() bool {
	return !d.AboutAnswers() || slices.Contains(d.Steps, Step{Await: Right})
}

// judgeAnswer waits until the answer is over, or the page has nothing left in hand, and then looks for a fault.
func (t *trial) judgeAnswer(want Await) (done bool, failure *Failure) {
	w, reader := &t.wait, t.reader()
	if want == Reading && reader.Page.Answer.Text != "" {
		return true, nil
	}
	// A page that looks stuck may have a timer that repeats, so it gets the time of one that is still at work.
	marked := reader.Answer.Verdict != audit.Writing && reader.Answer.Verdict != audit.Stuck
	over := w.held.lasted(marked && t.lab.Settled(), w.now, settleTime)
	idle := t.page.Work == sandbox.Work{} && !t.page.AnswerInHand() && t.lab.Settled()
	hopeless, late := w.idle.lasted(idle, w.now, idleTime), w.now.Sub(w.began) > AnswerPatience
	if !over && !hopeless && !late {
		return false, nil
	}
	reason, n := t.faultInAnswer(want)
	if reason != "" {
		return false, t.answerFailure(reason, n)
	}
	return over || late, nil // the assistant may still be at work, and the panels should show how it ends
}
