package check

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/sselab/app/capture"
	"example.com/sselab/app/eventstream"
)

// What one reader takes from a server.
const (
	mostFrameBytes  = 4 << 20
	mostStreamBytes = 256 << 20
	mostKeptBytes   = 6 << 20 // for its list of events
	keptTailBytes   = 64 << 10
)

var (
	errEndless = errors.New("an event passed the limit of its size")
	errEnough  = errors.New("the stream passed the limit of what the checker reads")
)

// view is what a reader has got, over all its connections.
type view struct {
	opened      time.Time
	requests    int
	first, last response
	done        bool // it will get no more

	events    []event
	keptBytes int

	cursor      string
	cursorAt    int  // how many events had come when the cursor last moved, with the one that moved it
	firstCursor int  // the same, for its first move
	bareCursor  bool // so far, only frames with no data have moved it

	size   int      // of all bodies, decompressed
	raw    []byte   // their first capture.MaxBytes
	tail   []byte   // their last keptTailBytes or more
	bounds []bounds // of the bodies that have ended

	lastByte, lastHeartbeat time.Time
	unfinishedSince         time.Time // when the frame that still lacks its blank line began; zero if there is none
	cutFromBurst            bool      // that frame is the end of a large read, so a buffer on the way may have cut it
}

// bounds says where a response's body ends in view.raw, and how.
type bounds struct {
	end   int
	clean bool
}

func (v *view) endResponse(err error) {
	v.last.ended, v.last.err = true, err
	v.bounds = append(v.bounds, bounds{end: v.size, clean: err == nil})
	if !errors.Is(err, errEndless) {
		v.unfinishedSince = time.Time{}
	}
}

// hasAnswer says whether the first request has a head, or has failed.
func (v view) hasAnswer() bool { return v.first.hasHead() || v.first.ended }

// content returns the events that are not heartbeats or greetings, from an index of v.events on.
func (v view) content(from int) []event {
	return slices.DeleteFunc(slices.Clone(v.events[from:]), func(e event) bool { return e.routine })
}

func (v view) hasMarker(marker int) bool {
	for i := range slices.Backward(v.events) {
		if v.events[i].marker == marker {
			return true
		}
	}
	return false
}

// scanner gives a response to the parser one line at a time, and so learns what the parser does not tell: which frame
// set an id, and whether a frame is unfinished.
type scanner struct {
	parser   eventstream.Parser
	describe func(eventstream.Event) []event

	lineStart             []byte // enough of the line to tell its field
	lineBytes, frameBytes int
	frameStart            int // an offset in the reader's bodies
	afterCR               bool
	frameHasID            bool
	cursorHasMoved        bool // in this response
}

func (s *scanner) scan(v *view, chunk []byte) error {
	const burstBytes = 2000
	now, eventsBefore := time.Now(), len(v.events)
	isFirst := v.last.firstByte.IsZero()
	if isFirst {
		v.last.firstByte, s.frameStart = now, v.size
	}
	v.keep(chunk)
	for rest := chunk; len(rest) > 0; {
		end := bytes.IndexAny(rest, "\r\n") + 1
		if end == 0 {
			end = len(rest)
		}
		v.size += end
		s.scanPiece(v, rest[:end], now)
		rest = rest[end:]
	}
	v.lastByte, v.cutFromBurst = now, len(chunk) >= burstBytes && len(v.events) > eventsBefore
	if !isFirst && v.unfinishedSince.IsZero() && len(v.content(eventsBefore)) == 0 {
		v.lastHeartbeat = now
	}
	switch {
	case max(s.frameBytes, s.lineBytes) > mostFrameBytes:
		return errEndless
	case v.size > mostStreamBytes || v.keptBytes > mostKeptBytes:
		return errEnough
	}
	return nil
}

func (v *view) keep(chunk []byte) {
	v.raw = append(v.raw, chunk[:min(len(chunk), capture.MaxBytes-len(v.raw))]...)
	if v.tail = append(v.tail, chunk...); len(v.tail) > 2*keptTailBytes {
		v.tail = slices.Clone(v.tail[len(v.tail)-keptTailBytes:])
	}
}

// scanPiece takes a line with the first byte of its end, or a part of a line.
func (s *scanner) scanPiece(v *view, piece []byte, now time.Time) {
	last := piece[len(piece)-1]
	endsLine, restOfCRLF := last == '\r' || last == '\n', s.afterCR && piece[0] == '\n'
	s.afterCR = last == '\r'
	dispatched := s.parser.Feed(piece)
	switch {
	case restOfCRLF:
		return
	case endsLine && s.lineBytes == 0 && len(piece) == 1:
		s.endFrame(v, dispatched, now)
		return
	}
	const fieldBytes = 8
	s.lineStart = append(s.lineStart, piece[:min(len(piece), fieldBytes-len(s.lineStart))]...)
	line := bytes.TrimPrefix(s.lineStart, []byte("\uFEFF"))
	s.frameHasID = s.frameHasID || bytes.HasPrefix(line, []byte("id:"))
	if s.lineBytes += len(piece); endsLine {
		s.lineBytes, s.lineStart = 0, s.lineStart[:0]
	}
	// Neither a comment nor retry waits for a blank line. Some servers send a lone space as a heartbeat.
	if len(line) > 0 && line[0] != ':' && line[0] != ' ' && !bytes.HasPrefix(line, []byte("retry")) {
		s.frameBytes += len(piece)
		if v.unfinishedSince.IsZero() {
			v.unfinishedSince = now
		}
	}
}

func (s *scanner) endFrame(v *view, dispatched []eventstream.Event, now time.Time) {
	const eventBytes = 160 // what an event takes in memory besides its strings
	moved := s.parser.LastEventID() != v.cursor
	wasEmpty := v.cursor == ""
	// A frame that only repeats the latest id is a heartbeat of some kind. But a replay may start with the very event
	// that the cursor names.
	hasID := moved || s.frameHasID && !s.cursorHasMoved
	if moved {
		s.cursorHasMoved = true
		v.cursor = strings.Clone(s.parser.LastEventID())
		v.keptBytes += len(v.cursor)
	}
	for _, d := range dispatched {
		for _, e := range s.describe(d) {
			e.id, e.hasID, e.at, e.start, e.end = v.cursor, hasID && v.cursor != "", now, s.frameStart, v.size
			v.events, v.keptBytes = append(v.events, e), v.keptBytes+eventBytes+len(e.name)
		}
	}
	if moved {
		v.cursorAt, v.bareCursor = len(v.events), len(dispatched) == 0 && (wasEmpty || v.bareCursor)
		if wasEmpty {
			v.firstCursor = len(v.events)
		}
	}
	s.frameBytes, s.frameStart, s.frameHasID, v.unfinishedSince = 0, v.size, false, time.Time{}
}
