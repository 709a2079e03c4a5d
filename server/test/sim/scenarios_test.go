package sim

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/session"
)

const (
	reply     = `{"do":"reply","room":"ticket-17"}`
	offline   = `{"do":"offline","reader":"alice"}`
	online    = `{"do":"online","reader":"alice"}`
	drop      = `{"do":"drop","reader":"alice"}`
	blackhole = `{"do":"blackhole","reader":"alice"}`
	throttle  = `{"do":"throttle","reader":"alice","bytesPerSecond":2000}`
	restart   = `{"do":"restart"}`
	logout    = `{"do":"logout","reader":"alice"}`
	login     = `{"do":"login","reader":"alice"}`
	refuse    = `{"do":"refuse","reader":"alice","status":502}`
	revoke    = `{"do":"access","reader":"alice","room":"ticket-21","allow":false}`
)

func replies(room, count int) string {
	return fmt.Sprintf(`{"do":"reply","room":"ticket-%d","count":%d}`, room, count)
}

func set(settings string) string { return `{"do":"set","settings":{` + settings + `}}` }

func on(settings protocol.Settings) Options {
	return Options{Config: session.Config{Settings: settings}, MaxLag: 20 * time.Millisecond}
}

func (w *World) want(verdict audit.Verdict, more ...bool) {
	w.T.Helper()
	if i := slices.Index(more, false); w.Alice().Verdict != verdict || i >= 0 {
		w.T.Fatalf("want %s; first false condition: %d\n%s", verdict, i, Describe(w.Session.Live()))
	}
}

// verdicts collects every verdict that a reader gets from now on.
func (w *World) verdicts(r protocol.Reader) map[audit.Verdict]bool {
	seen := map[audit.Verdict]bool{}
	w.Session.OnMoment(func(s *audit.State) { seen[s.Reader(r).Verdict] = true })
	return seen
}

func TestOutcomes(t *testing.T) {
	type marks struct{ received, replayed, missed, covered int }
	for name, c := range map[string]struct {
		actions []string
		verdict audit.Verdict
		marks   marks
	}{
		"replay":     {[]string{reply, offline, replies(17, 5), online}, audit.InSync, marks{1, 5, 0, 0}},
		"still away": {[]string{reply, offline, reply}, audit.CatchingUp, marks{1, 0, 0, 0}},
		"window too small": {[]string{reply, offline, replies(17, 10), set(`"window":5`), online}, audit.Told,
			marks{1, 0, 0, 10}},
		"cursor ahead": {[]string{replies(17, 3), offline, restart, reply, online}, audit.Told, marks{3, 0, 0, 1}},
		"cursor looks valid": {
			[]string{replies(17, 3), offline, restart, replies(17, 3), replies(21, 2), online}, audit.Stale,
			marks{3, 2, 3, 0},
		},
		"healed, and still counted as missed": {
			[]string{reply, offline, restart, replies(17, 2), online}, audit.InSync, marks{1, 1, 1, 0},
		},
		"loss after the resync": {
			[]string{replies(17, 3), restart, blackhole, reply}, audit.Stale, marks{3, 0, 1, 0},
		},
		"another's gap proves nothing": {[]string{reply, replies(42, 9), reply}, audit.InSync, marks{2, 0, 0, 0}},
		"blackhole, then online":       {[]string{reply, blackhole, reply, online}, audit.InSync, marks{1, 1, 0, 0}},
		"held by a proxy": {[]string{`{"do":"proxy","reader":"alice","bufferBytes":4096}`, reply},
			audit.CatchingUp, marks{}},
		"browser gave up": {[]string{refuse, reply}, audit.Told, marks{0, 0, 1, 0}},
		"frame spoilt by injection": {[]string{`{"do":"inject","reader":"alice","text":"data: x\n"}`, reply},
			audit.Stale, marks{0, 0, 1, 0}},
		"no access check": {[]string{set(`"accessCheck":"never"`), replies(42, 1)}, audit.Leaked, marks{}},
		"replay not checked": {[]string{set(`"accessCheck":"live-only"`), reply, offline, replies(42, 1),
			online}, audit.Leaked, marks{1, 0, 0, 0}},
		"stream outlives sign-in": {[]string{logout, reply, login}, audit.Leaked, marks{}},
		"queued while she had a right": {[]string{throttle, replies(21, 5), "!" + revoke}, audit.InSync,
			marks{5, 0, 0, 0}},
		"right taken away unsaid": {[]string{revoke}, audit.Stale, marks{}},
		"two counters": {[]string{set(`"nodes":2`), reply, replies(21, 1)}, audit.Stale,
			marks{1, 0, 1, 0}},
		"reload heals": {[]string{refuse, reply, `{"do":"reload","reader":"alice"}`}, audit.InSync,
			marks{0, 0, 1, 0}},
		"full pool stalls the reread": {[]string{`{"do":"tabs","reader":"alice","count":5}`, reply}, audit.CatchingUp,
			marks{1, 0, 0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			Run(t, on(protocol.Basic()), func(w *World) {
				w.Do(c.actions...)
				got := w.Alice().Counts
				w.want(c.verdict, marks{got.Received, got.Replayed, got.Missed, got.Covered} == c.marks)
			})
		})
	}
}

func TestEachOfFiveFixesIsNeeded(t *testing.T) {
	for without, history := range map[string][]string{
		`"ids":"counter"`:      {reply, offline, restart, reply, online},
		`"cursorEvents":false`: {drop, "!" + reply},
		`"onResync":"label"`:   {offline, reply, restart, online},
		`"snapshot":"before"`:  {`{"do":"reload","reader":"alice","pauseMs":2000}`, "!" + reply},
		`"merge":"overwrite"`:  {`{"do":"delay","reader":"alice","ms":2000}`, reply, "!" + reply},
	} {
		t.Run(without, func(t *testing.T) {
			Run(t, on(protocol.Production()), func(w *World) {
				w.Do(history...)
				w.want(audit.InSync)
				w.Do(set(without), `{"do":"reset"}`)
				w.Do(history...)
				if alice := w.Alice(); len(alice.Wrong) == 0 || alice.Page.Connection != protocol.Open {
					t.Fatalf("want a page that is connected and wrong\n%s", Describe(w.Session.Live()))
				}
			})
		})
	}
}

func TestSlowReaderIsFinishedAndComesBack(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		alice, boris := w.verdicts(protocol.Alice), w.verdicts(protocol.Boris)
		w.Do(throttle, replies(17, 200))
		counts := w.Alice().Counts
		w.want(audit.InSync, counts.Overflows == 1, counts.Replayed > 0, counts.Received+counts.Replayed == 200,
			!alice[audit.Stale])
		w.Do(replies(17, 1000))
		counts = w.Alice().Counts
		w.want(w.Alice().Verdict, counts.Resyncs == 1, counts.Missed == 0, counts.Covered > 800, len(boris) == 1 &&
			boris[audit.InSync])
	})
}

func TestReplayLargerThanTheBufferFinishes(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(set(`"window":1000,"bufferBytes":256`), reply, offline, replies(17, 500))
		w.Send(online)
		w.Send(throttle)
		w.Settle()
		w.want(audit.InSync, w.Alice().Counts.Replayed == 500, w.Alice().Counts.Opens == 2)
	})
}

func TestWatchdogTripsOnADeadStreamOnly(t *testing.T) {
	Run(t, on(protocol.Production()), func(w *World) {
		w.Pass(10 * time.Minute)
		w.want(audit.InSync, w.Alice().Counts.Opens == 1, w.Alice().Counts.Keepalives >= 39)
		w.Do(blackhole, "!"+reply)
		w.want(audit.InSync, w.Alice().Counts.Watchdogs == 1, w.Alice().Counts.Replayed == 1)
	})
}

func TestSignOutEndsTheStreamAndSignInBringsItBack(t *testing.T) {
	Run(t, on(protocol.Production()), func(w *World) {
		w.Do(logout, reply)
		w.want(audit.Told, w.Alice().Page.AsksSignIn)
		w.Do(login)
		w.want(audit.InSync, w.Alice().Counts.Replayed == 1)
	})
}

func TestResendDuplicatesOnlyWithoutAKey(t *testing.T) {
	for key, stored := range map[string]int{"": 2, `,"key":"k"`: 1} {
		Run(t, on(protocol.Basic()), func(w *World) {
			w.Do(`{"do":"say","reader":"alice","room":"ticket-17","text":"hi","loseAck":true` + key + `}`)
			w.want(audit.InSync, w.Alice().Counts.Resent == 1, w.Alice().Counts.Stored == stored)
		})
	}
}

func TestChatShowsHistoryAndWhatIsSent(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(reply)
		page := w.Session.Page(protocol.Alice)
		page.OpenChat(protocol.Ticket17)
		w.Do(`{"do":"say","reader":"alice","room":"ticket-17","text":"<b>hi</b>"}`)
		w.Browser.DropSockets("ticket-17")
		w.Do(reply)
		w.Until("the chat is back", func() bool { return len(page.Chat().Messages) == 3 })
		if chat := page.Chat(); chat.Messages[1].Text != "<b>hi</b>" || len(chat.Outbox) > 0 {
			t.Errorf("got %+v", chat)
		}
	})
}
