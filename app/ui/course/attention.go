package course

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Focus and scrolling change only here, and only for what the learner has done. Nothing but
// our own document and its panes is scrolled: scrollIntoView and a plain focus would move a host page.

const stepHeading = "lesson-step"

func (s *Screen) turnToStep() { s.turnTo(stepHeading) }

// turnTo gives the focus to what has taken the place of the pressed button, and shows the step from its top.
func (s *Screen) turnTo(id string) {
	s.afterRender(func() {
		target := app.Window().GetElementByID(id)
		if !target.Truthy() {
			return
		}
		target.Call("focus", map[string]any{"preventScroll": true})
		s.JSValue().Get("lastElementChild").Set("scrollTop", 0)
		s.find(".guide").Set("scrollTop", 0)
		if step := s.find(".current"); step.Truthy() {
			s.bringIntoView(step, 0)
		}
		if above := edge(target, "top"); above < 0 {
			app.Window().Call("scrollBy", 0, above-margin)
		}
	})
}

// reveal shows what a press has added to the step, clear of the buttons that stick below it.
func (s *Screen) reveal(selector string) {
	s.afterRender(func() {
		if added, buttons := s.find(selector), s.find(".step-buttons"); added.Truthy() && buttons.Truthy() {
			s.bringIntoView(added, buttons.Get("offsetHeight").Float())
		}
	})
}

// followResult scrolls the guide to a goal's outcome, or to why a fix failed, when that appears.
// Render must call it: the lab changes up to 60 ms before the render that shows the change, and a scroll that was
// asked for then would find nothing to scroll to.
func (s *Screen) followResult() {
	result := ""
	switch {
	case s.state() == met && !s.busy():
		result = ".outcome"
	case s.state() == working && !s.busy() && s.run.Chosen() != nil && s.run.Failed(s.run.Chosen().ID):
		result = "[data-failed]"
	}
	if result != "" && result != s.shownResult {
		s.reveal(result)
	}
	s.shownResult = result
}

const margin = 8 // pixels

// bringIntoView scrolls the guide until the element's end shows, or its top is at the top.
func (s *Screen) bringIntoView(element app.Value, covered float64) {
	pane := s.find(".guide")
	below := edge(element, "bottom") + covered - edge(pane, "bottom")
	if toTop := edge(element, "top") - edge(pane, "top"); toTop < 0 || below > 0 {
		pane.Call("scrollBy", 0, min(max(below, 0)+margin, toTop-margin))
	}
}

func (s *Screen) afterRender(f func()) { s.ctx.Defer(func(app.Context) { f() }) }

func (s *Screen) find(selector string) app.Value { return s.JSValue().Call("querySelector", selector) }

func edge(element app.Value, side string) float64 {
	return element.Call("getBoundingClientRect").Get(side).Float()
}
