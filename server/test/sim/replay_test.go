package sim

import (
	"testing"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// ending is what a learner would compare: each page's verdict, and what it never got.
type ending struct {
	Verdicts protocol.PerReader[audit.Verdict]
	Missed   protocol.PerReader[int]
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
		link, _ := script.Encode(w.Session.Experiment().Script)

		err := w.Await(w.Session.RunAgain)
		w.want(audit.InSync, err == nil, w.Alice().Counts.Received == 9)
		w.replay(link)
		w.want(audit.InSync, w.Alice().Counts.Received == 9)
	})
}
