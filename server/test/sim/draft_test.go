package sim

import (
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

const (
	askDraft     = `{"do":"draft","reader":"alice","room":"ticket-17"}`
	stopAtTen    = `!{"do":"stop","reader":"alice","after":10}`
	splitLines   = `{"do":"split","reader":"alice","lines":true}`
	splitLetters = `{"do":"split","reader":"alice","letters":true}`
	splitBytes   = `{"do":"split","reader":"alice","bytes":7}`
	cleanCut     = `{"do":"cut","reader":"alice","after":20}`
	abruptCut    = `{"do":"cut","reader":"alice","after":20,"abrupt":true}`
	crashDraft   = `{"do":"crash","reader":"alice","after":20}`
)

// weakened is production with some settings changed, which are given as "name=value name=value".
func weakened(changes string) Options {
	var patch protocol.Patch
	for change := range strings.FieldsSeq(changes) {
		name, value, _ := strings.Cut(change, "=")
		patch = append(patch, protocol.Change{Name: name, Value: value})
	}
	return on(protocol.Production().With(patch))
}

func (w *World) expectAnswer(want audit.AnswerVerdict) {
	w.T.Helper()
	if alice := w.Alice(); alice.Answer.Verdict != want {
		w.T.Fatalf("want %s, got %+v\n%s", want, alice.Answer, Describe(w.Session.Live()))
	}
}

func TestEachWeaknessHarmsAnAnswerAndOnlyItsFixCuresIt(t *testing.T) {
	const (
		perChunk  = "draftParser=per-chunk draftDecoder=per-chunk onCut=stay "
		listening = "draftClient=two-step draftIds=false onDone=stay afterDone=empty "
	)
	for _, c := range []struct {
		settings, before, after string
		want                    audit.AnswerVerdict
	}{
		{"", "", "", audit.Whole},
		{"draftClient=eventsource", "", "", audit.Refused},
		{"draftParser=none onCut=stay", "", "", audit.Garbled},
		{"draftClient=two-step", "", "", audit.Whole},
		{"", offline, "", audit.Refused},
		{"", logout, "", audit.Refused},

		{perChunk, "", "", audit.Whole},
		{perChunk, splitLines, "", audit.Garbled},
		{perChunk + "draftDecoder=streaming", splitLines, "", audit.Garbled},
		{perChunk + "draftParser=buffered", splitLetters, "", audit.Garbled},
		{"", splitLines, "", audit.Whole},
		{"", splitLetters, "", audit.Whole},
		{"", splitBytes, "", audit.Whole},

		{"tokenFormat=raw", "", "", audit.Garbled},
		{"tokenFormat=raw draftClient=two-step", "", "", audit.Garbled},
		{"tokenFormat=spaced", "", "", audit.Garbled},
		{"tokenFormat=lines", "", "", audit.Whole},

		{"draftEnd=any-end", abruptCut, "", audit.CutShort},
		{"draftEnd=clean-end onCut=stay", abruptCut, "", audit.Incomplete},
		{"draftEnd=clean-end", crashDraft, "", audit.CutShort},
		{"draftEnd=no-error", crashDraft, "", audit.Incomplete},
		{"draftEnd=no-error", cleanCut, "", audit.CutShort},
		{"onCut=stay", cleanCut, "", audit.Incomplete},
		{"", crashDraft, "", audit.Incomplete},

		{listening, "", "", audit.Repeating},
		{listening + "draftIds=true", "", "", audit.Repeating},
		{listening + "draftIds=true", cleanCut, "", audit.Repeating},
		{listening + "afterDone=no-content", "", "", audit.Repeating},
		{listening + "afterDone=no-content draftIds=true", "", "", audit.Whole},
		{listening + "onDone=close", "", "", audit.Whole},

		{"onCut=repost", cleanCut, "", audit.PaidTwice},
		{"draftIds=false", cleanCut, "", audit.Garbled},
		{"", cleanCut, "", audit.Whole},
		{"", abruptCut, "", audit.Whole},
		{"", "", "!" + restart, audit.Whole},
		{"", "", "!" + offline, audit.Incomplete},

		{"onStop=close", "", stopAtTen, audit.Wasted},
		{"", "", stopAtTen, audit.Stopped},
		{"draftClient=two-step", "", stopAtTen, audit.Stopped},
		{"onStop=close onDisconnect=cancel", "", stopAtTen, audit.Stopped},
		{"onDisconnect=cancel", cleanCut, "", audit.Incomplete},
	} {
		t.Run(c.settings+c.before+c.after, func(t *testing.T) {
			for lang, lag := range map[string]time.Duration{"en": 0, "ru": 150 * time.Millisecond} {
				o := weakened(c.settings)
				o.Lang, o.MaxLag = lang, lag
				Run(t, o, func(w *World) {
					w.Do(strings.Fields(c.before + " " + askDraft + " " + c.after)...)
					w.expectAnswer(c.want)
					w.Pass(10 * time.Second) // if the audit was wrong that nothing more would come, it comes now
					w.expectAnswer(c.want)
				})
			}
		})
	}
}
