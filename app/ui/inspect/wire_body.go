package inspect

import (
	"example.com/sselab/app/audit"
	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/frames"
	"example.com/sselab/app/ui/kit"
)

// wireBody is a stream's writes, read as lines. It is read again only when the stream has another last write
// or chunk.
type wireBody struct {
	last   *protocol.Wrote
	chunks int // how many a page's fetch has read
	blind  bool

	writes  []shownWrite
	lines   []eventstream.Line
	pieces  []eventstream.Piece
	offsets []int // of each piece, among all the bytes ever recorded for the stream
}

type shownWrite struct {
	audit.Write
	offset   int
	isChunk  bool          // it is what one read gave a page
	released protocol.Fate // how it had been held, if it had
}

func (b *wireBody) read(s *audit.Stream, blind bool) {
	if len(s.Writes) == 0 {
		*b = wireBody{}
		return
	}
	last := s.Writes[len(s.Writes)-1].Wrote
	if b.last == last && b.chunks == len(s.Chunks) && b.blind == blind {
		return
	}
	*b = wireBody{last: last, chunks: len(s.Chunks), blind: blind, writes: asRead(shownWrites(s, blind), s.Chunks)}
	chunks := make([][]byte, len(b.writes))
	for i, w := range b.writes {
		chunks[i] = w.Bytes
	}
	b.lines, b.pieces = eventstream.Cut(chunks)
	offset := 0
	for _, piece := range b.pieces {
		if piece.OpensWrite {
			offset = b.writes[piece.Write].offset
		}
		b.offsets = append(b.offsets, offset)
		offset += len(piece.Bytes)
	}
}

// shownWrites has each byte once: what a proxy held is recorded again when it lets go.
func shownWrites(s *audit.Stream, blind bool) []shownWrite {
	var passed, held []shownWrite
	offset := s.Forgotten
	for _, w := range s.Writes {
		shown := shownWrite{Write: w, offset: offset}
		offset += len(w.Bytes)
		switch {
		case blind && w.Fate != protocol.Delivered:
		case w.Fate.Held():
			held = append(held, shown)
		default:
			if len(held) > 0 {
				shown.released = held[len(held)-1].Fate
			}
			passed, held = append(passed, shown), nil
		}
	}
	return append(passed, held...)
}

func (b *wireBody) line(env *kit.Env, row int) wireLine {
	piece := b.pieces[row]
	write, line := b.writes[piece.Write], b.lines[piece.Line]
	out := wireLine{text: piece.Bytes, class: frames.Class(line)}
	if write.Fate != protocol.Delivered {
		out.class = "is-" + string(write.Fate)
	}
	if write.Fate.Held() {
		out.class = "is-held"
	}
	story := b.story(write)
	if piece.OpensWrite {
		out.class += " opens-write"
		out.tag = env.T("wire.write", i18n.S("clock", kit.Clock(env.Lab.View(), write.At)),
			i18n.S("size", env.Bytes(len(write.Bytes))))
		if story != "" {
			out.tag = env.T("wire.tag."+story) + " · " + out.tag
		}
	}
	out.explain = func() string {
		if write.Fate != protocol.Delivered {
			return env.T("wire.fate." + story)
		}
		split := len(piece.Bytes) < len(line.Raw)+len(line.End)
		if write.isChunk && split {
			return env.T("wire.draft.split")
		}
		return explainLine(env, line, split)
	}
	return out
}

// story names what the lab did to a write, if anything.
func (b *wireBody) story(w shownWrite) string {
	switch {
	case w.isChunk:
		return "chunk"
	case b.blind:
		return ""
	case w.Fate != protocol.Delivered:
		return string(w.Fate)
	case w.released == protocol.GzipHeld:
		return "released.gzip"
	case w.released.Held():
		return "released"
	case w.Injected:
		return "injected"
	}
	return ""
}

// explainLine adds to the standard's rule what the line means in this lab.
func explainLine(env *kit.Env, line eventstream.Line, split bool) string {
	text := frames.Explain(env.Catalog, line)
	if key := "wire.means." + string(line.Rule) + "." + line.Value; env.Has(key) {
		text += " " + env.T(key)
	}
	if split {
		text += " " + env.T("rule.split")
	}
	if line.Waiting && line.Rule != eventstream.Unfinished {
		text += " " + env.T("rule.waiting")
	}
	return text
}
