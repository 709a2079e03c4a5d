package classes

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/classes/store"
)

// What counts against BudgetBytes: a learner, and each byte of their results, which are also held as a summary.
const (
	learnerCost = 1 << 10
	resultsCost = 3
)

var errUnused = errors.New("the class was not being used")

// Class is this replica's copy of one class.
type Class struct {
	service *Service
	code    string
	bucket  *store.Bucket // set before ready is closed
	ready   chan struct{}
	ctx     context.Context // ends with this copy, and its cause says why
	end     context.CancelCauseFunc
	naming  turn // keeps two learners from taking one name, or the last place, at once

	lastUsed time.Time // guarded by Service.mu

	mu               sync.Mutex
	settings         storedSettings
	settingsRevision uint64
	learners         map[string]*learner // by id, with those who have left
	byReturnCode     map[string]*learner // by its hash
	watched          uint64              // the last revision that the watch has brought
	watchedMore      chan struct{}       // closed when that grows
	broker           *broker.Broker
	boards           int
	heldBytes        int
	forgotten        bool
}

// learner is guarded by its class's lock.
type learner struct {
	storedLearner
	id           string
	revision     uint64
	name         string
	nameRevision uint64
	oldNames     []uint64 // revisions that may not have been erased yet
	presence     presence
	summary      *summary // nil until the board needs it
}

// enrolled is false for a learner who has left, and for one whose joining stopped before the name was stored.
func (l *learner) enrolled() bool { return l.revision != 0 && l.name != "" }

func (l *learner) dropName() {
	if l.nameRevision != 0 {
		l.oldNames = append(l.oldNames, l.nameRevision)
	}
	l.name, l.nameRevision = "", 0
}

func newClass(s *Service, code string) *Class {
	c := &Class{
		service: s, code: code, ready: make(chan struct{}), naming: newTurn(), watchedMore: make(chan struct{}),
		learners: map[string]*learner{}, byReturnCode: map[string]*learner{},
	}
	c.ctx, c.end = context.WithCancelCause(s.ctx)
	c.broker = c.newBroker()
	return c
}

// learner returns the learner with that id, and makes room for them if they are new. The caller holds the lock.
func (c *Class) learner(id string) *learner {
	if c.learners[id] == nil {
		c.learners[id] = &learner{id: id}
		c.charge(learnerCost)
	}
	return c.learners[id]
}

func (c *Class) charge(bytes int) {
	if !c.forgotten {
		c.heldBytes += bytes
		c.service.heldBytes.Add(int64(bytes))
	}
}

func (s *Service) overBudget() bool { return s.heldBytes.Load() > BudgetBytes }

func (c *Class) now() time.Time { return c.service.config.Now() }

func (c *Class) expired() bool { return !c.now().Before(c.bucket.Expires) }

// run is the life of this copy.
func (c *Class) run() {
	defer c.forget()
	if err := c.load(); err != nil {
		c.end(err)
		return
	}
	close(c.ready)
	for {
		select {
		case <-time.After(tendEvery):
			if err := c.tend(); err != nil {
				c.end(err)
			}
		case <-c.ctx.Done():
			return
		}
	}
}

func (c *Class) load() (err error) {
	ctx, cancel := c.service.storeContext()
	defer cancel()
	if c.bucket, err = c.service.store.Open(ctx, c.code); err != nil {
		return err
	}
	if c.service.overBudget() {
		return errNoMemory
	}
	c.service.working.Go(func() { c.end(c.bucket.Watch(c.ctx, c.onEntry, c.onNews)) })
	// A key that is rewritten during the first round moves past that round's end, so there is a second.
	for range 2 {
		if err := c.catchUp(ctx); err != nil {
			return err
		}
	}
	c.mu.Lock()
	complete := c.settingsRevision != 0
	c.mu.Unlock()
	if !complete { // its making was cut short, and nobody was given its code
		return store.ErrNoClass
	}
	c.awaitLearners()
	return c.eraseOldNames(ctx) // a replica may have died halfway through a removal
}

// tend notices what time alone changes, and a deletion whose announcement was missed.
func (c *Class) tend() error {
	c.refreshPresence()
	ctx, cancel := c.service.storeContext()
	defer cancel()
	if c.expired() {
		return errors.Join(store.ErrNoClass, c.service.store.Delete(ctx, c.code))
	}
	if c.endIfUnused() {
		return nil
	}
	if err := c.catchUp(ctx); err != nil {
		return err
	}
	return c.eraseOldNames(ctx)
}

func (c *Class) endIfUnused() bool {
	c.mu.Lock()
	boards := c.boards
	c.mu.Unlock()
	c.service.mu.Lock()
	defer c.service.mu.Unlock()
	unused := boards == 0 && c.now().Sub(c.lastUsed) > forgetAfter
	if unused {
		c.end(errUnused)
	}
	return unused
}

func (c *Class) forget() {
	c.service.mu.Lock()
	if c.service.loaded[c.code] == c {
		delete(c.service.loaded, c.code)
	}
	c.service.mu.Unlock()

	c.mu.Lock()
	defer c.mu.Unlock()
	c.charge(-c.heldBytes)
	c.forgotten = true
}

func (c *Class) onEntry(entry store.Entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.apply(entry); err != nil {
		c.end(err)
		return
	}
	c.watched = entry.Revision
	close(c.watchedMore)
	c.watchedMore = make(chan struct{})
}

// catchUp waits until this copy has all that any replica had stored when it was called.
func (c *Class) catchUp(ctx context.Context) error {
	last, err := c.bucket.LastRevision(ctx)
	for err == nil {
		c.mu.Lock()
		watched, more := c.watched, c.watchedMore
		c.mu.Unlock()
		if watched >= last {
			break
		}
		select {
		case <-more:
		case <-c.ctx.Done():
			err = context.Cause(c.ctx)
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}

// lookFor runs a search under the lock. If that finds nothing, it catches up and runs it once more,
// since another replica may have stored what is wanted a moment ago.
func (c *Class) lookFor(search func() bool) (found bool, err error) {
	locked := func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return search()
	}
	if locked() {
		return true, nil
	}
	ctx, cancel := c.service.storeContext()
	defer cancel()
	if err := c.catchUp(ctx); err != nil {
		return false, err
	}
	return locked(), nil
}
