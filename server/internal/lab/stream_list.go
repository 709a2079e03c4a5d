package lab

import (
	"slices"

	"example.com/sselab/app/protocol"
)

// streamList is a lab's streams.
type streamList struct {
	all         []*stream // held, open and leaked
	changed     []*stream // in this step
	attempts    int
	leaked      int
	queuedBytes int
}

// newAttempt numbers and records a request. The stream joins the list only once it is within the limits.
func (list *streamList) newAttempt(s *state, a Attempt) *stream {
	list.attempts++
	st := &stream{
		state: s, number: list.attempts, reader: a.Reader, origin: a.Origin, cursor: a.Cursor, statusOf: a.StatusOf,
		acceptsGzip: a.AcceptsGzip,
	}
	if s.trace.on {
		var request *protocol.Request
		request, st.headers = a.Describe()
		st.record(protocol.RequestFact(*request))
	}
	return st
}

// connected counts the streams that have a client.
func (list *streamList) connected() int { return len(list.all) - list.leaked }

// where returns the streams that match, as a copy, so that the caller may end them as it goes.
func (list *streamList) where(match func(*stream) bool) []*stream {
	return slices.DeleteFunc(slices.Clone(list.all), func(st *stream) bool { return !match(st) })
}

// of is where for one reader's streams.
func (list *streamList) of(r protocol.Reader, match func(*stream) bool) []*stream {
	return list.where(func(st *stream) bool { return st.reader == r && match(st) })
}

func (list *streamList) remove(st *stream) {
	list.all = slices.DeleteFunc(list.all, func(other *stream) bool { return other == st })
}

// sendChanged finishes the step for every stream that it changed.
func (list *streamList) sendChanged() {
	for i := 0; i < len(list.changed); i++ { //nolint:intrange // the list may grow meanwhile
		list.changed[i].finishStep()
	}
	clear(list.changed)
	list.changed = list.changed[:0]
}
