package sim

import (
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/inspect"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/web"
)

// instruments renders the panels for a world's session.
type instruments struct {
	w     *World
	view  kit.View
	blind bool
}

func (w *World) instruments(lang i18n.Lang, blind bool) instruments {
	catalog, err := web.Catalog(lang)
	if err != nil {
		w.T.Fatal(err)
	}
	return instruments{w, kit.View{Env: &kit.Env{Catalog: catalog, Boot: &bootstrap.Data{}, Lab: w.Session}}, blind}
}

func (in instruments) wire() string {
	return app.HTMLString(&inspect.Wire{View: in.view, Blind: in.blind})
}

func (in instruments) sequence() string {
	return app.HTMLString(&inspect.Sequence{View: in.view, Blind: in.blind})
}

func (in instruments) subscribers() string {
	return app.HTMLString(&inspect.Subscribers{View: in.view, Blind: in.blind})
}

var (
	markup   = regexp.MustCompile(`<[^>]*>`)
	unfilled = regexp.MustCompile(i18n.Missing + `[^⟧]*|\{\w+[|}]`)
)

// visible is a panel's text with no white space, which prerendering adds freely.
func visible(panel string) string {
	return strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(panel, ""))), "")
}

func (in instruments) wantInOrder(panel string, texts ...string) {
	in.w.T.Helper()
	rest := visible(panel)
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, visible(text)); !found {
			in.w.T.Fatalf("%q is missing or out of order in\n%s", text, visible(panel))
		}
	}
}

const bufferingProxy = `{"do":"proxy","reader":"alice","bufferBytes":300}`

func TestSequenceTellsWhatHappened(t *testing.T) {
	for name, c := range map[string]struct {
		settings protocol.Settings
		actions  []string
		want     []string
	}{
		"an outage": {protocol.Basic(), []string{reply, offline, replies(17, 2), online}, []string{
			"GET /tickets", "new EventSource", "Browser to server: GET /events, no cursor", "publishes 1",
			"Server to browser: notification 1", "Link: goes offline",
			"Link to browser: ✕ the outage", "waits 3 s", "Browser to link: GET /events · Last-Event-ID: 1",
			"holds the request",
			"Link to server", "200 text/event-stream", "replays 2–3", "notifications 2 … 3", "GET /tickets/ticket-17",
		}},
		"a restart": {protocol.Basic(), []string{replies(17, 3), restart}, []string{
			"Server to browser: ✕ the restart", "Last-Event-ID: 3", "the counter is at 0, behind the cursor",
			"Server to browser: : open · resync",
		}},
		"a refusal": {protocol.Basic(), []string{refuse},
			[]string{"Browser to link: GET", "Link to browser: 502", "closed for good"}},
		"a blackhole": {protocol.Production(), []string{blackhole, reply}, []string{
			"blackholes any stream", "Server to link: swallowed: notification", "too long a silence", "new EventSource",
			"GET /events?lastEventId=", "replays 1",
		}},
		"a proxy": {protocol.Basic(), []string{bufferingProxy, reply, replies(17, 2)}, []string{
			"Server to link: held by the proxy: notification 1", "Server to browser: notifications 1 … 3",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			Run(t, Options{Config: on(c.settings).Config}, func(w *World) {
				for _, action := range c.actions {
					w.Send(action)
					w.Pass(5 * time.Second)
				}
				w.Settle()
				in := w.instruments(i18n.English, false)
				in.wantInOrder(in.sequence(), c.want...)
			})
		})
	}
}

// A slow control socket logs the page's steps long after the server's.
func TestSequencePutsCausesFirst(t *testing.T) {
	for seed := range uint64(20) {
		Run(t, Options{Seed: seed, MaxLag: 400 * time.Millisecond}, func(w *World) {
			w.Do(set(`"retryMs":1`), drop, reply, drop, reply, drop)
			in := w.instruments(i18n.English, false)
			again := []string{"the lab ends the response", "then reconnects", "GET /events", "200"}
			in.wantInOrder(in.sequence(),
				slices.Concat([]string{"GET /tickets", "new EventSource", "GET /events"}, again, again, again)...)
		})
	}
}

func TestSequenceKeepsKeepalivesApartFromNotifications(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		w.Do(reply)
		w.Pass(50 * time.Second)
		in := w.instruments(i18n.English, false)
		in.wantInOrder(in.sequence(), "notification 1", "GET /tickets/ticket-17", ": keepalive ×3")
	})
}

func TestWireShowsHeldBytesOnce(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		in := w.instruments(i18n.English, false)
		w.Do(bufferingProxy, reply)
		in.wantInOrder(in.wire(), `: open\n`, "held by the proxy", `id: 1\n`)
		w.Do(replies(17, 2))
		in.wantInOrder(in.wire(), `: open\n`, "released by the proxy", `id: 1\n`, `id: 3\n`)
		if text := visible(in.wire()); strings.Count(text, `id:1\n`) != 1 || strings.Contains(text, "held") {
			w.T.Errorf("released bytes are also shown as held:\n%s", text)
		}
	})
}

func TestABurstTakesFewRows(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		in := w.instruments(i18n.English, false)
		w.Do(replies(17, 1000))
		in.wantInOrder(in.wire(), "earlier lines", `id: 1000\n`)
		in.wantInOrder(in.sequence(), "publishes 1–1000", "notifications 1 … 1000")
		if rows := strings.Count(in.sequence(), "<li"); rows > 12 {
			w.T.Errorf("the sequence has %d rows", rows)
		}
		w.Do(set(`"cleanup":false,"retryMs":50`))
		for range 60 {
			w.Do(drop, reply)
		}
		w.Do(replies(17, 1000))
		in.wantInOrder(in.subscribers(), "Subscribers 62", "Never freed 60", "Timers 62", "And 38 more")
		for name, panel := range map[string]string{"wire": in.wire(), "sequence": in.sequence(),
			"subscribers": in.subscribers()} {
			if elements := strings.Count(panel, "</"); elements > 300 {
				w.T.Errorf("%s has %d elements", name, elements)
			}
		}
	})
}

var faultWords = regexp.MustCompile(`(?i)blackhole|swallow|proxy|offline|outage|gateway|inject|slows|holdsa?re|` +
	`holdsthe|linkto|tolink|link:|thelink|deadconn`)

// After each action of a random run the panels are fully worded, and blind ones name no fault.
func TestInstrumentsInRandomRuns(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 2))
			actions := append(RandomActions(random, 12),
				protocol.Action{Do: protocol.Proxy, Reader: protocol.Alice, BufferBytes: 400, IdleTimeoutMs: 2000},
				protocol.Action{Do: protocol.Inject, Reader: protocol.Alice, Text: "data: a\r\ndata"},
				protocol.Action{Do: protocol.Access, Reader: protocol.Alice, Room: protocol.Rooms[1]},
				protocol.Action{Do: protocol.Reload, Reader: protocol.Alice},
				protocol.Action{Do: protocol.Tabs, Reader: protocol.Alice, Count: 1},
				protocol.Action{Do: protocol.Logout, Reader: protocol.Alice},
			)
			random.Shuffle(len(actions)-1, func(i, j int) { actions[i], actions[j] = actions[j], actions[i] })
			Run(t, on([]protocol.Settings{protocol.Basic(), protocol.Production()}[seed%2]), func(w *World) {
				open, blind := w.instruments(web.Langs()[seed/2%2], false), w.instruments(i18n.English, true)
				for _, a := range actions {
					data, _ := json.Marshal(a)
					// with no stream open, some are refused
					_ = w.Await(func(done func(error)) { w.Session.Do(a, done) })
					w.Pass([]time.Duration{50 * time.Millisecond, 4 * time.Second, 25 * time.Second}[random.IntN(3)])
					if found := unfilled.FindString(open.wire() + open.sequence() + open.subscribers()); found != "" {
						w.T.Fatalf("after %s a panel says %q", data, found)
					}
					text := visible(blind.wire() + blind.sequence() + blind.subscribers())
					if found := faultWords.FindString(text); found != "" {
						w.T.Fatalf("after %s a blind panel says %q:\n%s", data, found, text)
					}
				}
			})
		})
	}
}

// A kept draft is sent again in no time, so its request and its end bear one time.
func TestSequencePutsEachPauseBetweenTwoRequestsForADraft(t *testing.T) {
	for _, lag := range []time.Duration{0, 400 * time.Millisecond} {
		o := weakened("draftClient=two-step draftIds=false onDone=stay afterDone=empty retryMs=100")
		o.MaxLag = lag
		Run(t, o, func(w *World) {
			w.Do(askDraft)
			w.Pass(2 * time.Second)
			in := w.instruments(i18n.English, false)
			drawn := visible(app.HTMLString(&inspect.Sequence{View: in.view, AnswersOnly: true}))
			rounds := strings.Split(drawn, visible("GET /drafts"))
			for i, round := range rounds[1:4] {
				if strings.Count(round, visible("then reconnects")) != 1 {
					t.Errorf("with a lag of %v, round %d is drawn as %s", lag, i, round)
				}
			}
		})
	}
}
