package link

import (
	"time"

	"example.com/sselab/app/protocol"
)

// Step says what is crossing the link, and so which fields of Traffic a fault may fill in.
type Step uint8

// The steps.
const (
	// Onset is shown once to a new fault. End ends every stream that is open.
	Onset Step = iota
	// Attempt is a request for a stream. Hold gives it no answer for now, and Status refuses it.
	Attempt
	// Offer asks about the next frame, in Bytes. Wait is how long it takes the link to accept it.
	Offer
	// Write is bytes for the socket. Fate says what becomes of them, Split holds some back,
	// and End ends the stream after what is left in Bytes.
	Write
	// Silence asks about a stream on which nothing is written. With End, it ends after Wait.
	Silence
	// Answer is the desk's answer to a reread. Wait delays it, and Status replaces it with an error.
	Answer
	// DraftEvent is the Event of a draft that a stream is about to carry. With End, it ends after the rest of Bytes.
	DraftEvent
	// DraftWrite is all that a draft's stream has to write. Split holds some back. The link does not keep it.
	DraftWrite
)

// Traffic is one thing crossing the link, and what the faults have decided about it.
type Traffic struct {
	Step      Step
	Stream    int    // set by the link, which numbers its streams from 1
	Bytes     []byte // a fault may reslice them, and must not write to them
	Event     int    // its number in its draft
	NoBuffer  bool   // the response has asked proxies not to buffer, or is ending
	Unflushed bool   // the response is gzipped, and the server has not flushed the compressor after this Write

	Hold     bool
	Status   int
	Compress bool // an Attempt meets compression middleware
	Wait     time.Duration
	Fate     protocol.Fate
	HeldBack []byte // comes again at the start of the stream's next Write
	End      protocol.Reason
}

// Split lets the first n bytes of a Write through. The others come again in a Write of their own, after the pause.
func (t *Traffic) Split(n int, pause time.Duration) {
	if n < len(t.Bytes) {
		t.holdBack(n)
		t.Wait = pause
	}
}

// holdBack keeps all but the first n bytes, ahead of any that an earlier fault has kept.
func (t *Traffic) holdBack(n int) {
	rest := t.Bytes[n:len(t.Bytes):len(t.Bytes)]
	t.Bytes, t.HeldBack = t.Bytes[:n], append(rest, t.HeldBack...)
}
