package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
)

// connection carries the requests of a workload that runs over either protocol.
type connection interface {
	// open returns the body of a response as soon as its head has come.
	open(request []byte) (io.Reader, error)
	close()
}

// connect speaks HTTP/2 to an address with TLS, as a browser would, and HTTP/1.1 otherwise.
func connect(ctx context.Context, addr address) (connection, error) {
	if addr.tls == nil {
		return dial(ctx, addr)
	}
	conn, err := addr.newHTTP2Conn(ctx, nil)
	return http2Client{conn, addr}, err
}

func (a address) newHTTP2Conn(ctx context.Context, config *http.HTTP2Config) (*http.ClientConn, error) {
	transport := a.transport(new(net.Dialer))
	transport.ForceAttemptHTTP2, transport.HTTP2 = true, config
	return transport.NewClientConn(ctx, "https", a.hostPort)
}

// http2Client takes the same HTTP/1.1 bytes as a client does, and sends them as a stream of its one connection.
type http2Client struct {
	conn *http.ClientConn
	addr address
}

func (c http2Client) open(written []byte) (io.Reader, error) {
	request, err := http.ReadRequest(bufio.NewReaderSize(bytes.NewReader(written), len(written)))
	if err != nil {
		return nil, err
	}
	request.URL.Scheme, request.URL.Host, request.RequestURI = "https", c.addr.hostPort, ""
	response, err := c.conn.RoundTrip(request) //nolint:bodyclose // it is read to its end, or ends with the connection
	if err != nil {
		return nil, err
	}
	if response.ProtoMajor != 2 {
		return nil, errors.New("the server answered over " + response.Proto)
	}
	return bodyUnlessRefused(response)
}

func (c http2Client) close() { _ = c.conn.Close() }
