package broker

import (
	"math/rand/v2"
	"strconv"

	"example.com/sselab/server/internal/journal"
)

// Frame is bytes for a stream. Subscribers share it, so it never changes.
type Frame struct {
	Kind  FrameKind
	ID    uint64 // of a notification
	Bytes []byte
}

// FrameKind says what a frame is for.
type FrameKind uint8

// The kinds of frame.
const (
	Housekeeping FrameKind = iota
	Keepalive
	Notification
	Resync
	Raw // not the broker's own
)

var (
	// Firefox fires open only on the first byte of the body.
	openFrame      = &Frame{Bytes: []byte(": open\n\n")}
	keepaliveFrame = &Frame{Kind: Keepalive, Bytes: []byte(": keepalive\n\n")}
)

// notificationFrame says where to look, and never what was written.
// None of it is a user's text, so no line end can get inside.
func (b *Broker) notificationFrame(e journal.Entry) *Frame {
	frame := []byte(b.idLine(e.ID) +
		"event: notification\n" +
		`data: {"id":` + strconv.FormatUint(e.ID, 10) +
		`,"roomId":"` + string(e.Room) +
		`","messageId":"` + e.Message.String() + `"}` + "\n" +
		"\n") // the blank line: only now does the browser dispatch
	return &Frame{Kind: Notification, ID: e.ID, Bytes: frame}
}

// idLine is what the browser will send back as Last-Event-ID.
func (b *Broker) idLine(id uint64) string {
	if b.epoch != "" {
		return "id: " + b.epoch + ":" + strconv.FormatUint(id, 10) + "\n"
	}
	return "id: " + strconv.FormatUint(id, 10) + "\n"
}

// cursorFrame moves a reader's cursor to the head. It has a name and data,
// because Firefox does not move its cursor on an id alone.
func (b *Broker) cursorFrame() *Frame {
	_, seq := b.journal.Bounds()
	return &Frame{Kind: Keepalive, Bytes: []byte(b.idLine(seq) + "event: cursor\ndata: {}\n\n")}
}

// resyncFrame admits a gap. With an id, the next reconnect starts from here.
func (b *Broker) resyncFrame() *Frame {
	frame := "event: resync\ndata: {}\n\n"
	if _, seq := b.journal.Bounds(); b.settings.CursorEvents {
		frame = b.idLine(seq) + frame
	}
	return &Frame{Kind: Resync, Bytes: []byte(frame)}
}

// retryFrame adds jitter, so that readers who lost their streams together do not come back together.
func retryFrame(ms int) *Frame {
	return &Frame{Bytes: []byte("retry: " + strconv.Itoa(ms+rand.N(ms/4+1)) + "\n\n")}
}
