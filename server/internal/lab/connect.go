package lab

import (
	"context"
	"errors"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/link"
)

// Attempt is a request for a stream, from a client that has the reader's token.
type Attempt struct {
	Reader   protocol.Reader
	Origin   protocol.Origin
	Cursor   string
	Label    string // of a page's stream or tab
	StatusOf StatusFunc
	// Describe is called only if a page is there to be told. It returns the request, and the headers that would answer it.
	Describe func() (*protocol.Request, []protocol.Header)
}

// Connect opens a stream, waiting while the link holds the attempt. The caller must Attach a socket, or report the stream Gone.
func (l *Lab) Connect(ctx context.Context, a Attempt) (*Stream, error) {
	s := &Stream{lab: l, reader: a.Reader, origin: a.Origin, cursor: a.Cursor, statusOf: a.StatusOf}
	var answered chan struct{}
	refusal := l.request(func() error {
		if protocol.PredatesReset(a.Label, l.resets) {
			return errStalePage
		}
		l.attempts++
		s.number = l.attempts
		if l.trace.on {
			var request *protocol.Request
			request, s.headers = a.Describe()
			s.record(protocol.Fact{Kind: protocol.KindRequest, Request: request})
		}
		s.knock()
		answered = s.answered
		return s.refusal
	})
	if refusal != nil || answered == nil {
		return s, refusal
	}
	select {
	case <-answered:
	case <-ctx.Done():
		s.Gone()
		return s, ErrHoldOver
	}
	return s, s.refusal
}

func (s *Stream) knock() {
	l := s.lab
	if l.reader(s.reader).signedOut {
		s.refuse(protocol.BySignIn, errSignedOut(s.reader))
		return
	}
	if refusal := l.affordStream(); refusal != nil {
		s.refuse(protocol.ByLimit, refusal)
		return
	}
	l.streams = append(l.streams, s)
	switch attempt := s.link().Pass(link.Traffic{Step: link.Attempt}); {
	case attempt.Hold:
		s.answered = make(chan struct{})
		s.wait(&s.deadline, link.HoldFor, s.endHold)
		s.record(protocol.Fact{Kind: protocol.KindHeld})
	case attempt.Status != 0:
		l.recordReader(s.reader)
		s.refuse(protocol.ByLink, LinkRefusal{attempt.Status})
	default:
		s.admit()
	}
}

func (l *Lab) affordStream() error {
	if limit := l.registry.config.MaxStreamsPerLab; len(l.streams)-l.leaked >= limit {
		return l.registry.limit(overLimit(protocol.RefusedTooManyStreams, limit,
			"this lab has its limit of %d streams open; close one first"))
	}
	return l.affordConnection()
}

// admit hands the attempt to a broker.
func (s *Stream) admit() {
	l, r := s.lab, s.lab.reader(s.reader)
	if r.signedOut {
		s.refuse(protocol.BySignIn, errSignedOut(s.reader))
		return
	}
	s.nodeIndex = r.turn % len(l.nodes)
	s.node = l.nodes[s.nodeIndex]
	if first, seq := s.node.log.Bounds(); s.cursor != "" {
		if refusal := l.affordBytes(int(seq+1-first) * frameBytes); refusal != nil {
			s.refuse(protocol.ByLimit, refusal)
			return
		}
	}
	r.turn++
	s.conn = r.link.Open()
	var decision protocol.Decision
	s.subscriber, decision = s.node.Subscribe(s, s.cursor, r.owedResync)
	decision.Node, decision.Journal = s.nodeIndex+1, s.node.log.number
	s.answer(protocol.Response{Status: s.statusOf(nil), By: protocol.ByBroker, Headers: s.headers})
	s.record(protocol.Fact{Kind: protocol.KindDecided, Decision: &decision})
	s.restartIdleTimer()
}

func (s *Stream) endHold() { s.refuse(protocol.ByLink, ErrHoldOver) }

func (s *Stream) refuse(by protocol.Answerer, refusal error) {
	s.refusal = refusal
	response, reason := protocol.Response{Status: s.statusOf(refusal), By: by}, protocol.ReasonRefused
	if errors.Is(refusal, ErrHoldOver) {
		response.Headers, reason = s.headers, protocol.ReasonHoldOver
	}
	s.answer(response)
	s.end(reason)
}

func (s *Stream) answer(response protocol.Response) {
	s.record(protocol.Fact{Kind: protocol.KindAnswered, Response: &response})
	s.headers = nil
	s.release()
}

// release lets a held request go on.
func (s *Stream) release() {
	if s.answered != nil {
		stop(&s.deadline)
		close(s.answered)
		s.answered = nil
	}
}
