package link

import (
	"bytes"
	"slices"
	"time"
	"unicode/utf8"

	"example.com/sselab/app/protocol"
)

const (
	// splitPause lets a browser read a chunk before the next one comes. Chunks of a few bytes are many, and get less.
	splitPause     = 20 * time.Millisecond
	shortPause     = 4 * time.Millisecond
	linesPerSplit  = 3
	dataLinePrefix = "\ndata:"
)

// split ends the chunks of a draft's stream inside lines, inside letters, or after so many bytes.
//
// It holds bytes back until it has such a place, so no chunk ends anywhere else. A busy browser joins the chunks that
// it has not read yet; whichever boundaries are left are then still bad ones, and the harm does not depend on timing.
type split struct {
	lines, letters bool
	chunkBytes     int
}

func init() { register(protocol.Split, newSplit) }

func newSplit(a protocol.Action, _ int) Fault {
	if a.Variant() == protocol.VariantOff {
		return nil
	}
	return split{a.Lines, a.Letters, a.ChunkBytes}
}

func (s split) Affect(t *Traffic) bool {
	if t.Step != DraftWrite {
		return false
	}
	end, pause := len(t.Bytes)+1, splitPause
	if s.lines {
		end = min(end, insideDataLine(t.Bytes))
	}
	if s.letters {
		end = min(end, insideLastLetter(t.Bytes))
	}
	if s.chunkBytes > 0 && s.chunkBytes < end {
		end, pause = s.chunkBytes, shortPause
	}
	switch {
	case end <= len(t.Bytes):
		t.Split(end, pause)
	case !t.NoBuffer:
		t.holdBack(0)
	}
	return false
}

// insideDataLine returns the middle of the third data line, or a place past the end if there are fewer.
func insideDataLine(frames []byte) int {
	start := 0
	for range linesPerSplit {
		next := bytes.Index(frames[start:], []byte(dataLinePrefix))
		if next < 0 {
			return len(frames) + 1
		}
		start += next + 1
	}
	line, _, _ := bytes.Cut(frames[start:], []byte("\n"))
	middle := len(line) / 2
	for !utf8.RuneStart(line[middle]) { // splitting a letter is a fault of its own, with another fix
		middle--
	}
	return start + middle
}

// insideLastLetter returns the place after the first byte of the last letter that has several,
// or a place past the end if there is none.
func insideLastLetter(frames []byte) int {
	for i, b := range slices.Backward(frames) {
		if b >= utf8.RuneSelf && utf8.RuneStart(b) {
			return i + 1
		}
	}
	return len(frames) + 1
}
