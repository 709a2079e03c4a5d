package classes

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"example.com/sselab/app/class"
)

// The length of the secret by which a repeated attempt to join is known.
const minAttempt, maxAttempt = 16, 64

// Door returns what the code alone shows.
func (v Visitor) Door() class.Door {
	v.c.mu.Lock()
	defer v.c.mu.Unlock()
	return v.c.door()
}

func (c *Class) door() class.Door {
	return class.Door{
		Code: c.code, Title: c.settings.Title, Expires: c.bucket.Expires.UnixMilli(), Closed: c.settings.Closed,
	}
}

// Join adds a learner.
func (v Visitor) Join(join class.Join) (class.Admission, error) {
	c := v.c
	name, err := cleanName(join.Name)
	if err != nil {
		return class.Admission{}, err
	}
	attempt := cmp.Or(join.Attempt, rand.Text())
	if len(attempt) < minAttempt || len(attempt) > maxAttempt {
		return class.Admission{}, refusal(class.Malformed, "an attempt is 16 to 64 random characters")
	}
	admission := admissionFor(c.code, attempt)
	hash := hashSecret(c.code, admission.ReturnCode)
	return admission, c.withNames(func(ctx context.Context) error {
		l, err := c.placeFor(admission.ID, hash, name)
		if l == nil {
			return err
		}
		err = c.updateLearner(ctx, l, func(stored *storedLearner) error {
			if *stored == (storedLearner{}) {
				*stored = storedLearner{ReturnCodeHash: hash, Joined: c.nextJoinTime()}
			}
			return nil
		})
		if err != nil {
			return err
		}
		return c.writeName(ctx, l, name)
	})
}

// nextJoinTime is now, in Unix milliseconds, unless that is no later than someone else's time. Learners are numbered
// by these times, so a tie or a clock that steps back would give a newcomer the number of an earlier learner.
func (c *Class) nextJoinTime() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	next := c.now().UnixMilli()
	for _, l := range c.learners {
		next = max(next, l.Joined+1)
	}
	return next
}

// withNames runs a change to the class's names, on a copy that is up to date and that no other such change is using.
func (c *Class) withNames(change func(context.Context) error) error {
	ctx, cancel := c.service.storeContext()
	defer cancel()
	if err := c.catchUp(ctx); err != nil {
		return err
	}
	if err := c.naming.take(ctx); err != nil {
		return err
	}
	defer c.naming.release()
	return change(ctx)
}

// placeFor returns the learner to store. It returns nil, and no error, if this very attempt has already succeeded.
func (c *Class) placeFor(id, returnCodeHash, name string) (*learner, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	limit := c.service.config.MaxLearners
	switch l := c.learners[id]; {
	case l != nil && l.revision != 0 && (l.Removed || l.ReturnCodeHash != returnCodeHash):
		return nil, errRemoved
	case l != nil && l.enrolled():
		return nil, nil
	case c.settings.Closed:
		return nil, errClosed
	case c.nameTaken(name, nil):
		return nil, errNameTaken
	case len(c.enrolled()) >= limit || len(c.learners) >= maxTurnover*limit:
		return nil, overLimit(class.ClassFull, limit, "the class is full; it may have %d learners")
	case c.service.overBudget():
		return nil, errNoMemory
	}
	return c.learner(id), nil
}

// enrolled lists the learners in the order in which they joined. The caller holds the lock.
func (c *Class) enrolled() []*learner {
	return slices.DeleteFunc(c.everJoined(), func(l *learner) bool { return !l.enrolled() })
}

// everJoined is enrolled, with those who have left.
func (c *Class) everJoined() []*learner {
	all := make([]*learner, 0, len(c.learners))
	for _, l := range c.learners {
		if l.revision != 0 {
			all = append(all, l)
		}
	}
	slices.SortFunc(all, func(a, b *learner) int {
		return cmp.Or(cmp.Compare(a.Joined, b.Joined), strings.Compare(a.id, b.id))
	})
	return all
}

func (c *Class) nameTaken(name string, except *learner) bool {
	for _, l := range c.learners {
		if l != except && strings.EqualFold(l.name, name) {
			return true
		}
	}
	return false
}

func (c *Class) writeName(ctx context.Context, l *learner, name string) error {
	return c.write(ctx, namePrefix+l.id+"."+rand.Text(), []byte(name), 0)
}

// eraseOldNames wipes from the files each name that was replaced, or whose learner is gone.
func (c *Class) eraseOldNames(ctx context.Context) error {
	owners := map[uint64]*learner{}
	c.mu.Lock()
	for _, l := range c.learners {
		for _, revision := range l.oldNames {
			owners[revision] = l
		}
	}
	c.mu.Unlock()
	for revision, l := range owners {
		if err := c.bucket.Erase(ctx, revision); err != nil {
			return err
		}
		c.mu.Lock()
		l.oldNames = slices.DeleteFunc(l.oldNames, func(old uint64) bool { return old == revision })
		c.mu.Unlock()
	}
	return nil
}

// remove keeps the hash of the return code, so that the learner's other devices can be told why it has stopped,
// and the time of joining, so that the others keep their numbers.
func (c *Class) remove(l *learner) error {
	return c.withNames(func(ctx context.Context) error {
		err := c.updateLearner(ctx, l, func(stored *storedLearner) error {
			*stored = storedLearner{ReturnCodeHash: stored.ReturnCodeHash, Joined: stored.Joined, Removed: true}
			return nil
		})
		if err != nil {
			return err
		}
		return c.eraseOldNames(ctx)
	})
}

// Leave removes the learner. Leaving twice is no error.
func (m Member) Leave() error { return m.c.remove(m.l) }

func (t Teacher) learner(id string) (l *learner, err error) {
	found, err := t.c.lookFor(func() bool {
		l = t.c.learners[id]
		return l != nil && (l.enrolled() || l.Removed)
	})
	if !found {
		return nil, cmp.Or[error](err, errNoSuchLearner)
	}
	return l, nil
}

// Remove removes a learner. Removing one twice is no error.
func (t Teacher) Remove(id string) error {
	l, err := t.learner(id)
	if err != nil {
		return err
	}
	return t.c.remove(l)
}

// Rename gives a learner another name, and erases the old one.
func (t Teacher) Rename(id, name string) error {
	c := t.c
	name, err := cleanName(name)
	if err = cmp.Or(err, t.pace()); err != nil {
		return err
	}
	l, err := t.learner(id)
	if err != nil {
		return err
	}
	return c.withNames(func(ctx context.Context) error {
		c.mu.Lock()
		removed, taken := l.Removed, c.nameTaken(name, l)
		c.mu.Unlock()
		switch {
		case removed:
			return errNoSuchLearner
		case taken:
			return errNameTaken
		}
		if err := c.writeName(ctx, l, name); err != nil {
			return err
		}
		return c.eraseOldNames(ctx)
	})
}

// NewReturnCode replaces a learner's return code.
func (t Teacher) NewReturnCode(id string) (class.Admission, error) {
	l, err := t.learner(id)
	if err = cmp.Or(err, t.pace()); err != nil {
		return class.Admission{}, err
	}
	ctx, cancel := t.c.service.storeContext()
	defer cancel()
	admission := class.Admission{ID: id, ReturnCode: randomCode(class.ReturnCodeLength)}
	return admission, t.c.updateLearner(ctx, l, func(stored *storedLearner) error {
		if stored.Removed {
			return errNoSuchLearner
		}
		stored.ReturnCodeHash = hashSecret(t.c.code, admission.ReturnCode)
		return nil
	})
}
