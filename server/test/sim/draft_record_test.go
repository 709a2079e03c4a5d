package sim

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

const stopNow = `{"do":"stop","reader":"alice"}`

func (w *World) untilTokens(n int) {
	w.T.Helper()
	w.Until("the page has its tokens", func() bool { return w.Alice().Page.Answer.Heard >= n })
}

func TestAStopByHandIsRepeatedOnTheSameTokenOverASlowNetwork(t *testing.T) {
	var link, shown string
	Run(t, weakened("onStop=close"), func(w *World) {
		w.Send(askDraft)
		w.untilTokens(35)
		w.Send(stopNow)
		w.Settle()
		link, shown = w.link(), w.Alice().Page.Answer.Text

		w.Do(set(`"onStop":"cancel"`))
		c := w.runAgain()
		before, after := c.Before.Readers[protocol.Alice.Index()].Answer, c.After.Readers[protocol.Alice.Index()].Answer
		if before.Verdict != audit.Wasted || after.Verdict != audit.Stopped ||
			after.Shown != before.Shown || after.Paid >= before.Paid {
			t.Errorf("before %+v, after %+v", before, after)
		}
	})
	// A mark takes longer to come back than a token to be written, so some of the page's facts are always held.
	Run(t, Options{MaxLag: 200 * time.Millisecond}, func(w *World) {
		w.replay(link)
		if w.expectAnswer(audit.Wasted); w.Alice().Page.Answer.Text != shown {
			t.Errorf("the link shows %q, and the original %q", w.Alice().Page.Answer.Text, shown)
		}
	})
}

func TestAnAnswerComesBackAfterAnInterruption(t *testing.T) {
	for name, interrupt := range interruptions {
		t.Run(name, func(t *testing.T) {
			o := weakened("onCut=repost")
			o.Store = Storage{}
			Run(t, o, func(w *World) {
				w.Do(cleanCut)
				w.Send(askDraft)
				w.untilTokens(5)
				interrupt(w, o.Config)
				w.Until("it is restored", func() bool { return !w.Session.Paused() && w.Session.Steady() })
				w.Settle()
				w.expectAnswer(audit.PaidTwice)
			})
		})
	}
}

func TestAnAnswerTakesAConnectionOnlyWhileItIsRead(t *testing.T) {
	for name, end := range map[string]func(*World){
		"its end": func(w *World) { w.Settle() },
		"reset":   func(w *World) { w.Do("!" + reset) },
		"reload":  func(w *World) { w.Send(`{"do":"reload","reader":"alice"}`) },
	} {
		t.Run(name, func(t *testing.T) {
			Run(t, weakened("tokenMs=1000"), func(w *World) {
				w.Do(`{"do":"tabs","reader":"alice","count":3}`)
				w.Send(askDraft)
				if w.untilTokens(1); w.Session.Streams() != 6 || !w.Session.Live().PoolFull() {
					t.Errorf("while it is read, the lab counts %d streams", w.Session.Streams())
				}
				end(w)
				w.Pass(time.Second)
				for _, stream := range w.Session.Live().DraftStreams {
					if stream.Ended == "" {
						t.Errorf("stream %d is still open", stream.Number)
					}
				}
				if w.Session.Live().PoolFull() || w.Session.Streams() != 2+w.Alice().Page.Tabs {
					t.Errorf("afterwards, the lab counts %d streams", w.Session.Streams())
				}
			})
		})
	}
}

func TestAnAnswerWaitsForAFreeConnection(t *testing.T) {
	Run(t, weakened(""), func(w *World) {
		w.Do(`{"do":"tabs","reader":"alice","count":4}`, askDraft)
		w.expectAnswer(audit.Writing)
		w.Do(`{"do":"tabs","reader":"alice","count":0}`)
		w.expectAnswer(audit.Whole)
	})
}

func TestAskingAgainCancelsTheAnswersBefore(t *testing.T) {
	o := weakened("")
	o.MaxLag = 50 * time.Millisecond
	Run(t, o, func(w *World) {
		for range 3 { // each comes before the POST of the last has been answered
			w.Session.Do(w.parse(askDraft), nil)
		}
		w.Settle()
		if w.expectAnswer(audit.Whole); w.Alice().Counts.Drafts.Cancelled != 2 {
			t.Errorf("got %+v", w.Alice().Counts.Drafts)
		}
	})
}

func TestCurlUsesUpNoFaultThatIsMeantForThePage(t *testing.T) {
	for _, fault := range []string{cleanCut, crashDraft} {
		Run(t, weakened("onCut=stay"), func(w *World) {
			w.Do(fault)
			if body := w.fetchOutside("POST", "/drafts", `{"room":"ticket-17"}`).Body; !strings.Contains(body, "done") {
				t.Errorf("after %s, curl got %s", fault, body)
			}
			w.Do(askDraft)
			if w.expectAnswer(audit.Incomplete); w.Alice().Counts.Drafts.Begun != 1 {
				t.Errorf("got %+v", w.Alice().Counts.Drafts)
			}
		})
	}
}

// fetchOutside calls one of Alice's routes as a client that is no page.
func (w *World) fetchOutside(method, route, body string) (response platform.Response) {
	request := platform.Request{Method: method, URL: "/labs/" + w.Session.LabID() + "/alice" + route, Body: body}
	_ = w.Await(func(done func(error)) {
		w.Browser.Fetch(request, func(r platform.Response) {
			response = r
			done(nil)
		})
	})
	return response
}

func TestSteppingBackShowsTheAnswerAsItWas(t *testing.T) {
	Run(t, weakened("onCut=repost"), func(w *World) {
		w.Do(cleanCut, askDraft)
		history, lengths := w.Session.History(), map[int]bool{}
		first, last := history.Range()
		for position := first; position <= last; position += 5 {
			history.Seek(position)
			alice := history.View().Reader(protocol.Alice)
			lengths[len(alice.Page.Answer.Text)] = true
			if alice.Page.Answer.Heard > alice.Answer.Paid {
				t.Fatalf("at %d the page is ahead of the assistant: %+v, %+v",
					position, alice.Page.Answer, alice.Answer)
			}
		}
		history.Seek(last)
		if got := history.View().Reader(protocol.Alice).Answer; len(lengths) < 20 ||
			!reflect.DeepEqual(got, w.Alice().Answer) {
			t.Errorf("saw %d lengths of text, and at the end %+v", len(lengths), got)
		}
	})
}
