package progress

import (
	"errors"

	"example.com/sselab/app/platform"
)

// StorageKey is where a browser keeps progress.
const StorageKey = "sselab.progress"

// Keeping says whether progress outlives the page, and if not, why.
type Keeping string

// The ways that storage can stand.
const (
	Kept    Keeping = "kept"
	Blocked Keeping = "blocked" // the browser refuses to store anything
	Damaged Keeping = "damaged" // what is stored cannot be read, and stays until Overwrite
	Newer   Keeping = "newer"   // a newer SSE Lab wrote what is stored, which stays until Overwrite
)

// Store is a learner's progress, which only grows until Clear. The zero value is empty and has no storage.
// It is not safe for concurrent use.
type Store struct {
	storage   platform.Storage
	progress  Progress
	trouble   Keeping
	scripts   codeStore
	learner   string
	listeners []func()
}

// Open takes in what the storage holds, and keeps every later change there.
func (s *Store) Open(storage platform.Storage) {
	s.storage, s.scripts.storage = storage, storage
	if storage.Set(StorageKey+".probe", "") != nil {
		s.trouble = Blocked
	}
	s.Sync()
}

// Detach stops using the storage, and leaves what it holds as it is.
func (s *Store) Detach() {
	s.storage = nil
	s.set(s.progress, "")
}

// Clear forgets the progress of a store that has no storage.
func (s *Store) Clear() { s.set(nil, s.trouble) }

// All is the whole progress. The caller must not change it.
func (s *Store) All() Progress { return s.progress }

// Of is one lesson's record.
func (s *Store) Of(id string) Record { return s.progress[id] }

// Keeping says whether progress outlives the page.
func (s *Store) Keeping() Keeping {
	if s.trouble == "" {
		return Kept
	}
	return s.trouble
}

// OnChange calls f whenever the progress, the code or Keeping changes, for as long as the store lives.
func (s *Store) OnChange(f func()) { s.listeners = append(s.listeners, f) }

// Reach notes how far the learner has come in a lesson.
func (s *Store) Reach(id string, r Record) { _ = s.Merge(Progress{id: r}) }

// Import merges in what Export or Compact wrote. On an error nothing changes.
func (s *Store) Import(text string) error {
	p, err := Parse(text)
	if err != nil {
		return err
	}
	code, err := parseCode(text)
	if err == nil {
		err = s.Merge(p)
	}
	if err == nil {
		s.mergeCode(code)
	}
	return err
}

// Sync takes in what another tab has stored, and puts back whatever that tab wrote over.
func (s *Store) Sync() {
	_ = s.Merge(nil)
	s.mergeCode(nil)
}

// Unread is the stored text that cannot be read, while Keeping is Damaged or Newer.
func (s *Store) Unread() string { return s.storage.Get(StorageKey) }

// Overwrite gives up the stored text that cannot be read.
func (s *Store) Overwrite() {
	_ = s.storage.Set(StorageKey, s.progress.Compact()) // Sync finds out whether it worked
	s.Sync()
}

// Merge takes in progress from elsewhere. On an error nothing changes.
func (s *Store) Merge(news Progress) error {
	stored, trouble := s.read()
	merged := stored.Merge(s.progress).Merge(news)
	if err := merged.Check(); err != nil {
		return err
	}
	if trouble == "" && s.storage != nil {
		if merged.Equal(stored) {
			trouble = onlyBlocked(s.trouble)
		} else if s.storage.Set(StorageKey, merged.Compact()) != nil {
			trouble = Blocked
		}
	}
	s.set(merged, trouble)
	return nil
}

func (s *Store) set(p Progress, trouble Keeping) {
	changed := trouble != s.trouble || !p.Equal(s.progress)
	s.progress, s.trouble = p, trouble
	if changed {
		s.announce()
	}
}

func (s *Store) announce() {
	for _, f := range s.listeners {
		f()
	}
}

// onlyBlocked is what remains of a trouble once the stored text can be read: only a write shows that a block is over.
func onlyBlocked(k Keeping) Keeping {
	if k == Blocked {
		return k
	}
	return ""
}

func (s *Store) read() (Progress, Keeping) {
	if s.storage == nil {
		return nil, ""
	}
	text := s.storage.Get(StorageKey)
	if text == "" {
		return nil, ""
	}
	p, err := Parse(text)
	switch {
	case errors.Is(err, ErrNewer):
		return nil, Newer
	case err != nil:
		return nil, Damaged
	}
	return p, ""
}
