package course_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/web"
)

// jargon is what a newcomer who knows JavaScript cannot be expected to know, written as a glossary's forms are.
var jargon = map[i18n.Lang][]string{
	i18n.English: {
		"flush*", "broker*", "proxy", "proxies", "cursor*", "replay*", "resync*", "epoch*", "journal*", "keepalive*",
		"watchdog*", "backoff", "jitter", "buffer*", "blackhol*", "reread*", "idempoten*", "half-open", "at the head",
		"curl", "nginx", "heartbeat", "backpressure", "cookie*", "transport*",
	},
	"ru": {
		"flush", "брокер*", "прокси", "курсор*", "повторн* выдач*", "resync", "эпох*", "журнал*", "keepalive",
		"сторожев* таймер*", "буфер*", "идемпотентн*",
	},
}

// termsIn lists the terms that the screen would mark in these texts.
func termsIn(g *glossary.Glossary, texts ...lesson.HTML) []*glossary.Term {
	block := g.Block()
	for _, text := range texts {
		block.MarkHTML(string(text))
	}
	return block.Found
}

func TestJargonIsInTheGlossary(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		terms := builtIn(t).Terms(l.ID, l.Lang)
		known, hard := glossary.New(terms), glossary.New([]glossary.Term{{Forms: jargon[l.Lang]}})
		for _, text := range prose(l) {
			for rest := textOf(text); ; {
				pieces := hard.Block().Split(rest)
				i := slices.IndexFunc(pieces, func(p glossary.Piece) bool { return p.Term != nil })
				if i < 0 {
					break
				}
				word := pieces[i].Text
				isWithinATerm := slices.ContainsFunc(known.Block().Split(textOf(text)), func(p glossary.Piece) bool {
					return p.Term != nil && strings.Contains(p.Text, word)
				})
				if !isWithinATerm && len(termsIn(known, lesson.HTML(word))) == 0 {
					t.Errorf("%q opens no definition; add it to a term's forms in web/glossary, or reword it",
						word)
				}
				_, rest, _ = strings.Cut(rest, word)
			}
		}
	})
}

// No definition can open from a title or from inside a button.
func TestATermThatCannotBeLinkedWasIntroducedOrIsLinkedNearby(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		g := glossary.New(builtIn(t).Terms(l.ID, l.Lang))
		want := func(label lesson.HTML, nearby ...lesson.HTML) {
			linked := termsIn(g, append(nearby, l.Question, lesson.HTML(l.Topic))...)
			for _, term := range termsIn(g, label) {
				if (term.Later || term.Lesson == l.ID) && !slices.Contains(linked, term) {
					t.Errorf("%q uses the term %s, which no earlier lesson introduces and no text beside it links",
						label, term.ID)
				}
			}
		}
		want(lesson.HTML(l.Title), l.Prediction.Prompt)
		for _, a := range l.Prediction.Answers {
			want(a.Label, l.Prediction.Prompt)
		}
		for _, v := range l.Variants {
			for _, goal := range v.Goals {
				want(lesson.HTML(goal.Title), goal.Text)
				for _, b := range goal.Buttons {
					want(lesson.HTML(b.Label), goal.Text)
				}
				for _, c := range goal.Choices {
					want(c.Label, goal.Text)
				}
			}
		}
	})
}

// codeJargon is looked for in names and comments, in any letter case and inside longer words.
var codeJargon = strings.Fields(`nginx x-accel-buffering retry: epoch journal audience subscriber heartbeat backoff
	watchdog cursor resync last-event-id messageid cookie`)

func TestAListingDefinesTheWordsThatItUses(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		english := glossary.New(builtIn(t).Terms(l.ID, i18n.English))
		for _, listing := range l.Takeaway.Listings {
			for _, word := range codeJargon {
				if !strings.Contains(strings.ToLower(textOf(listing.Code)), word) {
					continue
				}
				term := english.Block().Code(word)
				isListed := func(w lesson.Word) bool { return term != nil && w.Term == term.ID }
				if !slices.ContainsFunc(listing.Words, isListed) {
					t.Errorf("%s uses %q, which is not among the words above it: %v", listing.File, word, listing.Words)
				}
			}
		}
	})
}

func TestEachTermIsIntroducedByItsLessonInKnownWords(t *testing.T) {
	c := builtIn(t)
	for _, lang := range web.Langs() {
		for _, term := range c.Terms("", lang) {
			l := c.Lesson(term.Lesson, lang)
			if l == nil && term.Lesson != "" || term.Name == "" || term.Means == "" {
				t.Errorf("%s/%s lacks its lesson, its name or its meaning", lang, term.ID)
			}
			if l == nil {
				continue
			}
			g := glossary.New(c.Terms(l.ID, lang))
			if !slices.ContainsFunc(termsIn(g, prose(l)...), func(used *glossary.Term) bool {
				return used.ID == term.ID
			}) {
				t.Errorf("%s/%s is not used by the lesson %s, which should introduce it", lang, term.ID, l.ID)
			}
			for _, used := range termsIn(g, lesson.HTML(strings.ReplaceAll(term.Means, "`", ""))) {
				if used.Later {
					t.Errorf("%s/%s is defined with %s, which comes later", lang, term.ID, used.ID)
				}
			}
		}
	}
}
