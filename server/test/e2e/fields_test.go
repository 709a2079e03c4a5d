package e2e

import (
	"fmt"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

func TestFieldsKeepWhatWasTypedAndShowWhatIsTrue(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	p.run("a refused setting leaves its field", refusedSettingLeavesItsField)
	p.run("a fault's value outlives a change of tab", faultValuesOutliveTheTab)
	p.run("each room keeps its own draft", eachRoomKeepsItsDraft)
	p.run("a message sent while paused returns to live", sendingReturnsToLive)
	p.run("a refused message returns to its field", refusedMessageReturns)
}

func (p playground) fieldHolds(selector, value string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf(`document.querySelector(%s)?.value === %s`, browsertest.JS(selector), browsertest.JS(value)))
}

func (p playground) openChat(ticket int) {
	p.t.Helper()
	p.Click(fmt.Sprintf("%s [data-room=ticket-%d]", alicePanel, ticket))
	p.WaitText(".chat .note", fmt.Sprintf("#%d", ticket))
}

func refusedSettingLeavesItsField(p playground) {
	const window = "[data-setting=window] input"
	p.unfold("fixes")
	for _, value := range []string{"5000", "-1", "5.5"} {
		p.Type(window, value)
		p.Key("Enter")
		p.WaitText("[data-notice=problem]", "“"+value+"”")
		p.fieldHolds(window, "100")
	}
}

func faultValuesOutliveTheTab(p playground) {
	const rate, text = "[data-form=throttle] input", "[data-form=inject] textarea"
	p.unfold("faults")
	p.Type(rate, "750")
	p.Type(text, "data: mine")
	p.Click("[data-tab=guide]")
	p.WaitGone(rate)
	p.Click("[data-tab=faults]")
	p.fieldHolds(rate, "750")
	p.fieldHolds(text, "data: mine")
	p.Wait("[data-group=rights][open]")
}

func eachRoomKeepsItsDraft(p playground) {
	p.openChat(17)
	p.Type(".chat input", "for seventeen")
	p.openChat(21)
	p.fieldHolds(".chat input", "")
	p.openChat(17)
	p.fieldHolds(".chat input", "for seventeen")
}

func sendingReturnsToLive(p playground) {
	p.Click("[data-time=back]")
	p.Wait(".timebar[data-paused=true]")
	p.Type(".chat input", "now")
	p.Key("Enter")
	p.Wait(".timebar[data-paused=false]")
	p.WaitText(".chat li", "seq 1 Alice now")
	p.logs("write in #17 as Alice") // it is an action, so the experiment has it
	p.fieldHolds(".chat input", "")
}

func refusedMessageReturns(p playground) {
	p.Do(toAlice("logout"))
	p.WaitText(".chat .note", "session has ended")
	p.Type(".chat input", "too late")
	p.Key("Enter")
	p.WaitText("[data-notice=problem]", "Sign Alice in")
	p.fieldHolds(".chat input", "too late")
}
