package link

import (
	"net/http"

	"example.com/sselab/app/protocol"
)

// fail answers the next reread with 503, as an overloaded backend does. It leaves the stream alone.
type fail struct{}

func init() { register(protocol.Fail, newFail) }

func newFail(protocol.Action, int) Fault { return fail{} }

func (fail) Affect(t *Traffic) bool {
	if t.Step != Answer {
		return false
	}
	t.Status = http.StatusServiceUnavailable
	return true
}
