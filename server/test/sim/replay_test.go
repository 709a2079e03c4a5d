package sim

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// ending is what a learner would compare: each page's verdict, and what it never got.
type ending struct {
	Verdicts [2]audit.Verdict
	Missed   [2]int
}

func (w *World) ending() (e ending) {
	for i, r := range w.Session.Live().Readers {
		e.Verdicts[i], e.Missed[i] = r.Verdict, r.Counts.Missed
	}
	return e
}

func (w *World) replay(link string) {
	w.T.Helper()
	run, err := script.Decode(link)
	if err == nil {
		err = w.Await(func(done func(error)) { w.Session.Replay(run, done) })
	}
	if err != nil {
		w.T.Fatal(err)
	}
}

func TestRepeatsLetASlowReaderGetAsFarAsBefore(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		w.Do(reply, `{"do":"throttle","reader":"alice","bytesPerSecond":300}`)
		w.Send(`{"do":"reply","room":"ticket-17","count":20}`)
		w.Until("she has read some", func() bool { return w.Alice().Counts.Received == 9 })
		w.Do(`!{"do":"blackhole","reader":"alice"}`)
		link, _ := script.Encode(w.Session.Experiment())

		err := w.Await(w.Session.RunAgain)
		w.want(audit.InSync, err == nil, w.Alice().Counts.Received == 9)
		w.replay(link)
		w.want(audit.InSync, w.Alice().Counts.Received == 9)
	})
}

func TestRandomExperimentsEndTheSameWhenShared(t *testing.T) {
	for seed := range uint64(*runs / 5) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			var (
				link string
				want ending
			)
			Run(t, Options{}, func(w *World) {
				random := rand.New(rand.NewPCG(seed, 2))
				for _, a := range RandomActions(random, 8) {
					if a.Reader != "" {
						a.Reader = protocol.Alice // a wait for one reader can outlast a moment of the other's
					}
					data, _ := json.Marshal(a)
					w.Send(string(data))
					w.Pass([]time.Duration{300 * time.Millisecond, 15 * time.Second}[random.IntN(2)])
				}
				w.Settle()
				want = w.ending()
				link, _ = script.Encode(w.Session.Experiment())
			})
			Run(t, Options{MaxLag: 20 * time.Millisecond, Seed: seed}, func(w *World) {
				w.replay(link)
				if got := w.ending(); got != want {
					t.Errorf("the replay ends with %+v, want %+v\n%s", got, want, Describe(w.Session.Live()))
				}
			})
		})
	}
}
