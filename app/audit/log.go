package audit

import (
	"slices"

	"example.com/sselab/app/protocol"
)

// singleNotifications is how many notifications in a row get a line each, before the rest share one.
const singleNotifications = 5

// runKey is equal for facts that may share an entry. It is zero for a fact that never does.
type runKey struct {
	kind   protocol.Kind
	reader protocol.Reader
	stream int
	detail string
}

// About is the reader whose stream or page the entry tells of, if any.
func (e *Entry) About() protocol.Reader {
	if e.Finding != nil {
		return e.Finding.Reader
	}
	return e.Fact.Reader
}

func (s *State) log(f *protocol.Fact) {
	if !belongsInLog(f) {
		return
	}
	entry := Entry{At: s.Now, Fact: f, Last: f, Count: 1, run: runOf(f)}
	switch f.Kind {
	case protocol.KindRestarted, protocol.KindResized:
		entry.Before = slices.Clone(s.Brokers)
	case protocol.KindSettings:
		if entry.Patch = s.Settings.Diff(*f.Settings); len(entry.Patch) == 0 {
			return
		}
	default:
	}
	if run := s.openRun(entry.run); run != nil {
		run.Last = f
		run.Count++
		s.LogEdits++
		return
	}
	s.addEntry(entry)
}

func (s *State) addEntry(e Entry) {
	e.Serial = s.nextEntry
	s.nextEntry++
	s.LogEdits++
	s.Log = appendBounded(s.Log, e, MaxLog)
}

func belongsInLog(f *protocol.Fact) bool {
	switch f.Kind {
	case protocol.KindSubscriber, protocol.KindUnsubscribed, protocol.KindReader, protocol.KindPage, protocol.KindAsked:
		return false
	case protocol.KindQueued:
		return len(f.Queued.Skipped) > 0
	case protocol.KindRead:
		return f.Read.DelayMs > 0
	default:
		return true
	}
}

func runOf(f *protocol.Fact) runKey {
	key := runKey{kind: f.Kind, reader: f.Reader, stream: f.Stream}
	switch {
	case f.Kind == protocol.KindPublished:
		key.detail = string(f.Published.Room)
	case f.Kind == protocol.KindWrote && !f.Wrote.Injected:
		key.detail = string(f.Wrote.Fate)
	case f.Kind == protocol.KindDispatched && isRoutineEvent(f.Event):
		key.detail = f.Event.Type
	case f.Kind == protocol.KindLoaded && isRoutineReread(f.Loaded):
		key.detail = string(f.Loaded.Room)
	default:
		return runKey{}
	}
	return key
}

func isRoutineEvent(e *protocol.Event) bool {
	return e.Type == protocol.EventNotification || e.Type == protocol.EventCursor
}

func isRoutineReread(l *protocol.Loaded) bool {
	return l.Status == 200 && l.Room != "" && !l.WentBack && !l.Discarded
}

// openRun returns the entry that takes in another fact with this key: the last such one,
// if nothing but routine traffic has been logged since.
func (s *State) openRun(key runKey) *Entry {
	if key == (runKey{}) {
		return nil
	}
	needed := 1
	if key.detail == protocol.EventNotification {
		needed += singleNotifications
	}
	var last *Entry
	for i := len(s.Log) - 1; i >= 0 && s.Log[i].run != (runKey{}); i-- {
		if s.Log[i].run != key {
			continue
		}
		if last == nil {
			last = &s.Log[i]
		}
		if needed--; needed == 0 {
			return last
		}
	}
	return nil
}
