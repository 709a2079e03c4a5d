package link

import "example.com/sselab/app/protocol"

// compress is middleware that gzips the response of every client that accepts gzip. Like any compressor it waits
// for a block of input, unless it is flushed. It ends the open streams, since a response cannot change its encoding.
type compress struct{}

func init() { register(protocol.Compress, newCompress) }

func newCompress(protocol.Action, int) Fault { return compress{} }

func (compress) Affect(t *Traffic) bool {
	switch {
	case t.Step == Onset:
		t.End = protocol.ReasonDrop
	case t.Step == Attempt:
		t.Compress = true
	case t.Step == Write && t.Unflushed && t.Fate == protocol.Delivered && len(t.Bytes) < protocol.GzipBlockBytes:
		t.holdBack(0)
		t.Fate = protocol.GzipHeld
	}
	return false
}
