package browsertest

import (
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site"
)

// Options configure a site. The zero value is the default site on plain HTTP/1.1.
type Options struct {
	Site  site.Options
	Labs  lab.Config
	HTTP2 bool                            // over TLS, with a certificate that the browsers are told to accept
	Wrap  func(http.Handler) http.Handler // stands in front of the site
}

// Site is the real site, served from this process on loopback.
type Site struct {
	URL  string // with the base path, and no slash at the end
	Labs *lab.Registry

	t       testing.TB
	options Options
	server  *httptest.Server
}

// Serve starts a site, and stops it when the test ends. To test one that runs elsewhere, just Open its URL.
func Serve(t testing.TB, o Options) *Site {
	t.Helper()
	s := &Site{t: t, options: o}
	s.start("127.0.0.1:0")
	t.Cleanup(s.stop)
	return s
}

// At is URL under another name of this machine: "localhost", LabHost or OtherHost.
func (s *Site) At(host string) string { return strings.Replace(s.URL, "127.0.0.1", host, 1) }

// Restart replaces the site with a new one at the same address, which has no labs.
func (s *Site) Restart() {
	s.t.Helper()
	s.stop()
	s.start(s.server.Listener.Addr().String())
}

func (s *Site) start(address string) {
	s.t.Helper()
	s.Labs = lab.NewRegistry(s.options.Labs)
	handler, err := site.New(s.Labs, s.options.Site)
	if err != nil {
		s.t.Fatal(err)
	}
	if s.options.Wrap != nil {
		handler = s.options.Wrap(handler)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		s.t.Fatal(err)
	}
	// Browsers drop spare connections in mid-handshake, which is not worth a line each.
	config := &http.Server{Handler: handler, ErrorLog: log.New(io.Discard, "", 0)}
	s.server = &httptest.Server{Listener: listener, Config: config}
	if s.server.EnableHTTP2 = s.options.HTTP2; s.options.HTTP2 {
		s.server.StartTLS()
	} else {
		s.server.Start()
	}
	s.URL = s.server.URL + s.options.Site.API.BasePath
}

func (s *Site) stop() {
	_ = s.server.Config.Close()
	s.Labs.Close()
	s.server.Close()
}
