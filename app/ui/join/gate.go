package join

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/ui/embedview"
	"example.com/sselab/app/ui/kit"
)

// lateHostKey, followed by a class's code, notes that its embeds' host keeps progress, but may say so only after Start.
const lateHostKey = "sselab.lateHost "

// Gate stands before an embed that names a class, from Start until the learner has joined or declined to.
// The embed begins only then, so that it opens the right learner's progress. It is for the browser only.
type Gate struct {
	app.Compo
	kit.View

	asking, passed bool
	assumed        bool // the learner was let through without being asked who they are
}

func (g *Gate) code() string { return class.CleanCode(g.Boot.Embed.Class) }

// OnMount lets the learner whom the browser remembers straight through, unless the host page keeps progress:
// the host may then have another learner in mind.
func (g *Gate) OnMount(ctx app.Context) {
	g.Class.Switched = g.pass
	if g.Class.Stored(g.code()).ID != "" && !hostKeepsProgress() && g.Lasting.Get(lateHostKey+g.code()) == "" {
		g.assumed = true
		g.Class.Open(g.code())
		g.pass()
	}
	g.asking = true
	ctx.Update()
}

func (g *Gate) pass() {
	if g.passed { // a frame's lesson and its talk with the host begin only once
		reload()
		return
	}
	g.passed = true
	if g.Class.Joined() {
		g.Local = g.Class.Own(g.Lasting)
		g.Class.Watch(&g.Progress)
	}
	g.Refresh()
}

// askAfterAll gets out of an assumed seat before the host's progress, which may be another learner's, can reach it.
func (g *Gate) askAfterAll() {
	if g.assumed {
		g.Class.Open("")
		_ = g.Lasting.Set(lateHostKey+g.code(), "yes")
		reload()
	}
}

func reload() { app.Window().Get("location").Call("reload") }

// Render implements app.Composer.
func (g *Gate) Render() app.UI {
	if g.passed {
		return app.Div().Body(&embedview.Frame{
			View: g.View, ClassBar: embedBar, OnFirstRestore: g.askAfterAll, OnNewLearner: g.Class.SignOut,
		})
	}
	return app.Div().Body(app.Main().ID("main").Class("embed class-page").Body(kit.When(g.asking, func() app.UI {
		return kit.Stack(
			&door{View: g.View, Code: g.code()},
			kit.Row(kit.Control(g.T("class.decline"), "decline", func() {
				if !g.passed {
					g.pass()
				}
			}).Class("quiet link")),
		)
	})))
}

func embedBar(v kit.View) app.UI {
	if v.Class.Joined() {
		return Bar(v)
	}
	return app.Section().Class("class-bar").Aria("label", v.T("class.bar")).DataSet("class-status", "outside").Body(
		v.Say("trouble", "class.outside"),
		kit.Control(v.T("class.join"), "join-after-all", reload).Class("small"),
	)
}
