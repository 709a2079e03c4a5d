package sim

import (
	"strings"
	"testing"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

func TestOneFailedRereadLeavesOnlyAPageThatDoesNotRetryWrong(t *testing.T) {
	for settings, want := range map[protocol.Settings]audit.Verdict{
		protocol.Basic(): audit.Stale, protocol.Production(): audit.InSync,
	} {
		Run(t, on(settings), func(w *World) {
			defer w.mustBeWhole()()
			w.Do(`{"do":"fail","reader":"alice"}`, replies(42, 1))
			w.want(audit.InSync, len(w.Alice().Link.Others) == 1, w.Boris().Counts.FailedReads == 0)
			w.Do(reply)
			t.Log(w.narrator(i18n.English).Story())
			w.want(want, w.Alice().Counts.FailedReads == 1, w.Alice().Counts.Ends == 0, len(w.Alice().Link.Others) == 0,
				strings.Contains(logText(w.narrator(i18n.English)), "HTTP 503"))
			w.Do(reply)
			w.want(audit.InSync, w.Alice().Counts.FailedReads == 1)
		})
	}
}
