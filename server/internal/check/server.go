package check

import (
	"context"
	"errors"
	"net/http"

	"example.com/sselab/server/internal/check/process"
)

// startServer runs the --run command, and waits until the server listens.
func (s *session) startServer(ctx context.Context) error {
	host := text("host", s.quote(hostAndPort(s.URL)))
	isFree := func() bool { return !s.network.isListening(ctx, s.URL) }
	if !until(ctx, s.Limits.Settle, isFree) {
		return s.because("stop.port-taken", host) // we would check one server, and restart another
	}
	server, err := process.Start(s.Run, "PORT="+portOf(s.URL))
	if err != nil {
		return s.because("stop.cannot-run", text("error", s.quote(err.Error())))
	}
	s.server = server
	isListening := false
	until(ctx, s.Limits.Startup, func() bool {
		isListening = s.network.isListening(ctx, s.URL)
		return isListening || server.HasExited()
	})
	switch {
	case server.HasExited():
		return s.because("stop.exited", host, text("status", server.Status()))
	case !isListening:
		server.Kill()
		return s.because("stop.not-listening", host, seconds("seconds", s.Limits.Startup))
	}
	return nil
}

// stopServer gives the server time to save its state, unless the user has interrupted the run.
func (s *session) stopServer() {
	if s.server == nil {
		return
	}
	s.server.Terminate()
	if !until(s.lifetime, s.Limits.Late, s.server.HasExited) {
		until(context.WithoutCancel(s.lifetime), s.Limits.Settle, s.server.HasExited)
	}
	s.server.Kill()
	s.server = nil
}

func (s *session) outputIfExited() string {
	if s.server == nil || !s.server.HasExited() {
		return ""
	}
	return s.lastLines(s.server.Output())
}

// seemsGone is a cheap sign that waiting for the server is pointless.
func (s *session) seemsGone() bool {
	if s.server != nil && s.server.HasExited() {
		return true
	}
	v := s.witness.view()
	return v.done && v.requests > 1 && isUnanswered(v.last)
}

// isUnanswered says whether a request failed to reach the server, directly or behind a proxy.
func isUnanswered(r response) bool {
	return !r.hasHead() && r.broke() || r.status == http.StatusBadGateway
}

// hasDied says whether the server went away during the last check. A server that we did not start may simply have
// been stopped, so it counts as dead only if the witness's connection broke and a new one fails too.
func (s *session) hasDied(ctx context.Context) bool {
	if s.down {
		return false
	}
	if s.publisher.broke.Swap(false) { // the publisher may learn of a death before the witness does
		until(ctx, s.Limits.Settle, s.seemsGone)
	}
	v := s.witness.view()
	if s.server != nil {
		if v.done && s.accepts(v.first) && !v.last.endedCleanly() {
			until(ctx, s.Limits.Settle, s.server.HasExited)
		}
		if s.server.HasExited() {
			return true
		}
	}
	lastStream := len(v.bounds) - 1
	if !s.accepts(v.last) {
		lastStream-- // that was the attempt to reconnect
	}
	witnessBroke := lastStream >= 0 && !v.bounds[lastStream].clean && (v.last.broke() || isUnanswered(v.last))
	if !witnessBroke || needRepeats(s) != nil {
		return false
	}
	defer s.closeReaders()
	probe := s.open(readerOptions{})
	until(ctx, s.Limits.Late, func() bool { return probe.view().hasAnswer() })
	return isUnanswered(probe.view().first)
}

// death turns the result of a check during which the server died into a failure that says so.
func (s *session) death(id string, result Result) Result {
	s.down = true
	if result.Outcome != Fail || id != (badCursor{}).about().id {
		key := "died.other"
		if s.catalog.Has("died." + id) {
			key = "died." + id
		}
		result = s.fail(key)
	}
	if result.Output = s.outputIfExited(); s.server != nil && s.server.HasExited() {
		result.Message += " " + s.say("died.status", text("status", s.server.Status()))
	}
	return result
}

// recover brings back a server that is down, and replaces a witness that has stopped or is nearly full.
func (s *session) recover(ctx context.Context) error {
	if s.down {
		if s.Run == "" && s.Restart == "" {
			return s.because("stop.down")
		}
		return s.restartServer(ctx)
	}
	if v := s.witness.view(); s.Publish != nil && s.accepts(v.first) && (v.done || v.keptBytes > mostKeptBytes/2) {
		return s.replaceWitness(ctx, s.Limits.Patience)
	}
	return nil
}

// errNotRestarted is for a --restart command that left the witness's connection as it was.
var errNotRestarted = errors.New("the stream outlived the restart")

// restartServer stops the server, starts it again, and opens a new witness.
func (s *session) restartServer(ctx context.Context) error {
	wasDown := s.down
	s.down = true
	if s.Run != "" {
		s.hangUp()
		s.stopServer()
		if err := s.startServer(ctx); err != nil {
			return s.withOutput(err, s.outputIfExited())
		}
	} else {
		ended := len(s.witness.view().bounds)
		if output, err := process.Run(ctx, s.Restart, s.Limits.Startup); err != nil {
			failed := s.because("stop.restart-failed", text("error", s.quote(err.Error())))
			return s.withOutput(failed, s.lastLines(output))
		}
		// The command may only have sent a signal, so wait for the old server to go.
		if !wasDown && !until(ctx, s.Limits.Patience, func() bool { return len(s.witness.view().bounds) > ended }) {
			s.down = false
			return errNotRestarted
		}
		s.hangUp()
	}
	if err := s.replaceWitness(ctx, s.Limits.Startup); err != nil {
		return err
	}
	s.down = false
	return nil
}

func (s *session) withOutput(err error, output string) error {
	if output == "" {
		return err
	}
	return errors.New(err.Error() + "\n" + output)
}
