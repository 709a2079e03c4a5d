package headless

import (
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"example.com/sselab/app/platform"
)

const closedAbnormally = 1006

type socket struct {
	job
	url    string
	on     platform.SocketHandlers
	outbox chan string
}

// Socket is new WebSocket.
func (b *Browser) Socket(url string, on platform.SocketHandlers) platform.Socket {
	s := &socket{url: url, on: on, outbox: make(chan string, 4096)}
	blocked := b.BlockSockets
	s.job = b.start(func(j job) {
		code := closedAbnormally
		if !blocked {
			code = s.run(j)
		}
		j.finish(func() { s.closed(code) })
	})
	b.sockets[s] = struct{}{}
	return s
}

// DropSockets cuts every open WebSocket whose URL has that ending.
func (b *Browser) DropSockets(suffix string) {
	for s := range b.sockets {
		if strings.HasSuffix(s.url, suffix) {
			s.closed(closedAbnormally)
		}
	}
}

func (s *socket) run(j job) (closeCode int) {
	options := websocket.DialOptions{HTTPClient: j.client, HTTPHeader: http.Header{"Origin": {origin}}}
	conn, _, err := websocket.Dial(j.ctx, origin+s.url, &options) //nolint:bodyclose // the library owns the body
	if err != nil {
		return closedAbnormally
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(-1)
	j.running.Go(func() {
		for {
			select {
			case text := <-s.outbox:
				_ = conn.Write(j.ctx, websocket.MessageText, []byte(text))
			case <-j.ctx.Done():
				return
			}
		}
	})
	j.post(s.on.Open)
	for {
		_, data, err := conn.Read(j.ctx)
		if code := websocket.CloseStatus(err); code > 0 {
			return int(code)
		} else if err != nil {
			return closedAbnormally
		}
		j.lag()
		j.post(func() { s.on.Message(string(data)) })
	}
}

func (s *socket) Send(text string) { s.outbox <- text }

func (s *socket) Close() {
	s.cancel()
	delete(s.sockets, s)
}

func (s *socket) closed(code int) {
	s.Close()
	s.on.Closed(code)
}
