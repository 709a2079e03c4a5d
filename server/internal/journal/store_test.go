package journal

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/natstest"
)

func mustOpen(t *testing.T, s *Store, window int) *durable {
	t.Helper()
	j, err := s.Open(window)
	if err != nil {
		t.Fatal(err)
	}
	return j.(*durable)
}

func wantUnreachable(t *testing.T, err error) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), "NATS, which keeps the durable journal, is unreachable") {
		t.Fatalf("got %v", err)
	}
}

func TestEmbeddedNATSStartsWhenNeededAndLeavesNothing(t *testing.T) {
	s := NewStore("", 1, time.Hour)
	if s.nats.embedded != nil {
		t.Error("it started before anyone asked")
	}
	j := mustOpen(t, s, 5)
	if addr := s.nats.embedded.Addr(); addr != nil {
		t.Errorf("it listens on %s", addr)
	}
	if _, err := s.Open(5); !errors.Is(err, ErrTooMany) {
		t.Errorf("past the limit: %v", err)
	}
	j.Close()
	mustOpen(t, s, 5).Close()
	s.Close()
	if _, err := os.Stat(s.nats.dir); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("its folder: %v", err)
	}
}

func TestClosingAJournalDeletesItsStream(t *testing.T) {
	url := natstest.New(t).URL
	js := natstest.Connect(t, url)
	j := mustOpen(t, newStore(t, url, time.Hour), 5)
	if names := natstest.Streams(t, js); len(names) != 1 {
		t.Fatalf("streams: %v", names)
	}
	j.Close()
	labtest.Eventually(t, "the stream is gone", func() bool { return natstest.Streams(t, js) == nil })
}

func TestAnOutageOfNATSLosesNothing(t *testing.T) {
	server := natstest.New(t)
	server.Stop()
	s := newStore(t, server.URL, time.Hour)
	_, err := s.Open(5)
	wantUnreachable(t, err)

	server.Start()
	m := &model{Journal: mustOpen(t, s, 5), t: t, window: 5}
	defer m.Close()
	m.add(3)

	server.Stop()
	labtest.Eventually(t, "the client has noticed", func() bool { return !s.nats.conn.IsConnected() })
	wantUnreachable(t, m.Append(fresh(2)))
	wantUnreachable(t, m.Resize(1))
	_, err = m.After(0)
	wantUnreachable(t, err)

	server.Start()
	labtest.Eventually(t, "NATS is back", func() bool { _, err := m.After(0); return err == nil })
	m.add(1)
	m.check(0)
}

// NATS may store what it never acknowledges. The caller was told that those entries failed, so they must not be replayed.
func TestEntriesWhoseAcknowledgementWasLostAreNeverReplayed(t *testing.T) {
	url := natstest.New(t).URL
	j := mustOpen(t, newStore(t, url, time.Hour), 10)
	defer j.Close()
	if err := j.Append(fresh(2)); err != nil {
		t.Fatal(err)
	}
	if _, err := natstest.Connect(t, url).Publish(t.Context(), j.name, []byte("0123456789abcdefticket-17")); err != nil {
		t.Fatal(err)
	}
	last := fresh(2)
	if err := j.Append(last); err != nil {
		t.Fatal(err)
	}
	if got, err := j.After(0); err != nil || !slices.Equal(got, last) {
		t.Errorf("got %v (%v), want %v", got, err, last)
	}
}

func TestOrphansExpireAndNothingElseDoes(t *testing.T) {
	url := natstest.New(t).URL
	js := natstest.Connect(t, url)
	if _, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "ORDERS"}); err != nil {
		t.Fatal(err)
	}
	living := mustOpen(t, newStore(t, url, time.Hour), 5)
	defer living.Close()
	killed := NewStore(url, 1, 100*time.Millisecond)
	orphan := mustOpen(t, killed, 5)
	killed.Close()

	newStore(t, url, 100*time.Millisecond) // nobody asks this one for a journal
	labtest.Eventually(t, "the orphan is gone", func() bool { return !slices.Contains(natstest.Streams(t, js), orphan.name) })
	if names := natstest.Streams(t, js); !slices.Equal(names, []string{"ORDERS", living.name}) {
		t.Errorf("streams: %v", names)
	}
}

func TestALivingJournalRenewsItsLease(t *testing.T) {
	j := mustOpen(t, newStore(t, natstest.New(t).URL, 4*time.Second), 5)
	defer j.Close()
	first := j.stream.CachedInfo().Config.Metadata[leaseKey]
	labtest.Eventually(t, "the lease has moved", func() bool {
		info, err := j.stream.Info(t.Context())
		return err == nil && info.Config.Metadata[leaseKey] != first && info.Config.MaxMsgs == 5
	})
}

func TestBurstsTakeTurnsAndASingleReplyNeedsNone(t *testing.T) {
	t.Parallel()
	s := NewStore("", 1, time.Hour)
	defer s.Close()
	j := mustOpen(t, s, 5)
	defer j.Close()
	for range maxBursts {
		s.bursts <- struct{}{}
	}
	if err := j.Append(make([]Entry, burstSize+1)); !errors.Is(err, ErrBusy) {
		t.Errorf("a burst with no turn: %v", err)
	}
	if err := j.Append(make([]Entry, 1)); err != nil {
		t.Error(err)
	}
	<-s.bursts
	for range 2 {
		if err := j.Append(make([]Entry, burstSize+1)); err != nil {
			t.Error(err)
		}
	}
}
