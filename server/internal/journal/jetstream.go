package journal

import (
	"cmp"
	"context"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"example.com/sselab/app/protocol"
)

// durable is a journal on a JetStream stream. Its ids are the stream's sequences, so they outlive any broker.
type durable struct {
	store      *Store
	js         jetstream.JetStream
	stream     jetstream.Stream
	name       string
	window     int
	first, seq uint64 // nobody else writes to the stream, so these need no round trip
}

func (d *durable) Append(entries []Entry) error {
	if len(entries) > burstSize {
		select {
		case d.store.bursts <- struct{}{}:
			defer func() { <-d.store.bursts }()
		case <-time.After(natsTimeout):
			return ErrBusy
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), natsTimeout)
	defer cancel()
	acks := make([]jetstream.PubAckFuture, len(entries))
	for i, e := range entries {
		var err error
		if acks[i], err = d.js.PublishAsync(d.name, append(e.Message[:], e.Room...)); err != nil {
			return unreachable(err)
		}
	}
	for i, ack := range acks {
		select {
		case stored := <-ack.Ok():
			entries[i].ID = stored.Sequence
		case err := <-ack.Err():
			return unreachable(err)
		case <-ctx.Done():
			return unreachable(ctx.Err())
		}
	}
	if entries[0].ID != d.seq+1 {
		d.first = entries[0].ID // NATS stored what an earlier Append reported as failed, and that must not be replayed
	}
	d.seq = entries[len(entries)-1].ID
	d.evict()
	return nil
}

func (d *durable) evict() { d.first = max(d.first, d.seq+1-min(uint64(d.window), d.seq)) }

func (d *durable) Bounds() (first, seq uint64) { return d.first, d.seq }

// After reads through a consumer of its own, so that a long replay costs no more round trips than a short one.
func (d *durable) After(id uint64) ([]Entry, error) {
	from := max(min(id, d.seq)+1, d.first)
	if from > d.seq {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), natsTimeout)
	defer cancel()
	consumer, err := d.stream.CreateConsumer(ctx, jetstream.ConsumerConfig{
		DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: from,
		AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, InactiveThreshold: natsTimeout,
	})
	if err != nil {
		return nil, unreachable(err)
	}
	defer func() { _ = d.stream.DeleteConsumer(ctx, consumer.CachedInfo().Name) }()
	batch, err := consumer.Fetch(int(d.seq+1-from), jetstream.FetchContext(ctx))
	if err != nil {
		return nil, unreachable(err)
	}
	var entries []Entry
	for message := range batch.Messages() {
		if meta, err := message.Metadata(); err == nil && meta.Sequence.Stream <= d.seq {
			e := Entry{ID: meta.Sequence.Stream}
			e.Room = protocol.Room(message.Data()[copy(e.Message[:], message.Data()):])
			entries = append(entries, e)
		}
	}
	if uint64(len(entries)) != d.seq+1-from {
		return nil, unreachable(cmp.Or[error](batch.Error(), jetstream.ErrMsgNotFound))
	}
	return entries, nil
}

func (d *durable) Resize(window int) error {
	if err := d.store.configure(d, window); err != nil {
		return err
	}
	d.evict()
	return nil
}

func (d *durable) Close() { d.store.release(d) }

func (d *durable) config(window int) jetstream.StreamConfig {
	storage := jetstream.FileStorage
	if d.store.nats.url == "" {
		storage = jetstream.MemoryStorage // the embedded server ends with the labs anyway
	}
	return jetstream.StreamConfig{
		Name:        d.name,
		Storage:     storage,
		AllowDirect: true,                  // a replay reads past the queue and the JSON of the management API
		MaxMsgs:     int64(max(window, 1)), // to JetStream, 0 means no limit
		Metadata:    map[string]string{leaseKey: time.Now().Add(d.store.lease).Format(time.RFC3339Nano)},
	}
}

// UnreachableError says that NATS did not do what was asked.
type UnreachableError struct{ cause error }

// Error leaves the cause out: learners read it, and a cause can name an address or a folder.
func (UnreachableError) Error() string {
	return "NATS, which keeps the durable journal, is unreachable; " +
		"check that it runs with JetStream at the --nats address, or use ids: epoch"
}

func (e UnreachableError) Unwrap() error { return e.cause }

func unreachable(err error) error { return UnreachableError{err} }
