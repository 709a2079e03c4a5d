package sim

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/embed"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/session"
)

// host is the page around an embed whose lab has not started.
type host struct {
	*embed.Bridge
	heard []string
}

func (w *World) embed() *host { return w.embedWith(nil) }

func (w *World) embedWith(scenario *script.Script) *host {
	w.Session.Close()
	w.Session = session.New(w.Browser, session.Config{})
	h := &host{}
	post := func(message string) { h.heard = append(h.heard, message) }
	h.Bridge = &embed.Bridge{
		Lab: w.Session, Scenario: scenario, Post: post,
		Keeper: &embed.Keeper{Progress: &progress.Store{}, Lesson: "restart", Steps: 3, Post: post},
		Act:    func(a protocol.Action) { w.Session.Do(a, nil) },
		Replay: func(run script.Script) { w.Session.Replay(run, nil) },
	}
	h.Open()
	return h
}

func (h *host) said(text string) bool {
	return slices.ContainsFunc(h.heard, func(message string) bool { return strings.Contains(message, text) })
}

func actionMessage(action string) string {
	return `{"sselab":1,"type":"action","action":` + action + `}`
}

func TestAPressThatResumesDoesNotOutrunTheStreams(t *testing.T) {
	for seed := range uint64(20) {
		Run(t, Options{MaxLag: 300 * time.Millisecond, Seed: seed}, func(w *World) {
			seen := w.verdicts(protocol.Alice)
			w.Session.Suspend()
			w.Pass(time.Minute)
			w.Session.Resume()
			w.Send(reply) // she has no cursor, so no replay could bring this
			w.Settle()
			w.want(audit.InSync, !seen[audit.Stale], w.Alice().Counts.Received == 1)
		})
	}
}

func TestEarlyActionsOfTheHostFollowTheScenario(t *testing.T) {
	for seed := range uint64(10) {
		Run(t, Options{MaxLag: 300 * time.Millisecond, Seed: seed}, func(w *World) {
			h := w.embed()
			err := h.Receive(actionMessage(reply))
			if seed%2 == 0 {
				w.Session.Replay(script.Script{Settings: protocol.Basic()}, nil) // it resets the lab
			}
			w.Session.Start()
			w.Until("the reply", func() bool { return h.said("started") && w.Session.Live().Totals.Published == 1 })
			w.Settle()
			w.want(audit.InSync, err == nil, w.Alice().Counts.Received == 1,
				h.heard[0] == `{"sselab":1,"type":"started"}`)
		})
	}
}

func TestTheHostHearsVerdictsAndNothingOfAPause(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		h := w.embed()
		w.Session.Start()
		w.Session.Suspend()
		w.Pass(time.Minute)
		if n := len(w.Session.Live().Streams); n > 0 || len(h.heard) > 0 {
			t.Fatalf("paused from the start, it opened %d streams and said %q", n, h.heard)
		}
		w.Session.Resume()
		w.Settle()
		w.Do(staleAfterRestart...)
		w.want(audit.Stale,
			h.heard[len(h.heard)-1] == `{"sselab":1,"type":"verdict","reader":"alice","verdict":"stale"}`)

		h.heard = nil
		w.Session.Suspend()
		w.Pass(time.Minute)
		w.Session.Resume()
		w.Settle()
		w.want(audit.Stale, len(h.heard) == 0)
	})
}

func TestAResetPlaysTheScenarioAgainBeforeTheHostsNextAction(t *testing.T) {
	sevenReplies := script.Step{Action: protocol.Action{Do: protocol.Reply, Room: protocol.Ticket17, Count: 7}}
	for seed := range uint64(10) {
		Run(t, Options{MaxLag: 300 * time.Millisecond, Seed: seed}, func(w *World) {
			h := w.embedWith(&script.Script{Settings: protocol.Basic(), Steps: []script.Step{sevenReplies}})
			w.Session.Start()
			for _, action := range []string{reply, reply, `{"do":"reset"}`, `{"do":"reset"}`, reply} {
				if err := h.Receive(actionMessage(action)); err != nil {
					t.Fatal(err)
				}
			}
			w.Pass(time.Minute)
			w.want(audit.InSync, w.Session.Live().Totals.Published == 8, w.Alice().Counts.Received == 8)
		})
	}
}

func TestAMalformedMessageChangesNothing(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		h := w.embed()
		w.Session.Start()
		w.Settle()
		h.heard = nil
		for _, message := range []string{
			``, `null`, `[]`, `{"sselab":1}`, `{"sselab":1,"type":"action"}`, `{"sselab":1,"type":"restore"}`,
			`{"sselab":1,"type":"complete"}`,
			`{"sselab":2,"type":"action","action":{"do":"restart"}}`,
			`{"sselab":"1","type":"action","action":{"do":"restart"}}`,
			`{"type":"action","action":{"do":"restart"}}`, actionMessage(`"restart"`),
			actionMessage(`{"do":"restart","now":true}`),
			actionMessage(`{"do":"reply","room":"ticket-17","count":1001}`),
			`{"sselab":1,"type":"restore","saved":7}`, `{"sselab":1,"type":"restore","saved":"sselab1~restart.3.1.1~"}`,
			`{"sselab":1,"type":"restore","saved":"sselab3~restart.3.1.1~~"}`,
		} {
			if h.Receive(message) == nil {
				t.Errorf("it took %s", message)
			}
		}
		w.Settle()
		w.want(audit.InSync, w.Session.Live().Totals.Actions == 0, len(h.heard) == 0)
	})
}

func TestTheHostHearsOfADraftsVerdictsAndOfNoneBefore(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		h := w.embed()
		w.Session.Start()
		w.Until("the start", func() bool { return h.said("started") })
		w.Send(`{"do":"draft","reader":"alice","room":"ticket-17"}`)
		w.Until("the draft's end", func() bool { return h.said("garbled") })
		w.Send(`{"do":"reset"}`)
		w.Settle()
		got := slices.DeleteFunc(h.heard, func(message string) bool { return !strings.Contains(message, "answer") })
		var want []string
		for _, verdict := range []string{"writing", "garbled", "none"} {
			want = append(want, `{"sselab":1,"type":"answer","reader":"alice","verdict":"`+verdict+`"}`)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	})
}
