package journal

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"math"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	streamPrefix = "SSELAB_"

	// An append of more than burstSize entries is a burst. Bursts take turns, so that they
	// neither pile up in memory nor keep a single reply waiting behind them.
	burstSize = 16
	maxBursts = 4
)

// ErrTooMany refuses a journal beyond the store's limit.
var ErrTooMany = errors.New("the server holds as many durable journals as it may; try again later, or use ids: epoch")

// ErrBusy refuses a burst whose turn has not come in time.
var ErrBusy = errors.New("too many labs are writing bursts to durable journals; try again later, or use ids: epoch")

var errClosed = errors.New("the durable journal was closed meanwhile; try again")

// Store makes durable journals. It is safe for concurrent use.
type Store struct {
	nats   connection
	limit  int
	lease  time.Duration
	bursts chan struct{} // one token for each in progress

	mu        sync.Mutex
	open      map[*durable]bool
	freeNames []string // never more than the most streams that there have been at once
}

// NewStore keeps up to limit journals on the NATS server at url or, if that is empty, on one inside the process.
// If the process is killed, its journals outlast the lease, and then any store on the same server deletes them.
func NewStore(url string, limit int, lease time.Duration, log *slog.Logger) *Store {
	s := &Store{
		nats: connection{url: url, log: log}, limit: limit, lease: lease,
		bursts: make(chan struct{}, maxBursts), open: map[*durable]bool{},
	}
	s.nats.ctx, s.nats.stop = context.WithCancel(context.Background())
	if url != "" {
		s.nats.inBackground(s.tend)
	}
	return s
}

// Open makes an empty journal.
func (s *Store) Open(window int) (Journal, error) { return s.create(window, s.limit) }

// OpenSuccessor is Open for a caller that is about to close another journal, and so is not held to the limit.
func (s *Store) OpenSuccessor(window int) (Journal, error) { return s.create(window, math.MaxInt) }

func (s *Store) create(window, limit int) (Journal, error) {
	d := &durable{store: s, window: window, first: 1}
	if err := s.reserve(d, limit); err != nil {
		return nil, err
	}
	if err := s.moveToNewStream(d, 1, nil); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

// Count is how many journals are open.
func (s *Store) Count() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.open)
}

func (s *Store) reserve(d *durable, limit int) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.open) >= limit {
		return ErrTooMany
	}
	s.open[d] = true
	return nil
}

func (s *Store) isOpen(d *durable) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.open[d]
}

// turnFor waits until that many entries may be appended. The caller must call release.
func (s *Store) turnFor(entries int) (release func(), err error) {
	if entries <= burstSize {
		return func() {}, nil
	}
	select {
	case s.bursts <- struct{}{}:
		return func() { <-s.bursts }, nil
	case <-time.After(natsTimeout):
		return nil, ErrBusy
	}
}

// moveToNewStream gives a journal a new stream that holds these entries, from the sequence first on.
// It deletes the journal's old stream or, if it fails, the new one.
func (s *Store) moveToNewStream(d *durable, first uint64, entries []Entry) error {
	name := s.unusedName()
	return s.nats.call(func(ctx context.Context, js jetstream.JetStream) error {
		defer func() { s.nats.inBackground(func() { s.deleteStream(js, name) }) }()
		config := s.streamConfig(name, d.window)
		config.FirstSeq = first
		if _, err := js.CreateStream(ctx, config); err != nil {
			return err
		}
		if err := publish(ctx, js, name, first, entries); err != nil {
			return err
		}
		d.configuring.Lock()
		defer d.configuring.Unlock()
		if !s.isOpen(d) {
			return errClosed
		}
		d.js, d.name, name = js, name, d.name
		return nil
	})
}

func (s *Store) streamConfig(name string, window int) jetstream.StreamConfig {
	storage := jetstream.FileStorage
	if s.nats.url == "" {
		storage = jetstream.MemoryStorage // the embedded server ends with the labs anyway
	}
	return jetstream.StreamConfig{
		Name:     name,
		Storage:  storage,
		MaxMsgs:  int64(max(window, 1)), // to JetStream, 0 means no limit
		Metadata: map[string]string{leaseKey: time.Now().Add(s.lease).Format(time.RFC3339Nano)},
	}
}

// release deletes the journal in the background.
func (s *Store) release(d *durable) {
	s.mu.Lock()
	delete(s.open, d)
	s.mu.Unlock()
	s.nats.inBackground(func() {
		d.configuring.Lock()
		defer d.configuring.Unlock()
		s.deleteStream(d.js, d.name)
	})
}

// deleteStream tries once, even while the store is closing. If that fails, the stream's lease runs out.
func (s *Store) deleteStream(js jetstream.JetStream, name string) {
	if name == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if js.DeleteStream(ctx, name) == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.freeNames = append(s.freeNames, name)
	}
}

// unusedName prefers the name of a deleted stream. nats-server 2.15 keeps about 0.6 kB for every
// stream name that it has seen, since it never unregisters the stream's queue of direct gets.
func (s *Store) unusedName() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.freeNames) == 0 {
		return streamPrefix + rand.Text()
	}
	name := s.freeNames[0]
	s.freeNames = s.freeNames[1:]
	return name
}

// Close lets go of NATS. The journals must have been closed.
func (s *Store) Close() { s.nats.close() }
