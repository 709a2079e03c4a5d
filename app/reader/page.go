// Package reader is one reader's page: its stream, cursor, rereads, recovery, chat and streamed answers.
// It knows only what a real client could: what EventSource and fetch tell it, and its own settings.
package reader

import (
	"net/url"
	"time"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

// Config joins a page to its lab.
type Config struct {
	Platform platform.Platform
	Reader   protocol.Reader
	Root     string // the path of the reader's routes: …/labs/{lab}/{reader}
	Token    string // goes in every URL; empty when the cookie signs in
	Bearer   string // the same token, always set, for the requests that can carry a header
	Lang     string // in which the assistant is asked to write
	Label    string // tells this page's streams from those of any other
	Settings protocol.Settings
	// Record takes the facts of one moment.
	Record func([]*protocol.Fact)
	// Changed says that a chat changed, which is no fact.
	Changed func()
}

// Page is one load of a reader's page. A reload is a new Page.
// It is not safe for concurrent use: all its calls and callbacks run on the platform's thread.
type Page struct {
	Config

	state   protocol.PageState
	facts   []*protocol.Fact
	pause   time.Duration // between the list and the stream, once
	waits   map[*wait]struct{}
	signIns int // how often the user has signed in again

	stream  stream
	rereads rereads
	history history
	answers answers
	tabs    []*tab
	chats   [len(protocol.Rooms)]*Chat
	shown   protocol.Room
}

// New returns a page that does nothing until Start.
func New(c Config) *Page {
	return &Page{
		Config: c, waits: map[*wait]struct{}{}, state: protocol.PageState{Connection: protocol.Connecting},
		answers: answers{scope: platform.NewScope(c.Platform)},
	}
}

// Start loads the list and opens the stream, in the order that the snapshot setting gives, with a pause between.
func (p *Page) Start(pause time.Duration) {
	p.step(func() {
		p.pause = pause
		p.state.Protocol = p.Platform.Protocol()
		p.record(protocol.StartedFact())
		if p.Settings.Snapshot == protocol.SnapshotAfter {
			p.stream.owesList = true
			p.openStream(protocol.ReasonStart)
			return
		}
		p.rereads.afterList = func() {
			p.afterPause(func() { p.openStream(protocol.ReasonStart) })
		}
		p.reread(wholeList)
	})
}

// Close releases everything that the page holds. It records nothing.
func (p *Page) Close() {
	p.closeStream()
	p.cancelRereads()
	p.closeTabs()
	p.closeChats()
	p.answers.scope.Close()
	for w := range p.waits {
		p.stop(w)
	}
}

// Configure gives the page new settings. A fix also applies to trouble that the page is in already.
func (p *Page) Configure(s protocol.Settings) {
	p.step(func() {
		p.Settings = s
		p.watch()
		if p.state.Resync && s.OnResync == protocol.OnResyncRefetch {
			p.state.Resync = false
			p.reread(wholeList)
		}
		if p.state.Awaiting && !s.CursorEvents {
			p.takeSnapshot()
		}
		if p.stream.abandoned {
			p.gaveUp()
		}
	})
}

// SignedIn tells the page that its user has signed in again.
func (p *Page) SignedIn() {
	p.step(func() {
		p.signIns++
		p.state.AsksSignIn = false
		p.resumeRereads()
		if p.stream.needsSignIn {
			p.stream.needsSignIn = false
			p.openStream(protocol.ReasonSignIn)
		}
	})
}

// State is what the page shows now.
func (p *Page) State() protocol.PageState {
	state := p.state
	state.Timers, state.Unacked, state.TabsOpen = len(p.waits), p.unacked(), p.openTabs()
	state.Answer = p.answers.state()
	return state
}

// step runs one reaction of the page, and records its facts as one moment that ends with the page's state.
func (p *Page) step(react func()) {
	react()
	if len(p.facts) == 0 {
		p.record(protocol.PageFact())
	}
	state := p.State()
	facts := p.facts
	p.facts = nil
	last := facts[len(facts)-1]
	last.Partial, last.Page = false, &state
	p.Record(facts)
}

func (p *Page) record(f protocol.Fact) {
	f.Reader, f.Partial = p.Reader, true
	p.facts = append(p.facts, &f)
}

func (p *Page) url(route string, query url.Values) string {
	if p.Token != "" {
		query.Set(protocol.ParamToken, p.Token)
	}
	if len(query) == 0 {
		return p.Root + route
	}
	return p.Root + route + "?" + query.Encode()
}
