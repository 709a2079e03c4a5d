// Package kit holds what every screen shares.
//
// The whole page renders again after any event handler and after Refresh, so components keep
// no copies of what they show. go-app compares children by position, and keeps a closure
// until its app.EventScope changes.
package kit

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/class/member"
	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/session"
)

// Env is a screen's surroundings, which all its components share. When the learner moves to another screen,
// that gets a new one, and whatever was begun through this one's Platform, Lab or Listen ends.
type Env struct {
	*i18n.Catalog
	Boot *bootstrap.Data
	// Glossary is nil or empty on a screen that defines no terms. plainer maps keys of strings to those that stand in.
	Glossary *glossary.Glossary
	plainer  map[string]string
	// Lab is the page's one lab. It is idle until a screen starts it, and while the server prerenders.
	Lab *session.Session
	// Progress is the learner's. It is empty while the server prerenders.
	Progress progress.Store

	// These are nil while the server prerenders. In the browser they are set before any OnMount runs.
	Platform platform.Platform
	Local    platform.Storage // outlives the tab; Set fails where the browser blocks storage
	Tab      platform.Storage // outlives a reload
	// Lasting is the browser's storage for all its users, in memory where that is blocked. In a class,
	// Local and Tab are the learner's own.
	Lasting *platform.Fallback
	// Class is the learner's place in a class, if they have one.
	Class *member.Member
	// Go leads to one of the site's pages, as a link would. An embed has none.
	Go func(href string)
	// Refresh asks for a render. Calls that come close together share one.
	Refresh func()
	// Listen calls f for each event of that name on the window.
	Listen func(event string, f func())
	// TakeTurn counts as a use of the lab, as any click does: a paused lab takes its streams back.
	TakeTurn func()

	// AwaitedSettings are those that a lesson is about to give its new lab, or nil.
	AwaitedSettings *protocol.Settings
	// Problem is why the learner's last request failed, or "".
	Problem          string
	stopProblemWatch func()
	// Drafts are the values in the lab's forms and chats.
	Drafts Drafts
	// Announcement is what a screen reader was last told.
	Announcement string
}

// View is what a component embeds, and gets from its parent.
type View struct {
	*Env
	Rev int // grows with each render, which makes go-app render the component too
}

// Href returns the link to one of our pages, in the page's language.
func (e *Env) Href(path string) string { return e.Boot.Base + path + "?lang=" + string(e.Lang) }

// Origin is the scheme and host that the browser reached us at. It is for the browser only.
func (e *Env) Origin() string {
	location := app.Window().Get("location")
	return location.Get("protocol").String() + "//" + location.Get("host").String()
}

// PublicURL is the site's address, Base included, for links that leave the page. It is for the browser only.
func (e *Env) PublicURL() string {
	if e.Boot.PublicURL != "" {
		return e.Boot.PublicURL
	}
	return e.Origin() + e.Boot.Base
}

// Announce has a screen reader say the text.
func (e *Env) Announce(text string) {
	e.Announcement = text
	e.Refresh()
}
