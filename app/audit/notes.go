package audit

import "example.com/sselab/app/protocol"

type noteKey struct {
	journal int
	id      uint64
}

// note returns a notification by its id, or nil if it is forgotten.
func (s *State) note(journal int, id uint64) *Note {
	serial, known := s.serials[noteKey{journal, id}]
	if !known {
		return nil
	}
	return &s.Notes[serial-s.Notes[0].Serial]
}

// notesBetween returns the remembered notes with from ≤ Serial < to.
func (s *State) notesBetween(from, to int) []Note {
	oldest := s.nextSerial - len(s.Notes)
	from = max(from, oldest)
	if to <= from {
		return nil
	}
	return s.Notes[from-oldest : to-oldest]
}

func (s *State) addNotes(p protocol.Published) {
	for id := p.From; id <= p.To; id++ {
		n := Note{Serial: s.nextSerial, Journal: p.Journal, Node: p.Node, ID: id, Room: p.Room}
		if p.RoomSeq > 0 {
			n.RoomSeq = p.RoomSeq - (p.To - id)
			for i := range s.Readers {
				if r := &s.Readers[i]; r.SignedIn && r.MayEnter(p.Room) {
					n.Marks[i] = Waiting
				}
			}
		}
		if len(s.Notes) == MaxNotes {
			s.forgetOldestNote()
		}
		s.serials[noteKey{n.Journal, id}] = n.Serial
		s.Notes = append(s.Notes, n)
		s.nextSerial++
	}
}

func (s *State) forgetOldestNote() {
	old := &s.Notes[0]
	for i, mark := range old.Marks {
		if mark == Waiting {
			s.Readers[i].forgottenWaiting++
		}
	}
	delete(s.serials, noteKey{old.Journal, old.ID})
	s.Notes = s.Notes[1:]
}

// markQueued records that a page's stream took notifications on, and whether the reader had a right to them.
func (s *State) markQueued(r *Reader, stream *Stream, ids []protocol.Span, replay bool) {
	if stream.Request.Origin != protocol.FromPage {
		return
	}
	i := r.Reader.Index()
	for _, span := range ids {
		for id := span.From; id <= span.To; id++ {
			if n := s.note(stream.Decision.Journal, id); n != nil {
				n.queuedOn[i], n.replay[i] = stream.Number, replay
				n.forbidden[i] = !r.SignedIn || !r.MayEnter(n.Room)
			}
		}
	}
}

// mark changes a note's mark, and keeps the reader's counts in step.
func (r *Reader) mark(n *Note, to Mark) {
	at := &n.Marks[r.Reader.Index()]
	r.Counts.add(*at, -1)
	r.Counts.add(to, 1)
	*at = to
}

func (c *Counts) add(m Mark, n int) {
	switch m {
	case Received:
		c.Received += n
	case Replayed:
		c.Replayed += n
	case Missed:
		c.Missed += n
	case Covered:
		c.Covered += n
	case NotFor, Waiting, Leak:
	}
}

// deliver records that the page dispatched a notification from this stream.
func (s *State) deliver(r *Reader, stream *Stream, id uint64) {
	i := r.Reader.Index()
	n := s.note(stream.Decision.Journal, id)
	if n == nil {
		if r.forgottenWaiting > 0 {
			r.forgottenWaiting--
			r.Counts.Received++
		}
		return
	}
	if n.queuedOn[i] == 0 { // an injected frame that only looks like it
		return
	}
	switch {
	case n.forbidden[i] && n.replay[i]:
		r.Counts.LeakedReplay++
		r.mark(n, Leak)
	case n.forbidden[i]:
		r.Counts.LeakedLive++
		r.mark(n, Leak)
	case n.Marks[i] == Received, n.Marks[i] == Replayed, n.Marks[i] == Leak:
		r.Counts.Repeated++
	case n.replay[i]:
		r.mark(n, Replayed)
	default:
		r.mark(n, Received)
	}
	r.CursorAt, r.lastHeard = n.Serial, max(r.lastHeard, n.Serial)
	s.markMissedBefore(r, n.Serial) // a stream keeps its order, so nothing earlier is still to come
}

// markMissedBefore marks as missed whatever the reader still waits for before that serial.
func (s *State) markMissedBefore(r *Reader, serial int) {
	r.Counts.Missed += r.forgottenWaiting
	r.forgottenWaiting = 0
	notes := s.notesBetween(r.settled, serial)
	for j := range notes {
		switch n := &notes[j]; {
		case n.Marks[r.Reader.Index()] != Waiting:
		case r.MayEnter(n.Room):
			r.mark(n, Missed)
			r.newlyMissed = protocol.AppendID(r.newlyMissed, n.ID)
		default:
			r.mark(n, NotFor)
		}
	}
	r.settled = max(r.settled, serial)
}

// markCovered records a resync: it stands for all that the page lacks since the last thing it heard,
// except what is coming behind it on the same stream.
func (s *State) markCovered(r *Reader, stream *Stream, upTo int) {
	r.Counts.Covered += r.forgottenWaiting
	r.forgottenWaiting = 0
	i := r.Reader.Index()
	notes := s.notesBetween(r.lastHeard+1, upTo)
	for j := range notes {
		if n := &notes[j]; (n.Marks[i] == Waiting || n.Marks[i] == Missed) && n.queuedOn[i] != stream.Number {
			r.mark(n, Covered)
		}
	}
}

// clearOlderThanList clears the notes that a page's first list made needless: they are older than the page.
func (s *State) clearOlderThanList(r *Reader, list []protocol.Ticket) {
	i := r.Reader.Index()
	notes := s.notesBetween(r.startedAt, s.nextSerial)
	for j := range notes {
		n := &notes[j]
		if n.queuedOn[i] != 0 || n.Marks[i] != Waiting && n.Marks[i] != Missed {
			continue
		}
		for _, t := range list {
			if t.Room == n.Room && t.Seq >= n.RoomSeq {
				r.mark(n, NotFor)
			}
		}
	}
}

// clearWaiting clears what a page still waited for when it was reloaded.
func (s *State) clearWaiting(r *Reader, upTo int) {
	r.forgottenWaiting = 0
	notes := s.notesBetween(r.settled, upTo)
	for j := range notes {
		if n := &notes[j]; n.Marks[r.Reader.Index()] == Waiting {
			r.mark(n, NotFor)
		}
	}
}
