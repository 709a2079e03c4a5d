package guide

import (
	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
)

// NextForAnswer is Next for a learner who is looking at the assistant. Its hints name the settings to look at.
func NextForAnswer(s *audit.State, playing bool) Hint {
	switch r := s.Reader(protocol.Alice); {
	case playing:
		return Hint{Key: "playing"}
	case r.Link.Offline:
		return Hint{Key: "answer.offline"}
	case r.Page.Answer.Label == "":
		return Hint{Key: "answer.none", Press: widget.Control(protocol.Draft)}
	case r.Answer.Verdict == audit.Refused && r.Answer.ByLink, r.Answer.Verdict == audit.Wasted && r.Answer.DeleteLost:
		return Hint{Key: "answer.was-offline", Press: widget.Control(protocol.Draft)}
	case r.Answer.Verdict == audit.Incomplete && r.Answer.Status == protocol.DraftFailed:
		return Hint{Key: "answer.failed", Press: widget.Control(protocol.Draft)}
	default:
		return Hint{Key: "answer." + string(r.Answer.Verdict)}
	}
}
