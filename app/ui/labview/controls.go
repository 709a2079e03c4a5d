// Package labview shows a lab, and offers its controls.
// A screen puts Notices and Panels into an element of class "lab".
package labview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/guide"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/widget"
)

// Controls are buttons, and small forms for the faults that take values.
type Controls struct {
	app.Compo
	kit.View
	Names []widget.Control
	Next  widget.Control // the button to point at, or guide.RoomChoice
	More  func() app.UI  // stands before Reset
}

// roomDraft names the choice of the room to reply in.
const roomDraft = "controls.room"

// ChosenRoom is the room in which Reply and Burst reply.
func ChosenRoom(env *kit.Env) protocol.Room {
	return protocol.Room(env.Drafts.Get(roomDraft, string(protocol.Ticket17)))
}

// Render implements app.Composer.
func (c *Controls) Render() app.UI {
	var traffic, faults, forms []app.UI
	reset := app.Text("")
	for _, name := range c.Names {
		switch name.Place() {
		case widget.AtTheEnd:
			reset = c.button(name).Class("push")
		case widget.AmongTraffic:
			traffic = append(traffic, c.button(name))
		case widget.AmongFaults:
			faults = append(faults, c.button(name))
		case widget.AsPresets:
			forms = append(forms, Presets(c.View))
		case widget.AsForm:
			forms = append(forms, &Form{View: c.View, Name: name, Reader: protocol.Alice})
		}
	}
	if len(traffic) > 0 {
		traffic = append(traffic, c.roomChoice())
	}
	return app.Div().Class("controls").Role("group").Aria("label", c.T("controls.label")).Body(
		app.Div().Class("row buttons").Hidden(len(forms) == len(c.Names) && c.More == nil).
			Body(slices.Concat(traffic, faults, []app.UI{kit.When(c.More != nil, c.More), reset})...),
		app.Div().Class("forms").Hidden(len(forms) == 0).Body(forms...),
	)
}

func (c *Controls) roomChoice() app.UI {
	choose := func(room string) { c.Drafts.Set(roomDraft, room) }
	choice := kit.Select(roomOptions(), string(ChosenRoom(c.Env)), "room", choose).
		Class("room").Aria("label", c.T("controls.room")).Title(c.T("controls.room")).Disabled(app.IsServer)
	if c.Next == guide.RoomChoice {
		choice.Class("button").DataSet("next", "true")
	}
	return choice
}

func roomOptions() []kit.Option {
	options := make([]kit.Option, len(protocol.Rooms))
	for i, room := range protocol.Rooms {
		options[i] = kit.Option{Value: string(room), Label: kit.RoomNumber(room)}
	}
	return options
}

func (c *Controls) button(name widget.Control) app.HTMLButton {
	key, _ := name.Press(c.Lab.Live(), ChosenRoom(c.Env))
	button := kit.Button(c.About(protocol.Alice, "control."+key), string(name), func() {
		_, action := name.Press(c.Lab.Live(), ChosenRoom(c.Env))
		c.Do(action)
	}).DataSet("control", name).Title(c.About(protocol.Alice, "help."+key)).Disabled(app.IsServer)
	if key != string(name) {
		button.Class("undo")
	}
	if name == c.Next {
		button.DataSet("next", "true")
	}
	return button
}
