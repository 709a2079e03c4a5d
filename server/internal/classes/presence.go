package classes

import (
	"encoding/json"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/server/internal/classes/store"
	"example.com/sselab/server/internal/course"
)

const (
	absentAfter = 4 * class.CheckInEvery
	stuckAfter  = 3 * time.Minute
	// tabHolds is how long the tab on the board can keep a learner's other tabs off it, after its check-in.
	tabHolds = class.CheckInEvery * 3 / 2
	maxCount = 999 // of steps or hints
)

// presence is where a learner is, by their latest check-in.
type presence struct {
	Place    class.Place `json:"place"`
	Tab      uint32      `json:"tab"`
	Since    time.Time   `json:"since"` // on this step
	Seen     time.Time   `json:"seen"`
	LastUsed time.Time   `json:"lastUsed"` // when the learner last did anything in that tab

	awaitedUntil time.Time // for one who may have been present before this copy of the class was loaded
	shown        showing   // what the boards were last told of
}

// showing is the part of a learner's row that presence decides.
type showing struct {
	place            class.Place
	present, awaited bool
}

func (p *presence) at(now time.Time) showing {
	if now.Sub(p.Seen) > absentAfter {
		return showing{awaited: now.Before(p.awaitedUntil)}
	}
	place := p.Place
	working := place.Lesson != "" && place.Step <= place.Steps && !place.Ready
	place.Stuck = place.Stuck || working && now.Sub(p.Since) >= stuckAfter
	return showing{place: place, present: true}
}

// awaitLearners gives every learner the time to check in before a board calls them away.
func (c *Class) awaitLearners() {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.now()
	for _, l := range c.learners {
		l.presence.awaitedUntil = now.Add(absentAfter)
		l.presence.refresh(now)
	}
}

// announcement is what replicas tell each other.
type announcement struct {
	Deleted  bool     `json:"deleted,omitempty"`
	Learner  string   `json:"learner,omitempty"`
	Presence presence `json:"presence,omitzero"`
}

func (c *Class) announce(a announcement) {
	if c.service.config.NATSURL != "" {
		news, _ := json.Marshal(a)
		c.bucket.Announce(news)
	}
}

func (c *Class) onNews(news []byte) {
	var a announcement
	if json.Unmarshal(news, &a) != nil {
		return
	}
	if a.Deleted {
		c.end(store.ErrNoClass)
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if l := c.learners[a.Learner]; l != nil {
		c.takePresence(l, a.Presence)
	}
}

// tidyPlace keeps a place within what a board can show.
func tidyPlace(lessons *course.Course, p class.Place) class.Place {
	if !hasLesson(lessons, p.Lesson) {
		return class.Place{Stuck: p.Stuck}
	}
	for _, count := range []*int{&p.Step, &p.Steps, &p.Hints} {
		*count = min(max(*count, 0), maxCount)
	}
	return p
}

func (c *Class) notePlace(l *learner, place class.Place, tab class.Tab) {
	now := c.now()
	ago := func(ms int64) time.Time {
		return now.Add(-time.Duration(min(max(ms, 0), (24*time.Hour).Milliseconds())) * time.Millisecond)
	}
	news := presence{Place: place, Tab: tab.ID, Since: ago(tab.OnStepMs), Seen: now, LastUsed: ago(tab.IdleMs)}
	c.mu.Lock()
	taken := c.takePresence(l, news)
	c.mu.Unlock()
	if taken {
		c.announce(announcement{Learner: l.id, Presence: news})
	}
}

// outranks says which of a learner's tabs the board shows: one in a lesson, and then the one that was used last.
func (p *presence) outranks(other *presence) bool {
	if inLesson := p.Place.Lesson != ""; inLesson != (other.Place.Lesson != "") {
		return inLesson
	}
	return p.LastUsed.After(other.LastUsed)
}

// takePresence refuses the news of a tab that the one on the board outranks. The caller holds the lock.
func (c *Class) takePresence(l *learner, news presence) bool {
	known := l.presence
	if news.Tab != known.Tab && news.Seen.Sub(known.Seen) < tabHolds && known.outranks(&news) {
		return false
	}
	news.shown = known.shown
	if l.presence = news; l.presence.refresh(c.now()) {
		c.notifyBoards()
	}
	return true
}

// refresh says whether the boards have to be told.
func (p *presence) refresh(now time.Time) (changed bool) {
	before := p.shown
	p.shown = p.at(now)
	return p.shown != before
}

// refreshPresence tells the boards of learners who have become absent or stuck as time went by.
func (c *Class) refreshPresence() {
	c.mu.Lock()
	defer c.mu.Unlock()
	now, changed := c.now(), false
	for _, l := range c.learners {
		changed = l.presence.refresh(now) || changed
	}
	if changed {
		c.notifyBoards()
	}
}
