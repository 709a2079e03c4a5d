package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/assistant"
	"example.com/sselab/server/test/require"
)

// randomTrouble draws a split, a cut, an error, an outage or a press of Stop.
func randomTrouble(random *rand.Rand) protocol.Action {
	coin := func() bool { return random.IntN(2) == 0 }
	token := 1 + random.IntN(protocol.MaxFaultToken)
	cut := protocol.Action{Do: protocol.Cut, AfterTokens: token - 1, Abrupt: coin()}
	split := protocol.Action{
		Do: protocol.Split, Lines: coin(), Letters: coin(), ChunkBytes: random.IntN(2) * (5 + random.IntN(90)),
	}
	choices := []protocol.Action{
		cut, cut, cut, split, split, split,
		{Do: protocol.Drop}, {Do: protocol.Restart}, {Do: protocol.Offline}, {Do: protocol.Online},
		{Do: protocol.Crash, AfterTokens: token},
		{Do: protocol.Stop, AfterTokens: random.IntN(2) * token},
	}
	a := choices[random.IntN(len(choices))]
	a.Reader = protocol.Alice
	return a
}

// The page is compared with the assistant's script, and the lab's facts are only counted, so the audit has no say.
func TestOnProductionAnAnswerIsWholeOrSaysThatItIsNot(t *testing.T) {
	require.Long(t)
	marks := map[protocol.AnswerMark]int{}
	for seed := range uint64(require.Count(100, 3000)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 4))
			o := weakened([]string{"", "", "tokenFormat=lines", "draftClient=two-step"}[seed%4])
			o.Seed, o.MaxLag = seed, []time.Duration{0, 5 * time.Millisecond, 80 * time.Millisecond}[seed%3]
			o.Lang = []string{"en", "ru"}[random.IntN(2)]
			Run(t, o, func(w *World) {
				w.askAmidTrouble(random)
				marks[w.checkHonestAnswer(o.Lang)]++
			})
		})
	}
	if t.Log(marks); marks[protocol.MarkComplete] == 0 || marks[protocol.MarkIncomplete] == 0 ||
		marks[protocol.MarkStopped] == 0 {
		t.Error("the seeds must lead to every ending")
	}
}

func (w *World) askAmidTrouble(random *rand.Rand) {
	for range random.IntN(3) {
		_ = w.try(randomTrouble(random))
	}
	w.Send(askDraft)
	for range random.IntN(5) {
		w.Pass([]time.Duration{0, 30 * time.Millisecond, 300 * time.Millisecond, time.Second}[random.IntN(4)])
		_ = w.try(randomTrouble(random))
	}
	w.Settle()
}

func (w *World) checkHonestAnswer(lang string) protocol.AnswerMark {
	page, alice := w.Session.Page(protocol.Alice).State().Answer, w.Alice()
	script := strings.Join(assistant.Tokens(lang, protocol.Ticket17, 0), "")
	wantVerdicts := map[protocol.AnswerMark][]audit.AnswerVerdict{
		protocol.MarkComplete:   {audit.Whole},
		protocol.MarkIncomplete: {audit.Incomplete, audit.Refused},
		protocol.MarkStopped:    {audit.Stopped},
	}
	if alice.Answer.DeleteLost {
		wantVerdicts[protocol.MarkStopped] = []audit.AnswerVerdict{audit.Stopped, audit.Wasted}
	}
	var wrong string
	switch {
	case !strings.HasPrefix(script, page.Text):
		wrong = "the text is garbled"
	case page.Mark == protocol.MarkComplete && page.Text != script:
		wrong = "a part is marked as complete"
	case alice.Counts.Drafts.Begun > 1:
		wrong = "tokens were paid for twice"
	case !slices.Contains(wantVerdicts[page.Mark], alice.Answer.Verdict):
		wrong = "the audit disagrees"
	}
	if w.Pass(30 * time.Second); w.Session.Page(protocol.Alice).State().Answer != page {
		wrong = "the audit said too early that nothing more was on its way"
	}
	if wrong != "" {
		w.T.Fatalf("%s: %+v\n%s", wrong, alice.Answer, Describe(w.Session.Live()))
	}
	return page.Mark
}
