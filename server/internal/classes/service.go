package classes

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"example.com/sselab/app/class"
	"example.com/sselab/server/internal/classes/store"
)

var (
	errInterrupted = errors.New("the connection to NATS has broken")
	errStopping    = errors.New("the server is stopping")
)

// Service is the classes of one replica. It is safe for concurrent use.
type Service struct {
	config Config
	store  *store.Store

	ctx     context.Context // ends with the service
	stop    context.CancelCauseFunc
	working sync.WaitGroup

	guesses, creations, requests *allowances
	creating                     turn
	failureLog                   rate.Sometimes

	stored, heldBytes, boards, checkIns, writes, refusals atomic.Int64

	mu     sync.Mutex
	loaded map[string]*Class
}

// New starts a service. It touches the disk only if the data folder already holds classes.
func New(config Config) *Service {
	config = config.WithDefaults()
	s := &Service{
		config: config, loaded: map[string]*Class{}, creating: newTurn(),
		guesses:    newAllowances(guessBurst, guessInterval),
		creations:  newAllowances(config.ClassesPerAddress, 24*time.Hour/time.Duration(config.ClassesPerAddress)),
		requests:   newAllowances(requestBurst, requestInterval),
		failureLog: rate.Sometimes{Interval: time.Minute},
	}
	s.ctx, s.stop = context.WithCancelCause(context.Background())
	s.store = store.New(config.NATSURL, config.Dir, s.forgetAll)
	s.working.Go(s.sweepUntilClosed)
	return s
}

// CheckFolder reports a data folder that holds classes and cannot be used. It only logs a damaged class,
// since the others work.
func (s *Service) CheckFolder() error {
	err := s.store.OpenExisting()
	for _, damage := range s.store.Damaged() {
		s.config.Log.Warn("a class is damaged", "error", damage)
	}
	return err
}

// Close ends every board's stream, and lets go of the store.
func (s *Service) Close() {
	s.mu.Lock()
	s.stop(errStopping)
	s.mu.Unlock()
	s.store.Close()
	s.working.Wait()
}

// storeContext bounds one request's work in the store. It outlives the client, so that no change stops halfway.
func (s *Service) storeContext() (context.Context, context.CancelFunc) {
	return context.WithTimeout(s.ctx, storeTimeout)
}

// Create makes a class for the client at that address.
func (s *Service) Create(address, secret, title string) (class.Created, error) {
	title, err := cleanTitle(title)
	if err != nil {
		return class.Created{}, err
	}
	if err := s.checkSecret(address, secret); err != nil {
		return class.Created{}, err
	}
	if !s.creations.take(address, s.config.Now()) {
		return class.Created{}, overLimit(class.TooFast, s.config.ClassesPerAddress,
			"one address may make %d classes a day")
	}
	created, err := s.create(title)
	if err != nil {
		s.creations.giveBack(address)
	}
	return created, err
}

func (s *Service) create(title string) (class.Created, error) {
	ctx, cancel := s.storeContext()
	defer cancel()
	if err := s.creating.take(ctx); err != nil {
		return class.Created{}, err
	}
	defer s.creating.release()
	if count, err := s.sweep(ctx); err != nil {
		return class.Created{}, err
	} else if count >= s.config.MaxClasses {
		return class.Created{}, overLimit(class.ServerFull, s.config.MaxClasses,
			"the server holds as many classes as it may, which is %d; delete one, or ask its operator")
	}
	for {
		created := class.Created{Code: randomCode(class.CodeLength), Key: rand.Text()}
		bucket, err := s.store.Create(ctx, created.Code, s.config.Now().Add(s.config.Lifetime))
		if errors.Is(err, store.ErrConflict) {
			continue
		} else if err != nil {
			return class.Created{}, err
		}
		settings, _ := json.Marshal(storedSettings{Title: title, KeyHash: hashSecret(created.Code, created.Key)})
		if _, err := bucket.Put(ctx, settingsKey, settings, 0); err != nil {
			return class.Created{}, errors.Join(err, s.store.Delete(ctx, created.Code))
		}
		s.stored.Add(1)
		return created, nil
	}
}

// find returns the class with a code as it was typed, and loads it if this replica has not.
func (s *Service) find(typed string) (*Class, error) {
	code := class.CleanCode(typed)
	if !class.IsCode(code, class.CodeLength) {
		return nil, store.ErrNoClass
	}
	s.mu.Lock()
	c := s.loaded[code]
	if s.ctx.Err() != nil {
		s.mu.Unlock()
		return nil, errStopping
	}
	if c == nil || c.ctx.Err() != nil {
		c = newClass(s, code)
		s.loaded[code] = c
		s.working.Go(c.run)
	}
	c.lastUsed = s.config.Now()
	s.mu.Unlock()

	select {
	case <-c.ready:
	case <-c.ctx.Done():
		return nil, context.Cause(c.ctx)
	}
	if c.expired() {
		return nil, store.ErrNoClass
	}
	return c, nil
}

// forgetAll makes every class load afresh when it is next asked for.
func (s *Service) forgetAll() {
	for _, c := range s.loadedClasses() {
		c.end(errInterrupted)
	}
}

func (s *Service) loadedClasses() []*Class {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.loaded))
}

func (s *Service) sweepUntilClosed() {
	for {
		ctx, cancel := s.storeContext()
		if _, err := s.sweep(ctx); err != nil {
			s.logFailure(err)
		}
		cancel()
		for _, table := range []*allowances{s.guesses, s.creations, s.requests} {
			table.forgetRested(s.config.Now())
		}
		select {
		case <-time.After(sweepEvery):
		case <-s.ctx.Done():
			return
		}
	}
}

// sweep deletes the classes that have expired, and counts the others.
func (s *Service) sweep(ctx context.Context) (count int, err error) {
	all, err := s.store.List(ctx)
	if err != nil {
		return 0, err
	}
	for _, listing := range all {
		if listing.Newer || s.config.Now().Before(listing.Expires) {
			count++
		} else if err := s.store.Delete(ctx, listing.Code); err != nil {
			return 0, err
		}
	}
	s.stored.Store(int64(count))
	return count, nil
}

// Stats are a replica's totals.
type Stats struct {
	Stored, Boards, HeldBytes  int64 // now
	CheckIns, Writes, Refusals int64 // since the start
}

// Stats returns the totals. Classes that other replicas made or deleted count from the next sweep.
func (s *Service) Stats() Stats {
	return Stats{
		Stored: max(0, s.stored.Load()), Boards: s.boards.Load(), HeldBytes: s.heldBytes.Load(),
		CheckIns: s.checkIns.Load(), Writes: s.writes.Load(), Refusals: s.refusals.Load(),
	}
}

// turn is a mutex for work that waits for the store. Waiting for it ends with a context.
type turn chan struct{}

func newTurn() turn { return make(turn, 1) }

func (t turn) take(ctx context.Context) error {
	select {
	case t <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t turn) release() { <-t }
