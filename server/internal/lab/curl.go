package lab

import (
	"errors"
	"net/http"

	"example.com/sselab/app/protocol"
)

// checkCurl refuses to play a client that the lab would turn away.
func (s *state) checkCurl(r protocol.Reader) error {
	if err := s.checkAccess(r, ""); err != nil || s.reader(r).hasCurl() {
		return err
	}
	return s.budget.checkStream(s.connectedStreams())
}

// playCurl subscribes as curl would, in place of the reader's last such client, for a learner who has no terminal.
// It is a stream like any other, and its facts show what it was sent. Like curl, it never reconnects.
func (s *state) playCurl(a protocol.Action) {
	r := s.reader(a.Reader)
	if r.hasCurl() {
		r.curl.end(protocol.ReasonClientGone)
	}
	r.curl = s.streams.newAttempt(s, Attempt{
		Reader: a.Reader, Origin: protocol.FromOutside, AcceptsGzip: a.Compressed, StatusOf: curlStatus,
		Describe: func() (*protocol.Request, []protocol.Header) { return s.describeCurl(a) },
	})
	r.curl.socket = discard{}
	r.curl.answerOrHold()
}

func (s *state) describeCurl(a protocol.Action) (*protocol.Request, []protocol.Header) {
	request := &protocol.Request{
		Origin: protocol.FromOutside, Played: true, Proto: "HTTP/1.1",
		Target:  "/labs/" + s.lab.id + "/" + string(a.Reader) + "/events",
		Headers: []protocol.Header{{Name: "Accept", Value: "*/*"}},
	}
	if a.Compressed {
		request.Headers = append(request.Headers, protocol.Header{Name: "Accept-Encoding", Value: "gzip"})
	}
	return request, []protocol.Header{
		{Name: "Cache-Control", Value: "no-cache, no-transform"}, {Name: "Content-Type", Value: "text/event-stream"},
	}
}

// curlStatus needs few cases, since checkCurl has passed. Only a sign-out during a hold can still refuse it.
func curlStatus(err error) int {
	if err == nil || errors.Is(err, ErrHoldOver) {
		return http.StatusOK
	}
	return http.StatusUnauthorized
}

func (r *reader) hasCurl() bool { return r.curl != nil && !r.curl.ended }

// playedCurls counts the streams that have no connection, and so must not keep an abandoned lab alive.
func (s *state) playedCurls() (n int) {
	for i := range s.readers {
		if s.readers[i].hasCurl() {
			n++
		}
	}
	return n
}

// discard is the socket of a client that the lab plays.
type discard struct{}

func (discard) Put([]byte) bool { return true }
func (discard) Flush() error    { return nil }
func (discard) End([]byte)      {}
