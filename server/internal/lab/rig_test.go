package lab

import (
	"encoding/json"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"example.com/sselab/app/protocol"
)

const alice = protocol.Alice

const (
	reply17   = `{"do":"reply","room":"ticket-17"}`
	online    = `{"do":"online","reader":"alice"}`
	offline   = `{"do":"offline","reader":"alice"}`
	dropAlice = `{"do":"drop","reader":"alice"}`
)

func set(settings string) string { return `{"do":"set","settings":{` + settings + `}}` }

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// text is a strings.Builder that is safe for concurrent use.
type text struct {
	mu sync.Mutex
	b  strings.Builder
}

func (t *text) Write(bytes []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.b.Write(bytes)
}

func (t *text) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.b.String()
}

// rig drives one lab through its exported methods, with no HTTP.
type rig struct {
	*Lab
	t   testing.TB
	log *text
}

func newRig(t testing.TB, c Config) rig {
	log := new(text)
	c.Log = slog.New(slog.NewTextHandler(log, nil))
	registry := NewRegistry(c)
	t.Cleanup(func() {
		registry.Close()
		if stats := registry.Stats(); stats.Bytes != 0 || stats.Connections != 0 || stats.DurableJournals != 0 {
			t.Errorf("the labs have ended, and the process still counts %+v", stats)
		}
	})
	return rig{&Lab{registry: registry}, t, log}.another("first-lab")
}

// another makes a second lab in the same process.
func (r rig) another(id string) rig {
	if _, err := r.registry.Create(id, "address"); err != nil {
		r.t.Fatal(err)
	}
	return rig{r.registry.Find(id), r.t, r.log}
}

func (r rig) try(action string) error {
	a, err := protocol.ParseAction([]byte(action))
	if err != nil {
		return err
	}
	return r.Do(a)
}

func (r rig) do(actions ...string) {
	r.t.Helper()
	for _, action := range actions {
		if err := r.try(action); err != nil {
			r.t.Fatalf("%s: %v", action, err)
		}
	}
}

func (r rig) report() protocol.LabState {
	r.t.Helper()
	report, err := r.State()
	if err != nil {
		r.t.Fatal(err)
	}
	return report
}

func codeOf(err error) protocol.RefusalCode {
	if refusal, ok := errors.AsType[*protocol.Refusal](err); ok {
		return refusal.Code
	}
	return ""
}

func anyStatus(error) int { return 0 }

func attempt(origin protocol.Origin, cursor string) Attempt {
	return Attempt{
		Reader: alice, Origin: origin, Cursor: cursor, StatusOf: anyStatus,
		Describe: func() (*protocol.Request, []protocol.Header) {
			return &protocol.Request{Origin: origin}, []protocol.Header{{Name: "X-Accel-Buffering", Value: "no"}}
		},
	}
}

// socket takes every write at once. It puts "|" after each, and "END" last.
type socket struct {
	text
	onPut   func() (sent bool) // may be nil
	onFlush func() error
}

func (s *socket) Put(bytes []byte) bool {
	_, _ = s.Write([]byte(string(bytes) + "|"))
	return s.onPut == nil || s.onPut()
}

func (s *socket) Flush() error    { return s.onFlush() }
func (s *socket) End(last []byte) { _, _ = s.Write([]byte(string(last) + "END")) }

func (s *socket) has(part string) bool { return strings.Contains(s.String(), part) }

// open connects Alice.
func (r rig) open(origin protocol.Origin, cursor string) *socket {
	r.t.Helper()
	stream, err := r.Connect(r.t.Context(), attempt(origin, cursor))
	if err != nil {
		r.t.Fatal(err)
	}
	s := new(socket)
	stream.Attach(s)
	return s
}

// page is a control socket.
type page struct {
	Control
	t testing.TB
}

func (r rig) page() page {
	control, err := r.Control(0, anyStatus)
	if err != nil {
		r.t.Fatal(err)
	}
	p := page{control, r.t}
	p.next()
	return p
}

func (p page) next() (down protocol.ControlDown) {
	p.t.Helper()
	message, code := p.Next(p.t.Context())
	if err := json.Unmarshal(message, &down); err != nil {
		p.t.Fatalf("close code %d: %v", code, err)
	}
	return down
}

// fact returns the next fact of that kind, and skips the rest of its message.
func (p page) fact(kind protocol.Kind) protocol.Fact {
	p.t.Helper()
	for {
		for _, f := range p.next().Facts {
			if f.Kind == kind {
				return f
			}
		}
	}
}
