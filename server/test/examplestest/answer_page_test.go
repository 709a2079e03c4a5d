package examplestest

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

const askButton = "#ask button:not(#stop)"

// draft is an answer as the server has written it, taken on its way to the page.
type draft struct{ path, text string }

// spoilNextAnswer waits for the whole of the next answer, and has send pass it on. It tells of it on the channel.
func (v *visit) spoilNextAnswer(send func(w http.ResponseWriter, body []byte)) <-chan draft {
	written := make(chan draft, 1)
	v.network.next("/drafts", func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		v.network.pass(answer, r)
		path := answer.Header().Get("Location")
		text, _ := v.server.open(path, "Authorization: "+r.Header.Get("Authorization")).text()
		written <- draft{path, text}
		maps.Copy(w.Header(), answer.Header())
		send(w, answer.Body.Bytes())
	})
	return written
}

func (v *visit) waitAnswer(state, text string) {
	v.WaitFor(fmt.Sprintf(`document.querySelector("#answer[data-state=%s]")?.textContent === %s`,
		state, browsertest.JS(text)))
}

// upTo returns a body as far as the end of a piece of it.
func upTo(body []byte, piece string) []byte {
	return body[:bytes.Index(body, []byte(piece))+len(piece)]
}

var spoiledAnswers = []struct {
	name string
	send func(w http.ResponseWriter, body []byte)
}{
	{"a clean cut", func(w http.ResponseWriter, body []byte) { _, _ = w.Write(upTo(body, " looked\"}\n\n")) }},
	{"a reset inside an event", func(w http.ResponseWriter, body []byte) {
		_, _ = w.Write(upTo(body, ` looked"}`+"\n"))
		_ = http.NewResponseController(w).Flush()
		panic(http.ErrAbortHandler)
	}},
}

// readsAnswers is a part of TestThePageEndsUpRight. A second POST would bring another text.
func (v *visit) readsAnswers(t *testing.T) {
	for _, spoiled := range spoiledAnswers {
		t.Log("an answer after", spoiled.name)
		sent := make(chan struct{})
		written := v.spoilNextAnswer(func(w http.ResponseWriter, body []byte) {
			// A browser may drop bytes that come together with a reset, so the page first shows some.
			head := upTo(body, "\"We\"}\n\n")
			_, _ = w.Write(head)
			_ = http.NewResponseController(w).Flush()
			<-sent
			spoiled.send(w, body[len(head):])
		})
		v.Click(askButton)
		v.WaitText("#answer[data-state=reading]", "We")
		answer := <-written
		v.network.next(answer.path, refuseWith(http.StatusBadGateway))
		close(sent)
		v.waitAnswer("complete", answer.text)
	}
}

func TestThePageReadsStopsAndGivesUpOnAnswers(t *testing.T) {
	t.Parallel()
	v := newVisit(t, browsertest.Chromium, Node, noHeartbeat)

	t.Log("with every line ending, a byte at a time")
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		v.Eval(`(() => {
			const real = fetch;
			fetch = async (...request) => {
				fetch = real;
				const body = (await (await real(...request)).text()).replaceAll('\n', `+browsertest.JS(ending)+`);
				const bytes = [...new TextEncoder().encode(body)];
				return new Response(new ReadableStream({
					pull: (to) => bytes.length ? to.enqueue(Uint8Array.of(bytes.shift())) : to.close(),
				}));
			};
		})()`, nil)
		written := v.spoilNextAnswer(func(w http.ResponseWriter, body []byte) { _, _ = w.Write(body) })
		v.Click(askButton)
		answer := <-written
		v.network.next(answer.path, neverAnswer) // a resume must not make up for the parser
		v.waitAnswer("complete", answer.text)
	}

	t.Log("with EventSource")
	var watched struct {
		Text, State string
		Closed      bool
	}
	v.Eval(`import('/watch.js').then(async ({ createAnswer, watchAnswer }) => {
		const [id, close] = [await createAnswer('ticket-17'), EventSource.prototype.close];
		let [text, closed] = ['', false];
		EventSource.prototype.close = function () { closed = true; close.call(this); };
		const state = await new Promise((resolve) => watchAnswer(id, (token) => { text += token; }, resolve));
		return { text, state, closed };
	})`, &watched)
	if watched.Text != firstAnswer || watched.State != "complete" || !watched.Closed {
		t.Errorf("watch.js got %+v", watched)
	}

	t.Log("an error after the 200")
	v.server.restartWith("FAIL_AFTER=3")
	v.Click(askButton)
	v.waitAnswer("incomplete", "Hello!\n\nWe")
	v.Eval(`import('/watch.js').then(async ({ createAnswer, watchAnswer }) => {
		const id = await createAnswer('ticket-17');
		return new Promise((resolve) => watchAnswer(id, () => {}, resolve));
	})`, &watched.State)
	if watched.State != "incomplete" {
		t.Errorf("watch.js calls it %s", watched.State)
	}

	t.Log("Stop, before the id has come")
	v.server.restartWith(noTokens)
	stopped, tokens := make(chan struct{}), make(chan string, 1)
	v.network.next("/drafts", func(w http.ResponseWriter, r *http.Request) {
		<-stopped
		defer func() { tokens <- w.Header().Get("Location") + " " + r.Header.Get("Authorization") }()
		v.network.pass(w, r) // it panics when the page hangs up
	})
	v.Click(askButton)
	v.Click("#stop")
	v.waitAnswer("stopped", "")
	close(stopped)
	path, bearer, _ := strings.Cut(<-tokens, " ")
	if _, last := v.server.open(path, "Authorization: "+bearer).text(); last.name != "cancelled" {
		t.Errorf("the draft ended with %q", last)
	}
}

func TestTheCounterSkipsEventsThatComeTwice(t *testing.T) {
	t.Parallel()
	v := newVisit(t, browsertest.Chromium, Node, noHeartbeat)
	start := v.server.open("/events", asAlice).want("cursor").id
	// count reads the replay from the same old cursor each time, up to the server's greeting.
	count := func() (counts map[string]int) {
		v.Eval(`import('/counter.js').then(({ countReplies }) => new Promise((resolve) => {
			const source = new EventSource('/events?lastEventId=`+start+`');
			window.counts ??= {};
			countReplies(source, (room, count) => { counts[room] = count; });
			source.addEventListener('cursor', () => resolve(source.close() ?? counts));
		}))`, &counts)
		return counts
	}
	v.reply("ticket-17", 9)
	count()
	v.reply("ticket-17", 2)
	v.reply("ticket-21", 1)
	if counts := count(); !maps.Equal(counts, v.seq) {
		t.Errorf("it counted %v of %v", counts, v.seq)
	}
}
