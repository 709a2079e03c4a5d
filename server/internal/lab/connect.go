package lab

import (
	"context"
	"errors"
	"slices"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/link"
)

// Attempt is a request for a stream, from a client that has shown the reader's token.
type Attempt struct {
	Reader      protocol.Reader
	Origin      protocol.Origin
	Cursor      string
	Label       string // of a page's stream or extra tab
	AcceptsGzip bool
	StatusOf    StatusFunc
	// Describe returns the request, and the headers that would answer it, for the page to show.
	// It is called under the lab's lock, and only if a page is attached.
	Describe func() (*protocol.Request, []protocol.Header)
}

// Socket is the response to which a stream is written. The lab calls Put and End under its lock.
type Socket interface {
	// Put takes bytes without waiting, and reports whether they have all gone out. It does not keep the slice.
	Put(bytes []byte) (sent bool)
	// Flush waits, under a deadline, until the rest has. There is no Put meanwhile.
	Flush() error
	// End finishes the response with these last bytes, without waiting.
	// It is called once. Nothing follows it, except a Flush that was already due.
	End(last []byte)
}

// Stream is an attempt that a broker has accepted. Its methods may be called from any goroutine.
// The caller must Attach a socket, call Gone when the response is over, and Detach after its last bytes.
type Stream struct {
	lab    *Lab
	stream *stream
}

// Connect opens a stream. While the reader's link is offline it waits, and may end with ErrHoldOver.
func (l *Lab) Connect(ctx context.Context, a Attempt) (Stream, error) {
	var (
		st       *stream
		answered chan struct{}
	)
	err := l.run(request{
		check: func(s *state) error {
			if protocol.PredatesReset(a.Label, s.resets) {
				return errStalePage
			}
			return nil
		},
		plan: func(s *state, work *journalWork) natsCall {
			if !s.wouldReachBroker(a) {
				return nil
			}
			return work.toFetch(s, a.Cursor)
		},
		apply: func(s *state, work *journalWork) {
			st = s.streams.newAttempt(s, a)
			work.withFetched(s, st.answerOrHold)
			answered = st.answered
		},
	})
	if err != nil {
		return Stream{}, err
	}
	handle := Stream{l, st}
	if answered != nil {
		select {
		case <-answered:
		case <-ctx.Done():
			handle.Gone()
			return Stream{}, ErrHoldOver
		}
	}
	return handle, st.refusal // it does not change once the attempt has been answered
}

// Attach starts the flow of frames. If the stream has ended meanwhile, it ends the socket.
func (h Stream) Attach(socket Socket) {
	h.lab.registry.sockets.Add(1)
	socket = h.stream.encoding.wrap(socket)
	attached := false
	_ = h.lab.step(func(*state) {
		if attached = !h.stream.ended; attached {
			h.stream.socket = socket
			h.stream.Changed()
		}
	})
	if !attached {
		socket.End(nil)
	}
}

// Gone says that the response is over on the client's side. It does nothing to a stream that has ended.
func (h Stream) Gone() { _ = h.lab.step(func(*state) { h.stream.end(protocol.ReasonClientGone) }) }

// Detach says that the socket has written its last bytes. A shutdown waits for that.
func (h Stream) Detach() { h.lab.registry.sockets.Add(-1) }

// Lab returns the stream's lab.
func (h Stream) Lab() *Lab { return h.lab }

// wouldReachBroker reports whether an attempt made now would get past sign-in and the link.
func (s *state) wouldReachBroker(a Attempt) bool {
	attempt := s.askAboutAttempt(a.Reader, a.Origin)
	return !s.reader(a.Reader).signedOut && !attempt.Hold && attempt.Status == 0
}

// isBystander reports whether a stream comes from curl or an extra tab while a page is running an experiment.
// It must not change what the page meets, so it takes neither a one-time refusal nor the page's turn at the nodes.
func (s *state) isBystander(origin protocol.Origin) bool {
	return s.trace.on && origin != protocol.FromPage
}

func (s *state) askAboutAttempt(r protocol.Reader, origin protocol.Origin) link.Traffic {
	attempt := s.reader(r).link.Ask(nil, link.Traffic{Step: link.Attempt})
	if s.isBystander(origin) {
		attempt.Status = 0
	}
	return attempt
}

// answerOrHold takes a new attempt past sign-in, the limits and the link.
func (st *stream) answerOrHold() {
	s := st.state
	if s.reader(st.reader).signedOut {
		st.refuse(protocol.BySignIn, errSignedOut(st.reader))
		return
	}
	if err := s.budget.checkStream(s.connectedStreams()); err != nil {
		st.refuse(protocol.ByLimit, err)
		return
	}
	s.streams.all = append(s.streams.all, st)
	attempt := s.askAboutAttempt(st.reader, st.origin)
	if !s.isBystander(st.origin) {
		st.link().Pass(nil, link.Traffic{Step: link.Attempt})
	}
	switch {
	case attempt.Hold:
		st.answered = make(chan struct{})
		st.state.startTimer(&st.deadline, link.HoldFor, st.endHold)
		st.record(protocol.HeldFact())
	case attempt.Status != 0:
		s.recordReader(st.reader)
		st.refuse(protocol.ByLink, LinkRefusal{attempt.Status})
	default:
		st.subscribe()
	}
}

// subscribe hands an attempt to a broker.
func (st *stream) subscribe() {
	s, r := st.state, st.state.reader(st.reader)
	if r.signedOut { // while the attempt was held
		st.refuse(protocol.BySignIn, errSignedOut(st.reader))
		return
	}
	turn := &s.cluster.connectTurn[st.reader.Index()]
	if s.isBystander(st.origin) {
		turn = &s.cluster.bystanderTurn
	}
	node := s.cluster.nodes[*turn%len(s.cluster.nodes)]
	if st.cursor != "" {
		if err := s.budget.checkBytes(node.keptCount() * frameBytes); err != nil {
			st.refuse(protocol.ByLimit, err)
			return
		}
	}
	*turn++
	st.node, st.conn, st.encoding = node, r.link.Open(), st.chooseEncoding()
	st.headers = st.encoding.amend(st.headers)
	var decision protocol.Decision
	st.subscriber, decision = node.Subscribe(st, st.cursor, r.owedResync.to(st.origin))
	decision.Node, decision.Journal = node.number, node.journalNumber
	st.answer(protocol.Response{Status: st.statusOf(nil), By: protocol.ByBroker, Headers: st.shownHeaders()})
	st.record(protocol.DecidedFact(decision))
	st.restartSilenceTimer()
}

// shownHeaders is the response's head as the lab's own proxy gets it. Whatever the setting, the response that
// leaves the server has X-Accel-Buffering: a real nginx on the way must not hold the lab's streams back.
func (st *stream) shownHeaders() []protocol.Header {
	if st.state.settings.NoBuffer {
		return st.headers
	}
	return slices.DeleteFunc(st.headers, func(h protocol.Header) bool { return h.Name == "X-Accel-Buffering" })
}

func (st *stream) endHold() { st.refuse(protocol.ByLink, ErrHoldOver) }

func (st *stream) refuse(by protocol.Answerer, err error) {
	st.refusal = err
	response, why := protocol.Response{Status: st.statusOf(err), By: by}, protocol.ReasonRefused
	if errors.Is(err, ErrHoldOver) {
		response.Headers, why = st.shownHeaders(), protocol.ReasonHoldOver
	}
	st.answer(response)
	st.end(why)
}

func (st *stream) answer(response protocol.Response) {
	st.record(protocol.AnsweredFact(response))
	st.headers = nil
	st.releaseHold()
}

// releaseHold lets the Connect of a held attempt return.
func (st *stream) releaseHold() {
	if st.isHeld() {
		stopTimer(&st.deadline)
		close(st.answered)
		st.answered = nil
	}
}
