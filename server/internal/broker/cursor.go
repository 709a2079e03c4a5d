package broker

import (
	"strconv"
	"strings"

	"example.com/sselab/app/protocol"
)

// locate is the cursor rule: can everything after this cursor still be replayed?
func (b *Broker) locate(cursor string) (after uint64, outcome protocol.Outcome) {
	first, seq := b.journal.Bounds()
	if cursor == "" {
		return seq, protocol.StartAtHead
	}
	number, ours := b.cutEpoch(cursor)
	after, err := strconv.ParseUint(number, 10, 64)
	switch {
	case !ours:
		return 0, protocol.OtherEpoch
	case err != nil:
		return 0, protocol.Malformed
	case after > seq:
		return 0, protocol.Ahead
	case after+1 < first:
		return 0, protocol.TooOld
	}
	return after, protocol.ReplayAfter
}

// ReplaysAfter returns the id after which a stream with this cursor would be replayed, or the last id if it would not.
func (b *Broker) ReplaysAfter(cursor string) uint64 {
	after, outcome := b.locate(cursor)
	if outcome != protocol.ReplayAfter {
		_, after = b.journal.Bounds()
	}
	return after
}

// cutEpoch says whether a cursor comes from this life of the counter.
func (b *Broker) cutEpoch(cursor string) (number string, ours bool) {
	if b.epoch == "" {
		return cursor, true // no way to tell
	}
	return strings.CutPrefix(cursor, b.epoch+":")
}
