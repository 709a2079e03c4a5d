package lab

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/journal"
)

const journalLease = 10 * time.Minute

// Registry holds the labs of one process, and the budgets that they share. It is safe for concurrent use.
// Its lock guards only the list of labs, and is never held together with a lab's.
type Registry struct {
	config  Config
	durable *journal.Store

	mu        sync.RWMutex
	labs      map[string]*Lab // nil once closed
	byAddress map[string]int

	bytes, connections              atomic.Int64
	created, actions, notifications atomic.Int64
	refusals, sockets               atomic.Int64

	stop    context.CancelFunc
	janitor sync.WaitGroup
}

// NewRegistry starts a registry. Close ends it.
func NewRegistry(c Config) *Registry {
	c = c.WithDefaults()
	c.Log = cmp.Or(c.Log, slog.Default())
	ctx, stop := context.WithCancel(context.Background())
	r := &Registry{
		config: c, labs: map[string]*Lab{}, byAddress: map[string]int{}, stop: stop,
		durable: journal.NewStore(c.NATSURL, c.MaxDurable, journalLease, c.Log),
	}
	r.janitor.Go(func() { r.expireIdle(ctx) })
	return r
}

// Create makes a lab for a client at that address.
func (r *Registry) Create(id, address string) (protocol.Created, error) {
	r.mu.Lock()
	evicted, err := r.makeRoom(id, address)
	if err != nil {
		r.mu.Unlock()
		return protocol.Created{}, err
	}
	l := newLab(r, id, address)
	r.labs[id] = l
	r.byAddress[address]++
	r.mu.Unlock()

	r.created.Add(1)
	if evicted != nil {
		evicted.close()
	}
	return l.secrets, nil
}

// makeRoom checks that the lab may be made. At a limit it takes an unused lab off the list, for the caller to close.
func (r *Registry) makeRoom(id, address string) (evicted *Lab, err error) {
	switch {
	case r.labs == nil:
		return nil, errShuttingDown
	case r.labs[id] != nil:
		return nil, errIDTaken
	case r.byAddress[address] >= r.config.MaxLabsPerAddress:
		// Each lesson has a lab of its own, so a class leaves many behind. A script is told to delete its labs.
		leftByAPage := func(l *Lab) bool { return l.address == address && l.hadPage.Load() }
		if evicted = r.longestUnused(leftByAPage); evicted == nil {
			return nil, r.countRefusal(overLimit(protocol.RefusedTooManyLabs, r.config.MaxLabsPerAddress,
				"this address has its limit of %d labs; delete one, or wait until one expires"))
		}
	case len(r.labs) >= r.config.MaxLabs:
		if evicted = r.longestUnused(func(*Lab) bool { return true }); evicted == nil {
			return nil, r.countRefusal(overLimit(protocol.RefusedServerFull, r.config.MaxLabs,
				"the server is full: all %d labs are in use; try again in a few minutes"))
		}
	default:
		return nil, nil
	}
	r.forget(evicted)
	return evicted, nil
}

// longestUnused picks among the labs that nobody is connected to. It returns nil if none may go.
func (r *Registry) longestUnused(mayGo func(*Lab) bool) (oldest *Lab) {
	for _, l := range r.labs {
		if l.connected.Load() == 0 && mayGo(l) && (oldest == nil || l.usedAt.Load() < oldest.usedAt.Load()) {
			oldest = l
		}
	}
	return oldest
}

// countRefusal adds a refusal by a limit to the operator's metrics, and returns it.
func (r *Registry) countRefusal(err error) error {
	r.refusals.Add(1)
	return err
}

func (r *Registry) overBudget(more int) bool {
	return r.bytes.Load()+int64(more) > r.config.BudgetBytes
}

// Find returns a lab, or nil.
func (r *Registry) Find(id string) *Lab {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.labs[id]
}

// Delete ends a lab and frees all that it holds.
func (r *Registry) Delete(l *Lab) {
	r.mu.Lock()
	r.forget(l)
	r.mu.Unlock()
	l.close()
}

func (r *Registry) forget(l *Lab) {
	if r.labs[l.id] != l {
		return
	}
	delete(r.labs, l.id)
	if r.byAddress[l.address]--; r.byAddress[l.address] == 0 {
		delete(r.byAddress, l.address)
	}
}

func (r *Registry) all() []*Lab {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return slices.Collect(maps.Values(r.labs))
}

func (r *Registry) expireIdle(ctx context.Context) {
	ticker := time.NewTicker(min(max(r.config.IdleTime/4, time.Millisecond), 30*time.Second))
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			for _, l := range r.all() {
				if l.connected.Load() == 0 && now.Sub(time.Unix(0, l.usedAt.Load())) > r.config.IdleTime {
					r.Delete(l)
				}
			}
		}
	}
}

// Close ends every lab.
func (r *Registry) Close() {
	r.stop()
	r.janitor.Wait()
	r.mu.Lock()
	labs := r.labs
	r.labs = nil
	r.mu.Unlock()
	for _, l := range labs {
		l.close()
	}
	r.durable.Close()
}

// Drain follows Close. It waits until every stream's last bytes have been written.
func (r *Registry) Drain(ctx context.Context) {
	for r.sockets.Load() > 0 && ctx.Err() == nil {
		time.Sleep(time.Millisecond)
	}
}

// Stats is the process's load. The last four only grow.
type Stats struct {
	Labs, Connections, Bytes, DurableJournals int64
	Created, Actions, Notifications, Refusals int64
}

// Load is roughly in proportion to the memory in use.
func (s Stats) Load() int64 { return s.Labs + s.Connections + s.Bytes/connectionBytes }

// Stats reads the counters.
func (r *Registry) Stats() Stats {
	r.mu.RLock()
	labs := len(r.labs)
	r.mu.RUnlock()
	return Stats{
		int64(labs), r.connections.Load(), r.bytes.Load(), int64(r.durable.Count()),
		r.created.Load(), r.actions.Load(), r.notifications.Load(), r.refusals.Load(),
	}
}
