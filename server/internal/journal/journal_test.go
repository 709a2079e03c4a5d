package journal

import (
	"flag"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"go.uber.org/goleak"
	"pgregory.net/rapid"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/natstest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may choose others
	_ = flag.Set("rapid.checks", "15")
	goleak.VerifyTestMain(m)
}

var quiet = slog.New(slog.DiscardHandler)

func newStore(t *testing.T, url string, lease time.Duration) *Store {
	s := NewStore(url, 100, lease, quiet)
	t.Cleanup(s.Close)
	return s
}

func fresh(n int) []Entry {
	entries := make([]Entry, n)
	for i := range entries {
		entries[i] = Entry{Room: protocol.Rooms[i%len(protocol.Rooms)], Message: uuid.New()}
	}
	return entries
}

// model is the contract, kept beside the journal that it judges.
type model struct {
	Journal
	t      rapid.TB
	window int
	seq    uint64
	kept   []Entry
}

func (m *model) add(n int) {
	entries := fresh(n)
	for _, e := range entries {
		m.seq++
		m.kept = append(m.kept, Entry{m.seq, e.Room, e.Message})
	}
	if err := m.Append(entries); err != nil || !slices.Equal(entries, m.kept[len(m.kept)-n:]) {
		m.t.Fatalf("appending up to %d: %v, %v", m.seq, err, entries)
	}
	m.evict()
}

func (m *model) resize(window int) {
	if err := m.Resize(window); err != nil {
		m.t.Fatal(err)
	}
	m.window = window
	m.evict()
}

func (m *model) evict() { m.kept = m.kept[max(0, len(m.kept)-m.window):] }

func (m *model) check(after uint64) {
	if first, seq := m.Bounds(); seq != m.seq || first != seq+1-uint64(len(m.kept)) {
		m.t.Fatalf("bounds %d and %d, want %d kept up to %d", first, seq, len(m.kept), m.seq)
	}
	want := slices.DeleteFunc(slices.Clone(m.kept), func(e Entry) bool { return e.ID <= after })
	if got, err := m.After(after); err != nil || !slices.Equal(got, want) {
		m.t.Fatalf("after %d: %v; got %v, want %v", after, err, got, want)
	}
}

func TestContract(t *testing.T) {
	for name, open := range map[string]func(int) (Journal, error){
		"memory":             func(window int) (Journal, error) { return NewMemory(window), nil },
		"embedded JetStream": newStore(t, "", time.Hour).Open,
		"outside JetStream":  newStore(t, natstest.New(t).URL, time.Hour).Open,
	} {
		start := func(t rapid.TB, window int) *model {
			j, err := open(window)
			if err != nil {
				t.Fatal(err)
			}
			return &model{Journal: j, t: t, window: window}
		}
		t.Run(name+"/random", rapid.MakeCheck(func(t *rapid.T) {
			windows := rapid.IntRange(0, 12)
			m := start(t, windows.Draw(t, "window"))
			defer m.Close()
			t.Repeat(map[string]func(*rapid.T){
				"append": func(t *rapid.T) { m.add(rapid.IntRange(1, 15).Draw(t, "count")) },
				"resize": func(t *rapid.T) { m.resize(windows.Draw(t, "window")) },
				"":       func(t *rapid.T) { m.check(m.seq + 1 - rapid.Uint64Range(0, m.seq+1).Draw(t, "behind")) },
			})
		}))
		t.Run(name+"/largest", func(t *testing.T) {
			m := start(t, 1000)
			defer m.Close()
			m.add(1000)
			m.add(1)
			m.check(0)
			m.check(1<<64 - 1)
		})
	}
}
