// Package ui is the frame around every screen. The server prerenders it, and the browser then runs it.
package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/session"
	"example.com/sselab/app/ui/course"
	"example.com/sselab/app/ui/embedview"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/playground"
	"example.com/sselab/app/ui/workbench"
)

// Root is the whole page.
type Root struct {
	app.Compo
	view kit.View
	pace pace
}

// pace is when the page was last rendered, and whether another render has been asked for.
type pace struct {
	lastRender time.Time
	due        bool
}

// NewRoot returns the page that boot describes.
func NewRoot(boot *bootstrap.Data, catalog *i18n.Catalog) *Root {
	env := &kit.Env{Catalog: catalog, Boot: boot, Lab: session.New(nil, session.Config{})}
	return &Root{view: kit.View{Env: env}}
}

// OnResize makes go-app render again, since the strip fits itself to the window.
func (r *Root) OnResize(app.Context) {}

// Render implements app.Composer.
func (r *Root) Render() app.UI {
	r.view.Rev++
	r.pace.due, r.pace.lastRender = false, time.Now()
	v := r.view
	if v.Boot.Embed != nil {
		return app.Div().Body(&embedview.Frame{View: v})
	}
	return app.Div().Class("app").Body(
		app.A().Class("button skip").Href("#main").Text(v.T("site.skip")),
		header(v),
		app.Main().ID("main").TabIndex(-1).Body(screen(v)),
		pausedNotice(v),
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
	case bootstrap.Workbench:
		return &workbench.Screen{View: v}
	default:
		return app.Section().Class("card stack").Body(
			app.H1().Text(v.T("title.missing")),
			app.P().Text(v.T("missing.text")),
			app.P().Body(app.A().Href(v.Href("/lessons")).Text(v.T("title.lessons"))),
		)
	}
}
