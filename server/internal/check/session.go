package check

import (
	"context"
	"regexp"
	"time"

	"example.com/sselab/server/internal/check/process"
)

// session is one run against one server. Checks use it one after another, from one goroutine.
type session struct {
	Config
	*words
	began      time.Time
	lifetime   context.Context // of every reader
	network    *network
	publisher  *publisher
	resyncData *regexp.Regexp

	server *process.Process // the one that --run started; nil while it is stopped
	down   bool             // the server has died or was stopped, and a check has said so

	// The witness is the healthy stream with which others are compared. It is replaced when the server restarts.
	witness, firstWitness *reader
	witnessHistory        int       // how many events a replaced witness got before its first live one
	readers               []*reader // those of the check that is running

	flow          flow
	lastPublished time.Time // when the server accepted the last event of cause
	results       map[string]Result
	unfinished    error // why the checks that are left cannot run
}

func newSession(ctx context.Context, config Config) (*session, error) {
	words, err := newWords(config)
	if err != nil {
		return nil, err
	}
	s := &session{
		Config: config, words: words, began: time.Now(), lifetime: ctx,
		resyncData: resyncInData(config.Resync), results: map[string]Result{},
	}
	s.network = &network{config: &s.Config}
	s.publisher = newPublisher(&s.Config, words, s.network)
	return s, nil
}

// begin starts the server if it is ours to start, opens the witness, and learns how events flow.
func (s *session) begin(ctx context.Context) error {
	if s.Run != "" {
		s.Progress(s.say("progress.starting"))
		if err := s.startServer(ctx); err != nil {
			return err
		}
	}
	s.Progress(s.say("progress.connecting", text("url", s.address(s.URL))))
	s.witness = s.startReader(readerOptions{reconnects: s.Publish != nil})
	s.firstWitness = s.witness
	err := s.survey(ctx)
	if err != nil && s.server != nil && until(ctx, s.Limits.Settle, s.server.HasExited) {
		return s.because("stop.died", text("why", err.Error()))
	}
	return err
}

func (s *session) close() {
	s.hangUp()
	s.stopServer()
}

// hangUp closes every connection.
func (s *session) hangUp() {
	s.closeReaders()
	if s.witness != nil {
		s.witness.close()
	}
	s.publisher.client.close()
	s.publisher.client = s.network.newClient(false)
}

// open starts a reader that lasts until the running check returns.
func (s *session) open(options readerOptions) *reader {
	r := s.startReader(options)
	s.readers = append(s.readers, r)
	return r
}

// connect is open, and waits for the answer. Any status will do.
func (s *session) connect(ctx context.Context, options readerOptions) (*reader, response, error) {
	r := s.open(options)
	s.await(ctx, s.Limits.Patience, func() bool { return r.view().hasAnswer() })
	first := r.view().first
	switch {
	case first.hasHead():
		return r, first, nil
	case first.broke():
		return r, first, s.because("skip.no-second-stream", text("why", s.explain(first.err, s.URL)))
	}
	return r, first, s.because("skip.no-second-stream", text("why", s.explain(context.DeadlineExceeded, s.URL)))
}

// attach is open, and waits until the server has most likely subscribed the reader. It does not insist on the head,
// which some servers send only with the first event.
func (s *session) attach(ctx context.Context, options readerOptions) *reader {
	r, limit := s.open(options), s.Limits.Late
	if s.flow.lateHead {
		limit = s.Limits.Settle
	}
	s.await(ctx, limit, func() bool { return r.view().hasAnswer() })
	return r
}

func (s *session) closeReaders() {
	for _, r := range s.readers {
		r.close()
	}
	s.readers = nil
}

// await is until, and gives up early if the server is gone.
func (s *session) await(ctx context.Context, limit time.Duration, holds func() bool) bool {
	return until(ctx, limit, func() bool { return s.seemsGone() || holds() }) && holds()
}

// until waits for a condition, and says whether it came to hold.
func until(ctx context.Context, limit time.Duration, holds func() bool) bool {
	const longestPause = 20 * time.Millisecond
	deadline := time.Now().Add(limit)
	for pause := time.Millisecond; !holds(); pause = min(pause+pause/2, longestPause) {
		expired := !time.Now().Before(deadline)
		// One more pause after the deadline lets the readers run, in case this whole process was held up.
		if !sleep(ctx, pause) || expired {
			return holds()
		}
	}
	return true
}

// sleep returns false if the context ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
