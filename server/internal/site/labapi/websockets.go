package labapi

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
)

const (
	helloTimeout = 10 * time.Second
	// maxHelloBytes is all that a control socket may send before it has shown the key.
	maxHelloBytes = 1 << 10
	// silenceTimeout frees the lab of a page that has vanished. A hidden tab's timers may run only once a minute.
	silenceTimeout = 3 * time.Minute
)

// accept does not look at Origin: the control socket needs the key, and a chat has been through signedIn.
func (a *api) accept(w http.ResponseWriter, r *http.Request) *webSocket {
	if r.Header.Get("Upgrade") == "" {
		w.Header().Set("Upgrade", "websocket")
		fail(w, http.StatusUpgradeRequired,
			"this route is a WebSocket; a proxy in front of it must pass on the Upgrade and Connection headers")
		return nil
	}
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{})
	_ = control.SetWriteDeadline(time.Time{})
	conn := upgrade(w, r)
	if conn != nil {
		conn.SetReadLimit(a.maxMessageBytes())
	}
	return conn
}

func (a *api) maxMessageBytes() int64 { return max(a.MaxBodyBytes, DefaultMaxBodyBytes) }

func (a *api) control(w http.ResponseWriter, r *http.Request) {
	if conn := a.accept(w, r); conn != nil {
		go a.serveControl(conn, r.PathValue("lab")) // returning frees the request and its large stack
	}
}

func (a *api) serveControl(conn *webSocket, id string) {
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxHelloBytes)
	hello, ok := receive[protocol.ControlUp](conn, helloTimeout)
	if !ok {
		return
	}
	l := a.labs.Find(id)
	if l != nil && !l.HasKey(hello.Key) {
		_ = conn.Close(protocol.CloseWrongKey, "the key is wrong")
		return
	}
	var control lab.Control
	err := lab.ErrGone
	if l != nil {
		defer l.Recover()
		control, err = l.Control(hello.Ack, statusOfAction)
	}
	if err != nil {
		_ = conn.Close(protocol.CloseLabGone, "there is no such lab")
		return
	}
	defer control.Close()
	conn.SetReadLimit(a.maxMessageBytes())
	converse(l, conn, control.Receive, control.Next)
}

func (a *api) chat(w http.ResponseWriter, r *http.Request, l *lab.Lab, reader protocol.Reader) {
	room := protocol.Room(r.URL.Query().Get(protocol.ParamRoom))
	if room == "" {
		fail(w, http.StatusBadRequest, "name the room, as in ?room=ticket-17")
		return
	}
	chat, err := l.Chat(reader, room)
	if err != nil {
		refuse(w, err)
		return
	}
	conn := a.accept(w, r)
	if conn == nil {
		chat.Close()
		return
	}
	go serveChat(l, conn, chat)
}

func serveChat(l *lab.Lab, conn *webSocket, chat lab.Chat) {
	defer l.Recover()
	defer chat.Close()
	defer func() { _ = conn.CloseNow() }()
	// A page reconnects a chat by itself, so the limit on silence costs nothing.
	converse(l, conn, chat.Say, func(ctx context.Context) ([]byte, int) {
		down := chat.Next(ctx)
		if down == nil {
			return nil, int(websocket.StatusGoingAway)
		}
		message, _ := json.Marshal(down)
		return message, 0
	})
}

// converse reads and writes until either side is done. next returns nil, with a close code, when it has no more.
func converse[T upward](l *lab.Lab, conn *webSocket, take func(T), next func(context.Context) ([]byte, int)) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	written := make(chan struct{})
	go func() {
		defer close(written)
		defer func() { _ = conn.CloseNow() }()
		defer l.Recover()
		for {
			message, code := next(ctx)
			if message == nil || !conn.send(message) {
				if code != 0 && ctx.Err() == nil {
					_ = conn.Close(websocket.StatusCode(code), "")
				}
				return
			}
		}
	}()
	for up, ok := receive[T](conn, silenceTimeout); ok; up, ok = receive[T](conn, silenceTimeout) {
		take(up)
	}
	cancel()
	_ = conn.CloseNow() // a write may be waiting
	<-written
}
