// Package session is one learner's lab as a screen sees it. It runs the readers' pages, folds everything that
// happens into one history, records the experiment, and puts the lab back after a reload, a loss or a pause.
package session

import (
	"cmp"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/control"
	"example.com/sselab/app/experiment"
	"example.com/sselab/app/history"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/reader"
	"example.com/sselab/app/sandbox"
	"example.com/sselab/app/script"
)

// Config says where the lab lives and how it starts.
type Config struct {
	Base string // the sub-path of the site, or ""
	Lang string // of the screen; the assistant writes in it if it can
	// Settings are those of a new lab; the zero value means basic.
	Settings protocol.Settings
	// Store keeps the lab and its experiment across a reload, under StoreKey. With none, each session starts afresh.
	Store    platform.Storage
	StoreKey string
	// Runner runs a learner's script. Only RunScript needs it.
	Runner sandbox.Runner
}

// Session joins a screen to its lab. The screen calls Start, draws View whenever OnChange fires, changes the lab
// only through Do or a script, and calls Close when it goes.
//
// A Session is not safe for concurrent use: all its calls and callbacks run on the platform's thread.
type Session struct {
	notices

	config  Config
	client  *control.Client
	pages   pages
	history history.History
	store   store
	// reviewed is a past state that View returns, or nil.
	reviewed *audit.State

	recorded experiment.Record
	restore  restoration
	rerun    rerun

	player       script.Player
	waiting      []waitingAction
	afterActions func()
	// scripted is the step of a script whose action the lab has yet to answer.
	scripted *scriptedStep

	buffering   bufferingWatch
	rev         int
	onChange    listeners[func()]
	onMoment    listeners[func(*audit.State)]
	onInterrupt listeners[func()]
}

// New returns a session that does nothing until Start.
func New(p platform.Platform, c Config) *Session {
	if c.Settings == (protocol.Settings{}) {
		c.Settings = protocol.Basic()
	}
	s := &Session{config: c, store: store{storage: c.Store, key: c.StoreKey}}
	s.client = control.New(p, c.Base, control.Handlers{
		ServerFact: s.onServerFact, PageFact: s.fold, Changed: s.proceed, Lost: s.onLost,
	})
	s.pages = newPages(p, c, s.client, s.Touch)
	s.changed = s.Touch
	s.buffering = bufferingWatch{clock: p, client: s.client, live: s.Live(), notices: &s.notices}
	s.player.Lab = s.playerLab(p, func() bool { return s.restore.target == nil || s.player.Replaying() })
	s.restore.player.Lab = s.playerLab(p, func() bool { return true })
	return s
}

// Start goes back to the stored lab and its experiment, or makes a new lab. It also undoes Close.
func (s *Session) Start() {
	if s.client.Status() != control.Closed {
		return
	}
	lab := s.client.Lab()
	if s.restore.target == nil {
		lab = s.load()
	}
	s.client.Open(lab)
	s.announceInterruption()
	s.Touch()
}

// Close releases everything that the session holds. The lab stays until it expires.
func (s *Session) Close() {
	if s.client.Status() == control.Closed {
		return
	}
	s.client.Close()
	s.interrupt()
	s.restore.suspended = false
	s.player.Stop()
	s.failWaiting(control.ErrClosed)
	s.Touch()
}

// Live is the state of the lab now.
func (s *Session) Live() *audit.State { return s.history.Live() }

// View is the state that is under Review, or else the one that the time bar points at.
func (s *Session) View() *audit.State { return cmp.Or(s.reviewed, s.history.View()) }

// History moves the view in time. Call Touch after moving it.
func (s *Session) History() *history.History { return &s.history }

// Page returns the reader's page, for its chat, or nil while there is none. A reload or a reset makes a new one.
func (s *Session) Page(r protocol.Reader) *reader.Page { return s.pages.byReader[r.Index()] }

// LabID is the id of the lab, or "" while there is none.
func (s *Session) LabID() string { return s.client.Lab().ID }

// Curl is a command that subscribes as the reader. origin is the scheme and host of the site.
func (s *Session) Curl(r protocol.Reader, origin string) string {
	address := origin + s.client.Path() + "/" + string(r) + "/events"
	return "curl -N -b 'session=" + s.client.Lab().Sessions.Of(r) + "' '" + address + "'"
}

// CurlDraft is a command that starts a draft as the reader, and prints its stream.
func (s *Session) CurlDraft(r protocol.Reader, origin string) string {
	room := protocol.Rooms[0]
	if rooms := s.Live().Reader(r).Rooms; len(rooms) > 0 {
		room = rooms[0]
	}
	address := origin + s.client.Path() + "/" + string(r) + "/drafts"
	return "curl -N -H 'Authorization: Bearer " + s.client.Lab().Sessions.Of(r) + "' " +
		`-d '{"room":"` + string(room) + `"}' '` + address + "'"
}

// Rev grows with each change.
func (s *Session) Rev() int { return s.rev }

// Touch tells every listener that something has changed.
func (s *Session) Touch() {
	s.rev++
	s.onChange.each(func(f func()) { f() })
}

// OnChange calls f after any change, which may be thousands of times a second.
func (s *Session) OnChange(f func()) (cancel func()) { return s.onChange.add(f) }

// OnMoment calls f whenever the live state is consistent again after a fact.
func (s *Session) OnMoment(f func(*audit.State)) (cancel func()) { return s.onMoment.add(f) }

func (s *Session) onServerFact(f *protocol.Fact) {
	switch {
	case f.Kind == protocol.KindSnapshot:
		s.onSnapshot(f)
	case s.restore.frozen:
		s.noteWhileFrozen(f)
	default:
		if f.Kind == protocol.KindAction {
			s.recorded.Note(s.Live(), *f.Action, s.scripted.waitFor(*f.Action))
			if owed := s.rerun.owed; owed != nil { // the step was on its way when its replay was stopped
				s.recorded.Stopped(owed.whole)
			}
		}
		s.fold(f)
		s.pages.follow(f)
	}
}

// begin starts the history, the record and the readers' pages from a lab in which nothing has happened.
func (s *Session) begin(snapshot *protocol.Fact) {
	s.pages.close()
	s.recorded.Begin(snapshot.Snapshot.Settings)
	s.fold(snapshot)
	if s.client.Lab().TokenInURL && s.pages.loads == 0 {
		s.notify(TokenInURL)
	}
	s.pages.open(snapshot.Snapshot)
}

func (s *Session) fold(f *protocol.Fact) {
	s.history.Append(f)
	if !f.Partial {
		s.onMoment.each(func(listener func(*audit.State)) { listener(s.Live()) })
	}
}

// proceed does whatever has become possible. It follows each batch of facts, and each call that changes the plan.
func (s *Session) proceed() {
	s.startRestoring()
	s.restore.player.Advance()
	s.player.Advance()
	s.sendWaiting()
	s.finishActions()
	if !s.restore.frozen {
		s.buffering.check()
	}
	s.save()
	s.Touch()
}
