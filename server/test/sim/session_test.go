package sim

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/session"
)

var staleAfterRestart = []string{replies(17, 3), offline, restart, replies(17, 3), replies(21, 1), online}

func (w *World) noticed(n session.Notice) bool { return slices.Contains(w.Session.Notices(), n) }

func TestPageCatchesUpAfterTheControlSocketDrops(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		seen := w.verdicts(protocol.Alice)
		w.Send(throttle)
		w.Send(replies(17, 200))
		w.Browser.BlockSockets = true
		w.Browser.DropSockets("/control")
		w.Pass(30 * time.Second)
		w.Browser.BlockSockets = false
		w.Settle()
		counts := w.Alice().Counts
		w.want(audit.InSync, counts.Received+counts.Replayed == 200, counts.Missed == 0, !seen[audit.Stale],
			len(w.Session.Notices()) == 0)
	})
}

func TestBlockedSocketsAreToldFromAServerThatIsDown(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Browser.BlockSockets = true
		w.Open(session.Config{})
		w.Until("the page says so", func() bool { return w.Session.Status() == session.SocketBlocked })
		w.StopServer()
		w.Until("it no longer blames the socket", func() bool { return w.Session.Status() == session.Reconnecting })
	})
}

func TestTokenStandsInForARefusedCookie(t *testing.T) {
	for _, refused := range []bool{false, true} {
		Run(t, Options{NoCookies: refused}, func(w *World) {
			w.Do(reply)
			request := w.Session.Live().Stream(w.Alice().Stream).Request
			w.want(audit.InSync, w.noticed(session.TokenInURL) == refused, request.TokenInURL == refused)
		})
	}
}

func TestRunAgainKeepsTheFixAndComparesOutcomes(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		if err := w.Await(w.Session.RunAgain); !errors.Is(err, session.ErrNothingToRun) {
			t.Fatal(err)
		}
		w.Do(set(`"onResync":"label","window":50`))
		w.Do(staleAfterRestart...)
		w.Do(set(`"ids":"epoch"`), set(`"onResync":"refetch","window":60`))
		fixed := w.Session.Live().Settings
		for _, before := range []audit.Verdict{audit.Stale, audit.InSync} {
			if err := w.Await(w.Session.RunAgain); err != nil {
				t.Fatal(err)
			}
			c, live := w.Session.Comparison(), w.Session.Live()
			w.want(audit.InSync, c.Before.Readers[protocol.Alice.Index()].Verdict == before,
				c.After.Readers[protocol.Alice.Index()].Verdict == audit.InSync,
				live.Settings == fixed, live.Totals == audit.Totals{Published: 7, Restarts: 1, Actions: 6})
			w.Do(`{"do":"reset"}`)
		}
	})
}

func TestShareLinkReplaysARaceOnASlowerNetwork(t *testing.T) {
	for name, experiment := range map[string]func(*World){
		"during a retry": func(w *World) { w.Do(drop, "!"+reply) },
		"during a delay": func(w *World) { w.Do(`{"do":"delay","reader":"alice","ms":5000}`, reply, "!"+reply) },
		"after an idle cut": func(w *World) {
			w.Do(`{"do":"proxy","reader":"alice","idleTimeoutMs":9000}`)
			w.Until("the cut", func() bool { return w.Alice().Counts.Retries == 1 })
			w.Do("!" + reply)
		},
	} {
		t.Run(name, func(t *testing.T) {
			var link string
			Run(t, Options{}, func(w *World) {
				experiment(w)
				w.want(audit.Stale)
				link, _ = script.Encode(w.Session.Experiment().Script)
			})
			Run(t, Options{MaxLag: 200 * time.Millisecond}, func(w *World) {
				w.replay(link)
				w.want(audit.Stale)
			})
		})
	}
}

func TestSteppingBackShowsWhatWasTrueThen(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		h := w.Session.History()
		w.Do(staleAfterRestart[:4]...)
		position, then := h.Position(), Describe(w.Session.Live())
		w.Do(staleAfterRestart[4:]...)
		if h.Seek(position); Describe(w.Session.View()) != then {
			t.Errorf("got\n%s\nwant\n%s", Describe(w.Session.View()), then)
		}
		w.Do(reply)
		if Describe(w.Session.View()) != then {
			t.Error("the paused view moved")
		}
		h.Step(-1)
		if Describe(w.Session.View()) == then {
			t.Error("a step back changed nothing")
		}
		if h.GoLive(); w.Session.View() != w.Session.Live() {
			t.Error("the view is not live")
		}
	})
}

func TestOldFactsCollapseIntoACheckpoint(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		w.Do(slices.Repeat([]string{replies(17, 1000)}, 8)...)
		h, live := w.Session.History(), w.Session.Live()
		first, last := h.Range()
		h.Seek(last)
		view := w.Session.View()
		w.want(audit.InSync, first > 0, live.Reader(protocol.Alice).Counts.Received == 8000,
			len(live.Notes) == audit.MaxNotes,
			reflect.DeepEqual(view.Notes, live.Notes), Describe(view) == Describe(live),
			strings.Count(Describe(live), "×995") > 0)
	})
}
