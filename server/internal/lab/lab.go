package lab

import (
	"crypto/rand"
	"crypto/subtle"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sselab/app/protocol"
)

// Lab is one learner's lab. Get one from a Registry, and check the caller's key or token before anything else.
// It is safe for concurrent use. Once it has ended, its methods return ErrGone.
type Lab struct {
	registry    *Registry
	id, address string
	secrets     protocol.Created
	browser     atomic.Pointer[string] // the secret in the cookie of the browser that made the lab

	// The registry reads these to choose which lab to end.
	usedAt    atomic.Int64 // Unix nanoseconds
	connected atomic.Int64 // streams and sockets
	hadPage   atomic.Bool

	// journalTurn holds a token while a request has work at NATS. It is taken before mu, never under it.
	journalTurn chan struct{}

	mu    sync.Mutex
	state state // use it only inside step
}

func newLab(r *Registry, id, address string) *Lab {
	l := &Lab{
		registry: r, id: id, address: address, journalTurn: make(chan struct{}, 1),
		secrets: newSecrets(),
	}
	l.state.start(l)
	l.markUsed()
	return l
}

// HasKey reports whether this is the lab's key.
func (l *Lab) HasKey(key string) bool { return sameSecret(key, l.secrets.Key) }

// HasToken reports whether this is the reader's token, even if the reader has signed out.
func (l *Lab) HasToken(r protocol.Reader, token string) bool {
	return sameSecret(token, l.secrets.Sessions.Of(r))
}

// AdmitBrowser lets the browser that holds this secret sign in as any reader of the lab.
func (l *Lab) AdmitBrowser(secret string) { l.browser.Store(&secret) }

// HasBrowser reports whether this is the secret of the browser that made the lab.
func (l *Lab) HasBrowser(secret string) bool {
	known := l.browser.Load()
	return known != nil && sameSecret(secret, *known)
}

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// State returns what the server knows now.
func (l *Lab) State() (report protocol.LabState, err error) {
	l.markUsed()
	err = l.step(func(s *state) { report = s.report() })
	return report, err
}

// markUsed restarts the time that the lab has been idle.
func (l *Lab) markUsed() { l.usedAt.Store(time.Now().UnixNano()) }

// step runs f under the lock, and then finishes the step: see the package's comment.
// It returns ErrGone if the lab had ended, in which case f does not run, or if a panic has just ended it.
func (l *Lab) step(f func(*state)) (err error) {
	defer l.recoverInto(&err)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.state.closed {
		return ErrGone
	}
	finished := false
	defer func() {
		if !finished {
			l.state.close() // no other step may see what a panic has left half done
		}
	}()
	f(&l.state)
	l.state.finishStep()
	finished = true
	return nil
}

// stepAfter runs f as a step of its own when the time has passed, unless the lab has ended.
func (l *Lab) stepAfter(d time.Duration, f func()) *time.Timer {
	return time.AfterFunc(d, func() { _ = l.step(func(*state) { f() }) })
}

// Recover ends the lab if the calling goroutine is panicking. Defer it in every goroutine that serves the lab.
func (l *Lab) Recover() {
	if cause := recover(); cause != nil {
		l.endAfterPanic(cause)
	}
}

// recoverInto is Recover for a function that returns an error.
func (l *Lab) recoverInto(err *error) {
	if cause := recover(); cause != nil {
		l.endAfterPanic(cause)
		*err = ErrGone
	}
}

func (l *Lab) endAfterPanic(cause any) {
	l.registry.logPanic(cause)
	l.registry.Delete(l)
}

func (r *Registry) logPanic(cause any) {
	r.config.Log.Error("a panic ended a lab", "panic", cause, "stack", string(debug.Stack()))
}

// close is safe to call twice.
func (l *Lab) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.state.close()
}

// signal wakes the goroutine that waits on a channel with room for one, and never blocks.
func signal(wake chan struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

func newSecrets() protocol.Created {
	secrets := protocol.Created{Key: rand.Text()}
	for i := range secrets.Sessions {
		secrets.Sessions[i] = rand.Text()
	}
	return secrets
}
