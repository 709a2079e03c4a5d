package audit

import (
	"slices"
	"strconv"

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
	entry, belongs := s.entryFor(f)
	if !belongs {
		return
	}
	if run := s.openRun(entry.run); run != nil {
		run.Last = f
		run.Count++
		if f.Kind == protocol.KindCrowd { // its line tells only of the latest totals
			run.At = entry.At
		}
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

// entryFor makes a fact's entry, and says whether it belongs in the log. The fact has not been folded in yet.
func (s *State) entryFor(f *protocol.Fact) (entry Entry, belongs bool) {
	entry = Entry{At: s.Now, Fact: f, Last: f, Count: 1}
	shareIf := func(isRoutine bool, detail string) {
		if isRoutine {
			entry.run = runKey{f.Kind, f.Reader, f.Stream, detail}
		}
	}
	switch f.Kind {
	case protocol.KindSubscriber, protocol.KindUnsubscribed, protocol.KindReader, protocol.KindPage, protocol.KindAsked:
		return entry, false
	case protocol.KindQueued:
		return entry, len(f.Queued.Skipped) > 0
	case protocol.KindRead:
		return entry, f.Read.DelayMs > 0
	case protocol.KindSettings:
		entry.Patch = s.Settings.Diff(*f.Settings)
		return entry, len(entry.Patch) > 0
	case protocol.KindRestarted, protocol.KindResized:
		entry.Before = slices.Clone(s.Brokers)
	case protocol.KindPublished:
		shareIf(true, string(f.Published.Room))
	case protocol.KindWrote:
		shareIf(!f.Wrote.Injected, string(f.Wrote.Fate))
	case protocol.KindDispatched:
		shareIf(isRoutineEvent(f.Event), f.Event.Type)
	case protocol.KindLoaded:
		shareIf(isRoutineReread(f.Loaded), string(f.Loaded.Room))
	case protocol.KindCounted:
		shareIf(true, string(f.Counted.Room)+strconv.FormatBool(f.Counted.Skipped))
	case protocol.KindCrowd:
		shareIf(f.Crowd.Storming && f.Crowd.Played > 0, "")
	case protocol.KindDraft:
		shareIf(f.Draft.Token != "", f.Draft.ID)
	case protocol.KindDraftWrote, protocol.KindDraftRead:
		shareIf(f.Wrote != nil || f.OnlyAddsText(), "")
	case protocol.KindSnapshot, protocol.KindAction, protocol.KindSaid, protocol.KindRequest, protocol.KindHeld,
		protocol.KindAnswered, protocol.KindDecided, protocol.KindFinishing, protocol.KindEnded, protocol.KindStarted,
		protocol.KindSource, protocol.KindOpen, protocol.KindRetrying, protocol.KindGaveUp, protocol.KindReleased,
		protocol.KindChat, protocol.KindConsole, protocol.KindDraftRequest, protocol.KindDraftEnded: // an entry each
	}
	return entry, true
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
	if key.kind == protocol.KindCrowd && (len(s.Log) == 0 || s.Log[len(s.Log)-1].run != key) {
		return nil // its time moves on, and must not pass that of a line below it
	}
	needed := 1
	// A count keeps step with the notifications, or it would stand above those that it includes.
	if key.detail == protocol.EventNotification || key.kind == protocol.KindCounted {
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
