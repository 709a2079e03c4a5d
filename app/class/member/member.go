// Package member is a learner's side of a class in the browser: joining, reporting results, and leaving.
package member

import (
	"math/rand/v2"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/progress"
)

// Config is what a Member works with.
type Config struct {
	Client  request.Client
	Storage platform.Storage
	// Embedded keeps a frame's class from becoming the class of the site's own pages.
	Embedded bool
	Hidden   func() bool
	// Changed hears that there is something new to show.
	Changed func()
	// Switched hears that another learner, or none, has taken the seat. The screen must then begin afresh
	// from Own storage, and call Watch.
	Switched func()
}

// Member is the browser's learner, who may be in a class. Outside one it sends nothing and stores nothing.
// It outlives the screens. All its methods must be called on the platform's thread.
type Member struct {
	Config
	// Seat has an empty ID outside a class.
	Seat Seat
	// Ended is why the server no longer takes this learner's results, or "". It is not stored, so a reload asks again.
	Ended class.RefusalCode
	// Newcomer says that the learner has just joined, and has yet to note their return code.
	Newcomer bool

	progress *progress.Store // the screen's; nil until Watch
	place    class.Place
	tab      uint32
	usedAt   time.Time
	offer    class.Invitation

	// held is what the server is known to have. Whatever the progress has beyond it is yet to be sent,
	// so stored progress is its own outbox.
	held     progress.Progress
	restored bool
	news     bool // something has changed since the last check-in began
	failures int
	cancel   func() // nil unless a check-in is in flight
	timer    platform.Timer
}

// Joined says whether the learner has a seat. A nil Member, as on the server, has none.
func (m *Member) Joined() bool { return m != nil && m.Seat.ID != "" }

// Lessons is the teacher's choice of lessons, or nil.
func (m *Member) Lessons() []string {
	if !m.Joined() {
		return nil
	}
	return m.Seat.Lessons
}

// Open takes the stored seat in that class, if there is one. It does not call Switched.
func (m *Member) Open(code string) { m.take(m.Stored(code)) }

// Current is the code of the class that the site's own pages are in, or "".
func (m *Member) Current() string { return m.Storage.Get(StorageKey) }

func (m *Member) take(seat Seat) {
	m.stop()
	*m = Member{Config: m.Config, Seat: seat, tab: rand.Uint32(), usedAt: m.Client.Now()}
}

// Sync follows what another tab has stored. A frame never takes a seat by that, since its lesson has begun.
func (m *Member) Sync() {
	code := m.Seat.Code
	if !m.Embedded {
		code = m.Current()
	}
	switch seat := m.Stored(code); {
	case seat.ID == m.Seat.ID && seat.ReturnCode == m.Seat.ReturnCode:
		m.Seat.Answered = seat.Answered
		m.Changed()
	case m.Embedded:
		m.switchTo(Seat{})
	default:
		m.switchTo(seat)
	}
}

func (m *Member) switchTo(seat Seat) {
	m.take(seat)
	m.Switched()
}

// Sit makes a seat the browser's. What brought holds, in the form of progress.Store.Export, becomes the learner's.
func (m *Member) Sit(seat Seat, brought string) {
	seat.Version = seatVersion
	m.take(seat)
	m.storeSeat()
	if !m.Embedded {
		_ = m.Storage.Set(StorageKey, seat.Code)
	}
	importInto(m.Own(m.Storage), brought)
	m.Switched()
}

func importInto(storage platform.Storage, exported string) {
	if exported != "" {
		var store progress.Store
		store.Open(storage)
		_ = store.Import(exported) // it is our own export, so only a limit can refuse it
	}
}

// Join asks for a place in a class. On success the caller goes on with Sit.
func (m *Member) Join(door class.Door, join class.Join, then func(Seat, *class.Refusal)) {
	var admission class.Admission
	call := request.Call{Method: "POST", Path: "/" + door.Code + "/learners", Body: join, Into: &admission}
	m.Client.Do(call, func(refusal *class.Refusal) {
		then(Seat{
			Code: door.Code, Title: door.Title, ID: admission.ID, ReturnCode: admission.ReturnCode, Name: join.Name,
		}, refusal)
	})
}

// Return finds the seat that a return code opens. On success the caller goes on with Sit.
func (m *Member) Return(code, typed string, then func(Seat, *class.Refusal)) {
	seat := Seat{Code: code, ReturnCode: class.CleanCode(typed)}
	if !class.IsCode(seat.ReturnCode, class.ReturnCodeLength) { // and so could not even go into a header
		then(seat, &class.Refusal{Code: class.WrongKey})
		return
	}
	var standing class.Standing
	m.Client.Do(seat.call("POST", class.CheckIn{}, &standing), func(refusal *class.Refusal) {
		seat.ID, seat.Name, seat.Title, seat.Lessons = standing.ID, standing.Name, standing.Title, standing.Lessons
		then(seat, refusal)
	})
}

func (s Seat) call(method string, body, into any) request.Call {
	return request.Call{Method: method, Path: "/" + s.Code + "/me", Bearer: s.ReturnCode, Body: body, Into: into}
}

// SignOut makes the browser forget who the learner is. The class keeps their results. Any that it has not got yet,
// and their code, stay in the browser out of sight, for when they come back to it.
func (m *Member) SignOut() { m.giveUpSeat(len(m.unsent()) == 0 && m.Ended == "") }

// Leave has the server erase the learner's name and results. On success the caller goes on with Depart.
func (m *Member) Leave(then func(*class.Refusal)) {
	m.Client.Do(m.Seat.call("DELETE", nil, nil), func(refusal *class.Refusal) {
		if request.Final(refusal) && refusal.Code != class.WrongKey { // it is gone already
			refusal = nil
		}
		then(refusal)
	})
}

// Depart gives up a seat that the server no longer has. With keep, the learner's progress becomes the browser's.
func (m *Member) Depart(keep bool) {
	if keep && m.progress != nil {
		m.progress.SetLearner("")
		importInto(m.Storage, m.progress.Export(m.Client.Now()))
	}
	m.giveUpSeat(true)
}

// giveUpSeat changes the seat before the progress, or another tab would put the progress back.
func (m *Member) giveUpSeat(eraseProgress bool) {
	if !m.Joined() {
		return
	}
	_ = m.Storage.Set(seatKey(m.Seat.Code), "")
	if m.Current() == m.Seat.Code {
		_ = m.Storage.Set(StorageKey, "")
	}
	m.setHand("")
	_ = m.Own(m.Storage).Set(staysKey, "")
	if eraseProgress {
		_ = m.Own(m.Storage).Set(progress.StorageKey, "")
	}
	m.switchTo(Seat{})
}

// Invitation is the lesson that the teacher invites the learner to, or "" if they have answered that invitation.
func (m *Member) Invitation() string {
	if m.Ended != "" || m.offer.ID <= m.Seat.Answered {
		return ""
	}
	return m.offer.Lesson
}

// AnswerInvitation puts the present invitation away for good.
func (m *Member) AnswerInvitation() {
	m.Seat.Answered = m.offer.ID
	m.storeSeat()
}
