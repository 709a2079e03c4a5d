package sim

import (
	"strings"
	"testing"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

const (
	compressAlice = `{"do":"compress","reader":"alice"}`
	reopenAlice   = `{"do":"reopen","reader":"alice","behind":2}`
)

func (w *World) storySays(words string) bool {
	return strings.Contains(w.narrator(i18n.English).Story(), words)
}

func TestGzipHoldsThePagesEventWhileCurlPrintsIt(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		defer w.mustBeWhole()()
		printed := func() string { return w.Session.Live().Curl(protocol.Alice).Delivered() }
		w.Do(compressAlice, `{"do":"curl","reader":"alice"}`, reply)
		w.want(audit.CatchingUp, w.Alice().Counts.Received == 0, strings.Contains(printed(), "id: 1\n"),
			w.Session.Live().Stream(w.Alice().Stream).Gzipped(), w.storySays("The compressor holds it"))
		w.Do(`{"do":"curl","reader":"alice","compressed":true}`, reply)
		w.want(audit.CatchingUp, printed() == "")

		w.Do(`{"do":"preset","name":"production"}`)
		c := w.runAgain()
		w.want(audit.InSync, c.Before.Readers[0].Counts.Received == 0, w.Alice().Counts.Received == 2,
			strings.Contains(printed(), "event: notification"))
	})
}

func TestOnlyAPageThatCountsEveryEventIsHarmedByRepeats(t *testing.T) {
	for onNotify, want := range map[string]struct {
		verdict audit.Verdict
		shows   uint64
		story   string
	}{
		protocol.OnNotifyCount:     {audit.Stale, 5, "replays 2 notifications (2–3). Alice's page counted"},
		protocol.OnNotifyCountOnce: {audit.InSync, 3, "did not count it again"},
		protocol.OnNotifyReread:    {audit.InSync, 3, "its cursor `1` in the URL"},
	} {
		Run(t, on(protocol.Basic().With(protocol.Patch{{Name: "onNotify", Value: onNotify}})), func(w *World) {
			defer w.mustBeWhole()()
			w.Do(replies(17, 3), reopenAlice)
			w.want(want.verdict, w.Alice().Counts.Repeated == 2, w.Alice().Page.Tickets[0].Seq == want.shows,
				w.storySays(want.story))
		})
	}
}

func TestARereadCorrectsACountThatIsTooHigh(t *testing.T) {
	Run(t, on(protocol.Production()), func(w *World) {
		w.Do(set(`"onNotify":"count"`), replies(17, 3), reopenAlice)
		w.want(audit.Stale)
		w.Do(set(`"onNotify":"reread"`), reply)
		w.want(audit.InSync, w.Alice().Counts.Discarded == 0, w.Alice().Counts.WentBack == 0)
	})
}

func TestAStormIsWaitedForAndRunsTheSameAgain(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		defer w.mustBeWhole()()
		w.Do(`{"do":"crowd","size":300}`, restart)
		stormed := w.Session.Live().Crowd
		w.want(audit.InSync, !stormed.Storming, stormed.Out() == 90, w.storySays("90 still had no stream"))
		w.Do(`{"do":"preset","name":"production"}`)
		fixed := w.runAgain()
		w.want(audit.InSync, fixed.Before.Crowd == stormed, fixed.After.Crowd.Connected == 300)
		again := w.runAgain()
		w.want(audit.InSync, again.After.Crowd == fixed.After.Crowd)
	})
}

func TestTheLogPutsATotalAfterWhatItCounts(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(set(`"onNotify":"count"`), replies(17, 3), `{"do":"crowd","size":300}`, restart)
		var received uint64
		var cutAt int64
		for _, e := range w.Session.Live().Log {
			switch f := e.Last; {
			case f == nil:
			case f.Kind == protocol.KindDispatched && f.Reader == protocol.Alice:
				received += uint64(e.Count)
			case f.Kind == protocol.KindCounted && f.Counted.Seq > received:
				t.Errorf("the page shows %d after %d notifications", f.Counted.Seq, received)
			case f.Kind == protocol.KindRestarted:
				cutAt = e.At
			case f.Kind == protocol.KindCrowd && f.Crowd.Played > 0:
				if told := int64(f.Crowd.Played * protocol.SlotMs); e.At-cutAt < told-protocol.SlotMs {
					t.Errorf("a line at %d ms tells of %d ms", e.At-cutAt, told)
				}
			}
		}
	})
}
