package check

import "net/http"

// need returns nil if a check can have what it needs, and otherwise the reason to skip it.
type need func(s *session) error

func needStream(s *session) error {
	if !s.accepts(s.firstWitness.view().first) {
		return s.because("skip.no-stream")
	}
	return nil
}

// needRepeats is for checks that open several streams. Each request for a one-off answer may start paid work.
func needRepeats(s *session) error {
	if s.Publish == nil && s.Method != http.MethodGet {
		return s.because("skip.one-off", text("method", s.Method))
	}
	return nil
}

// needEvents is for checks that cause events, and wait for the witness to get them.
func needEvents(s *session) error {
	switch {
	case s.Publish == nil:
		return s.because("skip.needs-publish")
	case s.flow.held != nil:
		return s.because("skip.fix-first", text("check", "buffering"))
	case s.flow.unframed:
		return s.because("skip.fix-first", text("check", "framing"))
	}
	return nil
}

// needIdentity is for checks that look for the witness's events at another reader.
func needIdentity(s *session) error {
	if s.flow.identity == unidentified {
		return s.because("skip.no-identity")
	}
	return nil
}

func needIDs(s *session) error {
	if !s.flow.hasIDs {
		return s.because("skip.no-ids")
	}
	return nil
}

func needLoad(s *session) error {
	if s.network.leftLoopback.Load() && !s.Heavy {
		return s.because("skip.needs-heavy")
	}
	return nil
}
