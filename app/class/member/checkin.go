package member

import (
	"slices"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/progress"
)

const (
	// gather is how long a change waits for those that the same press causes.
	gather = 50 * time.Millisecond
	// lessonsPerCheckIn keeps a request far below the server's limit on its size.
	lessonsPerCheckIn = 16
)

// Watch reports a new screen's progress from now on.
func (m *Member) Watch(store *progress.Store) {
	if !m.Joined() {
		return
	}
	m.progress, m.place = store, class.Place{}
	store.SetLearner(m.Seat.Name)
	store.OnChange(m.report)
	m.report()
}

// At says where in a lesson the learner is. Coming to another step lowers their hand.
func (m *Member) At(place class.Place) {
	if !m.Joined() {
		return
	}
	if place.Lesson != m.place.Lesson || place.Step != m.place.Step {
		m.changeStep(place)
	}
	if place != m.place {
		m.place = place
		m.noteArrival()
		m.report()
	}
}

// noteArrival takes being in the lesson for the answer to an invitation to it.
func (m *Member) noteArrival() {
	if invited := m.Invitation(); invited != "" && invited == m.place.Lesson {
		m.AnswerInvitation()
	}
}

// Place is where the teacher is told that the learner is.
func (m *Member) Place() class.Place { return m.place }

// Used notes that the learner has done something in this tab, so that it counts before their other tabs.
func (m *Member) Used() { m.usedAt = m.Client.Now() }

// Wake checks in without waiting out a failure. It is for when the network or the tab has come back.
func (m *Member) Wake() {
	m.news = true
	if m.cancel == nil {
		m.checkInAfter(gather)
	}
}

// Arriving says that the first check-in has yet to end. It brings the class's lessons and the learner's results.
func (m *Member) Arriving() bool { return !m.restored && m.failures == 0 && m.Ended == "" }

// Offline says that the latest check-in failed. It is tried again.
func (m *Member) Offline() bool { return m.failures > 0 && m.Ended == "" }

// Unsent says that the learner has results that the server has not acknowledged.
func (m *Member) Unsent() bool { return len(m.unsent()) > 0 }

func (m *Member) unsent() progress.Progress {
	unsent := progress.Progress{}
	if m.progress == nil {
		return unsent
	}
	for id, record := range m.progress.All() {
		if held := m.held[id]; len(unsent) < lessonsPerCheckIn && !held.Merge(record).Equal(held) {
			unsent[id] = record
		}
	}
	return unsent
}

func (m *Member) report() {
	if !m.news && m.failures == 0 {
		m.Wake()
	}
}

func (m *Member) checkInAfter(d time.Duration) {
	if m.Joined() && m.Ended == "" && m.progress != nil {
		m.timer.Reset(m.Client, d, m.checkIn)
	}
}

func (m *Member) checkIn() {
	m.news = false
	checkIn := class.CheckIn{Progress: m.unsent(), Restore: !m.restored}
	if !m.Hidden() {
		place := m.place
		checkIn.Tab = class.Tab{ID: m.tab, IdleMs: m.Client.Now().Sub(m.usedAt).Milliseconds(), OnStepMs: m.countStay()}
		place.Stuck = m.Stuck()
		checkIn.Place = &place
	} else if len(checkIn.Progress) == 0 && m.restored {
		m.failures = 0
		return // until Wake, or the next result
	}
	var standing class.Standing
	m.cancel = m.Client.Do(m.Seat.call("POST", checkIn, &standing), func(refusal *class.Refusal) {
		m.cancel = nil
		switch {
		case refusal == nil:
			m.acknowledged(checkIn.Progress, &standing)
		case request.Final(refusal):
			m.Ended = refusal.Code
			m.Changed()
		default:
			m.failures++
			m.checkInAfter(platform.Backoff(m.failures))
			m.Changed()
		}
	})
}

func (m *Member) acknowledged(sent progress.Progress, standing *class.Standing) {
	seat := &m.Seat
	// Most check-ins bring nothing, and must not cost the lesson a render.
	visible := m.failures > 0 || len(sent) > 0 || !m.restored || standing.Invitation != m.offer ||
		standing.Name != seat.Name || standing.Title != seat.Title || !slices.Equal(standing.Lessons, seat.Lessons)
	m.held, m.restored, m.failures = m.held.Merge(standing.Progress).Merge(sent), true, 0
	seat.Name, seat.Title, seat.Lessons, m.offer = standing.Name, standing.Title, standing.Lessons, standing.Invitation
	if visible && m.Stored(seat.Code).ID == seat.ID { // unless another tab has just signed out
		m.storeSeat()
	}
	m.noteArrival()
	m.progress.SetLearner(seat.Name)
	if !m.progress.All().Merge(m.held).Equal(m.progress.All()) {
		_ = m.progress.Merge(m.held) // the server keeps to the same limits
	}
	if m.news || m.Unsent() {
		m.checkInAfter(gather)
	} else {
		m.checkInAfter(class.CheckInEvery)
	}
	if visible {
		m.Changed()
	}
}

func (m *Member) stop() {
	m.timer.Stop()
	if m.cancel != nil {
		m.cancel()
	}
}
