package coding

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
	"example.com/sselab/app/widget"
)

// panels shows the tickets, the answer or both: whichever the run in view is about.
func (d *Desk) panels() (show widget.Show) {
	b := d.bench
	tickets, answers := b.AboutTickets(), b.AboutAnswers()
	if b.Opened >= 0 {
		tickets, answers = d.Drills[b.Opened].AboutTickets(), d.Drills[b.Opened].AboutAnswers()
	}
	// Nobody can read a log that starts afresh every second, and drawing it would slow the drills down.
	detailed := !b.Busy() || b.ByHand != nil
	add := func(wanted bool, panels ...widget.Panel) {
		if wanted {
			show.Panels = append(show.Panels, panels...)
		}
	}
	add(true, widget.Audit)
	add(tickets, widget.AlicePage)
	add(answers, widget.Assistant)
	add(detailed && tickets, widget.Strip)
	add(detailed, widget.Log, widget.Wire, widget.Sequence)
	return show
}

// handControls are for a script that runs with no drill.
func (d *Desk) handControls() (controls []widget.Control) {
	if d.bench.AboutTickets() {
		controls = append(controls, "reply", "burst", "restart", "blackhole", "refuse", "logout")
	}
	if d.bench.AboutAnswers() {
		controls = append(controls, "draft", "stop", "split", "cut", "crash")
	}
	return append(controls, "offline")
}

// handBar holds those controls. It and the panels are below the editor, so it scrolls the editor out of the way,
// as far as the buttons: they and any problem of the script must stay in view.
type handBar struct {
	app.Compo
	kit.View
	Names []widget.Control
}

func (h *handBar) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) { scrollTo(buttonsID) })
}

func (h *handBar) Render() app.UI {
	return app.Div().Class("card toolbar by-hand").Body(&labview.Controls{View: h.View, Names: h.Names})
}

// stopControl is the data-control of the button that ends a run. Beside the assistant, "stop" stops an answer.
func (d *Desk) stopControl() string {
	if d.bench.AboutAnswers() {
		return "stop-script"
	}
	return "stop"
}
