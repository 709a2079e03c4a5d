package sim

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/server/test/require"
)

func (w *World) verdictsNow() (verdicts protocol.PerReader[audit.Verdict]) {
	return w.ending().Verdicts
}

// playAnything sends actions of every kind, beside subscribers that belong to no page, and lets the lab come to rest.
// keep may leave an action out.
func (w *World) playAnything(random *rand.Rand, keep func(protocol.Action) bool) {
	for _, a := range anyActions(w.T, random, 10) {
		if random.IntN(8) == 0 {
			defer w.subscribeOutside(protocol.Readers[random.IntN(len(protocol.Readers))])()
			w.Pass(time.Second)
		}
		// A proxy's timeout goes on by the clock, and a wait for one reader can outlast a moment of the other's.
		// docs/playground.md says that such a race may end differently.
		if a.IdleTimeoutMs = 0; a.Reader != "" && a.Do != protocol.Access && a.Do != protocol.Say {
			a.Reader = protocol.Alice
		}
		if keep(a) {
			_ = w.try(a) // a refused action is no part of the experiment
			w.Pass([]time.Duration{200 * time.Millisecond, 45 * time.Second}[random.IntN(2)])
		}
	}
	w.Settle()
}

func eachSeed(t *testing.T, test func(t *testing.T, seed uint64, random *rand.Rand)) {
	for seed := range uint64(*runs / 25) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			test(t, seed, rand.New(rand.NewPCG(seed, 2)))
		})
	}
}

func TestASharedLinkEndsInTheVerdictsOfTheOriginal(t *testing.T) {
	require.Long(t)
	eachSeed(t, func(t *testing.T, seed uint64, random *rand.Rand) {
		var (
			link, original string
			want           protocol.PerReader[audit.Verdict]
		)
		Run(t, Options{HTTP2: true}, func(w *World) {
			w.playAnything(random, func(protocol.Action) bool { return true })
			link, want, original = w.link(), w.verdictsNow(), Describe(w.Session.Live())
		})
		Run(t, Options{HTTP2: true, MaxLag: 20 * time.Millisecond, Seed: seed}, func(w *World) {
			if w.replay(link); w.verdictsNow() != want {
				t.Errorf("the original\n%s\nthe link\n%s", original, Describe(w.Session.Live()))
			}
		})
	})
}

func TestARerunOnTheSameSettingsEndsInTheVerdictsOfTheOriginal(t *testing.T) {
	require.Long(t)
	eachSeed(t, func(t *testing.T, seed uint64, random *rand.Rand) {
		o := Options{HTTP2: true, MaxLag: 20 * time.Millisecond, Seed: seed}
		o.Settings = protocol.Basic()
		for _, a := range anyActions(t, random, 40) {
			o.Settings = o.Settings.After(a)
		}
		Run(t, o, func(w *World) {
			w.Do(reply)
			w.playAnything(random, func(a protocol.Action) bool {
				return !script.Step{Action: a}.ChangesSettings() && a.Do != protocol.Reset
			})
			want, original := w.verdictsNow(), Describe(w.Session.Live())
			if c := w.runAgain(); w.verdictsNow() != want || c.Before.Settings != c.After.Settings {
				t.Errorf("the original\n%s\nthe rerun\n%s", original, Describe(w.Session.Live()))
			}
		})
	})
}

func TestProductionEndsInSyncAfterAnyActions(t *testing.T) {
	require.Long(t)
	eachSeed(t, func(t *testing.T, seed uint64, random *rand.Rand) {
		o := on(protocol.Production())
		o.HTTP2, o.Seed = true, seed
		Run(t, o, func(w *World) {
			// Injected bytes are the server's own lie, which no page can see through.
			w.playAnything(random, func(a protocol.Action) bool {
				return !script.Step{Action: a}.ChangesSettings() && a.Do != protocol.Inject
			})
			w.Do(online, login)
			for _, r := range protocol.Readers {
				if w.Session.Live().Reader(r).Verdict != audit.InSync || !w.agreesWithDesk(r) {
					t.Fatalf("%s did not come right\n%s", r, Describe(w.Session.Live()))
				}
			}
		})
	})
}
