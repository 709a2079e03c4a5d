package labapi

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/tcp"
)

// A page's messages are a few dozen bytes, and the facts of a reply about a thousand. Larger ones go past the buffers.
const (
	socketReadBuffer  = 256
	socketWriteBuffer = 1536
)

// webSocket times its messages with the connection's deadlines, which unlike contexts allocate nothing.
type webSocket struct {
	*websocket.Conn
	under net.Conn
}

// upgrade returns nil if it has refused the handshake.
func upgrade(w http.ResponseWriter, r *http.Request) *webSocket {
	h := &lightHijacker{ResponseWriter: w}
	conn, err := websocket.Accept(h, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil
	}
	return &webSocket{conn, h.conn}
}

// lightHijacker gives a WebSocket small buffers in place of net/http's.
type lightHijacker struct {
	http.ResponseWriter
	conn net.Conn
}

func (h *lightHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.conn = conn
	tcp.Bound(conn)
	if buffers.Reader.Buffered() == 0 { // otherwise the client has not waited for the handshake
		buffers.Reader = bufio.NewReaderSize(conn, socketReadBuffer)
	}
	buffers.Writer = bufio.NewWriterSize(conn, socketWriteBuffer)
	return conn, buffers, nil
}

type upward interface {
	protocol.ControlUp | protocol.ChatUp
}

func receive[T upward](s *webSocket, timeout time.Duration) (up T, ok bool) {
	_ = s.under.SetReadDeadline(time.Now().Add(timeout))
	err := wsjson.Read(context.Background(), s.Conn, &up)
	return up, err == nil
}

func (s *webSocket) send(message []byte) bool {
	_ = s.under.SetWriteDeadline(time.Now().Add(writeTimeout))
	err := s.Write(context.Background(), websocket.MessageText, message)
	_ = s.under.SetWriteDeadline(time.Time{}) // a pong or a close frame has its own
	return err == nil
}
