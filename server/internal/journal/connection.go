package journal

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"example.com/sselab/server/internal/embeddednats"
	"example.com/sselab/server/internal/redial"
)

const (
	natsTimeout = 3 * time.Second
	probePause  = 100 * time.Millisecond
)

var errStuck = errors.New("NATS has not answered since a call timed out")

// UnreachableError says that NATS did not do what was asked.
type UnreachableError struct {
	cause    error
	embedded bool
}

// Error leaves the cause to the log: learners read this, and a cause can name an address or a folder.
func (e UnreachableError) Error() string {
	if e.embedded {
		return "the server's own NATS, which keeps the durable journal, is not working; " +
			"the server's log says why; try again later, or use ids: epoch"
	}
	return "NATS, which keeps the durable journal, is unreachable; " +
		"check that it runs with JetStream at the --nats address, or use ids: epoch"
}

func (e UnreachableError) Unwrap() error { return e.cause }

// connection reaches NATS, or starts one with no port, when it is first needed. It is safe for concurrent use.
type connection struct {
	url string // empty for the embedded server
	log *slog.Logger

	ctx     context.Context // ends with the store
	stop    context.CancelFunc
	closing sync.RWMutex // keeps work from being added while close waits for it
	working sync.WaitGroup

	failing atomic.Bool // a failure has been logged, and no call has worked since
	stuck   atomic.Bool // a call has timed out, and probe has had no answer yet

	mu       sync.Mutex
	embedded *server.Server
	conn     *nats.Conn
	js       jetstream.JetStream
	attempts redial.Attempts
}

// call runs one exchange with NATS under a timeout. Its error is an UnreachableError.
// Once a call has timed out, later ones fail at once until NATS answers again: ten replies
// to a NATS that has hung then cost one timeout, and not ten.
func (c *connection) call(exchange func(context.Context, jetstream.JetStream) error) error {
	js, err := c.jetStream()
	if err != nil {
		return c.unreachable(err)
	}
	if c.stuck.Load() {
		return c.unreachable(errStuck)
	}
	ctx, cancel := context.WithTimeout(c.ctx, natsTimeout)
	defer cancel()
	if err := exchange(ctx, js); err != nil {
		timedOut := errors.Is(ctx.Err(), context.DeadlineExceeded) || errors.Is(err, jetstream.ErrAsyncPublishTimeout)
		if timedOut && c.stuck.CompareAndSwap(false, true) {
			c.inBackground(func() { c.probe(js) })
		}
		return c.unreachable(err)
	}
	if c.failing.Swap(false) {
		c.log.Info("durable journals work again")
	}
	return nil
}

// inBackground runs work that close waits for. After close it does nothing.
func (c *connection) inBackground(work func()) {
	c.closing.RLock()
	defer c.closing.RUnlock()
	if c.ctx.Err() == nil {
		c.working.Go(work)
	}
}

// unreachable wraps a failure, and logs the first of a series.
func (c *connection) unreachable(cause error) error {
	if c.ctx.Err() == nil && !c.failing.Swap(true) {
		c.log.Warn("durable journals are failing", "outsideNATS", c.url != "", "error", cause)
	}
	return UnreachableError{cause, c.url == ""}
}

// probe waits until NATS answers, and then lets calls through again.
func (c *connection) probe(js jetstream.JetStream) {
	defer c.stuck.Store(false)
	for c.ctx.Err() == nil {
		ctx, cancel := context.WithTimeout(c.ctx, natsTimeout)
		_, err := js.AccountInfo(ctx)
		if cancel(); err == nil {
			return
		}
		time.Sleep(probePause)
	}
}

func (c *connection) jetStream() (jetstream.JetStream, error) {
	asked := time.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.ctx.Err(); err != nil {
		return nil, err
	}
	if c.js != nil {
		return c.js, nil
	}
	err := c.attempts.Try(asked, c.connect)
	return c.js, err
}

func (c *connection) connect() (err error) {
	options := []nats.Option{
		nats.Timeout(natsTimeout), nats.FlusherTimeout(natsTimeout), nats.MaxReconnects(-1),
		nats.IgnoreAuthErrorAbort(),
		// With no buffer, a publish during an outage fails now, and is not made later behind the caller's back.
		nats.ReconnectBufSize(-1),
	}
	if c.url == "" {
		if c.embedded == nil {
			if c.embedded, err = startEmbedded(); err != nil {
				return err
			}
		}
		options = append(options, nats.InProcessServer(c.embedded))
	}
	if c.conn, err = nats.Connect(c.url, options...); err != nil {
		return err
	}
	c.js, err = jetstream.New(c.conn,
		jetstream.WithPublishAsyncMaxPending(1<<16), jetstream.WithPublishAsyncTimeout(natsTimeout))
	return err
}

// close waits for the work in the background, and lets go of NATS.
func (c *connection) close() {
	c.closing.Lock()
	c.stop()
	c.closing.Unlock()
	c.working.Wait()

	c.mu.Lock()
	defer c.mu.Unlock()
	c.conn.Close()
	if c.embedded != nil {
		embeddednats.Stop(c.embedded)
	}
}
