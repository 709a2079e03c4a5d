package sim

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/strip"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
	"example.com/sselab/web"
)

var catalogs = func() map[i18n.Lang]func() (*i18n.Catalog, error) {
	read := map[i18n.Lang]func() (*i18n.Catalog, error){}
	for _, lang := range web.Langs() {
		read[lang] = sync.OnceValues(func() (*i18n.Catalog, error) { return web.Catalog(lang) })
	}
	return read
}()

func catalogOf(t *testing.T, lang i18n.Lang) *i18n.Catalog {
	t.Helper()
	catalog, err := catalogs[lang]()
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func (w *World) narrator(lang i18n.Lang) narrate.Narrator {
	return narrate.Narrator{Env: &kit.Env{Catalog: catalogOf(w.T, lang)}, State: w.Session.Live(), Audit: true}
}

func logText(n narrate.Narrator) string {
	var text strings.Builder
	for i := range n.State.Log {
		if line := n.Line(&n.State.Log[i]); line.Text != "" {
			text.WriteString(line.Who + " " + line.Text + "\n")
		}
	}
	return text.String()
}

// mustBeWhole fails the test whenever a story, or in the end the log, lacks a string or a value.
func (w *World) mustBeWhole() (checkLog func()) {
	check := func(word func(narrate.Narrator) string) {
		for lang := range catalogs {
			if text := word(w.narrator(lang)); text == "" || unfilled.MatchString(text) {
				w.T.Errorf("%s: %q", lang, text)
			}
		}
	}
	w.Session.OnMoment(func(*audit.State) { check(narrate.Narrator.Story) })
	return func() { check(logText) }
}

func TestTheStoryNamesTheCause(t *testing.T) {
	const say = `{"do":"say","reader":"alice","room":"ticket-17","text":"hi","loseAck":true`
	late := []string{`{"do":"delay","reader":"alice","ms":2000}`, reply, "!" + reply}
	fooled := []string{replies(17, 3), offline, restart, replies(17, 3), replies(21, 2), online}
	for want, actions := range map[string][]string{
		"keeps both responses open":                 {},
		"notification 1. Alice's page got it":       {reply},
		"notification 1. Boris's page got it":       {replies(42, 1)},
		"could come only by replay":                 {offline, reply},
		"replays 5 notifications (2–6)":             {reply, offline, replies(17, 5), online},
		"no longer reaches back that far":           {reply, offline, replies(17, 9), set(`"window":5`), online},
		"The counter is only at 0":                  {reply, restart},
		"sent no resync. Alice never got ids 1–3":   fooled,
		"the cursor is from another run":            {set(`"ids":"epoch"`), reply, restart},
		"nothing is replayed. Alice never got id 1": {drop, "!" + reply},
		"dead stream":                  {blackhole, reply},
		"watchdog noticed the silence": {`{"do":"preset","name":"production"}`, reply, blackhole},
		"answered with 502":            {refuse},
		"The proxy holds it":           {`{"do":"proxy","reader":"alice","bufferBytes":4096}`, reply},
		"older answer overwrote":       late,
		"so the page ignored it":       append([]string{set(`"merge":"by-seq"`)}, late...),
		"stored it twice":              {say + `}`},
		"knew the key":                 {say + `,"key":"k"}`},
		"who has no right to it":       {logout, reply},
		"all six connections":          {`{"do":"tabs","reader":"alice","count":5}`},
		"on the other node":            {set(`"nodes":2`), reply, reply, replies(21, 1), replies(21, 1)},
		"skipped":                      {set(`"slowReader":"skip"`), throttle, replies(17, 200)},
		"has heard no event":           {`{"do":"inject","reader":"alice","text":"data: x\n"}`},
		"dispatched an event":          {`{"do":"inject","reader":"alice","text":"data: x\n\n"}`},
		"loaded afresh":                {reply, `{"do":"reload","reader":"alice","pauseMs":100}`},
		"may no longer enter #21. Alice's page is wrong":   {revoke},
		"answered with 401. After any status but 200 the ": {set(`"sessionCheck":"continuous"`), logout},
	} {
		t.Run(want, func(t *testing.T) {
			Run(t, on(protocol.Basic()), func(w *World) {
				defer w.mustBeWhole()()
				w.Do(actions...)
				if story := w.narrator(i18n.English).Story(); !strings.Contains(story, want) {
					t.Errorf("got %q\n%s", story, logText(w.narrator(i18n.English)))
				}
			})
		})
	}
}

func TestAWholeInjectedFrameIsNeverCalledFaultyOnItsWay(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		var stories string
		w.Session.OnMoment(func(*audit.State) { stories += w.narrator(i18n.English).Story() + "\n" })
		w.Do(`{"do":"inject","reader":"alice","text":"data: x\n\n"}`)
		if strings.Contains(stories, "heard no event") || !strings.Contains(stories, "on its way") {
			t.Error(stories)
		}
	})
}

func TestABlindLogHidesTheFaults(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(reply, set(`"merge":"by-seq"`), blackhole, reply, online, refuse)
		w.Do(set(`"merge":"overwrite"`), `{"do":"delay","reader":"boris","ms":2000}`,
			replies(42, 1), "!"+replies(42, 1))
		blind := w.narrator(i18n.English)
		blind.Audit, blind.Blind = false, true
		text := logText(blind)
		giveaway := regexp.MustCompile(`blackhole|swallowed|merge|dead|gateway|audit|overwrote`).FindString(text)
		if giveaway != "" || !strings.Contains(text, "HTTP 502") || !strings.Contains(text, "Last-Event-ID: 1") {
			t.Errorf("gives away %q, or hides the wire:\n%s", giveaway, text)
		}
	})
}

func TestRandomRunsAreWordedAndLaidOut(t *testing.T) {
	for seed := range uint64(40) {
		Run(t, on([]protocol.Settings{protocol.Basic(), protocol.Production()}[seed%2]), func(w *World) {
			defer w.mustBeWhole()()
			for _, action := range RandomActions(rand.New(rand.NewPCG(seed, 2)), 15) {
				w.Play(script.Step{Action: action, Wait: script.Wait{Early: protocol.ForAllReaders(true)}})
				for _, width := range []int{20, 32, 110} {
					checkStrip(t, w.Session.Live(), width)
				}
			}
		})
	}
}

// checkStrip compares each column with the notifications that it stands for.
func checkStrip(t *testing.T, s *audit.State, width int) {
	t.Helper()
	laid := strip.Lay(s, width)
	notes, used := s.Notes[laid.Earlier:], 0
	for _, c := range laid.Columns {
		used += len([]rune(c.Label())) + 4
		for i, n := range notes[:c.Count()] {
			restarted := slices.ContainsFunc(s.Restarts, func(r audit.RestartMark) bool { return r.Before == n.Serial })
			if n.ID != c.From+uint64(i) || n.Marks != c.Marks || n.Room != c.Room || s.InWindow(&n) != c.InWindow ||
				restarted != (c.RestartBefore && i == 0) {
				t.Fatalf("column %+v stands for %+v", c, n)
			}
		}
		notes = notes[c.Count():]
	}
	if len(notes) > 0 || used > width {
		t.Fatalf("%d notes are left over; %d of %d characters are used", len(notes), used, width)
	}
}

func TestABurstIsAFewColumns(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(throttle, replies(17, 1000))
		laid := strip.Lay(w.Session.Live(), 40)
		var labels []string
		for _, c := range laid.Columns {
			labels = append(labels, c.Label())
		}
		if laid.Earlier > 0 || len(labels) != 3 || labels[2] != "901–1000" {
			t.Errorf("want what was received, covered and kept; got %d earlier, then %v", laid.Earlier, labels)
		}
	})
}

func TestACursorThatIsNotANumberHasNoPlaceOnTheStrip(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		drawn := func() bool { return strip.Lay(w.Session.Live(), 40).Columns[0].CursorAfter[protocol.Alice.Index()] }
		if w.Do(reply); !drawn() {
			t.Fatal("her cursor is not drawn after the notification")
		}
		if w.Do(`{"do":"inject","reader":"alice","text":"id: banana\nevent: cursor\ndata: {}\n\n"}`); drawn() {
			t.Error("the cursor banana is drawn after id 1")
		}
	})
}

func TestTheLogPutsANewEventSourceBeforeItsRequest(t *testing.T) {
	Run(t, on(protocol.Production()), func(w *World) {
		w.Do(reply, blackhole)
		text := logText(w.narrator(i18n.English))
		made, asked := strings.Index(text, "from the watchdog"), strings.Index(text, "?lastEventId=")
		if made < 0 || asked < made {
			t.Error(text)
		}
	})
}
