package sim

import (
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

func inject(text string) string { return `{"do":"inject","reader":"alice","text":"` + text + `"}` }

func (w *World) storyMust(say, notSay string) {
	w.T.Helper()
	n := w.narrator(i18n.English)
	if story := n.Story(); !strings.Contains(story, say) || strings.Contains(story, notSay) {
		w.T.Errorf("got %q, want %q and not %q\n%s", story, say, notSay, logText(n))
	}
}

func TestTheStoryTellsWhatAnActionDidAndNotWhatItIsFor(t *testing.T) {
	const (
		proxy = `{"do":"proxy","reader":"alice","bufferBytes":4096}`
		tabs  = `{"do":"tabs","reader":"alice","count":2}`
	)
	for name, c := range map[string]struct {
		actions     []string
		say, notSay string
	}{
		"drop while offline":      {[]string{offline, drop}, "nothing to end. While Alice's link is offline", "ended"},
		"drop once closed":        {[]string{refuse, drop}, "the browser will not try again", "ended"},
		"offline once closed":     {[]string{refuse, offline}, "the browser will not try again", "attempts"},
		"blackhole while offline": {[]string{offline, blackhole}, "page had none", "delivers nothing"},
		"blackhole once closed":   {[]string{refuse, blackhole}, "closed for good", "delivers nothing"},
		"refuse while offline":    {[]string{offline, refuse}, "get no answer", "ended"},
		"refuse once closed":      {[]string{refuse, refuse}, "will not try again", "ended"},
		"online once closed":      {[]string{refuse, online}, "will not try again", "by itself"},
		"logout with a stream":    {[]string{logout}, "stays open", "closed"},
		"logout once closed":      {[]string{refuse, logout}, "session has ended", "stays open"},
		"restart with no streams": {
			[]string{offline, `{"do":"offline","reader":"boris"}`, restart}, "journal is empty", "ended",
		},
		"tabs while offline":      {[]string{offline, tabs}, "asks for 2 more", "nothing stalls"},
		"inject into a dead link": {[]string{blackhole, inject(`data: x\n\n`)}, "never see them", "An event needs"},
		"inject behind a proxy":   {[]string{proxy, inject(`data: x\n\n`)}, "proxy holds them", "An event needs"},
		"a damaged notification":  {[]string{inject(`data: hello\n`), reply}, "with damaged data", "never"},
		"a loss after a resync": {
			[]string{reply, restart, offline, reply, online}, "last `resync` came before this loss", "Nothing warned",
		},
		"a loss with no resync": {[]string{offline, reply, online}, "Nothing warned the page", "resync"},
	} {
		t.Run(name, func(t *testing.T) {
			o := on(protocol.Basic())
			o.HTTP2 = true
			Run(t, o, func(w *World) {
				defer w.mustBeWhole()()
				w.Do(c.actions...)
				w.storyMust(c.say, c.notSay)
			})
		})
	}
}

func TestTheStoryDoesNotTakeAnotherClientsStreamForThePages(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(refuse)
		defer w.subscribeOutside(protocol.Alice)()
		w.Pass(time.Second)
		w.Do(inject(`data: x\n\n`))
		w.storyMust("have not reached Alice's page", "went into")
		w.Do(blackhole)
		w.storyMust("1 stream of Alice's other tabs or clients", "delivers nothing")
		w.Do(drop)
		w.storyMust("ended 1 stream of Alice's other tabs or clients", "ended Alice's stream")
		if log := logText(w.narrator(i18n.English)); !strings.Contains(log, "dropped   (another client") {
			t.Errorf("the log does not say whose stream ended:\n%s", log)
		}
	})
}

func TestADoublePressIsNotToldAsAResend(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		say := w.parse(`{"do":"say","reader":"alice","room":"ticket-17","text":"hi","loseAck":true}`)
		w.Session.Do(say, nil)
		w.Session.Do(say, nil)
		w.Until("both are stored", func() bool { return w.Alice().Counts.Stored == 2 })
		w.storyMust("will send it again", "twice")
	})
}
