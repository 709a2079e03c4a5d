// Package ui is the frame around every screen. The server prerenders it, and the browser then runs it.
package ui

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/session"
	"example.com/sselab/app/ui/coding"
	"example.com/sselab/app/ui/course"
	"example.com/sselab/app/ui/embedview"
	"example.com/sselab/app/ui/join"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/playground"
	"example.com/sselab/app/ui/teach"
	"example.com/sselab/app/ui/workbench"
)

// Root is the whole page.
type Root struct {
	app.Compo
	view kit.View
	pace pace
	// screens counts those that have come after the first.
	screens int
}

// pace is when the page was last rendered, and whether another render has been asked for.
type pace struct {
	lastRender time.Time
	due        bool
}

// NewRoot returns the page that boot describes.
func NewRoot(boot *bootstrap.Data, catalog *i18n.Catalog) *Root {
	return &Root{view: kit.View{Env: newEnv(boot, catalog)}}
}

func newEnv(boot *bootstrap.Data, catalog *i18n.Catalog) *kit.Env {
	if app.IsClient && boot.Part != nil { // the server's catalogue has every part
		catalog.AddPart(boot.Part.Name, boot.Part.Strings)
	}
	env := &kit.Env{Catalog: catalog, Boot: boot, Lab: session.New(nil, session.Config{})}
	env.UseGlossary(boot.Glossary)
	return env
}

// OnResize makes go-app render again, since the strip fits itself to the window.
func (r *Root) OnResize(app.Context) {}

// Render implements app.Composer.
func (r *Root) Render() app.UI {
	r.view.Rev++
	r.pace.due, r.pace.lastRender = false, time.Now()
	v := r.view
	if v.Boot.Embed != nil && v.Boot.Embed.Class != "" && app.IsClient {
		return &join.Gate{View: v}
	}
	if v.Boot.Embed != nil {
		return app.Div().Body(&embedview.Frame{View: v})
	}
	return &page{View: v, Number: r.screens}
}

// page is a screen of the site with its header.
type page struct {
	app.Compo
	kit.View
	Number int
}

// CompoID makes go-app mount each screen afresh. It would otherwise give the next lesson the components of this one.
func (p *page) CompoID() string { return strconv.Itoa(p.Number) }

// Render implements app.Composer.
func (p *page) Render() app.UI {
	v := p.View
	return app.Div().Class("app").Body(
		app.A().Class("button skip").Href("#main").Text(v.T("site.skip")),
		header(v),
		kit.When(v.Boot.Screen != bootstrap.Teach, func() app.UI { return join.Bar(v) }),
		authorNotices(v),
		app.Main().ID("main").TabIndex(-1).Body(screen(v)),
		pausedNotice(v),
		&kit.Definitions{Glossary: v.Glossary},
		app.Div().Class("visually-hidden").Role("status").Text(v.Announcement),
	)
}

func screen(v kit.View) app.UI {
	switch v.Boot.Screen {
	case bootstrap.Home:
		return course.Home(v)
	case bootstrap.Lessons:
		return course.List(v)
	case bootstrap.Lesson:
		return &course.Screen{View: v}
	case bootstrap.Playground:
		return &playground.Screen{View: v}
	case bootstrap.Client:
		return &coding.Screen{View: v}
	case bootstrap.Workbench:
		return &workbench.Screen{View: v}
	case bootstrap.Join:
		return join.Screen(v)
	case bootstrap.Teach:
		return teach.Screen(v)
	default:
		return app.Section().Class("card stack").Body(
			app.H1().Text(v.T("title.missing")),
			app.P().Text(v.T("missing.text")),
			app.P().Body(app.A().Href(v.Href("/lessons")).Text(v.T("title.lessons"))),
		)
	}
}
