package journal

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"
)

var errIncomplete = errors.New("the stream no longer has all that the journal keeps")

// change runs an exchange that writes to the stream, on a stream that is known to match the journal.
// If the exchange fails, the journal has issued no id.
func (d *durable) change(exchange func(context.Context, jetstream.JetStream) error) (err error) {
	for range 2 { // the second try follows a rebuild
		if d.inDoubt {
			if err := d.rebuild(); err != nil {
				return err
			}
		}
		err = d.store.nats.call(exchange)
		if d.inDoubt = err != nil; !streamDiffers(err) {
			break
		}
	}
	d.evict()
	return err
}

func (d *durable) evict() { d.first = max(d.first, d.seq+1-min(uint64(d.window), d.seq)) }

// streamDiffers reports whether NATS has answered, and its stream is missing or is not what the journal wrote.
func streamDiffers(err error) bool {
	return errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, jetstream.ErrNoStreamResponse) ||
		errors.Is(err, errOutOfStep) || errors.Is(err, errIncomplete)
}

// rebuild moves the journal to a new stream, whose next sequence is the journal's next id. It takes along the
// acknowledged entries that NATS still has. Whatever else the old stream was given is deleted with it.
func (d *durable) rebuild() error {
	kept, err := d.After(0)
	if err != nil && !streamDiffers(err) {
		return err
	}
	first := d.seq + 1 - uint64(len(kept))
	if len(kept) > 0 && kept[0].ID != first { // the newest are missing, so the older ones are no use for a replay
		kept, first = nil, d.seq+1
	}
	if err := d.store.moveToNewStream(d, first, kept); err != nil {
		return err
	}
	d.first, d.inDoubt = first, false
	return nil
}
