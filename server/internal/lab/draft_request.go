package lab

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"example.com/sselab/app/protocol"
)

// ErrDraftOver says that a client has every event of a draft that has ended, and should not come back.
var ErrDraftOver = errors.New("the draft has ended, and this cursor is at its last event")

var (
	errNoSuchDraft = refusal(protocol.RefusedNoSuchDraft,
		"this reader has no such draft: it has expired or was never begun; start one with POST …/drafts")
	errTooManyDrafts = overLimit(protocol.RefusedTooManyDrafts, maxWritingDrafts,
		"this lab has its limit of %d drafts being written; wait for one to end, or stop it with DELETE")
)

// DraftCall is a request to a draft's route, from a client that has shown the reader's token.
type DraftCall struct {
	Reader protocol.Reader
	Label  string // of the page's answer; empty for any other client
	// Describe returns the request and the head of its answer, for the page to show. id is the draft's, if there is
	// one, and err what the call will return. It is called under the lab's lock, and only if a page is attached.
	Describe func(id string, err error) (protocol.Request, protocol.Response)
}

// BeginDraft sets the assistant to work, and returns the draft's id.
func (l *Lab) BeginDraft(call DraftCall, order protocol.DraftOrder) (id string, err error) {
	err = l.callDrafts(call, func(s *state) error {
		d, err := s.beginDraft(call, order, nil)
		if err == nil {
			id = d.ID
		}
		return err
	})
	return id, err
}

// StreamDraft is BeginDraft with a stream from the draft's start. The caller must Serve the stream.
func (l *Lab) StreamDraft(call DraftCall, order protocol.DraftOrder) (stream DraftStream, err error) {
	err = l.callDrafts(call, func(s *state) error {
		d, err := s.beginDraft(call, order, s.budget.checkStream(s.connectedStreams()))
		if err == nil {
			stream = DraftStream{l, s.openDraftStream(d, call.Label, 0)}
		}
		return err
	})
	return stream, err
}

// ResumeDraft opens a stream of the events after the cursor, or of all of them if it is empty.
// The caller must Serve the stream.
func (l *Lab) ResumeDraft(call DraftCall, id, cursor string) (stream DraftStream, err error) {
	err = l.callDrafts(call, func(s *state) error {
		d := s.drafts.find(call.Reader, id)
		next, err := s.checkResume(call.Reader, d, cursor)
		s.recordDraftCall(call, d, err)
		if err == nil {
			st := s.openDraftStream(d, call.Label, next)
			st.suggestRetry(s.settings.RetryMs)
			stream = DraftStream{l, st}
		}
		return err
	})
	return stream, err
}

// CancelDraft stops the work on a draft. It is no error if that is over already.
func (l *Lab) CancelDraft(call DraftCall, id string) error {
	return l.callDrafts(call, func(s *state) error {
		d := s.drafts.find(call.Reader, id)
		err := cmp.Or(s.checkDraftLink(call.Reader), s.checkAccess(call.Reader, ""))
		if err == nil && d == nil {
			err = errNoSuchDraft
		}
		s.recordDraftCall(call, d, err)
		if err == nil {
			d.end(protocol.DraftCancelled, protocol.ReasonDeleted)
		}
		return err
	})
}

// NoteRefusedDraft tells the page of a request that the caller has turned down by itself.
func (l *Lab) NoteRefusedDraft(call DraftCall, why error) {
	_ = l.callDrafts(call, func(s *state) error {
		s.recordDraftCall(call, nil, why)
		return nil
	})
}

// callDrafts runs serve as a step, unless the call comes from a page that a reset has replaced.
func (l *Lab) callDrafts(call DraftCall, serve func(*state) error) error {
	l.markUsed()
	err := errStalePage
	gone := l.step(func(s *state) {
		if !protocol.PredatesReset(call.Label, s.resets) {
			err = serve(s)
		}
	})
	return cmp.Or(gone, err)
}

// beginDraft starts a draft, unless something rules that out. noStream is why the caller could not read it, or nil.
func (s *state) beginDraft(call DraftCall, order protocol.DraftOrder, noStream error) (*draft, error) {
	if err := s.checkNewDraft(call.Reader, order.Room, noStream); err != nil {
		s.recordDraftCall(call, nil, err)
		return nil, err
	}
	d := s.newDraft(call.Reader, order, call.Label)
	s.recordDraftCall(call, d, nil)
	d.start()
	return d, nil
}

func (s *state) checkNewDraft(r protocol.Reader, room protocol.Room, noStream error) error {
	if err := cmp.Or(s.checkDraftLink(r), s.checkAccess(r, room), noStream); err != nil {
		return err
	}
	if s.drafts.writing() >= maxWritingDrafts {
		return s.lab.registry.countRefusal(errTooManyDrafts)
	}
	if err := s.budget.checkBytes(draftBytes + draftStreamBytes); err != nil {
		return err
	}
	return s.budget.spendAction(0)
}

// checkResume returns the number of the first event to send. d is nil if the reader has no such draft.
func (s *state) checkResume(r protocol.Reader, d *draft, cursor string) (next int, err error) {
	if err := cmp.Or(s.checkDraftLink(r), s.checkAccess(r, "")); err != nil {
		return 0, err
	}
	if d == nil {
		return 0, errNoSuchDraft
	}
	if err := s.checkAccess(r, d.room); err != nil {
		return 0, err
	}
	if next, err = d.eventAfter(cursor); err != nil {
		return 0, err
	}
	if d.Ended() && next > d.LastEvent() && d.Settings.AfterDone == protocol.AfterDoneNoContent {
		return 0, ErrDraftOver
	}
	if err := s.budget.checkStream(s.connectedStreams()); err != nil {
		return 0, err
	}
	return next, s.budget.checkBytes(draftStreamBytes)
}

// checkDraftLink answers for a gateway that cannot reach the server.
func (s *state) checkDraftLink(r protocol.Reader) error {
	if s.reader(r).link.State().Offline {
		return LinkRefusal{http.StatusBadGateway}
	}
	return nil
}

func (d *draft) eventAfter(cursor string) (int, error) {
	if cursor == "" {
		return 0, nil
	}
	if seen, err := strconv.ParseUint(cursor, 10, 31); err == nil && int(seen) <= d.LastEvent() {
		return int(seen) + 1, nil
	}
	return 0, protocol.NewRefusal(protocol.RefusedMalformed, protocol.RefusalDetails{Field: "Last-Event-ID"},
		"Last-Event-ID must be the id of one of this draft's events, from 0 to %d, not %.40q", d.LastEvent(), cursor)
}

// recordDraftCall gives the call the next stream number, and tells the page how it is answered.
func (s *state) recordDraftCall(call DraftCall, d *draft, err error) {
	s.streams.attempts++
	if !s.trace.on {
		return
	}
	id, number := "", 0
	if d != nil {
		id, number = d.ID, d.number
	}
	request, response := call.Describe(id, err)
	f := protocol.DraftRequestFact(request, response, number)
	f.Reader, f.Stream = call.Reader, s.streams.attempts
	s.trace.record(f)
}
