// Package widget names the controls and panels of the lab's screen, for lessons and embeds to choose from.
package widget

import "slices"

// Panel names something to look at.
type Panel string

// The panels.
const (
	Strip       Panel = "strip"
	Story       Panel = "story" // the sentence on what just happened
	AlicePage   Panel = "alice"
	BorisPage   Panel = "boris"
	Audit       Panel = "audit" // verdicts, the server's values and findings, wherever they show
	Log         Panel = "log"
	Wire        Panel = "wire"
	Sequence    Panel = "sequence"
	Subscribers Panel = "subscribers"
	Time        Panel = "time"
	Assistant   Panel = "assistant" // a streamed answer beside what the server wrote
)

// Panels lists every panel.
var Panels = []Panel{Strip, Story, AlicePage, BorisPage, Audit, Log, Wire, Sequence, Subscribers, Time, Assistant}

// Show is a choice of controls, settings and panels. Of the tabbed panels, the first one listed starts open.
type Show struct {
	Controls []Control `json:"controls,omitempty"`
	Settings []string  `json:"settings,omitempty"` // by protocol.Setting.Name
	Panels   []Panel   `json:"panels,omitempty"`
}

// Has says whether the panel is shown.
func (s Show) Has(p Panel) bool { return slices.Contains(s.Panels, p) }

// AnswersOnly says that the assistant is shown with nothing that draws notifications,
// so that the other panels may leave those out.
func (s Show) AnswersOnly() bool {
	return s.Has(Assistant) && !s.Has(AlicePage) && !s.Has(BorisPage) && !s.Has(Strip)
}

// Offers says whether the control is shown.
func (s Show) Offers(c Control) bool { return slices.Contains(s.Controls, c) }

// Known says whether there is such a panel.
func (p Panel) Known() bool { return slices.Contains(Panels, p) }
