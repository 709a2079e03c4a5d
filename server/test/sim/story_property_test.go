package sim

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
	"example.com/sselab/app/widget"
	"example.com/sselab/server/test/require"
)

// witness answers questions about one reader's streams from the recorded attempts, with no help from the narrator.
type witness struct {
	state  *audit.State
	reader protocol.Reader // empty for a sentence about the whole lab
	// What was there just before the last action.
	wasLive    map[int]bool
	lastStream int
}

func (w witness) page() protocol.PageState { return w.state.Reader(w.reader).Page }

func (w witness) has(matches func(*audit.Stream) bool) bool {
	return slices.ContainsFunc(w.state.Streams, func(s audit.Stream) bool {
		return (w.reader == "" || s.Reader == w.reader) && matches(&s)
	})
}

// reloading says that the page has closed its stream to reload, and that the new page's first facts have yet to come.
func (w witness) reloading() bool {
	for _, entry := range slices.Backward(w.state.Log) {
		switch f := entry.Fact; {
		case f == nil:
		case f.Source != nil && f.Reader == w.reader:
			return false
		case f.Action != nil && f.Action.Do == protocol.Reload && f.Action.Reader == w.reader:
			return true
		}
	}
	return false
}

func own(s *audit.Stream) bool { return s.Request.Origin == protocol.FromPage }

// current says whether the stream was open at the last action, or has been asked for since.
func (w witness) current(s *audit.Stream) bool {
	return w.wasLive[s.Number] || s.Number > w.lastStream || s.Held
}

func (w witness) blackholed(s *audit.Stream) bool {
	sub := w.state.Subscriber(s.Number)
	return s.Live() && sub != nil && sub.Blackholed
}

func (w witness) cut(s *audit.Stream) bool {
	byLink := []protocol.Reason{protocol.ReasonDrop, protocol.ReasonOffline, protocol.ReasonRefuse}
	return w.wasLive[s.Number] && slices.Contains(byLink, s.Ended)
}

type claim func(witness) bool

func ofOwn(matches func(witness, *audit.Stream) bool) claim {
	return func(w witness) bool { return w.has(func(s *audit.Stream) bool { return own(s) && matches(w, s) }) }
}

func ofOthers(matches func(witness, *audit.Stream) bool) claim {
	return func(w witness) bool {
		latest := w.state.Reader(w.reader).Stream
		return w.has(func(s *audit.Stream) bool {
			return (!own(s) || s.Number != latest || w.page().Connection != protocol.Open) && matches(w, s)
		})
	}
}

func endedFor(why protocol.Reason) claim {
	return ofOwn(func(w witness, s *audit.Stream) bool { return w.current(s) && s.Ended == why })
}

var (
	isOpen  = ofOwn(func(_ witness, s *audit.Stream) bool { return s.Live() })
	wasOpen = ofOwn(func(w witness, s *audit.Stream) bool { return w.current(s) && s.Decision != nil })
	// The server learns a moment late that a page has closed its stream, and of a blackholed one never.
	pageKnowsOfNone = func(w witness) bool {
		return !isOpen(w) || w.page().Connection != protocol.Open || w.reloading()
	}
	isClosed    = func(w witness) bool { return w.page().Connection == protocol.Closed }
	generalRule = func(witness) bool { return true }
)

// claims says what must be true of the facts whenever the story uses a string. A key ending in "." is a prefix.
var claims = map[string]claim{
	"story.opening": func(w witness) bool { return w.state.Totals.Actions == 0 },
	"story.ready": func(w witness) bool {
		return !slices.ContainsFunc(protocol.Readers[:], func(r protocol.Reader) bool {
			w.reader = r
			return !isOpen(w)
		})
	},
	"story.pool": func(w witness) bool {
		held := slices.DeleteFunc(slices.Clone(w.state.Streams), func(s audit.Stream) bool { return s.Ended != "" })
		return len(held) >= 6
	},
	"story.now.unreachable": func(w witness) bool { return w.state.Reader(w.reader).Link.Offline && !isClosed(w) },
	"story.now.retrying":    func(w witness) bool { return !isOpen(w) && !isClosed(w) },
	"story.now.recovering":  isClosed,
	"story.now.closed":      func(w witness) bool { return isClosed(w) && w.page().Timers == 0 },
	"story.fate.finishing":  isOpen,
	"story.fate.held":       isOpen,
	"story.fate.other-node": isOpen,
	"story.fate.swallowed":  ofOwn(witness.blackholed),
	"story.fate.no-stream":  pageKnowsOfNone,
	"story.came.":           wasOpen,
	"story.decided.":        wasOpen,
	"story.finishing.":      wasOpen,
	"story.ended.own":       ofOwn(witness.cut),
	"story.ended.others":    ofOthers(witness.cut),
	"story.ended.none": func(w witness) bool {
		return !w.has(func(s *audit.Stream) bool { return w.wasLive[s.Number] })
	},
	"story.ended.idle-timeout": endedFor(protocol.ReasonIdle),
	"story.ended.signed-out":   endedFor(protocol.ReasonSignedOut),
	"story.gave-up":            func(w witness) bool { return w.state.Reader(w.reader).Counts.GaveUp > 0 },
	"story.gave-up.status": ofOwn(func(_ witness, s *audit.Stream) bool {
		return s.Response != nil && s.Response.Status != 200
	}),
	"story.released.": ofOwn(func(_ witness, s *audit.Stream) bool { return s.Response != nil }),
	"story.restarted.streams": func(w witness) bool {
		return w.has(func(s *audit.Stream) bool { return w.wasLive[s.Number] && s.Ended == protocol.ReasonRestart })
	},
	"story.refusal.spent": func(w witness) bool {
		return w.has(func(s *audit.Stream) bool { return w.current(s) && s.Ended == protocol.ReasonRefused })
	},
	"story.do.refuse.":       func(w witness) bool { return w.state.Reader(w.reader).Link.RefuseStatus > 0 },
	"story.do.refuse":        func(w witness) bool { return w.state.Reader(w.reader).Link.RefuseStatus > 0 },
	"story.blackhole.own":    ofOwn(witness.blackholed),
	"story.blackhole.others": ofOthers(witness.blackholed),
	"story.blackhole.none":   pageKnowsOfNone,
	"story.outlives-session": isOpen,
	"story.tabs.multiplexed": func(w witness) bool { return w.page().TabsOpen > 0 },
	"story.inject.queued":    isOpen,
	"story.inject.elsewhere": func(w witness) bool {
		sub := w.state.Subscriber(w.state.Reader(w.reader).Stream)
		return pageKnowsOfNone(w) || sub.Finishing
	},
	"story.inject.": ofOwn(func(w witness, s *audit.Stream) bool {
		return w.current(s) && slices.ContainsFunc(s.Writes, func(write audit.Write) bool { return write.Injected })
	}),
	"story.fate.gzip":       ofOwn(func(_ witness, s *audit.Stream) bool { return s.Live() && s.Gzipped() }),
	"story.crowd.stranded":  func(w witness) bool { return w.state.Crowd.Out() > 0 },
	"story.released.saved":  generalRule, // the EventSource may have had no answer yet
	"story.do.compress":     generalRule,
	"story.do.curl":         generalRule,
	"story.do.curl.":        generalRule,
	"story.do.reopen":       generalRule,
	"story.tabs.pooled":     generalRule,
	"story.do.tabs":         generalRule,
	"story.do.reload.pause": generalRule,

	"story.do.cut":           generalRule,
	"story.do.cut.abrupt":    generalRule,
	"story.answer.waiting":   func(w witness) bool { return w.page().Answer.Mark == protocol.MarkReading },
	"story.answer.listening": func(w witness) bool { return w.page().Answer.Listening && w.draftStreams() > 0 },
	"story.answer.repeating": func(w witness) bool { return w.page().Answer.Listening && w.draftStreams() > 1 },
	"story.answer.resumed":   func(w witness) bool { return w.draftStreams() > 1 },

	"story.answer.failed":        witness.gotErrorEvent,
	"story.answer.failed.unsent": func(w witness) bool { return !w.gotErrorEvent() },
}

func (w witness) gotErrorEvent() bool {
	return slices.ContainsFunc(w.state.DraftStreams, func(s audit.Stream) bool {
		var body []byte
		for _, write := range s.Writes {
			body = append(body, write.Bytes...)
		}
		_, event, _ := strings.Cut(string(body), "event: error\n")
		return s.Request.Source == w.page().Answer.Label && strings.Contains(event, "\n\n")
	})
}

// draftStreams counts the streams that the server has opened for the page's answer.
func (w witness) draftStreams() (n int) {
	for _, s := range w.state.DraftStreams {
		if s.Request.Source == w.page().Answer.Label && s.Response.Status == 200 {
			n++
		}
	}
	return n
}

func TestTheStoryOfADraftKeepsToItsClaims(t *testing.T) {
	const loop = "draftClient=two-step onDone=stay afterDone=empty "
	keys, told := keyCatalog(t), map[string]bool{}
	for _, settings := range []string{"", "onCut=stay", "draftClient=two-step", loop, loop + "draftIds=false"} {
		for _, actions := range [][]string{
			{askDraft}, {cleanCut, askDraft}, {abruptCut, askDraft},
			{crashDraft, askDraft}, {crashDraft, abruptCut, askDraft},
		} {
			Run(t, weakened(settings), func(w *World) {
				w.Session.OnMoment(func(s *audit.State) {
					n := narrate.Narrator{Env: &kit.Env{Catalog: keys}, State: s, Audit: true, AnswersOnly: true}
					for _, found := range namedString.FindAllStringSubmatch(n.Story(), -1) {
						told[found[1]] = true
						if c := claimOf(found[1]); c != nil && !c(witness{state: s, reader: protocol.Alice}) {
							t.Errorf("on %q after %q, %s is not true", settings, actions, found[1])
						}
					}
				})
				w.Do(actions...)
			})
		}
	}
	for key := range claims {
		if strings.HasPrefix(key, "story.answer.") && !told[key] {
			t.Errorf("no run tells %s", key)
		}
	}
}

func claimOf(key string) claim {
	if c, ok := claims[key]; ok {
		return c
	}
	return claims[key[:strings.LastIndexByte(key, '.')+1]]
}

func TestEverySentenceAboutAStreamHasAClaimToCheck(t *testing.T) {
	aboutAStream := regexp.MustCompile(`(?i)stream|connect|EventSource|attempt`)
	for key, text := range english(t).Strings {
		if strings.HasPrefix(key, "story.") && aboutAStream.MatchString(text) && claimOf(key) == nil {
			t.Errorf("%s speaks of a stream; add to claims what must be true when it is shown", key)
		}
	}
}

// keyCatalog makes a story name its strings and their readers, as in <story.ended.own alice>.
func keyCatalog(t *testing.T) *i18n.Catalog {
	c := *english(t)
	c.Strings = maps.Clone(c.Strings)
	for key, text := range c.Strings {
		if strings.HasPrefix(key, "story.") {
			c.Strings[key] = "<" + key + " {who}>"
			if strings.Contains(text, "{came}") {
				c.Strings[key] += "{came}"
			}
		}
	}
	for _, r := range protocol.Readers {
		c.Strings["reader."+string(r)] = string(r)
	}
	return &c
}

var namedString = regexp.MustCompile(`<(\S+) (?:\{who\}|(\w+))>`)

// checkStories tests each sentence of the story against its claim, after every moment.
func (w *World) checkStories(keys *i18n.Catalog) {
	var before, now witness
	actions := 0
	check := func(s *audit.State) {
		if s.Totals.Actions != actions {
			before, actions = now, s.Totals.Actions
		}
		now = witness{wasLive: map[int]bool{}}
		for _, stream := range s.Streams {
			now.wasLive[stream.Number], now.lastStream = stream.Live(), stream.Number
		}
		story := narrate.Narrator{Env: &kit.Env{Catalog: keys}, State: s, Audit: true}.Story()
		for _, sentence := range namedString.FindAllStringSubmatch(story, -1) {
			before.state, before.reader = s, protocol.Reader(sentence[2])
			if holds := claimOf(sentence[1]); holds != nil && !holds(before) {
				w.T.Fatalf("%s is false in %q\n%s", sentence[0], w.narrator(i18n.English).Story(), Describe(s))
			}
		}
	}
	check(w.Session.Live())
	w.Session.OnMoment(check)
}

// anyActions draws from every verb of the vocabulary.
func anyActions(t *testing.T, random *rand.Rand, count int) []protocol.Action {
	pick := func(values ...int) int { return values[random.IntN(len(values))] }
	word := func(values ...string) string { return values[random.IntN(len(values))] }
	actions := make([]protocol.Action, count)
	for i := range actions {
		r, room := protocol.Readers[pick(0, 0, 0, 1)], protocol.Rooms[random.IntN(len(protocol.Rooms))]
		setting := protocol.SettingTable[random.IntN(len(protocol.SettingTable))]
		value := setting.Get(protocol.Production())
		if setting.Choices != nil && setting.Name != "ids" { // a durable journal needs a real clock
			value = word(setting.Choices...)
		}
		withValues := []protocol.Action{
			{Do: protocol.Reply, Room: room, Count: pick(1, 1, 3, 200)},
			protocol.SetOne(setting.Name, value),
			{Do: protocol.Preset, Name: word(protocol.PresetBasic, protocol.PresetProduction)},
			{Do: protocol.Throttle, Reader: r, BytesPerSecond: pick(0, 2000)},
			{Do: protocol.Refuse, Reader: r, Status: pick(204, 502), Lasting: pick(0, 0, 1) == 1},
			{Do: protocol.Proxy, Reader: r, BufferBytes: pick(0, 4096), IdleTimeoutMs: pick(0, 2000)},
			{Do: protocol.Delay, Reader: r, Ms: pick(0, 2000)},
			{Do: protocol.Inject, Reader: r, Text: word("data: hello\n", "data: hello\n\n", "id: x\n\n", "da")},
			{Do: protocol.Access, Reader: r, Room: room, Allow: pick(0, 1) == 1},
			{Do: protocol.Reload, Reader: r, PauseMs: pick(0, 2000)},
			{Do: protocol.Say, Reader: r, Room: room, Text: "hi", Key: word("", "k"), LoseAck: pick(0, 1) == 1},
			{Do: protocol.Tabs, Reader: r, Count: pick(0, 1, 5)},
		}
		verb := protocol.Vocabulary[random.IntN(len(protocol.Vocabulary))].Verb
		if random.IntN(5) == 0 {
			verb = protocol.Reply
		}
		actions[i] = protocol.Action{Do: verb, Reader: r}
		if at := slices.IndexFunc(withValues, func(a protocol.Action) bool { return a.Do == verb }); at >= 0 {
			actions[i] = withValues[at]
		} else if verb == protocol.Restart || verb == protocol.Reset {
			actions[i].Reader = ""
		} else if actions[i].Check() != nil { // it needs values, so take those that its form opens with
			initial := func(f protocol.Field) string { return f.Initial }
			actions[i], _ = widget.Form{Control: widget.Control(verb), Reader: r, Value: initial}.Action(&audit.State{})
		}
		if err := actions[i].Check(); err != nil {
			t.Fatalf("give the action %s its values here: %v", verb, err)
		}
	}
	return actions
}

// subscribeOutside opens a stream as the reader that belongs to no page, as curl would.
func (w *World) subscribeOutside(r protocol.Reader) (stop func()) {
	ignore := platform.StreamHandlers{Open: func() {}, Event: func(protocol.Event) {}, Error: func(bool) {}}
	return w.Browser.EventSource("/labs/"+w.Session.LabID()+"/"+string(r)+"/events", nil, ignore)
}

// try sends an action that the lab may refuse, and returns the refusal.
func (w *World) try(a protocol.Action) error {
	return w.Await(func(done func(error)) { w.Session.Do(a, done) })
}

func TestNoSentenceSpeaksOfAStreamThatTheFactsDoNotHave(t *testing.T) {
	require.Long(t)
	keys := keyCatalog(t)
	for seed := range uint64(*runs / 10) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 3))
			o := on([]protocol.Settings{protocol.Basic(), protocol.Basic(), protocol.Production()}[seed%3])
			// The stand-in for curl shares the browser's six connections, so it runs only over HTTP/2.
			o.Seed, o.HTTP2 = seed, seed%4 != 0
			Run(t, o, func(w *World) {
				w.checkStories(keys)
				defer w.mustBeWhole()()
				for _, a := range anyActions(t, random, 25) {
					if o.HTTP2 && random.IntN(8) == 0 {
						defer w.subscribeOutside(protocol.Readers[random.IntN(len(protocol.Readers))])()
					}
					if err := w.try(a); err != nil {
						mustBeExplained(t, err)
					}
					w.Pass([]time.Duration{0, 50 * time.Millisecond, time.Second, 5 * time.Second}[random.IntN(4)])
				}
			})
		})
	}
}
