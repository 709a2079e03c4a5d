package audit

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"example.com/sselab/app/protocol"
)

// Bounds on what a State remembers of drafts. Older items go first.
const (
	MaxDrafts       = 32
	MaxDraftStreams = 24
)

// Draft is the assistant's work for one POST, as far as it has come.
type Draft struct {
	Number int
	ID     string
	Reader protocol.Reader
	Room   protocol.Room
	Source string // the label of the page's answer that it is for; empty if no page asked
	Status protocol.DraftStatus
	Text   string
	Tokens int // written, and so paid for

	deleted    bool // a DELETE for it was accepted, in time or not
	deleteLost bool // the link answered one in the server's place
	// How many of its page's streams have ended: all of them, those that had carried the last event,
	// and all of them at the time when a second one had.
	ends, finishes, endsAtRepeat int
}

// DraftCounts is what happened to one page's answers since the snapshot.
type DraftCounts struct {
	Asks, Stops int
	Begun       int // drafts, each of which is paid for
	Failed      int
	Cancelled   int

	Resumes      int // streams opened with a cursor
	Repeats      int // streams opened for a draft that had been sent to its end
	Cuts, Breaks int // streams that the lab ended early: cleanly, and abruptly

	SplitLines, SplitLetters int // writes that ended inside a line, and inside a letter
}

// DraftStream returns the request to a draft's route with that number, or nil if it is forgotten.
func (s *State) DraftStream(number int) *Stream {
	if i := slices.IndexFunc(s.DraftStreams, func(st Stream) bool { return st.Number == number }); i >= 0 {
		return &s.DraftStreams[i]
	}
	return nil
}

// Draft returns the draft with that number, or nil if it is forgotten.
func (s *State) Draft(number int) *Draft {
	if i := slices.IndexFunc(s.Drafts, func(d Draft) bool { return d.Number == number }); i >= 0 {
		return &s.Drafts[i]
	}
	return nil
}

// draftCounts returns the counts to which a request or a draft with that source adds. Only a page's own count.
func (r *Reader) draftCounts(source string) *DraftCounts {
	if source == "" {
		return &DraftCounts{}
	}
	return &r.Counts.Drafts
}

func (s *State) draftStepped(r *Reader, step *protocol.DraftStep) {
	counts := r.draftCounts(step.Source)
	if step.Status == protocol.DraftWriting && step.Tokens == 0 {
		counts.Begun++
		begun := Draft{Number: step.Number, ID: step.ID, Reader: r.Reader, Room: step.Room, Source: step.Source}
		s.Drafts = appendSparing(s.Drafts, begun, MaxDrafts, func(old Draft) bool {
			return old.Source == "" || old.Source != s.Reader(old.Reader).Page.Answer.Label
		})
	}
	d := s.Draft(step.Number)
	if d == nil {
		return
	}
	d.Status, d.Tokens, d.Text = step.Status, step.Tokens, d.Text+step.Token
	switch step.Status {
	case protocol.DraftFailed:
		counts.Failed++
	case protocol.DraftCancelled:
		counts.Cancelled++
	case protocol.DraftWriting, protocol.DraftDone:
	}
}

func (s *State) draftRequested(r *Reader, f *protocol.Fact) {
	stream := Stream{Number: f.Stream, Reader: f.Reader, At: f.At, Request: f.Request, Response: f.Response}
	if f.Draft != nil {
		stream.Draft = f.Draft.Number
	}
	streams := f.Response.Status == 200
	if !streams {
		stream.Ended, stream.EndedAt = protocol.ReasonFinished, f.At
	}
	if f.Response.Status >= 400 {
		stream.Ended = protocol.ReasonRefused
	}
	s.DraftStreams = appendSparing(s.DraftStreams, stream, MaxDraftStreams, func(old Stream) bool {
		return old.Ended != ""
	})

	counts, d := r.draftCounts(f.Request.Source), s.Draft(stream.Draft)
	if streams && f.Request.Cursor != "" {
		counts.Resumes++
	}
	if streams && d != nil && d.finishes > 0 {
		counts.Repeats++
	}
	switch byLink := f.Response.By == protocol.ByLink; {
	case f.Request.Method == methodDelete:
		if d != nil {
			d.deleted = d.deleted || f.Response.Status == 204
			d.deleteLost = d.deleteLost || byLink
		}
	case f.Request.Source != "":
		r.lastDraftRequest = draftRequest{f.Request.Source, f.Response.Status, byLink}
	}
}

func (s *State) draftWrote(r *Reader, f *protocol.Fact) {
	stream := s.DraftStream(f.Stream)
	if stream == nil {
		return
	}
	stream.keep(Write{f.At, f.Wrote})
	counts := r.draftCounts(stream.Request.Source)
	if !bytes.HasSuffix(f.Wrote.Bytes, []byte("\n")) {
		counts.SplitLines++
	}
	if !utf8.RuneStart(f.Wrote.Bytes[0]) {
		counts.SplitLetters++
	}
}

func (s *State) draftStreamEnded(r *Reader, f *protocol.Fact) {
	stream := s.DraftStream(f.Stream)
	if stream == nil {
		return
	}
	stream.Ended, stream.EndedAt = f.Reason, f.At
	counts := r.draftCounts(stream.Request.Source)
	if f.Reason == protocol.ReasonBroken {
		counts.Breaks++
	} else if f.Reason != protocol.ReasonFinished && f.Reason != protocol.ReasonClientGone {
		counts.Cuts++
	}

	d := s.Draft(stream.Draft)
	if d == nil || stream.Request.Source == "" {
		return
	}
	d.ends++
	if f.Reason == protocol.ReasonFinished {
		if d.finishes++; d.finishes == 2 {
			d.endsAtRepeat = d.ends
		}
	}
}

func (s *State) draftRead(r *Reader, read *protocol.DraftRead) {
	switch read.Step {
	case protocol.ReadAsked:
		r.Counts.Drafts.Asks++
	case protocol.ReadStopped, protocol.ReadToldStop:
		r.Counts.Drafts.Stops++
	case protocol.ReadChunk:
		if stream := s.latestDraftStream(read.Label); stream != nil {
			stream.Chunks = append(stream.Chunks, len(read.Bytes))
		}
	default:
	}
}

// latestDraftStream returns the last request for a page's answer that got a stream, or nil.
func (s *State) latestDraftStream(label string) *Stream {
	for i := len(s.DraftStreams) - 1; i >= 0; i-- {
		if stream := &s.DraftStreams[i]; stream.Request.Source == label && stream.Response.Status == 200 {
			return stream
		}
	}
	return nil
}

// appendSparing makes room in a full list by dropping its oldest spare item, or else its oldest.
func appendSparing[T any](list []T, item T, limit int, isSpare func(T) bool) []T {
	if len(list) >= limit {
		spare := max(slices.IndexFunc(list, isSpare), 0)
		list = slices.Delete(list, spare, spare+1)
	}
	return append(list, item)
}

// cloneDrafts gives a copy of a State lists of its own.
func (s *State) cloneDrafts() {
	s.Drafts, s.DraftStreams = slices.Clone(s.Drafts), slices.Clone(s.DraftStreams)
	for i := range s.DraftStreams {
		stream := &s.DraftStreams[i]
		stream.Writes, stream.Chunks = slices.Clone(stream.Writes), slices.Clone(stream.Chunks)
	}
}

// methodDelete stands in for that of net/http, which the frontend does not import.
const methodDelete = "DELETE"
