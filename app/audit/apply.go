package audit

import (
	"maps"
	"slices"

	"example.com/sselab/app/protocol"
)

// Apply folds one fact in, and judges the readers when its moment is complete.
//
// The server's facts may run ahead of a page's by any distance. A page's fact must
// not come before the server's facts that caused it.
func (s *State) Apply(f *protocol.Fact) {
	if f.Kind == protocol.KindSnapshot {
		s.begin(f)
	}
	if !s.Ready {
		return
	}
	s.tick++
	s.Now = max(s.Now, f.At)
	s.log(f)
	s.fold(f)
	if !f.Partial {
		s.Moments++
		for i := range s.Readers {
			s.judgeAnswer(&s.Readers[i])
			s.judge(&s.Readers[i])
		}
	}
}

func (s *State) begin(f *protocol.Fact) {
	lab := f.Snapshot
	*s = State{
		Ready: true, Since: f.At, Now: f.At,
		Settings: lab.Settings, Tickets: lab.Tickets, Crowd: lab.Crowd,
		Brokers: slices.Clone(lab.Brokers), Subscribers: slices.Clone(lab.Subscribers),
		LogEdits: s.LogEdits, nextEntry: s.nextEntry, serials: map[noteKey]int{},
	}
	for _, run := range lab.Kept {
		s.addNotes(protocol.Published{Run: run, Node: s.nodeOf(run.Journal)})
	}
	for i, state := range lab.Readers {
		s.Readers[i] = Reader{
			ReaderState: state, Page: protocol.PageState{Connection: protocol.Connecting},
			Verdict: CatchingUp, CursorAt: -1,
			tracking: tracking{starting: true, logged: InSync, settled: s.nextSerial, lastHeard: s.nextSerial - 1},
		}
	}
}

func (s *State) nodeOf(journal int) int {
	for _, b := range s.Brokers {
		if b.Journal == journal {
			return b.Node
		}
	}
	return 1
}

func (s *State) publish(p protocol.Published) {
	room := p.Room.Index()
	s.Tickets[room].Seq = p.RoomSeq
	s.Totals.Published += int(p.To - p.From + 1)
	for i := range s.Brokers {
		if b := &s.Brokers[i]; b.Journal == p.Journal {
			b.First, b.Seq = p.First, p.To
		}
	}
	for i := range s.Readers {
		s.Readers[i].changedAt[room] = s.tick
	}
	s.addNotes(p)
}

func (s *State) changeReader(r *Reader, now protocol.ReaderState) {
	for i, room := range protocol.Rooms {
		if r.MayEnter(room) != slices.Contains(now.Rooms, room) {
			r.changedAt[i] = s.tick
		}
	}
	r.ReaderState = now
}

// MayEnter says whether the reader has the right to a room, signed in or not.
func (r *Reader) MayEnter(room protocol.Room) bool { return slices.Contains(r.Rooms, room) }

// Clone returns a State that folds on by itself. Facts are shared, since they never change.
func (s *State) Clone() *State {
	c := *s
	c.Brokers, c.Subscribers = slices.Clone(s.Brokers), slices.Clone(s.Subscribers)
	c.Notes, c.serials, c.Restarts = slices.Clone(s.Notes), maps.Clone(s.serials), slices.Clone(s.Restarts)
	c.Streams, c.Log = slices.Clone(s.Streams), slices.Clone(s.Log)
	for i := range c.Streams {
		stream := &c.Streams[i]
		stream.Writes, stream.expected = slices.Clone(stream.Writes), slices.Clone(stream.expected)
	}
	c.cloneDrafts()
	for i := range c.Readers {
		r := &c.Readers[i]
		r.delayedUntil, r.newlyMissed = slices.Clone(r.delayedUntil), slices.Clone(r.newlyMissed)
	}
	return &c
}

func appendBounded[T any](list []T, item T, limit int) []T {
	if len(list) >= limit {
		clear(list[:1])
		list = list[1:]
	}
	return append(list, item)
}
