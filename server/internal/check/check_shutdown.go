package check

import (
	"context"

	"example.com/sselab/server/internal/check/process"
)

// shutdown warns if SIGTERM hangs on an open stream.
type shutdown struct{}

func (shutdown) about() about {
	return about{id: "shutdown", lesson: "cleanup", needs: []need{needStream, needSignal}}
}

func needSignal(s *session) error {
	switch {
	case s.Run == "":
		return s.because("shutdown.needs-run")
	case !process.CanTerminate:
		return s.because("shutdown.no-signal")
	}
	return nil
}

func (shutdown) run(ctx context.Context, s *session) (Result, error) {
	s.hangUp() // so that nothing reconnects, and only a stream can hold the server
	r := s.attach(ctx, readerOptions{})
	if v := r.view(); v.done || v.first.hasHead() && !s.accepts(v.first) {
		return Result{}, s.because("shutdown.no-stream")
	}
	s.down = true
	s.server.Terminate()
	// The shell may go at once and leave the server behind, so the stream must end too.
	if until(ctx, s.Limits.Shutdown, func() bool { return s.server.HasExited() && r.view().done }) {
		return s.pass("shutdown.good"), nil
	}
	key := "shutdown.hangs"
	if r.view().done {
		key = "shutdown.lingers"
	}
	s.server.Kill()
	return s.warn(key, seconds("seconds", s.Limits.Shutdown)), nil
}
