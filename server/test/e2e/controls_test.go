package e2e

import (
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
	"example.com/sselab/server/test/browsertest"
)

func TestControlsUnderMore(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	if n := p.Count("[data-form], [data-setting]"); n > 0 {
		t.Errorf("the first screen has %d forms and settings", n)
	}
	p.Click("[data-more]")
	p.run("throttle and window take a value", throttleAndWindowTakeAValue)
	p.run("every setting can be changed, and is explained", everySettingHasAControl)
	p.run("every action can be sent, and is explained", everyActionHasAControl)
}

func (p playground) unfold(tab string) {
	p.t.Helper()
	if selected := "[data-tab=" + tab + "][aria-selected=true]"; p.Count(selected) == 0 {
		p.Click("[data-tab=" + tab + "]")
		p.Wait(selected)
	}
	p.Eval(`document.querySelectorAll("details").forEach((group) => group.open = true)`, nil)
}

// tabOf is the side's tab that holds a menu: the usual one, or the assistant's own.
func tabOf(menu protocol.Menu, usual string) string {
	if menu == protocol.MenuDrafts {
		return "assistant"
	}
	return usual
}

func throttleAndWindowTakeAValue(p playground) {
	p.Type("[data-form=throttle] input", "750")
	p.Key("Enter")
	p.WaitText(alicePanel, "750 B/s")
	p.Type("[data-form=shrink] input", "1001")
	p.Key("Enter")
	p.WaitText("[data-notice=problem]", "window")
	p.Type("[data-form=shrink] input", "12")
	p.Click("[data-form=shrink] button")
	p.WaitText(".strip", "window 0/12")
	p.WaitGone("[data-notice=problem]")
	if state := p.State(); state.Reader(protocol.Alice).Link.BytesPerSecond != 750 || state.Settings.Window != 12 {
		p.t.Errorf("the server has %+v", state)
	}
}

func everySettingHasAControl(p playground) {
	for _, setting := range protocol.SettingTable {
		p.unfold(tabOf(setting.Menu, "fixes"))
		row, value := "[data-setting="+setting.Name+"]", "2"
		if setting.Name != "nodes" {
			value = "900"
		}
		if p.Count(row+" input") > 0 {
			p.Type(row+" input", value)
			p.Key("Enter")
		} else {
			value = p.Attr(row+" [aria-pressed=false]", "data-value")
			p.Click(row + " [data-value='" + value + "']")
		}
		p.Until(setting.Name+" is "+value, func() bool { return setting.Get(p.State().Settings) == value })
		if p.Text(row+" .note") == "" {
			p.t.Errorf("%s is not explained", setting.Name)
		}
	}
}

const recordVerbs = `((send) => {
	window.verbs = [];
	WebSocket.prototype.send = function (text) { verbs.push(JSON.parse(text).action?.do); send.call(this, text); };
})(WebSocket.prototype.send)`

func everyActionHasAControl(p playground) {
	p.unfold("faults")
	p.afresh("basic")
	p.Eval(recordVerbs, nil)
	p.Type("[data-form=reply] input", "2")
	p.Type("[data-form=tabs] input", "1")
	playedByTheLab := []string{"inject", "throttle"} // inject comes first, while there is a stream to write into
	for _, form := range widget.FormsIn(protocol.MenuLink) {
		if form != "inject" && form != "online" {
			playedByTheLab = append(playedByTheLab, string(form))
		}
	}
	forms := slices.Concat([]string{"reply", "say", "tabs", "shrink"}, playedByTheLab,
		[]string{"online", "access", "reopen", "crowd", "restart", "reload", "logout"})
	for _, form := range forms {
		help := strings.ToLower(p.Text("[data-form=" + form + "] .note"))
		if help == "" || slices.Contains(playedByTheLab, form) && !strings.Contains(help, "the lab") {
			p.t.Errorf("%s is explained as %q", form, help)
		}
		p.clickAndSee("[data-form=" + form + "] button")
	}
	p.clickAndSee("[data-form=logout] button")
	p.unfold("assistant")
	for _, button := range []string{
		"[data-form=split] button", "[data-form=cut] button", "[data-form=crash] button",
		"[data-control=draft]", "[data-control=stop]",
	} {
		p.Click(button)
	}
	p.unfold("fixes")
	p.clickAndSee("[data-control=preset] [data-value=production]")
	p.press("reset")
	for _, usage := range protocol.Vocabulary {
		p.WaitFor("verbs.includes(" + browsertest.JS(usage.Verb) + ")")
	}
}
