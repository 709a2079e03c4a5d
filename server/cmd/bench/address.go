package main

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"
)

// address is where a server listens, on loopback.
type address struct {
	hostPort string
	tls      *tls.Config // nil for plain HTTP
}

func (a address) url(path string) string {
	if a.tls != nil {
		return "https://" + a.hostPort + path
	}
	return "http://" + a.hostPort + path
}

func (a address) dialTCP(ctx context.Context, dialer *net.Dialer) (net.Conn, error) {
	conn, err := dialer.DialContext(ctx, "tcp", a.hostPort)
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetLinger(0) // thousands of sockets in TIME_WAIT would slow the next run
	}
	return conn, err
}

// learnersDialer connects from one of 64 loopback addresses. From a single one, the kernel's search for a free port
// takes most of a core once some 14,000 are in use.
func learnersDialer(learner uint64) *net.Dialer {
	return &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 1, 1+byte(learner%64))}}
}

// transport speaks HTTP/1.1.
func (a address) transport(dialer *net.Dialer) *http.Transport {
	return &http.Transport{
		DialContext:     func(ctx context.Context, _, _ string) (net.Conn, error) { return a.dialTCP(ctx, dialer) },
		TLSClientConfig: a.tls.Clone(), DisableCompression: true,
	}
}

// deafHTTP2 is a connection that reads the head of each response, and lets the server send 1 KiB of its body.
type deafHTTP2 struct {
	*http.ClientConn
	addr address
}

func (a address) dialHTTP2(ctx context.Context) (*deafHTTP2, error) {
	conn, err := a.newHTTP2Conn(ctx, &http.HTTP2Config{MaxReceiveBufferPerStream: kib})
	if err != nil {
		return nil, err
	}
	return &deafHTTP2{conn, a}, nil
}

// ask returns when the head of the response has come.
func (c *deafHTTP2) ask(ctx context.Context, r route) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.addr.url(r.path), nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept-Encoding", r.encoding)
	response, err := c.RoundTrip(request) //nolint:bodyclose // it is left unread until the connection closes
	if err != nil {
		return fmt.Errorf("over HTTP/2: %w", err)
	}
	if response.ProtoMajor != 2 {
		return errors.New("the server answered over " + response.Proto)
	}
	return nil
}

// certificate is a key and its certificate for 127.0.0.1. Its zero value stands for plain HTTP.
type certificate struct {
	file   string
	client *tls.Config
}

// newCertificate writes a temporary file, which the caller must remove.
func newCertificate() (c certificate, err error) {
	file, err := os.CreateTemp("", "sselab-bench-*.pem")
	if err != nil {
		return c, err
	}
	c.file = file.Name()
	c.client, err = writeCertificate(c.file)
	return c, errors.Join(err, file.Close())
}

func (c certificate) remove() { _ = os.Remove(c.file) }

// flags make sselab use it.
func (c certificate) flags() []string { return []string{"--tls-cert", c.file, "--tls-key", c.file} }

// writeCertificate puts a key and its certificate for 127.0.0.1 in one file. It returns a client's side of that.
func writeCertificate(file string) (*tls.Config, error) {
	public, private, keyErr := ed25519.GenerateKey(nil)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	certificate, certificateErr := x509.CreateCertificate(rand.Reader, template, template, public, private)
	key, encodingErr := x509.MarshalPKCS8PrivateKey(private)
	text := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	text = append(text, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(text)
	config := &tls.Config{RootCAs: roots, ServerName: "127.0.0.1", CurvePreferences: []tls.CurveID{tls.X25519}}
	return config, errors.Join(keyErr, certificateErr, encodingErr, os.WriteFile(file, text, 0o600))
}
