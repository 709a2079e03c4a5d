package sim

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/guide"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
	"example.com/sselab/server/test/require"
)

func (w *World) hint() guide.Hint {
	return guide.Next(w.Session.Live(), w.Session.Experiment().Steps, protocol.Ticket17)
}

func (w *World) press(c widget.Control) {
	w.T.Helper()
	_, action := c.Press(w.Session.Live(), protocol.Ticket17)
	text, _ := action.MarshalJSON()
	w.Send(string(text))
	w.Pass(500 * time.Millisecond) // a hand is no faster
}

// followGuide presses what the guide says until it has no more to ask, and returns its last word.
func (w *World) followGuide() string {
	w.T.Helper()
	for range 30 {
		w.Until("the guide stops asking to wait", func() bool {
			hint := w.hint()
			return !hint.Passing && hint.Key != "reconnecting" && hint.Key != "throttle.draining"
		})
		hint := w.hint()
		if !english(w.T).Has("guide." + hint.Key) {
			w.T.Errorf("no words for the hint %s", hint.Key)
		}
		if hint.Press == "" {
			return hint.Key
		}
		w.press(hint.Press)
	}
	w.T.Fatalf("the guide goes round in circles, at %+v\n%s", w.hint(), Describe(w.Session.Live()))
	return ""
}

func english(t *testing.T) *i18n.Catalog { return catalogOf(t, i18n.English) }

func TestTheGuideLeadsFromEachButtonToItsEffect(t *testing.T) {
	for button, happened := range map[widget.Control]func(*audit.Reader) bool{
		"restart":  func(r *audit.Reader) bool { return r.Verdict == audit.Stale && r.Counts.Resyncs == 1 },
		"throttle": func(r *audit.Reader) bool { return r.Counts.Overflows == 1 && r.Counts.Replayed > 0 },
		"shrink":   func(r *audit.Reader) bool { return r.Verdict == audit.Told },
	} {
		t.Run(string(button), func(t *testing.T) {
			Run(t, on(protocol.Basic()), func(w *World) {
				began, took := time.Now(), time.Hour // in the bubble
				w.Session.OnMoment(func(*audit.State) {
					if happened(w.Alice()) {
						took = min(took, time.Since(began))
					}
				})
				w.press(button)
				last := w.followGuide()
				if last != string(button)+".done" || !happened(w.Alice()) || took > 15*time.Second {
					t.Errorf("ended at %s, with the effect after %v\n%s", last, took, Describe(w.Session.Live()))
				}
			})
		})
	}
}

func TestTheGuideFindsAWayAfterAnyPresses(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		settings := []protocol.Settings{protocol.Basic(), protocol.Basic(), protocol.Production()}[seed%3]
		Run(t, on(settings), func(w *World) {
			var pressed []string
			for range 1 + random.IntN(6) {
				button := widget.MainControls[random.IntN(len(widget.MainControls))]
				pressed = append(pressed, string(button))
				w.press(button)
			}
			defer func() {
				if w.T.Failed() {
					w.T.Log("after pressing", strings.Join(pressed, ", "))
				}
			}()
			w.followGuide()
		})
	}
}

func TestTheGuideAsksForNoSecondReplyWhileTheFirstIsOnItsWay(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(restart)
		asked := map[widget.Control]bool{}
		w.Session.OnMoment(func(s *audit.State) {
			asked[w.hint().Press] = asked[w.hint().Press] || s.Totals.Published > 0
		})
		w.Do(reply)
		if asked["reply"] || !asked["restart"] {
			t.Errorf("it pointed at %v", asked)
		}
	})
}

func TestTheGuideDoesNotAskForRepliesThatCannotReachAlice(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(restart)
		steps := w.Session.Experiment().Steps
		if hint := guide.Next(w.Session.Live(), steps, protocol.Ticket42); hint.Press != guide.RoomChoice {
			t.Errorf("with Boris's ticket chosen it says %+v", hint)
		}
		if hint := guide.Next(w.Session.Live(), steps, protocol.Ticket21); hint.Press != "reply" {
			t.Errorf("with her other ticket chosen it says %+v", hint)
		}
	})
}

func TestTheGuideFindsAWayAfterAnyActions(t *testing.T) {
	require.Long(t)
	for seed := range uint64(*runs / 16) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 4))
			Run(t, on(protocol.Basic()), func(w *World) {
				for _, a := range anyActions(t, random, 4) {
					_ = w.try(a) // a refusal changes nothing
					w.Pass(500 * time.Millisecond)
				}
				w.press(guide.Topics[seed%3])
				w.followGuide()
			})
		})
	}
}

func TestTheGuideDoesNotAskToWaitForWhatGzipHolds(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Send(`{"do":"compress","reader":"alice"}`)
		w.Pass(5 * time.Second)
		w.press("throttle")
		if last := w.followGuide(); last != "obstructed" {
			t.Errorf("it ends at %s", last)
		}
	})
}

func TestTheGuidePromisesNoReconnectWhileTabsHoldEveryConnection(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Send(`{"do":"tabs","reader":"alice","count":5}`)
		w.Pass(time.Second)
		w.Send(restart)
		if w.Pass(time.Minute); w.hint().Key != "pool" {
			t.Errorf("it says %+v", w.hint())
		}
	})
}
