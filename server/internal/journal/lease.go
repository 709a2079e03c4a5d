package journal

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	// leaseKey is the stream's metadata that says until when its process has claimed it.
	leaseKey       = "sselab-lease"
	sweepsPerLease = 4
	// sweepsBeforeDeleting is how many sweeps in a row must find a lease overdue. After a long outage every lease
	// is overdue, and this gives each living process two turns to renew its own.
	sweepsBeforeDeleting = 3
)

// tend renews our leases and deletes orphans: the journals of a process that was killed.
func (s *Store) tend() {
	var overdue map[string]int
	for {
		s.renewLeases()
		overdue = s.sweep(overdue)
		select {
		case <-time.After(s.lease / sweepsPerLease):
		case <-s.nats.ctx.Done():
			return
		}
	}
}

func (s *Store) renewLeases() {
	s.mu.Lock()
	ours := slices.Collect(maps.Keys(s.open))
	s.mu.Unlock()
	for _, d := range ours {
		_ = s.nats.call(func(ctx context.Context, js jetstream.JetStream) error {
			d.configuring.Lock()
			defer d.configuring.Unlock()
			if d.name == "" || !s.isOpen(d) {
				return nil
			}
			_, err := js.UpdateStream(ctx, s.streamConfig(d.name, d.window))
			return err
		})
	}
}

// sweep takes, and returns, how many sweeps in a row have found each stream overdue. A failure starts the count again.
func (s *Store) sweep(before map[string]int) (overdue map[string]int) {
	js, err := s.nats.jetStream()
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(s.nats.ctx, time.Minute)
	defer cancel()
	overdue = map[string]int{}
	streams := js.ListStreams(ctx)
	for info := range streams.Info() {
		name := info.Config.Name
		until, err := time.Parse(time.RFC3339Nano, info.Config.Metadata[leaseKey])
		if err == nil && strings.HasPrefix(name, streamPrefix) && time.Now().After(until) {
			overdue[name] = before[name] + 1
		}
	}
	if streams.Err() != nil {
		return nil
	}
	for name, sweeps := range overdue {
		if sweeps >= sweepsBeforeDeleting {
			_ = js.DeleteStream(ctx, name)
		}
	}
	return overdue
}
