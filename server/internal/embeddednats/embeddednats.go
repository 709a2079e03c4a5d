// Package embeddednats runs a NATS server with JetStream inside the process. It listens on no port.
package embeddednats

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// syncInterval bounds what a power cut can lose. A killed process loses nothing, since the kernel has every write.
const syncInterval = 5 * time.Second

// Start starts a server that keeps its files in dir. If that fails, it may be tried again.
func Start(dir string) (*server.Server, error) {
	embedded, err := server.NewServer(&server.Options{
		DontListen: true, JetStream: true, StoreDir: dir, SyncInterval: syncInterval, NoSigs: true,
	})
	if err != nil {
		return nil, err
	}
	var log fatalLog
	embedded.SetLogger(&log, false, false)
	embedded.Start()
	if err := log.failure(); err != nil || !embedded.JetStreamEnabled() {
		Stop(embedded)
		return nil, cmp.Or(err, errors.New("JetStream did not start"))
	}
	return embedded, nil
}

// Stop returns when the server has closed its files.
func Stop(embedded *server.Server) {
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
