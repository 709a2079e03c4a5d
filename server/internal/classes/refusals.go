package classes

import (
	"errors"
	"fmt"

	"example.com/sselab/app/class"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/classes/store"
)

func refusal(code class.RefusalCode, message string) *class.Refusal {
	return &class.Refusal{Code: code, Message: message}
}

// overLimit makes a refusal whose message has %d for the limit.
func overLimit(code class.RefusalCode, limit int, format string) *class.Refusal {
	return &class.Refusal{Code: code, Limit: limit, Message: fmt.Sprintf(format, limit)}
}

var (
	errNoSuchClass = refusal(class.NoSuchClass,
		"there is no class with this code; it may be mistyped, or the class has expired or was deleted")
	errWrongKey = refusal(class.WrongKey,
		"this needs the class's key, as in Authorization: Bearer KEY, and what was given is not it")
	errWrongTicket     = refusal(class.WrongKey, "the ticket is wrong or has run out; the board has a new one")
	errWrongReturnCode = refusal(class.WrongKey, "nobody in this class has this return code")
	errRemoved         = refusal(class.Removed, "this learner has left the class, or was removed")
	errNoSuchLearner   = refusal(class.NoSuchLearner, "the class has no such learner")
	errNameTaken       = refusal(class.NameTaken,
		"someone in the class has this name; if that is you, come back with your return code")
	errClosed       = refusal(class.Closed, "the teacher has closed this class to new learners")
	errSecretNeeded = refusal(class.SecretNeeded,
		"making a class here needs the operator's secret, as in Authorization: Bearer SECRET")
	errWrongSecret = refusal(class.WrongSecret, "this is not the operator's secret for making classes")
	errGuessing    = refusal(class.TooFast, "too many wrong codes have come from this address; wait a little")
	errTooFast     = refusal(class.TooFast, "too many requests in a short time; wait a little")
	errNoMemory    = refusal(class.Unavailable, "the server has no memory for more classes just now; try again later")
	errNewerFormat = refusal(class.NewerFormat,
		"a newer SSE Lab has stored this class, and it was left as it is; the operator must run that version")
	errUnavailable = refusal(class.Unavailable,
		"the store of classes is not working; the server's log says why; try again later")
)

// Explain turns any error of this package into a refusal, and counts it. The cause of a failure can name
// an address or a folder, so it goes to the log and not to the client.
func (s *Service) Explain(err error) *class.Refusal {
	s.refusals.Add(1)
	if known, ok := errors.AsType[*class.Refusal](err); ok {
		return known
	}
	switch {
	case errors.Is(err, store.ErrNoClass):
		return errNoSuchClass
	case errors.Is(err, store.ErrNewerFormat), errors.Is(err, progress.ErrNewer):
		s.logFailure(err)
		return errNewerFormat
	}
	s.logFailure(err)
	return errUnavailable
}

func (s *Service) logFailure(err error) {
	if s.ctx.Err() == nil {
		s.failureLog.Do(func() { s.config.Log.Warn("the store of classes is failing", "error", err) })
	}
}
