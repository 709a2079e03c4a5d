package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"

	"example.com/sselab/app/protocol"
)

const oneReply = `{"do":"reply","room":"ticket-17"}`

// labServer is a running sselab.
type labServer struct {
	*process
	metricsAddr address
}

func startLabServer(ctx context.Context, o options, flags ...string) (*labServer, error) {
	addr, err := freeAddr(ctx)
	if err != nil {
		return nil, err
	}
	return startLabServerAt(ctx, o, addr, flags...)
}

func startLabServerAt(ctx context.Context, o options, addr address, flags ...string) (*labServer, error) {
	metricsAddr, err := freeAddr(ctx)
	if err != nil {
		return nil, err
	}
	flags = append([]string{"serve", "--addr", addr.hostPort, "--metrics-addr", metricsAddr.hostPort}, flags...)
	p, err := startProcess(ctx, addr, o.sselab, flags...)
	return &labServer{p, metricsAddr}, err
}

// metrics is Prometheus's text format.
type metrics string

func (m metrics) get(name string) float64 { return firstNumber(valueAfter(string(m), name+" ")) }

// metrics is empty if the server does not answer.
func (s *labServer) metrics(ctx context.Context) metrics {
	c, err := dial(ctx, s.metricsAddr)
	if err != nil {
		return ""
	}
	defer c.close()
	text, _ := c.do(request(http.MethodGet, "/metrics", "", ""))
	return metrics(text)
}

// lab makes the requests of one lab.
type lab struct {
	path string
	protocol.Created
}

// requester is a connection, or a pool of them.
type requester interface {
	do(request []byte) ([]byte, error)
}

func createLab(c requester, headers string) (*lab, error) {
	l := &lab{path: "/labs/" + rand.Text()}
	body, err := c.do(request(http.MethodPut, l.path, headers, ""))
	if err != nil {
		return nil, err
	}
	return l, json.Unmarshal(body, &l.Created)
}

func (l *lab) action(body string) []byte {
	return request(http.MethodPost, l.path+"/actions", "Authorization: Bearer "+l.Key+"\r\n", body)
}

func (l *lab) get(r protocol.Reader, route, headers string) []byte {
	return request(http.MethodGet, l.path+"/"+string(r)+route, "Cookie: session="+l.Sessions.Of(r)+"\r\n"+headers, "")
}

// Both of a lab's streams are Alice's, so that every reply is delivered on each, as on Nchan's channel.
func (l *lab) subscribe() []byte { return l.get(protocol.Alice, "/events", acceptEvents) }

func (l *lab) publish(int) []byte { return l.action(oneReply) }
