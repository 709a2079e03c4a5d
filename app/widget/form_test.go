package widget

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// The playground has the menu of drafts under the assistant's own tab.
var (
	actionMenus  = append(slices.Clone(protocol.ActionMenus), protocol.MenuDrafts)
	settingMenus = append(slices.Clone(protocol.SettingMenus), protocol.MenuDrafts)
)

func untouched(c Control) Form {
	return Form{c, protocol.Boris, func(f protocol.Field) string { return f.Initial }}
}

func TestEveryFormSendsItsActionAsItOpens(t *testing.T) {
	for _, menu := range actionMenus {
		for _, c := range FormsIn(menu) {
			if a, err := untouched(c).Action(&audit.State{}); err != nil || !c.Sends(a.Do) {
				t.Errorf("%s sends %+v, %v", c, a, err)
			}
		}
	}
}

func TestEveryActionAndSettingIsWithinALearnersReach(t *testing.T) {
	for _, u := range protocol.Vocabulary {
		if !slices.ContainsFunc(Controls, func(c Control) bool { return c.Sends(u.Verb) }) {
			t.Errorf("no control sends %s", u.Verb)
		}
		if controlOf(u.Verb).Place() == AsForm && Control(u.Verb).Known() &&
			!slices.Contains(actionMenus, u.Menu) {
			t.Errorf("%s is in no menu", u.Verb)
		}
	}
	for _, s := range protocol.SettingTable {
		if !slices.Contains(settingMenus, s.Menu) {
			t.Errorf("%s is in no menu", s.Name)
		}
	}
}

func TestAFormUndoesWhatIsInForce(t *testing.T) {
	signedOutWithNoRooms := &audit.State{Ready: true}
	for c, want := range map[Control]string{
		"logout": `{"do":"login","reader":"boris"}`,
		"access": `{"do":"access","reader":"boris","room":"ticket-21","allow":true}`,
		"shrink": `{"do":"set","settings":{"window":5}}`,
	} {
		a, err := untouched(c).Action(signedOutWithNoRooms)
		if got, _ := json.Marshal(a); err != nil || string(got) != want {
			t.Errorf("%s sends %s, %v", c, got, err)
		}
	}
}

func TestAFormNamesTheInputThatIsNoNumber(t *testing.T) {
	form := Form{"delay", protocol.Alice, func(protocol.Field) string { return "" }}
	if _, err := form.Action(&audit.State{}); !errors.Is(err, NotANumber{"ms"}) {
		t.Errorf("got %v", err)
	}
}
