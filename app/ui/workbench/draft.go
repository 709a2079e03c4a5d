package workbench

import (
	"encoding/hex"
	"slices"
	"strings"
)

// cutMark in the text ends a write, and is not sent.
const cutMark = "✂"

// lineEnd is what the text's line breaks are sent as.
type lineEnd string

const (
	lf   lineEnd = "LF"
	crlf lineEnd = "CRLF"
	cr   lineEnd = "CR"
)

var (
	lineEnds     = []lineEnd{lf, crlf, cr}
	lineEndBytes = map[lineEnd]string{lf: "\n", crlf: "\r\n", cr: "\r"}
)

// split says where writes end, besides at the marks.
type split string

const (
	atMarks split = "marks"
	atLines split = "lines"
	atBytes split = "bytes"
)

var splits = []split{atMarks, atLines, atBytes}

// draft is what the learner has typed and chosen.
type draft struct {
	text    string // as a textarea gives it, with LF for every line break; or a file's exact bytes
	file    string // the name of the file that the text still is, or ""
	end     lineEnd
	split   split
	every   int  // bytes, for atBytes
	escapes bool // \xNN stands for one byte
}

// bytes returns the stream that typed text stands for.
func (d draft) bytes() (stream []byte) {
	for part := range strings.SplitSeq(d.text, cutMark) {
		stream = append(stream, d.encode(part)...)
	}
	return stream
}

// writes returns the same bytes, split for sending.
func (d draft) writes() [][]byte { return d.splitWrites(strings.Split(d.text, cutMark), d.encode) }

// writesOf splits a capture's body, in which no character has a special meaning.
func (d draft) writesOf(body []byte) [][]byte {
	return d.splitWrites([]string{string(body)}, func(text string) []byte { return []byte(text) })
}

func (d draft) splitWrites(parts []string, encode func(string) []byte) (writes [][]byte) {
	for _, part := range parts {
		pieces := []string{part}
		if d.split == atLines {
			pieces = strings.SplitAfter(part, "\n")
		}
		for _, piece := range pieces {
			bytes := encode(piece)
			size := len(bytes)
			if d.split == atBytes {
				size = d.every
			}
			writes = slices.AppendSeq(writes, slices.Chunk(bytes, max(size, 1)))
		}
	}
	return writes
}

func (d draft) encode(text string) (bytes []byte) {
	text = strings.ReplaceAll(text, "\n", lineEndBytes[d.end])
	if !d.escapes {
		return []byte(text)
	}
	for {
		before, after, found := strings.Cut(text, `\x`)
		if bytes = append(bytes, before...); !found {
			return bytes
		}
		if b, _ := hex.DecodeString(after[:min(2, len(after))]); len(b) == 1 {
			bytes, text = append(bytes, b...), after[2:]
		} else {
			bytes, text = append(bytes, `\x`...), after
		}
	}
}
