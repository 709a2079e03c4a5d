package lab

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/journal"
	"example.com/sselab/server/test/labtest"
)

// hungJournal is a NATS that answers only when the test lets it.
type hungJournal struct {
	journal.Journal
	answer chan struct{}
}

func (j hungJournal) Append(entries []journal.Entry) error {
	<-j.answer
	return j.Journal.Append(entries)
}

func (j hungJournal) After(id uint64) ([]journal.Entry, error) {
	<-j.answer
	entries, err := j.Journal.After(id)
	return slices.Clone(entries), err
}

func (hungJournal) Close() {}

// useHungJournal is ids: durable. Each value sent on the channel lets one call through.
func (r rig) useHungJournal() chan<- struct{} {
	hung := hungJournal{journal.NewMemory(100), make(chan struct{})}
	_ = r.step(func(s *state) {
		s.settings.IDs = protocol.IDsDurable
		s.restartNodes(newDurableJournal(hung, 100))
	})
	return hung.answer
}

func TestAHungNATSDelaysOnlyWhatNeedsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Config{})
		answer := r.useHungJournal()
		var replies sync.WaitGroup
		for range 10 {
			replies.Go(func() { r.do(reply17) })
		}
		synctest.Wait()

		// Were any of these to wait for the replies, the test would hang.
		if tickets, err := r.Read(t.Context(), alice, protocol.Ticket17, anyStatus); err != nil || tickets[0].Seq != 0 {
			t.Errorf("got %+v, %v", tickets, err)
		}
		r.page()
		r.open(protocol.FromPage, "0")
		r.do(dropAlice, `{"do":"restart"}`, set(`"ids":"epoch"`), reply17)

		answer <- struct{}{} // the first reply's call; the others find a journal in memory
		replies.Wait()
		if got := r.report(); got.Tickets[0].Seq != 11 || got.Brokers[0].Seq != 11 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestNothingIsPublishedBetweenAFetchAndItsReplay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Config{})
		answer := r.useHungJournal()
		var (
			clients sync.WaitGroup
			s       *socket
		)
		clients.Go(func() { r.do(reply17) })
		answer <- struct{}{}
		clients.Wait()

		clients.Go(func() { r.do(reply17) }) // at NATS when the reader comes
		synctest.Wait()
		clients.Go(func() { s = r.open(protocol.FromPage, "0") })
		synctest.Wait()
		clients.Go(func() { r.do(reply17) }) // behind the reader
		close(answer)
		clients.Wait()
		var ids []string
		for line := range strings.Lines(strings.ReplaceAll(s.String(), "|", "")) {
			if id, found := strings.CutPrefix(line, "id: "); found {
				ids = append(ids, strings.TrimSpace(id))
			}
		}
		if !slices.Equal(ids, []string{"1", "2", "3"}) {
			t.Errorf("got %q", s)
		}
	})
}

func TestOnlineReplaysAHeldAttemptFromNATS(t *testing.T) {
	r := newRig(t, Config{})
	r.do(set(`"ids":"durable","window":3`), offline, `{"do":"reply","room":"ticket-21","count":2}`, reply17, reply17)
	opened := make(chan *socket)
	go func() { opened <- r.open(protocol.FromPage, "2") }()
	labtest.Eventually(t, "the attempt is held", func() bool { return r.registry.Stats().Connections == 1 })
	r.do(online)
	if s := <-opened; s.has("id: 2\n") || !s.has("id: 3\n") || !s.has("id: 4\n") {
		t.Errorf("got %q", s)
	}

	control, _ := r.Control(0, anyStatus)
	want := []protocol.Run{
		{Journal: 2, Room: protocol.Ticket21, From: 2, To: 2}, {Journal: 2, Room: protocol.Ticket17, From: 3, To: 4},
	}
	if got := (page{control, t}).fact(protocol.KindSnapshot).Snapshot.Kept; !slices.Equal(got, want) {
		t.Errorf("the snapshot keeps %+v", got)
	}
}
