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
	// tabHolds is how long the tab that was used last keeps a learner's other tabs off the board, after its check-in.
	tabHolds = class.CheckInEvery * 3 / 2
	maxCount = 999 // of steps or hints
)

// presence is where a learner is, by their latest check-in.
type presence struct {
	Place    class.Place `json:"place"`
	Since    time.Time   `json:"since"` // on this step
	Seen     time.Time   `json:"seen"`
	LastUsed time.Time   `json:"lastUsed"` // when the learner last did anything in that tab

	shown showing // what the boards were last told of
}

// showing is the part of a learner's row that presence decides.
type showing struct {
	place   class.Place
	present bool
}

func (p *presence) at(now time.Time) showing {
	if now.Sub(p.Seen) > absentAfter {
		return showing{}
	}
	place := p.Place
	working := place.Lesson != "" && place.Step <= place.Steps
	place.Stuck = place.Stuck || working && now.Sub(p.Since) >= stuckAfter
	return showing{place, true}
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
	p.IdleMs = min(max(p.IdleMs, 0), (24 * time.Hour).Milliseconds())
	if !hasLesson(lessons, p.Lesson) {
		return class.Place{Stuck: p.Stuck, IdleMs: p.IdleMs}
	}
	for _, count := range []*int{&p.Step, &p.Steps, &p.Hints} {
		*count = min(max(*count, 0), maxCount)
	}
	return p
}

func (c *Class) notePlace(l *learner, place class.Place) {
	now := c.now()
	news := presence{Place: place, Since: now, Seen: now}
	news.LastUsed, news.Place.IdleMs = now.Add(-time.Duration(place.IdleMs)*time.Millisecond), 0
	c.mu.Lock()
	taken := c.takePresence(l, news)
	news = l.presence
	c.mu.Unlock()
	if taken {
		c.announce(announcement{Learner: l.id, Presence: news})
	}
}

// takePresence refuses the news of a tab that is used less than the one on the board. The caller holds the lock.
func (c *Class) takePresence(l *learner, news presence) bool {
	known := l.presence
	silence, sameLesson := news.Seen.Sub(known.Seen), news.Place.Lesson == known.Place.Lesson
	if !sameLesson && silence < tabHolds && news.LastUsed.Before(known.LastUsed) {
		return false
	}
	if sameLesson && news.Place.Step == known.Place.Step && silence <= absentAfter && known.Since.Before(news.Since) {
		news.Since = known.Since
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
