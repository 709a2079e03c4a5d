package e2e

import (
	"fmt"
	"strings"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

const (
	alicePanel = "[data-reader=alice]"
	borisPanel = "[data-reader=boris]"

	replyToAlice  = `{"do":"reply","room":"ticket-17"}`
	aliceOffline  = `{"do":"offline","reader":"alice"}`
	aliceOnline   = `{"do":"online","reader":"alice"}`
	restartBroker = `{"do":"restart"}`
)

func repliesTo(ticket, count int) string {
	return fmt.Sprintf(`{"do":"reply","room":"ticket-%d","count":%d}`, ticket, count)
}

func setTo(settings string) string { return `{"do":"set","settings":{` + settings + `}}` }

// toAlice is an action on Alice, with any more fields.
func toAlice(verb string, fields ...string) string {
	return `{` + strings.Join(append([]string{`"do":"` + verb + `","reader":"alice"`}, fields...), ",") + `}`
}

// playground is the playground's screen.
type playground struct {
	*browsertest.Tab
	t    *testing.T
	site *browsertest.Site
	tap  *wiretap // nil unless it was opened through one
}

func startPlayground(t *testing.T, b browsertest.Browser, o browsertest.Options) playground {
	t.Helper()
	p := playground{t: t, site: browsertest.Serve(t, o), Tab: b.NewTab(t)}
	p.Open(p.site.URL + "/playground")
	p.ready()
	return p
}

func startTappedPlayground(t *testing.T, b browsertest.Browser) playground {
	t.Helper()
	site := browsertest.Serve(t, browsertest.Options{})
	p := playground{t: t, site: site, tap: startWiretap(t, site.URL), Tab: b.NewTab(t)}
	p.Open(p.tap.url + "/playground")
	p.ready()
	return p
}

// run is a subtest on the same page.
func (p playground) run(name string, test func(playground)) {
	p.t.Run(name, func(t *testing.T) {
		p.Tab, p.t = p.For(t), t
		test(p)
	})
}

func (p playground) ready() {
	p.t.Helper()
	p.Wait("[data-lab-status=live]")
	p.alice("connection=open verdict=in-sync")
	p.boris("connection=open verdict=in-sync")
}

// afresh resets the lab to a preset with a quick retry, and with these settings on top.
func (p playground) afresh(preset string, settings ...string) {
	p.t.Helper()
	actions := []string{`{"do":"preset","name":"` + preset + `"}`, setTo(`"retryMs":50`)}
	for _, some := range settings {
		if some != "" {
			actions = append(actions, setTo(some))
		}
	}
	p.resetWith(actions...)
	if p.tap != nil {
		p.tap.forget()
	}
}

func (p playground) resetWith(actions ...string) {
	p.t.Helper()
	p.Do(actions...)
	p.WaitFor(actionsLogged + " > 0")
	p.Do(`{"do":"reset"}`)
	p.WaitFor(`document.querySelector(".log li").innerText.includes("starts afresh") && ` + actionsLogged + ` === 0`)
	p.ready()
}

const actionsLogged = `[...document.querySelectorAll(".log .who")].filter((e) =>
	e.innerText.trim() === "action").length`

// alice waits until her panel has all these data attributes at once, as in "verdict=told resyncs=1".
func (p playground) alice(attributes string) {
	p.t.Helper()
	p.Wait(panelWith(alicePanel, attributes))
}

func (p playground) boris(attributes string) {
	p.t.Helper()
	p.Wait(panelWith(borisPanel, attributes))
}

func panelWith(panel, attributes string) string {
	for attribute := range strings.FieldsSeq(attributes) {
		name, value, _ := strings.Cut(attribute, "=")
		panel += fmt.Sprintf("[data-%s=%q]", name, value)
	}
	return panel
}

// shows waits until Alice's page is in sync with that many replies in a ticket.
func (p playground) shows(ticket, replies int) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`%s[data-verdict=in-sync] [data-room=ticket-%d][data-seq="%d"]`, alicePanel, ticket, replies))
}

// giveCursor has Alice receive that many replies.
func (p playground) giveCursor(replies int) {
	p.t.Helper()
	p.Do(repliesTo(17, replies))
	p.shows(17, replies)
	p.alice(fmt.Sprint("received=", replies))
}

func (p playground) tells(story string) {
	p.t.Helper()
	p.WaitText(".story", story)
}

func (p playground) logs(line string) {
	p.t.Helper()
	p.WaitText(".log li", line)
}

func (p playground) neverLogged(line string) {
	p.t.Helper()
	if strings.Contains(p.Text(".log"), line) {
		p.Fatalf("the log should not say %q", line)
	}
}

func (p playground) press(control string) {
	p.t.Helper()
	p.Click("[data-control=" + control + "]")
}

// recordVerdicts returns a function that lists every verdict that the panel has shown since.
func (p playground) recordVerdicts(panel string) func() string {
	p.t.Helper()
	p.Eval(`((panel) => {
		panel.verdicts = new Set([panel.dataset.verdict]);
		new MutationObserver(() => panel.verdicts.add(panel.dataset.verdict)).observe(panel, {attributes: true});
	})(document.querySelector("`+panel+`"))`, nil)
	return func() (seen string) {
		p.Eval(`[...document.querySelector("`+panel+`").verdicts].join(" ")`, &seen)
		return seen
	}
}
