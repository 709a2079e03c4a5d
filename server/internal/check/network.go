package check

import (
	"compress/gzip"
	"compress/zlib"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"
)

// browserEncodings is the Accept-Encoding of a current browser.
const browserEncodings = "gzip, deflate, br, zstd"

// network makes the checker's connections. It uses no proxy, so it contacts only the addresses that it is given.
type network struct {
	config       *Config
	leftLoopback atomic.Bool // some connection went to an address that is not loopback
}

// client is an HTTP client with connections of its own, so that HTTP/2 cannot share one between two readers.
type client struct {
	http.Client

	mu     sync.Mutex
	conns  map[*clientConn]struct{}
	closed bool
}

type clientConn struct {
	net.Conn
	owner *client
}

// newClient returns a client that the caller must close. With smallBuffers, a server soon feels that it is not read.
func (n *network) newClient(smallBuffers bool) *client {
	c := &client{conns: map[*clientConn]struct{}{}}
	transport := &http.Transport{
		DialContext: func(ctx context.Context, _, address string) (net.Conn, error) {
			conn, err := n.dial(ctx, address, smallBuffers)
			if err != nil {
				return nil, err
			}
			return c.keep(conn)
		},
		TLSClientConfig:        &tls.Config{RootCAs: n.config.RootCAs},
		ForceAttemptHTTP2:      true,
		DisableCompression:     true,
		MaxIdleConnsPerHost:    loadRequests,
		MaxResponseHeaderBytes: 256 << 10,
	}
	if smallBuffers {
		transport.HTTP2 = &http.HTTP2Config{MaxReceiveBufferPerStream: smallBufferBytes}
	}
	c.Transport, c.CheckRedirect = transport, stayOnHost
	return c
}

func (n *network) dial(ctx context.Context, address string, smallBuffers bool) (net.Conn, error) {
	dial := n.config.Dial
	if dial == nil {
		dialer := &net.Dialer{Timeout: n.config.Limits.Patience}
		if smallBuffers {
			dialer.Control = shrinkBuffers
		}
		dial = dialer.DialContext
	}
	conn, err := dial(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	if remote, ok := conn.RemoteAddr().(*net.TCPAddr); !ok || !remote.IP.IsLoopback() {
		n.leftLoopback.Store(true)
	}
	return conn, nil
}

// isListening says whether something accepts connections at an address.
func (n *network) isListening(ctx context.Context, u *url.URL) bool {
	conn, err := n.dial(ctx, hostAndPort(u), false)
	if err == nil {
		_ = conn.Close()
	}
	return err == nil
}

func (c *client) keep(conn net.Conn) (net.Conn, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		_ = conn.Close()
		return nil, net.ErrClosed
	}
	kept := &clientConn{conn, c}
	c.conns[kept] = struct{}{}
	return kept, nil
}

func (c *clientConn) Close() error {
	c.owner.mu.Lock()
	defer c.owner.mu.Unlock()
	delete(c.owner.conns, c)
	return c.Conn.Close()
}

// close closes busy connections too, which CloseIdleConnections would leave open.
func (c *client) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
	for conn := range c.conns {
		_ = conn.Conn.Close()
	}
}

// stayOnHost follows a redirect only to the same host and port, or from plain HTTP to HTTPS on the usual ports.
func stayOnHost(next *http.Request, via []*http.Request) error {
	const mostRedirects = 10
	from, to := via[len(via)-1].URL, next.URL
	upgrade := portOf(from) == "80" && portOf(to) == "443" && to.Scheme == "https"
	staysOnHost := sameOrigin(from, to) || upgrade && strings.EqualFold(from.Hostname(), to.Hostname())
	if staysOnHost && len(via) < mostRedirects {
		return nil
	}
	return http.ErrUseLastResponse
}

func sameOrigin(a, b *url.URL) bool {
	return a.Scheme == b.Scheme && strings.EqualFold(hostAndPort(a), hostAndPort(b))
}

func hostAndPort(u *url.URL) string { return net.JoinHostPort(u.Hostname(), portOf(u)) }

func portOf(u *url.URL) string {
	switch {
	case u.Port() != "":
		return u.Port()
	case u.Scheme == "https":
		return "443"
	}
	return "80"
}

// newRequest lets the user's headers replace the defaults.
func newRequest(
	ctx context.Context,
	method string,
	u *url.URL,
	body string,
	defaults, given http.Header,
) *http.Request {
	// The method and the URL were checked with the command line, so this cannot fail.
	request, _ := http.NewRequestWithContext(ctx, method, u.String(), strings.NewReader(body))
	request.Header.Set("User-Agent", "sselab-check")
	maps.Copy(request.Header, defaults)
	maps.Copy(request.Header, given)
	if host := given.Get("Host"); host != "" {
		request.Host = host
	}
	return request
}

// decompress undoes a Content-Encoding as its bytes arrive.
func decompress(body io.Reader, encoding string) (io.ReadCloser, error) {
	switch strings.ToLower(encoding) {
	case "gzip", "x-gzip":
		return gzip.NewReader(body)
	case "deflate":
		return zlib.NewReader(body)
	case "br":
		return io.NopCloser(brotli.NewReader(body)), nil
	case "zstd":
		const browserWindow = 8 << 20
		decoder, err := zstd.NewReader(body, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(browserWindow))
		if err != nil {
			return nil, fmt.Errorf("zstd: %w", err)
		}
		return decoder.IOReadCloser(), nil
	}
	return io.NopCloser(body), nil // a browser also passes through an encoding that it does not know
}

// explain words a failed request. It leaves out Go's url.Error, which repeats the URL with its query.
func (w *words) explain(err error, u *url.URL) string {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	host, detail := text("host", w.quote(hostAndPort(u))), text("error", w.quote(err.Error()))
	operation, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.As(err, new(*net.DNSError)):
		return w.say("net.no-such-host", host)
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return w.say("net.certificate", host, detail)
	case errors.Is(err, http.ErrSchemeMismatch):
		return w.say("net.not-tls", host)
	case operation != nil && operation.Op == "dial":
		return w.say("net.no-connection", host, text("error", w.quote(operation.Err.Error())))
	case errors.Is(err, context.DeadlineExceeded):
		return w.say("net.timeout", host)
	}
	return w.say("net.broken", host, detail)
}
