// Package workbench explains a typed stream or a saved capture: what is wrong with it, and what the standard does
// with each line. It also sends a short one over a real stream, to show what this browser dispatches.
package workbench

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/ui/kit"
)

// Screen is the workbench.
type Screen struct {
	app.Compo
	kit.View

	work     work
	rejected string // why the last file or paste was not taken
	unsaved  bool   // the browser would not store the work
	opening  int    // counts choices of a text, so that a slow file does not replace a later choice

	// These follow from the draft.
	reading    *job
	report     *report
	first      firstShown
	rows       []row
	ruleEvents []eventstream.Event
	markedLine int // the number of the line that a finding led to
	trial      *trial
}

// firstShown is where the page of each long list starts.
type firstShown struct{ line, event, joinedByte int }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(app.Context) {
	if saved, ok := decodeWork(s.Tab.Get(s.storageKey())); ok {
		s.work = saved
		s.explain()
		s.Refresh()
	}
	s.showText()
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.forgetTrial()
	s.stopReading()
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	if s.report == nil {
		s.work.pick(examples[0].name)
		s.show(newReport(s.Catalog, s.work.draft, func() bool { return true }))
	}
	hasStream := s.report.stream != ""
	return app.Div().Class("workbench").Body(
		s.editor(),
		app.Div().Class("stack bench-results").Aria("busy", s.isReading()).Body(
			s.findings(),
			kit.When(s.report.Joined.Pieces > 0, s.joined),
			kit.When(hasStream, s.events),
			kit.When(hasStream, s.lines),
		),
	)
}

func (s *Screen) storageKey() string { return "sselab.workbench " + s.Boot.Base }

// changed follows every change that the learner makes to the draft.
func (s *Screen) changed() {
	s.rejected = ""
	s.opening++
	s.explain()
	if s.unsaved = s.Tab.Set(s.storageKey(), s.work.encode()) != nil; s.unsaved {
		_ = s.Tab.Set(s.storageKey(), "") // or a reload would bring back an older text
	}
}

// explain reads the draft afresh. What was dispatched for the old one no longer applies. The old report stays on
// the page, dimmed, for as long as a long draft takes.
func (s *Screen) explain() {
	s.forgetTrial()
	s.stopReading()
	d := s.work.draft
	var read *report
	s.reading = startJob(s.Platform, func(pause func() bool) { read = newReport(s.Catalog, d, pause) }, func() {
		s.show(read)
		s.Refresh()
	})
}

func (s *Screen) show(r *report) {
	s.report, s.first, s.markedLine = r, firstShown{}, 0
	s.rows, s.ruleEvents = r.rows(0), r.events(0)
}

func (s *Screen) isReading() bool { return s.reading != nil && !s.reading.over }

func (s *Screen) stopReading() {
	if s.reading != nil {
		s.reading.stop()
	}
}

func (s *Screen) send() {
	if s.isReading() {
		return
	}
	if s.report.unsendable != "" {
		s.Announce(s.report.unsendable)
		return
	}
	s.forgetTrial()
	s.first.event = 0
	s.trial = startTrial(s.Platform, s.Boot.Base, s.report.writes, s.Refresh)
	s.scrollTo("[data-trial]", "nearest")
}

func (s *Screen) forgetTrial() {
	if s.trial != nil {
		s.trial.stop()
		s.trial = nil
	}
}

func (s *Screen) scrollTo(selector, block string) {
	if element := s.JSValue().Call("querySelector", selector); element.Truthy() {
		element.Call("scrollIntoView", map[string]any{"block": block})
	}
}
