package labtest

import (
	"context"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"example.com/sselab/app/protocol"
)

// Socket is an open WebSocket that sends Up and receives Down.
type Socket[Up, Down any] struct {
	*websocket.Conn
	t testing.TB
}

// The two sockets of a lab.
type (
	Control = Socket[protocol.ControlUp, protocol.ControlDown]
	Chat    = Socket[protocol.ChatUp, protocol.ChatDown]
)

// Dial tries to open a WebSocket. It returns the handshake's status, and nil if that was a refusal.
func (s Server) Dial(path string, headers ...string) (*websocket.Conn, int) {
	s.T.Helper()
	options := &websocket.DialOptions{HTTPClient: s.Client, HTTPHeader: headerOf(headers)}
	//nolint:bodyclose // the library owns the body
	conn, response, err := websocket.Dial(s.T.Context(), s.URL+path, options)
	if response == nil {
		s.T.Fatal(err)
	}
	if conn != nil {
		conn.SetReadLimit(1 << 20)
		s.T.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, response.StatusCode
}

func (s Server) mustDial(path string, headers ...string) *websocket.Conn {
	s.T.Helper()
	conn, status := s.Dial(path, headers...)
	if conn == nil {
		s.T.Fatalf("%s was refused with %d", path, status)
	}
	return conn
}

// Control opens the control socket, and sends its first message.
func (l *Lab) Control(hello protocol.ControlUp) Control {
	l.T.Helper()
	c := Control{l.mustDial(l.Path + "/control"), l.T}
	c.Send(hello)
	return c
}

// Chat enters a room.
func (l *Lab) Chat(r protocol.Reader, room protocol.Room) Chat {
	l.T.Helper()
	return Chat{l.mustDial(l.Path+"/"+string(r)+"/chat?room="+string(room), l.Cookie(r)), l.T}
}

// Send writes one message.
func (s Socket[Up, Down]) Send(up Up) {
	s.t.Helper()
	if err := wsjson.Write(s.t.Context(), s.Conn, up); err != nil {
		s.t.Fatal(err)
	}
}

func (s Socket[Up, Down]) read() (down Down, err error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), Patience)
	defer cancel()
	err = wsjson.Read(ctx, s.Conn, &down)
	return down, err
}

// Next reads one message.
func (s Socket[Up, Down]) Next() Down {
	s.t.Helper()
	down, err := s.read()
	if err != nil {
		s.t.Fatal(err)
	}
	return down
}

// Until reads messages, and returns the first that matches.
func (s Socket[Up, Down]) Until(matches func(Down) bool) Down {
	s.t.Helper()
	for {
		if down := s.Next(); matches(down) {
			return down
		}
	}
}

// WantClose reads on, and fails unless the server closes the socket with that code.
func (s Socket[Up, Down]) WantClose(code websocket.StatusCode) {
	s.t.Helper()
	var err error
	for err == nil {
		_, err = s.read()
	}
	if websocket.CloseStatus(err) != code {
		s.t.Errorf("got %v, want close code %d", err, code)
	}
}
