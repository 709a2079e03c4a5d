package sim

import (
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/guide"
	"example.com/sselab/app/protocol"
)

func (w *World) answerHintMust(say string) {
	w.T.Helper()
	hint := english(w.T).T("guide." + guide.NextForAnswer(w.Session.Live(), false).Key)
	if !strings.Contains(hint, say) {
		w.T.Errorf("got the hint %q, want %q", hint, say)
	}
}

func TestAnOfflinePageCannotCancelItsDraft(t *testing.T) {
	Run(t, weakened(""), func(w *World) {
		w.Send(askDraft)
		w.untilTokens(5)
		w.Send(offline)
		w.Send(stopNow)
		w.Settle()
		w.storyMust("`DELETE` did not get through", "stopped the draft")
		w.Do(online)
		w.answerHintMust("offline")
		w.expectAnswer(audit.Wasted)
	})
}

func TestARefusalByTheLinkIsNotPutDownToTheServer(t *testing.T) {
	Run(t, weakened(""), func(w *World) {
		w.Do(offline, askDraft)
		w.storyMust("link was offline", "The server gave")
		w.Do(online)
		w.answerHintMust("offline")
	})
}

func TestAFaultForTheNextDraftSparesTheOneInProgress(t *testing.T) {
	for _, fault := range []string{crashDraft, cleanCut, abruptCut} {
		for _, tokens := range []int{5, 30} {
			Run(t, weakened("onCut=stay"), func(w *World) {
				w.Send(askDraft)
				w.untilTokens(tokens)
				w.Send(fault)
				w.Settle()
				w.expectAnswer(audit.Whole)
				w.Do(askDraft)
				w.expectAnswer(audit.Incomplete)
			})
		}
	}
}

func TestAskingWithACutTwiceCutsTheSecondAnswer(t *testing.T) {
	for _, tokens := range []int{0, 5, 45} {
		Run(t, weakened("onCut=repost"), func(w *World) {
			w.Send(cleanCut)
			w.Send(askDraft)
			w.untilTokens(tokens)
			w.Send(cleanCut)
			w.Pass(100 * time.Millisecond) // a token or two cross the network meanwhile
			w.Send(askDraft)
			w.Settle()
			w.expectAnswer(audit.PaidTwice)
		})
	}
}

func TestTheStoryTellsOfAnErrorEventOnlyIfOneWasSent(t *testing.T) {
	Run(t, weakened("draftEnd=no-error onCut=stay"), func(w *World) {
		w.Do(crashDraft, askDraft)
		w.storyMust("sent an `error` event", "stream had ended")
		w.answerHintMust("assistant failed")
		w.Do(crashDraft, cleanCut, askDraft)
		w.storyMust("stream had ended", "sent an `error` event")
	})
}

func TestTheStoryStopsPromisingAFaultThatHasStruck(t *testing.T) {
	Run(t, weakened("onCut=repost"), func(w *World) {
		w.Do(cleanCut)
		w.Send(askDraft)
		w.untilTokens(5)
		w.Send(crashDraft)
		w.Settle()
		n := w.narrator("en")
		n.AnswersOnly = true
		if story := n.Story(); w.Alice().Answer.Status != protocol.DraftFailed || strings.Contains(story, "will") {
			t.Errorf("the draft is %s, and the story is %q", w.Alice().Answer.Status, story)
		}
	})
}
