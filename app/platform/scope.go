package platform

import "time"

// Scope is a Platform that can be closed. Closing it ends every timer, request, stream and socket that was begun
// through it, and calls none of their callbacks, just as leaving a page would. After that it begins nothing.
type Scope struct {
	Platform
	open map[*func()]struct{} // what ends each thing that is under way; nil once closed
}

// NewScope returns an open scope of p.
func NewScope(p Platform) *Scope { return &Scope{Platform: p, open: map[*func()]struct{}{}} }

// Close ends all that is under way.
func (s *Scope) Close() {
	for end := range s.open {
		(*end)()
	}
	s.open = nil
}

// track calls begin unless the scope is closed. begin gets a function to call if the thing ends by itself.
func (s *Scope) track(begin func(ended func()) (end func())) (cancel func()) {
	if s.open == nil {
		return func() {}
	}
	var end func()
	forget := func() { delete(s.open, &end) }
	end = begin(forget)
	s.open[&end] = struct{}{}
	return func() {
		forget()
		end()
	}
}

// After implements Platform.
func (s *Scope) After(d time.Duration, then func()) func() {
	return s.track(func(ended func()) func() {
		return s.Platform.After(d, func() {
			ended()
			then()
		})
	})
}

// Fetch implements Platform.
func (s *Scope) Fetch(r Request, then func(Response)) func() {
	return s.track(func(ended func()) func() {
		return s.Platform.Fetch(r, func(response Response) {
			ended()
			then(response)
		})
	})
}

// FetchStream implements Platform.
func (s *Scope) FetchStream(r Request, on BodyHandlers) func() {
	return s.track(func(ended func()) func() {
		end := on.End
		on.End = func(broken bool) {
			ended()
			end(broken)
		}
		return s.Platform.FetchStream(r, on)
	})
}

// EventSource implements Platform.
func (s *Scope) EventSource(url string, types []string, on StreamHandlers) func() {
	return s.track(func(func()) func() { return s.Platform.EventSource(url, types, on) })
}

// Socket implements Platform.
func (s *Scope) Socket(url string, on SocketHandlers) Socket {
	scoped := &scopedSocket{send: func(string) {}}
	scoped.close = s.track(func(ended func()) func() {
		closed := on.Closed
		on.Closed = func(code int) {
			ended()
			closed(code)
		}
		socket := s.Platform.Socket(url, on)
		scoped.send = socket.Send
		return socket.Close
	})
	return scoped
}

type scopedSocket struct {
	send  func(text string)
	close func()
}

func (s *scopedSocket) Send(text string) { s.send(text) }
func (s *scopedSocket) Close()           { s.close() }
