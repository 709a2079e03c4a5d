package journal

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/natstest"
	"example.com/sselab/server/test/require"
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
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	s := NewStore("", 1, time.Hour, quiet)
	defer s.Close()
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
	m := &model{Journal: mustOpen(t, s, 5), t: t, window: 5}
	defer m.Close()
	m.add(3)
	m.check(0)
	if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
		t.Errorf("a kill now would leave %v (%v)", left, err)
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

// NATS may store what it never acknowledges. The caller was told that those entries failed.
func TestARefusedAppendUsesNoIDAndIsNeverReplayed(t *testing.T) {
	require.Long(t)
	t.Parallel()
	relay := natstest.New(t).Relay()
	m := &model{Journal: mustOpen(t, newStore(t, relay.URL, time.Hour), 10), t: t, window: 10}
	defer m.Close()
	m.add(2)

	relay.Pause()
	wantUnreachable(t, m.Append(fresh(3)))
	if err := m.Append(fresh(1)); !errors.Is(err, errStuck) {
		t.Errorf("a second append waited for a timeout of its own: %v", err)
	}
	relay.Resume()
	labtest.Eventually(t, "NATS is back", func() bool { _, err := m.After(0); return err == nil })
	m.check(0)
	m.add(2)
	m.check(0)
}

func TestAJournalGoesOnCountingWhenNATSComesBackEmpty(t *testing.T) {
	require.Long(t)
	t.Parallel()
	server := natstest.New(t)
	s := newStore(t, server.URL, time.Hour)
	appended, resized := &model{t: t, window: 5}, &model{t: t, window: 5}
	for _, m := range []*model{appended, resized} {
		m.Journal = mustOpen(t, s, 5)
		defer m.Close()
		m.add(3)
		m.kept = nil
	}
	server.Stop()
	server.StartEmpty()
	labtest.Eventually(t, "the client hears that the stream is gone", func() bool {
		_, err := appended.After(0)
		return errors.Is(err, jetstream.ErrStreamNotFound)
	})
	appended.add(2)
	appended.check(0)
	resized.resize(4)
	resized.check(0)
}

func TestAnOverdueJournalHasTimeToBeRenewed(t *testing.T) {
	url := natstest.New(t).URL
	js := natstest.Connect(t, url)
	sweeper := &Store{nats: connection{url: url, log: quiet}, lease: -time.Hour}
	sweeper.nats.ctx, sweeper.nats.stop = context.WithCancel(t.Context())
	defer sweeper.Close()
	for _, name := range []string{"SSELAB_DEAD", "SSELAB_LIVING"} { // as an outage leaves them
		if _, err := js.CreateStream(t.Context(), sweeper.streamConfig(name, 5)); err != nil {
			t.Fatal(err)
		}
	}
	overdue := sweeper.sweep(sweeper.sweep(nil))
	sweeper.lease = time.Hour
	if _, err := js.UpdateStream(t.Context(), sweeper.streamConfig("SSELAB_LIVING", 5)); err != nil {
		t.Fatal("its owner came too late: ", err)
	}
	sweeper.sweep(overdue)
	if names := natstest.Streams(t, js); !slices.Equal(names, []string{"SSELAB_LIVING"}) {
		t.Errorf("streams: %v", names)
	}
}

func TestEndedJournalsLeaveNoQueuesInNATS(t *testing.T) {
	s := newStore(t, "", time.Hour)
	queuesAfter := func(journals int) int {
		for range journals {
			mustOpen(t, s, 5).Close()
			s.nats.working.Wait()
		}
		return len(*s.nats.embedded.Ipqueuesz(&server.IpqueueszOptions{All: true}))
	}
	if before, after := queuesAfter(2), queuesAfter(20); after > before+2 {
		t.Errorf("NATS had %d queues, and after 20 more journals has %d", before, after)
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
	killed := NewStore(url, 1, 100*time.Millisecond, quiet)
	orphan := mustOpen(t, killed, 5)
	killed.Close()

	newStore(t, url, 100*time.Millisecond) // nobody asks this one for a journal
	labtest.Eventually(t, "the orphan is gone", func() bool {
		return !slices.Contains(natstest.Streams(t, js), orphan.name)
	})
	if names := natstest.Streams(t, js); !slices.Equal(names, []string{"ORDERS", living.name}) {
		t.Errorf("streams: %v", names)
	}
}

func TestALivingJournalRenewsItsLease(t *testing.T) {
	url := natstest.New(t).URL
	j := mustOpen(t, newStore(t, url, 4*time.Second), 5)
	defer j.Close()
	stream, err := natstest.Connect(t, url).Stream(t.Context(), j.name)
	if err != nil {
		t.Fatal(err)
	}
	first := stream.CachedInfo().Config.Metadata[leaseKey]
	labtest.Eventually(t, "the lease has moved", func() bool {
		info, err := stream.Info(t.Context())
		return err == nil && info.Config.Metadata[leaseKey] != first && info.Config.MaxMsgs == 5
	})
}

func TestBurstsTakeTurnsAndASingleReplyNeedsNone(t *testing.T) {
	t.Parallel()
	s := NewStore("", 1, time.Hour, quiet)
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
