package main

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"
)

const answerTimeout = time.Minute

// client is one HTTP/1.1 connection. It costs less than net/http's, and so leaves the server more of the machine.
type client struct {
	conn net.Conn
	in   *bufio.Reader
}

func dial(ctx context.Context, addr address) (*client, error) {
	return dialWith(ctx, new(net.Dialer), addr)
}

func dialWith(ctx context.Context, dialer *net.Dialer, addr address) (*client, error) {
	conn, err := addr.dialTCP(ctx, dialer)
	if err != nil {
		return nil, err
	}
	if addr.tls != nil {
		conn = tls.Client(conn, addr.tls)
	}
	return &client{conn, bufio.NewReaderSize(conn, 2*kib)}, nil
}

func (c *client) close() { _ = c.conn.Close() }

// request is the bytes of a request. Each of its headers ends in CRLF.
func request(method, path, headers, body string) []byte {
	if body != "" {
		headers += "Content-Type: application/json\r\nContent-Length: " + strconv.Itoa(len(body)) + "\r\n"
	}
	return []byte(method + " " + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n" + body)
}

// refusedError is an answer with an error status.
type refusedError struct {
	status int
	body   []byte
}

func (e *refusedError) Error() string { return fmt.Sprintf("status %d: %s", e.status, e.body) }

// open returns the body of a response as soon as its head has come.
func (c *client) open(request []byte) (io.Reader, error) {
	_ = c.conn.SetDeadline(time.Now().Add(answerTimeout))
	if _, err := c.conn.Write(request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.in, nil) //nolint:bodyclose // it ends with the connection
	if err != nil {
		return nil, err
	}
	defer func() { _ = c.conn.SetDeadline(time.Time{}) }()
	return bodyUnlessRefused(response)
}

func bodyUnlessRefused(response *http.Response) (io.Reader, error) {
	if response.StatusCode >= http.StatusBadRequest {
		body, _ := io.ReadAll(response.Body)
		return nil, &refusedError{response.StatusCode, body}
	}
	return response.Body, nil
}

func (c *client) do(request []byte) ([]byte, error) { return exchange(c, request) }

// exchange returns the whole body of the response.
func exchange(c connection, request []byte) ([]byte, error) {
	body, err := c.open(request)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(body)
}

// stream is a response that stays open. Closing it closes its connection.
type stream struct {
	connection
	body io.Reader
}

func openStream(ctx context.Context, addr address, request []byte) (stream, error) {
	c, err := dial(ctx, addr)
	if err != nil {
		return stream{}, err
	}
	body, err := c.open(request)
	if err != nil {
		c.close()
	}
	return stream{c, body}, err
}

// notifications reports each one's id until the stream ends.
func (s stream) notifications(each func(id int)) {
	lines := bufio.NewScanner(s.body)
	lines.Buffer(make([]byte, 512), 64*kib)
	for lines.Scan() {
		if rest, found := bytes.CutPrefix(lines.Bytes(), []byte(`data: {"id":`)); found {
			number, _, _ := bytes.Cut(rest, []byte(","))
			id, _ := strconv.Atoi(string(number))
			each(id)
		}
	}
}
