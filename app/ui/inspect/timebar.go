package inspect

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/history"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

// TimeBar moves the view in time. The lab itself never stops.
type TimeBar struct {
	app.Compo
	kit.View
	thumb int // the position that the slider is known to show
}

// OnMount implements app.Mounter.
func (t *TimeBar) OnMount(ctx app.Context) { ctx.Defer(t.placeThumb) }

// OnUpdate implements app.Updater.
func (t *TimeBar) OnUpdate(ctx app.Context) { ctx.Defer(t.placeThumb) }

// placeThumb follows the render: go-app sets attributes in any order,
// and a slider clamps its value to the range that it has then.
// It leaves a slider that is right alone, or it could undo a move whose handler has not run yet.
func (t *TimeBar) placeThumb(app.Context) {
	if h := t.Lab.History(); !h.Paused() || h.Position() != t.thumb {
		t.thumb = h.Position()
		t.JSValue().Call("querySelector", "input").Set("value", t.thumb)
	}
}

// Render implements app.Composer.
func (t *TimeBar) Render() app.UI {
	h := t.Lab.History()
	first, last := h.Range()
	at, paused := h.Position(), h.Paused()
	toggle := t.button("pause", iconPause, true, (*history.History).Pause)
	if paused {
		toggle = t.button("resume", iconPlay, true, (*history.History).GoLive)
	}
	return app.Div().Class("timebar").Role("group").Aria("label", t.T("time.label")).DataSet("paused", paused).Body(
		t.button("back", iconBack, at > first, func(h *history.History) { h.Step(-1) }),
		toggle,
		t.button("forward", iconForward, at < last, func(h *history.History) { h.Step(1) }),
		app.Input().Type("range").DataSet("time", "scrub").Min(first).Max(last).
			Aria("label", t.T("time.scrub")).Aria("valuetext", t.position()).OnInput(t.scrub),
		app.Span().Class("clock").Text(t.clock()),
		kit.Button(t.T("time.live"), "live", func() { t.move((*history.History).GoLive) }).
			Class("small live").DataSet("time", "live").
			Aria("pressed", !paused).Title(t.T("time.resume")),
	)
}

func (t *TimeBar) button(name, path string, possible bool, move func(*history.History)) app.UI {
	label := t.T("time." + name)
	return app.Button().Type("button").Class("button quiet small").DataSet("time", name).
		Aria("label", label).Title(label).Aria("disabled", !possible).Body(icon(path)).
		OnClick(func(app.Context, app.Event) {
			if possible {
				t.move(move)
			}
		}, app.EventScope(name, possible))
}

// move looks the history up only now: a handler outlives the idle session of the first render.
func (t *TimeBar) move(move func(*history.History)) {
	move(t.Lab.History())
	t.Announce(t.position())
	t.Lab.Touch()
}

func (t *TimeBar) scrub(_ app.Context, e app.Event) {
	if to, err := strconv.Atoi(kit.ValueOf(e)); err == nil {
		t.thumb = to
		t.Lab.History().Seek(to)
		t.Lab.Touch()
	}
}

func (t *TimeBar) clock() string {
	if !t.Lab.History().Paused() {
		return ""
	}
	view := t.Lab.View()
	return t.T("unit.seconds", i18n.S("n", kit.Clock(view, view.Now)))
}

// position does not change while the view is live, or a screen reader would never fall silent.
func (t *TimeBar) position() string {
	h := t.Lab.History()
	if !h.Paused() {
		return t.T("time.following")
	}
	return t.T("time.position", i18n.S("clock", t.clock()), i18n.N("n", h.Position()+1))
}
