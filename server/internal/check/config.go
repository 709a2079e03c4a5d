package check

import (
	"context"
	"crypto/x509"
	"net"
	"net/http"
	"net/url"
	"time"

	"example.com/sselab/app/i18n"
)

// Config says what to check. Only URL is required.
type Config struct {
	URL    *url.URL
	Method string // GET if empty
	Header http.Header
	Body   string

	Publish        *url.URL // a POST here causes an event
	PublishPrivate *url.URL // a POST here causes an event that the reader has no right to
	PublishHeader  http.Header
	PublishBody    string // a template with {{text}}, {{json}} or {{form}}; the bare text if empty

	Run     string // a shell command that starts the server
	Restart string // a shell command that restarts a server that Run did not start

	Resync string // the event by which the server admits a gap; "resync" if empty
	Origin string
	Heavy  bool // allows load to an address that is not loopback

	Only, Skip []string // ids of checks
	Lang       i18n.Lang
	RootCAs    *x509.CertPool // the system's if nil
	Progress   func(line string)

	Limits Limits                                                            // DefaultLimits if zero
	Dial   func(ctx context.Context, network, addr string) (net.Conn, error) // the real network if nil
}

// Limits bounds every wait and all load.
type Limits struct {
	Settle   time.Duration // for something that is already on its way
	Late     time.Duration // an event that takes longer is late
	Patience time.Duration // for something that must happen before a check can go on
	Quiet    time.Duration // for a heartbeat; a little over 30 s, the longest period in common use
	Startup  time.Duration // for the server to start or restart, which may include compiling it
	Shutdown time.Duration // for the server to exit after SIGTERM
	Load     time.Duration // for all the load of one check
	Hurry    time.Duration // once a run is this old, load is cut short, so that a slow server does not drag it out

	WindowEvents int // how many events the reader misses in `window`
	StallEvents  int // at most this many are published past one stalled reader,
	StallBytes   int // and at most this much, which must be well over what the kernel buffers
}

// DefaultLimits are those that docs/checking.md describes.
var DefaultLimits = Limits{
	Settle:   300 * time.Millisecond,
	Late:     3 * time.Second,
	Patience: 10 * time.Second,
	Quiet:    32 * time.Second,
	Startup:  60 * time.Second,
	Shutdown: 7 * time.Second,
	Load:     15 * time.Second,
	Hurry:    65 * time.Second,

	WindowEvents: 2000,
	StallEvents:  20_000,
	StallBytes:   24 << 20,
}

func (c Config) withDefaults() Config {
	if c.Method == "" {
		c.Method = http.MethodGet
	}
	if c.Resync == "" {
		c.Resync = "resync"
	}
	if c.Lang == "" {
		c.Lang = i18n.English
	}
	if c.Limits == (Limits{}) {
		c.Limits = DefaultLimits
	}
	if c.Progress == nil {
		c.Progress = func(string) {}
	}
	return c
}
