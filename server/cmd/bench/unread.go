package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"
	"slices"
	"sync"

	"example.com/sselab/app/protocol"
)

// Over HTTP/1.1, this is as many as fit beside the greedy labs in 20,000 open files.
const (
	unreadOverHTTP1     = 2500 // each on a connection of its own
	deafHTTP2Conns      = 200
	unreadEachOverHTTP2 = 40
)

// route is one way to ask for something.
type route struct{ path, encoding string }

func (r route) request() []byte {
	return request(http.MethodGet, r.path, "Accept-Encoding: "+r.encoding+"\r\n", "")
}

var assetLink = regexp.MustCompile(`/assets/[^"]+`)

// everyRoute lists a path of each kind that the greedy labs do not ask for, compressed and not.
func everyRoute(ctx context.Context, addr address, l *lab) (routes []route, err error) {
	c, err := dial(ctx, addr)
	if err != nil {
		return nil, err
	}
	defer c.close()
	page, err := c.do(route{path: "/embed/playground"}.request())
	writes := protocol.EncodeWrites([][]byte{bytes.Repeat([]byte("x"), protocol.MaxWorkbenchBytes)})
	paths := append(assetLink.FindAllString(string(page), -1),
		"/", "/playground", "/workbench", "/lessons", "/lessons/incident", "/no-such-page", "/healthz",
		"/embed.js", "/embed/playground", "/embed/lessons/incident", "/embed/scorm.zip", "/examples.zip",
		protocol.WorkbenchStream+"?"+protocol.ParamWrites+"="+writes,
		l.path+"/alice/tickets?token="+l.Sessions.Of(protocol.Alice), l.path+"/boris/events",
	)
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		routes = append(routes, route{path, "gzip"}, route{path, "identity"})
	}
	return routes, err
}

// unreadRequests is clients that ask, and never read the answer.
type unreadRequests struct {
	addr   address
	conns  []io.Closer
	asking sync.WaitGroup
}

// send takes the routes in turn. It does not wait for the server, which may cut any of its connections.
func (u *unreadRequests) send(ctx context.Context, routes []route) error {
	if u.addr.tls == nil {
		for i := range unreadOverHTTP1 {
			conn, err := u.addr.dialTCP(ctx, deaf)
			if err != nil {
				return err
			}
			u.conns = append(u.conns, conn)
			_, _ = conn.Write(routes[i%len(routes)].request())
		}
		return nil
	}
	for i := range deafHTTP2Conns {
		conn, err := u.addr.dialHTTP2(ctx)
		if err != nil {
			return err
		}
		u.conns = append(u.conns, conn)
		for n := range unreadEachOverHTTP2 {
			u.asking.Go(func() { _ = conn.ask(ctx, routes[(i*unreadEachOverHTTP2+n)%len(routes)]) })
		}
	}
	return nil
}

func (u *unreadRequests) close() {
	for _, conn := range u.conns {
		_ = conn.Close()
	}
	u.asking.Wait()
}

// countServed asks for each route as a client that reads. Only a server's error, or none at all, is no answer.
func countServed(ctx context.Context, addr address, routes []route) (served int) {
	for _, r := range routes {
		c, err := dial(ctx, addr)
		if err != nil {
			continue
		}
		_, err = c.do(r.request())
		c.close()
		if refusal, ok := errors.AsType[*refusedError](err); err == nil || ok && refusal.status < 500 {
			served++
		}
	}
	return served
}
