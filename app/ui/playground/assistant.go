package playground

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
	"example.com/sselab/app/widget"
)

// assistantTab also changes what the lab shows: streamed answers, in place of notifications.
const assistantTab = "assistant"

var (
	notificationPanels = slices.DeleteFunc(slices.Clone(widget.Panels), func(p widget.Panel) bool {
		return p == widget.Assistant
	})
	assistantPanels = []widget.Panel{
		widget.Assistant, widget.Story, widget.Audit, widget.Log, widget.Wire, widget.Sequence, widget.Time,
	}
)

// followScript turns to the assistant when a share link, a rerun or the return after a reload asks for a draft.
// It does so once, so that the learner may turn away.
func (s *Screen) followScript() {
	asked := s.playing() && s.Lab.Live().Reader(protocol.Alice).Counts.Drafts.Asks > 0
	if asked && !s.playedDraft {
		s.side.tab = assistantTab
	}
	s.playedDraft = asked
}

func (s *Screen) assistantButtons(next widget.Control) app.UI {
	button := func(a protocol.Action) app.UI {
		name := string(a.Do)
		b := kit.Button(s.T("control."+name), name, func() { s.Do(a) }).DataSet("control", name).
			Title(s.T("help." + name))
		if name == string(next) {
			b.DataSet("next", "true")
		}
		return b
	}
	return app.Div().Class("row buttons").Body(
		button(protocol.Action{Do: protocol.Draft, Reader: protocol.Alice, Room: protocol.Ticket17}),
		button(protocol.Action{Do: protocol.Stop, Reader: protocol.Alice}),
		&labview.Controls{View: s.View, Names: []widget.Control{"offline"}, More: s.moreButton},
	)
}

func (s *side) assistant(v kit.View) app.UI {
	faults := slices.DeleteFunc(widget.FormsIn(protocol.MenuDrafts), func(c widget.Control) bool {
		return c.Sends(protocol.Draft) || c.Sends(protocol.Stop) // the toolbar has these
	})
	return app.Div().Body(
		app.P().Body(kit.Prose(v.T("side.assistant.intro"))...),
		labview.Presets(v),
		s.folded(v, "draft-faults", kit.Each(faults, func(name widget.Control) app.UI {
			return &labview.Form{View: v, Name: name, Reader: protocol.Alice}
		})...),
		s.folded(v, "draft-fixes", labview.Settings(v, widget.SettingsIn(protocol.MenuDrafts))),
		app.P().Body(app.A().Class("lone-link").Href(v.Href("/lessons/post-stream")).
			Text(v.T("side.assistant.course"))),
	)
}
