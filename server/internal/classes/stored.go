package classes

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/sselab/app/class"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/classes/store"
)

// The keys of a class's bucket. A change to them or to their values is a new store.Format.
const (
	settingsKey   = "class"    // a storedSettings
	learnerPrefix = "learner." // and the learner's id: a storedLearner
	// A name is plain text under "name.ID.RANDOM", and the newest of a learner's counts. It has a key of its own
	// that is written once, since a value that is replaced stays in the files and can no longer be erased.
	namePrefix = "name."
)

type storedSettings struct {
	Title      string           `json:"title"`
	KeyHash    string           `json:"keyHash"`
	Closed     bool             `json:"closed,omitempty"`
	Lessons    []string         `json:"lessons,omitempty"`
	Revealed   []string         `json:"revealed,omitempty"`
	Invitation class.Invitation `json:"invitation,omitzero"`
}

type storedLearner struct {
	ReturnCodeHash string `json:"returnCodeHash"`
	Joined         int64  `json:"joined,omitempty"`  // in Unix milliseconds
	Results        string `json:"results,omitempty"` // as progress.Compact writes them
	Removed        bool   `json:"removed,omitempty"`
}

func (l storedLearner) progress() (progress.Progress, error) {
	if l.Results == "" {
		return progress.Progress{}, nil
	}
	return progress.Parse(l.Results)
}

// apply takes in an entry, unless a newer one is known. Each comes twice: from its writer, and from the watch.
// The caller holds the lock.
func (c *Class) apply(entry store.Entry) (err error) {
	if id, is := strings.CutPrefix(entry.Key, learnerPrefix); is {
		err = c.applyLearner(c.learner(id), entry)
	} else if rest, is := strings.CutPrefix(entry.Key, namePrefix); is {
		id, _, _ := strings.Cut(rest, ".")
		c.applyName(c.learner(id), entry)
	} else if entry.Key == settingsKey && entry.Revision > c.settingsRevision {
		var settings storedSettings
		if err = json.Unmarshal(entry.Value, &settings); err == nil {
			c.settings, c.settingsRevision = settings, entry.Revision
			c.notifyBoards()
		}
	}
	if err != nil {
		return fmt.Errorf("the stored value of %s is damaged: %w", entry.Key, err)
	}
	return nil
}

func (c *Class) applyLearner(l *learner, entry store.Entry) error {
	if entry.Revision <= l.revision {
		return nil
	}
	var stored storedLearner
	if err := json.Unmarshal(entry.Value, &stored); err != nil {
		return err
	}
	c.charge(resultsCost * (len(stored.Results) - len(l.Results)))
	delete(c.byReturnCode, l.ReturnCodeHash)
	c.byReturnCode[stored.ReturnCodeHash] = l
	l.storedLearner, l.revision, l.summary = stored, entry.Revision, nil
	if l.enrolled() { // one who is joining comes onto the board with their name
		c.notifyBoards()
	}
	if l.Removed {
		l.dropName()
	}
	return nil
}

func (c *Class) applyName(l *learner, entry store.Entry) {
	switch {
	case entry.Revision == l.nameRevision:
	case l.Removed || entry.Revision < l.nameRevision:
		l.oldNames = append(l.oldNames, entry.Revision)
	default:
		l.dropName()
		l.name, l.nameRevision = string(entry.Value), entry.Revision
		c.notifyBoards()
	}
}

// write stores a value if its key is still at that revision. If it is not, write takes in the newer value,
// and returns store.ErrConflict.
func (c *Class) write(ctx context.Context, key string, value []byte, revision uint64) error {
	entry, err := c.bucket.Put(ctx, key, value, revision)
	conflict := errors.Is(err, store.ErrConflict)
	if conflict {
		entry, err = c.bucket.Get(ctx, key)
	}
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.apply(entry); err != nil {
		return err
	}
	if conflict {
		return store.ErrConflict
	}
	c.service.writes.Add(1)
	return nil
}

// updateLearner stores what change makes of a learner. It runs change again if another request got there first.
func (c *Class) updateLearner(ctx context.Context, l *learner, change func(*storedLearner) error) error {
	for {
		c.mu.Lock()
		before, revision := l.storedLearner, l.revision
		c.mu.Unlock()
		after := before
		if err := change(&after); err != nil || after == before {
			return err
		}
		value, _ := json.Marshal(after)
		if err := c.write(ctx, learnerPrefix+l.id, value, revision); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// updateSettings is updateLearner for the class's settings. The slices in them are shared: change must replace them.
func (c *Class) updateSettings(ctx context.Context, change func(*storedSettings)) error {
	for {
		c.mu.Lock()
		settings, revision := c.settings, c.settingsRevision
		c.mu.Unlock()
		change(&settings)
		value, _ := json.Marshal(settings)
		if err := c.write(ctx, settingsKey, value, revision); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}
