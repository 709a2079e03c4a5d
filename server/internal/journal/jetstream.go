package journal

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/nats-io/nats.go/jetstream"

	"example.com/sselab/app/protocol"
)

var errOutOfStep = errors.New("the stream gave an entry another sequence than the next id")

// durable is a journal on a JetStream stream. Its ids are the stream's sequences, so they outlive any broker.
// All but Bounds and Close wait for NATS. Close may be called while another method is waiting.
type durable struct {
	store      *Store
	first, seq uint64 // nobody else writes to the stream, so these need no round trip
	// inDoubt is set by a call that failed. NATS may have done what it never acknowledged, or have lost the stream.
	inDoubt bool

	// The store's goroutine renews the lease, so what it reads is changed only under this lock.
	configuring sync.Mutex
	js          jetstream.JetStream
	name        string
	window      int
}

func (d *durable) Append(entries []Entry) error {
	release, err := d.store.turnFor(len(entries))
	if err != nil {
		return err
	}
	defer release()
	return d.change(func(ctx context.Context, js jetstream.JetStream) error {
		if err := publish(ctx, js, d.name, d.seq+1, entries); err != nil {
			return err
		}
		for i := range entries {
			d.seq++
			entries[i].ID = d.seq
		}
		return nil
	})
}

// publish stores entries, and checks that the first has got the sequence from, and so on.
func publish(ctx context.Context, js jetstream.JetStream, stream string, from uint64, entries []Entry) error {
	acks := make([]jetstream.PubAckFuture, len(entries))
	for i, e := range entries {
		var err error
		if acks[i], err = js.PublishAsync(stream, append(e.Message[:], e.Room...)); err != nil {
			return err
		}
	}
	for i, ack := range acks {
		select {
		case stored := <-ack.Ok():
			if stored.Sequence != from+uint64(i) {
				return errOutOfStep
			}
		case err := <-ack.Err():
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (d *durable) Bounds() (first, seq uint64) { return d.first, d.seq }

// After reads through a consumer of its own, so that a long replay costs no more round trips than a short one.
func (d *durable) After(id uint64) (entries []Entry, err error) {
	from := max(min(id, d.seq)+1, d.first)
	if from > d.seq {
		return nil, nil
	}
	err = d.store.nats.call(func(ctx context.Context, js jetstream.JetStream) error {
		consumer, err := js.CreateConsumer(ctx, d.name, jetstream.ConsumerConfig{
			DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: from,
			AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, InactiveThreshold: natsTimeout,
		})
		if err != nil {
			return err
		}
		defer func() { _ = js.DeleteConsumer(ctx, d.name, consumer.CachedInfo().Name) }()
		entries, err = fetch(ctx, consumer, from, d.seq)
		return err
	})
	return entries, err
}

// fetch returns the entries with ids from to last. If some are gone, it returns the others with errIncomplete.
func fetch(ctx context.Context, consumer jetstream.Consumer, from, last uint64) (entries []Entry, err error) {
	wanted := last + 1 - from
	there := min(wanted, consumer.CachedInfo().NumPending)
	if there == 0 {
		return nil, errIncomplete
	}
	batch, err := consumer.Fetch(int(there), jetstream.FetchContext(ctx))
	if err != nil {
		return nil, err
	}
	received := uint64(0)
	for message := range batch.Messages() {
		received++
		if meta, err := message.Metadata(); err == nil && meta.Sequence.Stream <= last {
			e := Entry{ID: meta.Sequence.Stream}
			e.Room = protocol.Room(message.Data()[copy(e.Message[:], message.Data()):])
			entries = append(entries, e)
		}
	}
	switch {
	case received < there:
		return nil, cmp.Or(batch.Error(), context.DeadlineExceeded)
	case uint64(len(entries)) < wanted:
		return entries, errIncomplete
	}
	return entries, nil
}

func (d *durable) Resize(window int) error {
	return d.change(func(ctx context.Context, js jetstream.JetStream) error {
		d.configuring.Lock()
		defer d.configuring.Unlock()
		if !d.store.isOpen(d) { // its name may be another journal's by now
			return errClosed
		}
		if _, err := js.UpdateStream(ctx, d.store.streamConfig(d.name, window)); err != nil {
			return err
		}
		d.window = window
		return nil
	})
}

func (d *durable) Close() { d.store.release(d) }
