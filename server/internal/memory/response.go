package memory

import (
	"net/http"
	"slices"
)

// sharedPiece is how much of a shared body is written, and counted, at a time.
const sharedPiece = 32 << 10

// response counts a request against its client's budget, with the bytes of any Write that is in progress.
type response struct {
	http.ResponseWriter
	clients *Clients
	client  *client
}

func (cs *Clients) serve(handler http.Handler, w http.ResponseWriter, r *http.Request) {
	c, _ := r.Context().Value(clientKey{}).(*client)
	counted := &response{w, cs, c}
	cs.update(c, requestBytes, 0)
	defer cs.update(c, -requestBytes, 0)
	handler.ServeHTTP(counted, r)
	if r.ProtoMajor == 2 {
		// Otherwise net/http would wait to write the last bytes after this returns, where they are not counted.
		_ = http.NewResponseController(w).Flush()
	}
}

func (r *response) Write(body []byte) (int, error) {
	r.clients.update(r.client, int64(len(body)), 0)
	defer r.clients.update(r.client, -int64(len(body)), 0)
	return r.ResponseWriter.Write(body)
}

// Unwrap is for http.ResponseController.
func (r *response) Unwrap() http.ResponseWriter { return r.ResponseWriter }

// CountElsewhere takes a request out of the budget until the function that it returns is called, once.
// It is for a response that stays open on purpose, under a limit of its own.
func CountElsewhere(w http.ResponseWriter) (countAgain func()) {
	r, watched := w.(*response)
	if !watched {
		return func() {}
	}
	r.clients.update(r.client, -requestBytes, 1)
	return func() { r.clients.update(r.client, requestBytes, -1) }
}

// WriteShared writes a body that the process holds anyway. It goes in pieces,
// so that the client is not charged for all of it, and a slow download shows its progress.
func WriteShared(w http.ResponseWriter, body []byte) {
	for piece := range slices.Chunk(body, sharedPiece) {
		if _, err := w.Write(piece); err != nil {
			return
		}
	}
}
