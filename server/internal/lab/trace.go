package lab

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"example.com/sselab/app/protocol"
)

// trace is the facts that the browser has not acknowledged yet. Facts are numbered from 1.
// It is off, and records nothing, until a browser attaches. Check on before building a fact that allocates.
type trace struct {
	on      bool
	started time.Time

	pending []protocol.Fact // recorded in this step
	buffer  *factBuffer     // where pending starts out

	encoded [][]byte // the facts of earlier steps, as JSON; the first has the number acked+1
	acked   uint64
	bytes   int

	expiry *time.Timer // stops the trace when its browser has been away too long
}

// factBuffer has room for the facts of most steps. A fact is large, so labs share these through a pool.
type factBuffer [8]protocol.Fact

var factBuffers = sync.Pool{New: func() any { return new(factBuffer) }}

// now is the lab's clock, in milliseconds.
func (t *trace) now() int64 { return time.Since(t.started).Milliseconds() }

// last is the number of the newest fact of earlier steps.
func (t *trace) last() uint64 { return t.acked + uint64(len(t.encoded)) }

func (t *trace) record(f protocol.Fact) {
	if !t.on {
		return
	}
	if t.pending == nil {
		t.buffer, _ = factBuffers.Get().(*factBuffer)
		t.pending = t.buffer[:0]
	}
	t.pending = append(t.pending, f)
}

// commit numbers and encodes the facts of this step. All but the last are marked Partial.
func (t *trace) commit() {
	if len(t.pending) == 0 {
		return
	}
	now := t.now()
	t.encoded = slices.Grow(t.encoded, len(t.pending))
	for i := range t.pending {
		f := &t.pending[i]
		f.At, f.Partial = now, i < len(t.pending)-1
		encoded, _ := json.Marshal(f)
		t.encoded, t.bytes = append(t.encoded, encoded), t.bytes+len(encoded)+factOverhead
	}
	t.dropPending()
}

func (t *trace) dropPending() {
	if t.buffer != nil {
		clear(t.buffer[:])
		factBuffers.Put(t.buffer)
	}
	t.pending, t.buffer = nil, nil
}

// forget drops the facts up to that number.
func (t *trace) forget(upTo uint64) {
	for t.acked < upTo && len(t.encoded) > 0 {
		t.bytes -= len(t.encoded[0]) + factOverhead
		t.encoded[0] = nil
		t.encoded, t.acked = t.encoded[1:], t.acked+1
	}
	if len(t.encoded) == 0 {
		t.encoded = nil
	}
}

// canResume reports whether the trace still has every fact after that one.
func (t *trace) canResume(ack uint64) bool {
	return t.on && ack > 0 && t.acked <= ack && ack <= t.last()
}

// stop drops all facts and turns the trace off. It skips a number, so that no browser can resume across the loss.
func (t *trace) stop() {
	t.forget(t.last())
	t.dropPending()
	t.on, t.acked = false, t.acked+1
	stopTimer(&t.expiry)
}
