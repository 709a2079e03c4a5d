package site

import (
	"net/http"
	"runtime"
)

// renderTurns lets only a few handlers build their responses at once. Rendering and compressing take
// a megabyte or more, which a flood of requests would multiply, and more at once than there are cores is no faster.
type renderTurns chan struct{}

func newRenderTurns() renderTurns { return make(renderTurns, runtime.GOMAXPROCS(0)) }

// limit makes the handler wait for a turn. The turn ends at its first Write, since from then on it waits for a client.
func (turns renderTurns) limit(handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case turns <- struct{}{}:
		case <-r.Context().Done():
			return
		}
		turn := &renderTurn{w, turns}
		defer turn.end()
		handler(turn, r)
	}
}

type renderTurn struct {
	http.ResponseWriter
	turns renderTurns // nil once the turn has ended
}

func (t *renderTurn) end() {
	if t.turns != nil {
		<-t.turns
		t.turns = nil
	}
}

func (t *renderTurn) Write(body []byte) (int, error) {
	t.end()
	return t.ResponseWriter.Write(body)
}

// Unwrap is for http.ResponseController, whose caller may be about to wait for the client too.
func (t *renderTurn) Unwrap() http.ResponseWriter {
	t.end()
	return t.ResponseWriter
}
