package journal

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/nats-io/nats-server/v2/server"
)

// startEmbedded starts a NATS server with no port. If that fails, nothing is left of it, and it may be tried again.
func startEmbedded() (*server.Server, error) {
	// JetStream will not start without a folder, though streams in memory never use it.
	// Removing it at once leaves nothing behind if the process is killed.
	dir, err := os.MkdirTemp("", "sselab-nats-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	embedded, err := server.NewServer(&server.Options{DontListen: true, JetStream: true, StoreDir: dir, NoSigs: true})
	if err != nil {
		return nil, err
	}
	var log fatalLog
	embedded.SetLogger(&log, false, false)
	embedded.Start()
	if err := log.failure(); err != nil || !embedded.JetStreamEnabled() {
		stopEmbedded(embedded)
		return nil, cmp.Or(err, errors.New("JetStream did not start"))
	}
	return embedded, nil
}

func stopEmbedded(embedded *server.Server) {
	embedded.Shutdown()
	embedded.WaitForShutdown()
}

// fatalLog keeps the server's fatal message, which is the only way that it reports a failure to start.
type fatalLog struct {
	mu  sync.Mutex
	err error
}

func (l *fatalLog) Fatalf(format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.err = fmt.Errorf(format, args...)
}

func (l *fatalLog) failure() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.err
}

func (*fatalLog) Errorf(string, ...any)  {}
func (*fatalLog) Warnf(string, ...any)   {}
func (*fatalLog) Noticef(string, ...any) {}
func (*fatalLog) Debugf(string, ...any)  {}
func (*fatalLog) Tracef(string, ...any)  {}
