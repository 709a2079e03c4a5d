package examplestest

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"example.com/sselab/server/internal/examples"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// An hour keeps the watchdog from curing a failure that something else should.
const noHeartbeat = "3600000"

// visit is Alice on the example page, behind a network that can fail.
type visit struct {
	*browsertest.Tab
	server  *Server
	network *network
	seq     map[string]int // what the server has stored
}

func newVisit(t *testing.T, browser browsertest.Browser, language Language, heartbeatMs string) *visit {
	files := examples.Complete()
	files["index.html"] = strings.Replace(files["index.html"], "15_000", heartbeatMs, 1)
	s := Prepare(t, language, files)
	s.Env = []string{"HEARTBEAT_MS=" + heartbeatMs, quickTokens}
	s.Start()
	v := &visit{server: s, network: newNetwork(t, s), seq: map[string]int{"ticket-17": 0, "ticket-21": 0}}
	v.Tab = browser.NewTab(t)
	v.Open(v.network.URL)
	v.Click(`[formaction$=alice]`)
	v.waitRight(v.Tab)
	return v
}

func (v *visit) reply(room string, count int) {
	v.server.Post("/tickets/"+room+"/replies?count="+strconv.Itoa(count), "Hello")
	v.seq[room] += count
}

func (v *visit) waitRight(tabs ...*browsertest.Tab) {
	for _, tab := range tabs {
		for room, seq := range v.seq {
			tab.Wait(fmt.Sprintf(`#%s[data-seq="%d"]`, room, seq))
		}
	}
}

func (v *visit) waitStreams(want int) {
	v.Until(fmt.Sprintf("%d open streams", want), func() bool {
		open, _ := v.network.counts()
		return open == want
	})
}

func (v *visit) waitClosed(what string, signal <-chan struct{}) {
	v.Until(what, func() bool {
		select {
		case <-signal:
			return true
		default:
			return false
		}
	})
}

// In each failure ticket-21 changes first and only once, so that no later notification can hide its loss.
var failures = []struct {
	name  string
	cause func(v *visit)
}{
	{"a cut", func(v *visit) {
		defer v.network.away()()
		v.reply("ticket-21", 1)
	}},
	{"a long absence", func(v *visit) {
		defer v.network.away()()
		v.reply("ticket-21", 1)
		v.reply("ticket-17", 150)
	}},
	{"a stalled reader", func(v *visit) {
		defer v.network.stall()()
		v.server.overflow(func() {})
		v.reply("ticket-21", 1)
		v.reply("ticket-17", 150)
	}},
	{"a burst of 1,000", func(v *visit) {
		v.Click(`#reply [value="1000"]`)
		v.seq["ticket-17"] += 1000
	}},
	{"a 502 and a 204", func(v *visit) {
		v.network.next("/events", refuseWith(http.StatusBadGateway), refuseWith(http.StatusNoContent))
		v.network.next("/tickets", neverAnswer) // the page's question about its session
		defer v.network.away()()
		v.reply("ticket-21", 1)
	}},
	{"a failed reread", func(v *visit) {
		v.network.next("/tickets/ticket-21", refuseWith(http.StatusServiceUnavailable))
		v.reply("ticket-21", 1)
	}},
	{"a restart of the process", func(v *visit) {
		v.Open(v.server.URL) // with no proxy, the browser meets a reset and a refused connection
		v.waitRight(v.Tab)
		address := v.server.URL
		v.server.Kill()
		v.server.URL = "" // on another port the page cannot hear of this reply
		v.server.Start()
		v.reply("ticket-21", 1)
		v.server.Kill()
		v.server.URL = address
		v.server.Start()
	}},
}

func TestThePageEndsUpRight(t *testing.T) {
	t.Parallel()
	type pair struct {
		browser  browsertest.Browser
		language Language
	}
	pairs := []pair{{browsertest.Chromium, Node}, {browsertest.Chromium, Go}, {browsertest.Firefox, Node}}
	for _, c := range require.Sample(2, pairs...) {
		t.Run(c.browser.Name+"/"+string(c.language), func(t *testing.T) {
			t.Parallel()
			v := newVisit(t, c.browser, c.language, noHeartbeat)
			v.readsAnswers(t)
			for _, failure := range failures {
				t.Log("after", failure.name)
				failure.cause(v)
				v.waitRight(v.Tab)
			}
			v.Click("#sign-out button")
			v.Click(`[formaction$=boris]`)
			v.Wait("#ticket-42:only-child")
		})
	}
}

func TestThePageLeavesADeadStreamAndAnAttemptThatHangs(t *testing.T) {
	t.Parallel()
	v := newVisit(t, browsertest.Chromium, Node, "500")
	v.network.next("/events", neverAnswer)
	v.network.stall()
	v.reply("ticket-21", 1)
	v.waitRight(v.Tab)
	v.waitStreams(1)
}

func TestThePageIgnoresAnAnswerThatWasOvertaken(t *testing.T) {
	t.Parallel()
	v := newVisit(t, browsertest.Chromium, Node, noHeartbeat)
	v.Eval(`(() => {
		const json = Response.prototype.json;
		window.bodiesRead = 0;
		Response.prototype.json = function () {
			return json.call(this).finally(() => setTimeout(() => bodiesRead++));
		};
	})()`, nil)
	acted, release := make(chan struct{}), make(chan struct{})
	v.network.next("/tickets/ticket-21", v.network.answerLate(acted, release))
	v.reply("ticket-21", 1)
	v.waitClosed("the first reread", acted)
	v.reply("ticket-21", 1)
	v.waitRight(v.Tab)
	close(release)
	v.WaitFor("bodiesRead == 2")
	if seq := v.Attr("#ticket-21", "data-seq"); seq != "2" {
		t.Errorf("the page went back to seq %s", seq)
	}
}

func TestAReplyWhoseAnswerIsLostIsStoredOnce(t *testing.T) {
	t.Parallel()
	v := newVisit(t, browsertest.Chromium, Node, noHeartbeat)
	const path = "/tickets/ticket-17/replies"
	acted := make(chan struct{})
	v.network.next(path, v.network.answerLate(acted, nil), refuseWith(http.StatusBadGateway))
	v.Eval(`import('/send.js').then((send) => send.sendReply('`+path+`', '<b>Hello</b>', 2000))`, nil)
	v.waitClosed("the first try", acted)
	v.WaitText("#ticket-17", "<b>Hello</b>")
	if seq := v.server.storedIn17(); seq != 1 {
		t.Errorf("the server stored %d replies", seq)
	}
}

func TestTabsShareOneStream(t *testing.T) {
	t.Parallel()
	v := newVisit(t, browsertest.Chromium, Node, noHeartbeat)
	v.Open("about:blank")
	v.waitStreams(0)
	_, before := v.network.counts()
	tabs := []*browsertest.Tab{v.NewSibling(), v.NewSibling(), v.NewSibling()}
	for _, tab := range tabs {
		tab.Open(v.network.URL + "/?shared")
		v.waitRight(tab)
	}
	if _, attempts := v.network.counts(); attempts != before+1 {
		t.Errorf("three tabs asked for %d streams", attempts-before)
	}

	t.Log("after a 502 and a resync")
	v.network.next("/events", refuseWith(http.StatusBadGateway))
	back := v.network.away()
	v.reply("ticket-21", 1)
	v.reply("ticket-17", 150)
	back()
	v.waitRight(tabs...)

	t.Log("after the leader closes without its last notification")
	v.network.stall()
	v.reply("ticket-21", 1)
	tabs[0].Close()
	v.waitRight(tabs[1:]...)
	v.waitStreams(1)

	t.Log("after the session ends")
	tabs[1].Eval(`fetch('/logout', {method: 'POST'}).then(() => 0)`, nil)
	for _, tab := range tabs[1:] {
		tab.Wait("#sign-in:not([hidden])")
	}
	v.waitStreams(0)
}

func TestTheStarterPageShowsALiveReplyAndAnAnswer(t *testing.T) {
	t.Parallel()
	s := Prepare(t, Node, examples.Starter())
	s.Env = []string{quickTokens}
	s.Start()
	tab := browsertest.Chromium.NewTab(t)
	tab.Open(s.URL)
	tab.Click(`[formaction$=alice]`)
	tab.Wait(`#ticket-17[data-seq="0"]`)
	tab.Until("a reply shows", func() bool { // it loses those that come before its stream opens
		s.Post("/tickets/ticket-17/replies", "Hello")
		return strings.Contains(tab.Text("#ticket-17"), "Hello")
	})
	tab.Click(askButton)
	tab.WaitText("#answer[data-state=complete]", "Have a good day")
}
