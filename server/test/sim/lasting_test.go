package sim

import (
	"testing"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

func TestARerunEndsForAPageThatKeepsReopeningAgainstALastingRefusal(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(`{"do":"refuse","reader":"alice","status":502,"lasting":true}`, reply, production)
		if before, after := verdictsOf(w.runAgain()); before != audit.Told || after != audit.CatchingUp {
			t.Errorf("it ended %s, and with the fixes %s", before, after)
		}
		w.Do(online)
		w.want(audit.InSync, w.Alice().Counts.Reopens > 0)
	})
}
