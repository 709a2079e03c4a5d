// Package embedview is the lab inside another site's page, and the dialog that puts it there.
package embedview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/embed"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/session"
	"example.com/sselab/app/ui/course"
	"example.com/sselab/app/ui/kit"
)

// Frame is an embed's whole page. The server prerenders its text; the frontend runs only after Start.
type Frame struct {
	app.Compo
	kit.View
	// ClassBar, which may be nil, shows the learner's class under the embed's own bar.
	ClassBar func(kit.View) app.UI
	// OnFirstRestore is called when the host shows that it keeps progress, and OnNewLearner when it hands the embed
	// to the next learner. Either may be nil.
	OnFirstRestore, OnNewLearner func()

	bridge    *embed.Bridge // nil until mounted
	dismissed string        // the name of a notice
}

// Render implements app.Composer.
func (f *Frame) Render() app.UI {
	return app.Div().Class("app embed").DataSet("paused", f.paused()).Body(
		f.bar(),
		kit.When(f.ClassBar != nil, func() app.UI { return f.ClassBar(f.View) }),
		f.progressNotice(),
		f.ownGoalsNotice(),
		app.Main().ID("main").TabIndex(-1).Body(f.content()),
		&kit.Definitions{Glossary: f.Glossary},
		app.Div().Class("visually-hidden").Role("status").Text(f.Announcement),
	)
}

func (f *Frame) paused() bool { return f.Lab.Status() == session.Suspended }

func (f *Frame) content() app.UI {
	switch {
	case f.Boot.Embed.Problem != "":
		return app.Section().Class("card stack mistake").Body(
			app.H1().Text(f.T("embed.problem")),
			app.P().Body(kit.Prose(f.Boot.Embed.Problem)...),
		)
	case f.Boot.Lesson != nil:
		return &course.Screen{View: f.View, Alone: true}
	}
	return &playground{View: f.View, Reset: func() { f.bridge.Do(protocol.Action{Do: protocol.Reset}) }}
}

// bar keeps its height when the lab pauses, so that nothing moves under the pointer.
func (f *Frame) bar() app.UI {
	return app.Header().Class("embed-bar").Body(
		app.Span().Class("brand").Text("SSE Lab"),
		app.Span().Class("pause").Role("status").Body(kit.When(f.paused(), func() app.UI {
			return app.Span().Body(
				app.Span().Class("badge warn").Text(f.T("embed.paused")),
				app.Span().Class("why note").Text(f.T("embed.paused.why")),
				// The frame's script resumes on any click.
				app.Button().Type("button").Class("button small primary").DataSet("embed", "resume").
					Text(f.T("embed.resume")),
			)
		})),
		app.A().Class("new-tab").Href(f.Href(f.Boot.Embed.SitePath)).Target("_blank").Body(
			app.Span().Body(
				app.Text(f.T("embed.newTab")+" "),
				app.Span().Class("unrecorded").Text(f.T("embed.newTab.unrecorded")),
			),
			kit.Sign(" ↗"),
		),
	)
}
