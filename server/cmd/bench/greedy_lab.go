package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"syscall"

	"github.com/coder/websocket"

	"example.com/sselab/app/protocol"
)

const (
	growing = `{"do":"set","settings":{"window":1000,"slowReader":"grow","nodes":2}}`
	leaking = `{"do":"set","settings":{"window":1000,"cleanup":false,"keepaliveMs":250,"cursorEvents":true}}`
	durable = `{"do":"set","settings":{"window":1000,"ids":"durable"}}`
	crawl   = `{"do":"throttle","reader":"alice","bytesPerSecond":1}`
	upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
		"Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n"
	leaksEach = 8
)

var (
	tinyChunks = `{"do":"inject","reader":"alice","chunksHex":[` + strings.Repeat(`"0a",`, protocol.MaxChunks-1) +
		`"0a"]}`
	// longText takes six times its size in JSON.
	longText = strings.Repeat("<", protocol.MaxTextBytes)
)

// deaf has a small receive buffer, so that unread bytes pile up on the server's side.
var deaf = &net.Dialer{Control: func(_, _ string, socket syscall.RawConn) error {
	return socket.Control(func(fd uintptr) { shrinkReceiveBuffer(syscall.SetsockoptInt, fd) })
}}

// shrinkReceiveBuffer is generic because systems differ in a descriptor's type.
func shrinkReceiveBuffer[FD ~int | ~uintptr](set func(FD, int, int, int) error, fd uintptr) {
	_ = set(FD(fd), syscall.SOL_SOCKET, syscall.SO_RCVBUF, 4*kib)
}

// greed is one way to make the server hold memory. Its clients read nothing.
type greed struct {
	setUp          []string
	streams, chats int
	leaks          bool
	control        bool
	text           string
	extra          string // an action to repeat besides replies
}

// The streams and sockets add up to just over the default --max-connections.
var greeds = [...]greed{
	{setUp: []string{growing, crawl}, streams: 4},
	{setUp: []string{growing, crawl}, streams: 2, extra: tinyChunks},
	{setUp: []string{leaking}, leaks: true, control: true},
	{setUp: []string{durable, crawl}, streams: 2, control: true},
	{setUp: []string{growing}, streams: 2, chats: 4, control: true, text: longText},
}

// greedyLab asks for all that it can get, and settles for less when it is refused.
type greedyLab struct {
	greed
	*lab
	addr    address
	held    []*client
	shared  *deafHTTP2
	socket  *websocket.Conn
	replies int
	rounds  int
}

func refused(err error) bool { return errors.As(err, new(*refusedError)) }

// unlessRefused passes on only the errors that show a server in trouble.
func unlessRefused(err error) error {
	if refused(err) {
		return nil
	}
	return err
}

func (g *greedyLab) start(ctx context.Context, c *client) (err error) {
	g.replies = protocol.MaxReplies
	for _, action := range g.setUp {
		if _, err := c.do(g.action(action)); unlessRefused(err) != nil {
			return err
		}
	}
	if g.control {
		if g.socket, err = g.openControl(ctx, deaf, g.addr); err != nil {
			return err
		}
	}
	return errors.Join(
		g.holdStreams(ctx, g.streams),
		g.hold(ctx, g.chats, g.get(protocol.Alice, "/chat?room=ticket-17", upgrade)),
	)
}

// holdStreams shares one connection over HTTP/2, as a browser would.
func (g *greedyLab) holdStreams(ctx context.Context, count int) (err error) {
	if g.addr.tls == nil || count == 0 {
		return g.hold(ctx, count, g.subscribe())
	}
	// net/http drops a connection whose first frames it has not read within 2 s, as happens on a busy machine.
	for range 3 {
		if err = g.holdOverHTTP2(ctx, count); err == nil {
			break
		}
	}
	return err
}

func (g *greedyLab) holdOverHTTP2(ctx context.Context, count int) (err error) {
	if g.shared != nil {
		_ = g.shared.Close()
	}
	if g.shared, err = g.addr.dialHTTP2(ctx); err != nil {
		return err
	}
	events := route{path: g.path + "/alice/events?token=" + g.Sessions.Of(protocol.Alice)}
	for range count {
		if err := g.shared.ask(ctx, events); err != nil {
			return err
		}
	}
	return nil
}

func (g *greedyLab) hold(ctx context.Context, count int, request []byte) error {
	for range count {
		c, err := dialWith(ctx, deaf, g.addr)
		if err != nil {
			return err
		}
		if _, err := c.open(request); err != nil {
			c.close()
			return unlessRefused(err)
		}
		g.held = append(g.held, c)
	}
	return nil
}

func (g *greedyLab) grab(ctx context.Context, c *client) error {
	if g.leaks {
		err := g.holdStreams(ctx, leaksEach)
		if g.hangUp(); err != nil {
			return err
		}
	}
	if g.extra != "" {
		if _, err := c.do(g.action(g.extra)); unlessRefused(err) != nil {
			return err
		}
	}
	room := [...]protocol.Room{protocol.Ticket17, protocol.Ticket21, protocol.Ticket17, protocol.Ticket42}[g.rounds%4]
	for g.rounds++; ; g.replies /= 5 {
		_, err := c.do(g.action(fmt.Sprintf(`{"do":"reply","room":%q,"count":%d,"text":%q}`, room, g.replies, g.text)))
		if !refused(err) || g.replies == 1 {
			return unlessRefused(err)
		}
	}
}

func (g *greedyLab) hangUp() {
	for _, c := range g.held {
		c.close()
	}
	if g.shared != nil {
		_ = g.shared.Close()
	}
	g.held, g.shared = nil, nil
}

func (g *greedyLab) close() {
	if g.hangUp(); g.socket != nil {
		_ = g.socket.CloseNow()
	}
}
