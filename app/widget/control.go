package widget

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// Control names a button or a form that sends actions. It is also its data-control attribute.
// The toolbar's are described below. Any other is a form for the action of its name, made from protocol.Vocabulary.
type Control string

// Place is where a control stands among the others.
type Place uint8

// The places.
const (
	AsForm       Place = iota // below the toolbar
	AsPresets                 // there too, as a choice of presets
	AmongTraffic              // before the choice of a room
	AmongFaults
	AtTheEnd
)

// What one press of a toolbar button does.
const (
	burstReplies = 200
	throttleRate = 2000
	shrunkWindow = 5
)

type description struct {
	name   Control
	place  Place
	action protocol.Action // what a press sends, once it has its room

	// While isOn holds, the button is called undoName and sends undo.
	isOn     func(*audit.State) bool
	undoName string
	undo     protocol.Action
}

var toolbar = []description{
	{name: "reply", place: AmongTraffic, action: protocol.Action{Do: protocol.Reply}},
	{name: "burst", place: AmongTraffic, action: protocol.Action{Do: protocol.Reply, Count: burstReplies}},
	{name: "restart", place: AmongFaults, action: protocol.Action{Do: protocol.Restart}},
	{
		name: "throttle", place: AmongFaults, undoName: "unthrottle",
		action: protocol.Action{Do: protocol.Throttle, Reader: protocol.Alice, BytesPerSecond: throttleRate},
		undo:   protocol.Action{Do: protocol.Throttle, Reader: protocol.Alice},
		isOn:   func(s *audit.State) bool { return s.Reader(protocol.Alice).Link.BytesPerSecond > 0 },
	},
	{
		name: "shrink", place: AmongFaults, undoName: "unshrink",
		action: protocol.SetOne("window", strconv.Itoa(shrunkWindow)),
		undo:   protocol.SetOne("window", strconv.Itoa(protocol.Basic().Window)),
		isOn:   func(s *audit.State) bool { return s.Settings.Window == shrunkWindow },
	},
	{
		name: "offline", place: AmongFaults, undoName: "online",
		action: protocol.Action{Do: protocol.Offline, Reader: protocol.Alice},
		undo:   protocol.Action{Do: protocol.Online, Reader: protocol.Alice},
		isOn:   func(s *audit.State) bool { return s.Reader(protocol.Alice).Link.Offline },
	},
	{name: "reset", place: AtTheEnd, action: protocol.Action{Do: protocol.Reset}},
}

// MainControls are in the toolbar.
var MainControls = mainControls()

// MoreControls are behind More in the playground.
var MoreControls = moreControls()

// Controls lists every control that a lesson or an embed may offer.
var Controls = slices.Concat(MainControls, MoreControls)

func mainControls() (main []Control) {
	for _, d := range toolbar {
		main = append(main, d.name)
	}
	return main
}

func moreControls() (more []Control) {
	for _, u := range protocol.Vocabulary {
		undoes := slices.ContainsFunc(protocol.Vocabulary, func(o protocol.Usage) bool { return o.UndoneBy == u.Verb })
		if c := controlOf(u.Verb); c.Place() == AsForm && !undoes {
			more = append(more, c)
		}
	}
	return append(more, controlOf(protocol.Preset))
}

// controlOf returns the first toolbar button that sends the verb, or else the form of its name.
func controlOf(verb protocol.Verb) Control {
	if i := slices.IndexFunc(toolbar, func(d description) bool { return d.action.Do == verb }); i >= 0 {
		return toolbar[i].name
	}
	return Control(verb)
}

func (c Control) describe() description {
	if i := slices.IndexFunc(toolbar, func(d description) bool { return d.name == c }); i >= 0 {
		return toolbar[i]
	}
	d := description{name: c, action: protocol.Action{Do: protocol.Verb(c)}}
	if d.action.Do == protocol.Preset {
		d.place = AsPresets
	}
	return d
}

// Known says whether a lesson or an embed may offer the control.
func (c Control) Known() bool { return slices.Contains(Controls, c) }

// Place says where the control stands.
func (c Control) Place() Place { return c.describe().place }

// Sends says whether the control can send an action with that verb.
func (c Control) Sends(verb protocol.Verb) bool {
	usage := c.describe().action.Usage()
	return verb != "" && (verb == usage.Verb || verb == usage.UndoneBy)
}

// Changes says whether the control changes the setting of that name.
func (c Control) Changes(setting string) bool {
	changes := c.describe().action.Settings
	return slices.ContainsFunc(changes, func(change protocol.Change) bool { return change.Name == setting })
}

// Press returns what a toolbar button does now, and the name that it goes by.
// A button that has put a fault on takes it off again.
func (c Control) Press(live *audit.State, room protocol.Room) (name string, a protocol.Action) {
	d := c.describe()
	if d.isOn != nil && d.isOn(live) {
		return d.undoName, d.undo
	}
	if d.action.Usage().Takes("room") {
		d.action.Room = room
	}
	return string(c), d.action
}

// FormsIn lists the forms of one of protocol.ActionMenus, from the top.
func FormsIn(menu protocol.Menu) (forms []Control) {
	byRank := func(a, b protocol.Usage) int { return cmp.Compare(a.Rank, b.Rank) }
	for _, u := range slices.SortedStableFunc(slices.Values(protocol.Vocabulary), byRank) {
		if u.Menu == menu {
			forms = append(forms, controlOf(u.Verb))
		}
	}
	return forms
}

// SettingsIn lists the names of the settings in one of protocol.SettingMenus, from the top.
func SettingsIn(menu protocol.Menu) (names []string) {
	byRank := func(a, b protocol.Setting) int { return cmp.Compare(a.Rank, b.Rank) }
	for _, s := range slices.SortedStableFunc(slices.Values(protocol.SettingTable), byRank) {
		if s.Menu == menu {
			names = append(names, s.Name)
		}
	}
	return names
}
