package coding

import "example.com/sselab/app/widget"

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
	add(answers, widget.Panel("assistant"))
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

// stopControl is the data-control of the button that ends a run. Beside the assistant, "stop" stops an answer.
func (d *Desk) stopControl() string {
	if d.bench.AboutAnswers() {
		return "stop-script"
	}
	return "stop"
}
