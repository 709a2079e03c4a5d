package inspect

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/frames"
)

// gist is what a write, or several alike, carried.
type gist struct {
	others          string // its comments and other events, as code
	firstID, lastID string // of its notifications
}

// gists remembers the writes that the last trace read, so that each is parsed once.
type gists struct{ old, fresh map[*protocol.Wrote]gist }

func (g *gists) sweep() { g.old, g.fresh = g.fresh, make(map[*protocol.Wrote]gist, len(g.fresh)) }

func (g *gists) of(w *protocol.Wrote) gist {
	found, known := g.old[w]
	if !known {
		found = gistOf(w)
	}
	g.fresh[w] = found
	return found
}

func gistOf(w *protocol.Wrote) (g gist) {
	if w.Injected { // it may be any part of a frame
		return gist{others: code(string(w.Bytes))}
	}
	const most = 4
	var others []string
	for _, line := range eventstream.Explain(w.Bytes) {
		var name string
		switch {
		case line.Event.Type == protocol.EventNotification:
			g.firstID, g.lastID = cmp.Or(g.firstID, line.Event.LastEventID), line.Event.LastEventID
		case line.Rule == eventstream.Dispatch:
			name = code(line.Event.Type)
		case line.Rule == eventstream.Comment, line.Rule == eventstream.SetRetry:
			name = code(line.Raw)
		}
		if name != "" && len(others) < most && !slices.Contains(others, name) {
			others = append(others, name)
		}
	}
	g.others = strings.Join(others, " · ")
	return g
}

func code(raw string) string { return "`" + frames.Excerpt(raw) + "`" }

// batch is writes in a row that share an arrow.
type batch struct {
	gist
	at     int64
	writes int
}

// writes draws a log entry's writes: one arrow for each run of like ones.
func (t *tracer) writes(s *audit.Stream) {
	fate := t.entry.Fact.Wrote.Fate
	if t.blind && fate != protocol.Delivered {
		return
	}
	var batches []batch
	for i, w := range writesOf(t.entry, s) {
		next := batch{t.gists.of(w.Wrote), max(w.At, t.entry.At), 1}
		if last := len(batches) - 1; i > 0 && batches[last].takes(next.gist) {
			batches[last].lastID = next.lastID
			batches[last].writes++
		} else {
			batches = append(batches, next)
		}
	}
	for _, b := range batches {
		text := func() string { return t.batchText(b, fate) }
		arrow := step{at: b.at, kind: framesStep, from: server, to: browser, text: text}
		switch {
		case fate == protocol.Swallowed:
			arrow.kind, arrow.to, arrow.tone = lostStep, link, bad
		case fate.Held():
			arrow.to, arrow.tone = link, warn
		case strings.Contains(b.others, protocol.EventResync):
			arrow.tone = warn
		case b.firstID == "":
			arrow.tone = quiet
		}
		t.steps = append(t.steps, arrow)
	}
}

func (b batch) takes(next gist) bool {
	if b.firstID != "" {
		return next.firstID != "" && next.others == ""
	}
	return next == b.gist
}

// writesOf returns an entry's writes.
// The entry holds the first and the last, and the stream holds those between that it has not forgotten.
func writesOf(e *audit.Entry, s *audit.Stream) []audit.Write {
	first, last := audit.Write{At: e.Fact.At, Wrote: e.Fact.Wrote}, audit.Write{At: e.Last.At, Wrote: e.Last.Wrote}
	writes := []audit.Write{first}
	if e.Count == 1 {
		return writes
	}
	from, to := slices.Index(s.Writes, first), slices.Index(s.Writes, last)
	for _, w := range s.Writes[from+1 : max(to, from+1)] {
		if w.Fate == first.Fate && !w.Injected {
			writes = append(writes, w)
		}
	}
	return append(writes, last)
}

func (t *tracer) batchText(b batch, fate protocol.Fate) string {
	var parts []string
	if b.others != "" {
		parts = append(parts, b.others)
	}
	ids := []i18n.Arg{i18n.S("first", frames.Excerpt(b.firstID)), i18n.S("last", frames.Excerpt(b.lastID))}
	switch b.firstID {
	case "":
		parts = []string{b.others + times(b.writes)}
	case b.lastID:
		parts = append(parts, t.env.T("seq.notification", ids...))
	default:
		parts = append(parts, t.env.T("seq.notifications", ids...))
	}
	text := strings.Join(parts, " · ")
	if fate != protocol.Delivered {
		return t.env.T("seq.fate."+string(fate), i18n.S("frames", text))
	}
	return text
}
