package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"

	"example.com/sselab/app/protocol"
)

const (
	pressEvery = 3 * time.Second
	retryAfter = time.Second
	// browserHeaders are about what Chromium sends. The server parses them, and copies a stream's into the trace.
	browserHeaders = "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 " +
		"(KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36\r\n" +
		"Accept-Encoding: gzip, deflate, br, zstd\r\nAccept-Language: en-US,en;q=0.9\r\n" +
		"Cache-Control: no-cache\r\nPragma: no-cache\r\n" +
		"Referer: http://localhost/playground\r\nSec-Fetch-Dest: empty\r\n" +
		"Sec-Fetch-Mode: cors\r\nSec-Fetch-Site: same-origin\r\n"
)

// buttons is what a learner presses, round and round.
var buttons = [...]string{
	oneReply,
	`{"do":"offline","reader":"alice"}`,
	oneReply,
	`{"do":"online","reader":"alice"}`,
	`{"do":"reply","room":"ticket-42"}`,
	`{"do":"throttle","reader":"alice","bytesPerSecond":2000}`,
	`{"do":"reply","room":"ticket-17","count":200}`,
	`{"do":"online","reader":"alice"}`,
	oneReply,
	`{"do":"restart"}`,
}

// learner makes the traffic of an open playground: a control socket and, for each reader, a stream and its rereads.
type learner struct {
	addr     address
	dialer   *net.Dialer // for the control socket and the streams
	lab      *lab
	answered *latencies

	mu        sync.Mutex
	control   *websocket.Conn
	ack       uint64
	marked    bool // a mark is out
	owesMark  bool
	pressedAt map[uint64]time.Time
}

func newLearner(addr address, seat uint64, answered *latencies) *learner {
	return &learner{addr: addr, dialer: learnersDialer(seat), answered: answered, pressedAt: map[uint64]time.Time{}}
}

// learn goes on until ctx ends or something fails, starting at that button.
func learn(ctx context.Context, addr address, button uint64, answered *latencies) error {
	c, err := dial(ctx, addr)
	if err != nil {
		return err
	}
	l := newLearner(addr, button, answered)
	l.lab, err = createLab(c, browserHeaders)
	c.close()
	if err != nil {
		return err
	}
	if l.control, err = l.lab.openControl(ctx, l.dialer, addr); err != nil {
		return err
	}
	defer func() { _ = l.control.CloseNow() }()

	var parts sync.WaitGroup
	defer parts.Wait()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	parts.Go(func() { fail(l.listen(ctx)) })
	rooms := map[protocol.Reader]protocol.Room{protocol.Alice: protocol.Ticket17, protocol.Boris: protocol.Ticket42}
	for reader, room := range rooms {
		stale := make(chan struct{}, 1)
		parts.Go(func() { fail(l.follow(ctx, reader, stale)) })
		parts.Go(func() { fail(l.reread(ctx, reader, room, stale)) })
	}
	for ; sleep(ctx, pressEvery) == nil; button++ {
		l.press(ctx, button)
	}
	return context.Cause(ctx)
}

func (l *lab) openControl(ctx context.Context, dialer *net.Dialer, addr address) (*websocket.Conn, error) {
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: addr.transport(dialer)}}
	conn, _, err := websocket.Dial(ctx, addr.url(l.path+"/control"), options) //nolint:bodyclose // conn owns the body
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	sendUp(ctx, conn, protocol.ControlUp{Key: l.Key})
	return conn, nil
}

// sendUp leaves a failure for the socket's reader to find.
func sendUp(ctx context.Context, conn *websocket.Conn, up protocol.ControlUp) {
	message, _ := json.Marshal(up)
	_ = conn.Write(context.WithoutCancel(ctx), websocket.MessageText, message)
}

func (l *learner) press(ctx context.Context, ref uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pressedAt[ref] = time.Now()
	sendUp(ctx, l.control, protocol.ControlUp{Action: []byte(buttons[ref%uint64(len(buttons))]), Ref: ref})
}

// mark follows whatever happens in a reader's page, with one mark out at a time.
func (l *learner) mark(ctx context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.owesMark = l.marked; !l.marked {
		l.marked = true
		sendUp(ctx, l.control, protocol.ControlUp{Mark: 1, Ack: l.ack})
	}
}

// down is a protocol.ControlDown without its facts, which only a page needs to decode.
type down struct {
	UpTo    uint64            `json:"upTo"`
	Mark    uint64            `json:"mark"`
	Answers []protocol.Answer `json:"answers"`
}

func (l *learner) listen(ctx context.Context) error {
	defer context.AfterFunc(ctx, func() { _ = l.control.CloseNow() })()
	head := make([]byte, 512)
	for {
		d, err := l.readDown(head)
		if err != nil {
			return err
		}
		if err := l.take(ctx, d); err != nil {
			return err
		}
	}
}

// readDown reads a whole message, and decodes what comes before its facts. Scanning the facts, which each real page
// does on a machine of its own, would take a share of the server's cores.
func (l *learner) readDown(head []byte) (d down, err error) {
	_, message, err := l.control.Reader(context.Background())
	if err != nil {
		return d, err
	}
	n, _ := io.ReadFull(message, head)
	if n == len(head) {
		if _, err := io.Copy(io.Discard, message); err != nil {
			return d, err
		}
	}
	text, _, hasFacts := bytes.Cut(head[:n], []byte(`,"facts":[`))
	if hasFacts {
		text = append(text, '}')
	}
	return d, json.Unmarshal(text, &d)
}

func (l *learner) take(ctx context.Context, d down) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, answer := range d.Answers {
		if answer.Refusal != nil {
			return answer.Refusal
		}
		l.answered.add(time.Since(l.pressedAt[answer.Ref]))
		delete(l.pressedAt, answer.Ref)
	}
	hadFacts := d.UpTo > l.ack
	l.ack, l.marked = d.UpTo, l.marked && d.Mark == 0
	switch {
	case l.owesMark && !l.marked:
		l.marked, l.owesMark = true, false
		sendUp(ctx, l.control, protocol.ControlUp{Mark: 1, Ack: l.ack})
	case hadFacts:
		sendUp(ctx, l.control, protocol.ControlUp{Ack: l.ack})
	}
	return nil
}

// follow is an EventSource: it reconnects with its cursor.
func (l *learner) follow(ctx context.Context, reader protocol.Reader, stale chan<- struct{}) error {
	for cursor := 0; ; {
		headers := browserHeaders + acceptEvents
		if cursor > 0 {
			headers += "Last-Event-ID: " + strconv.Itoa(cursor) + "\r\n"
		}
		c, err := dialWith(ctx, l.dialer, l.addr)
		if err != nil {
			return err
		}
		release := context.AfterFunc(ctx, c.close)
		body, err := c.open(l.lab.get(reader, "/events?page=1", headers))
		if err == nil {
			l.mark(ctx)
			stream{c, body}.notifications(func(id int) {
				cursor = id
				l.mark(ctx)
				select {
				case stale <- struct{}{}:
				default:
				}
			})
			l.mark(ctx)
		}
		release()
		c.close()
		if err != nil && !errors.Is(err, net.ErrClosed) {
			return fmt.Errorf("stream: %w", err)
		}
		if err := sleep(ctx, retryAfter); err != nil {
			return err
		}
	}
}

// reread loads the list, and then the ticket whenever it is stale, on a connection that stays open.
func (l *learner) reread(ctx context.Context, reader protocol.Reader, room protocol.Room, stale <-chan struct{}) error {
	c, err := dial(ctx, l.addr)
	if err != nil {
		return err
	}
	defer c.close()
	for route := "/tickets"; ; route = "/tickets/" + string(room) {
		if _, err := c.do(l.lab.get(reader, route, browserHeaders)); err != nil {
			return fmt.Errorf("reread: %w", err)
		}
		l.mark(ctx)
		select {
		case <-stale:
		case <-ctx.Done():
			return nil
		}
	}
}
