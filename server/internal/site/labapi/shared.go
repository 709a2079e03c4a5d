package labapi

import "net/http"

// What the routes of classes do in the same way as those of labs.

// ClientAddress is the address that limits count a request against.
func (o Options) ClientAddress(r *http.Request) string { return (&api{Options: o}).clientAddress(r) }

// Cursor is the id from which a request for a stream wants to go on, or empty.
func Cursor(r *http.Request) string {
	cursor, _ := cursorOf(r)
	return cursor
}

// Methods routes by method, answers a browser's preflight, and lets any origin read the answer.
func Methods(handlers map[string]http.HandlerFunc) http.Handler { return methods(handlers) }
