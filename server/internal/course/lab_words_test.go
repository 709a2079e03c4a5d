package course_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/session"
	screens "example.com/sselab/app/ui/course"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
	"example.com/sselab/app/widget"
	"example.com/sselab/web"
)

// viewOf is the surroundings of a lesson's screen or, for an id that names none, of the front page.
func viewOf(t *testing.T, id string, catalog *i18n.Catalog) kit.View {
	c, lang := builtIn(t), catalog.Lang
	env := &kit.Env{Catalog: catalog, Boot: &bootstrap.Data{Lesson: c.Lesson(id, lang), Course: c.Summaries(lang)}}
	env.UseGlossary(c.Terms(id, lang))
	return kit.View{Env: env}
}

// unseen is markup that no sighted learner reads as a sentence or a label: tabs, whose panels define their names;
// lists to choose from; and words for a screen reader, which repeat others.
var unseen = regexp.MustCompile(`(?s)<button[^>]*role="tab".*?</button>|<select.*?</select>|` +
	`<(span|div)[^>]*class="visually-hidden"[^>]*>.*?</(span|div)>|<[^>]*>`)

// unlinkedIn lists the terms that the markup uses, and that no button in it opens in any of their meanings.
func unlinkedIn(g *glossary.Glossary, markup string) (words []string) {
	for _, use := range g.Block().Uses(unseen.ReplaceAllString(markup, " ")) {
		opens := func(t glossary.Term) bool {
			sameWord := t.ID == use.Term.ID || slices.Equal(t.Forms, use.Term.Forms)
			return sameWord && strings.Contains(markup, `popovertarget="`+t.ElementID()+`"`)
		}
		if !slices.ContainsFunc(g.Terms(), opens) {
			words = append(words, use.Text)
		}
	}
	return words
}

func catalogs() (all []*i18n.Catalog) {
	for _, lang := range web.Langs() {
		all = append(all, must(web.Catalog(lang)))
	}
	return all
}

func TestEveryTermOnTheFrontPageOpensItsDefinition(t *testing.T) {
	for _, catalog := range catalogs() {
		v := viewOf(t, "", catalog)
		if words := unlinkedIn(v.Glossary, app.HTMLString(screens.Home(v))); words != nil {
			t.Errorf("%s: nothing explains %q", catalog.Lang, words)
		}
	}
}

func TestAWordWithTwoMeaningsOpensThatOfItsSectionInTheList(t *testing.T) {
	for _, catalog := range catalogs() {
		v := viewOf(t, "", catalog)
		_, row, _ := strings.Cut(app.HTMLString(screens.List(v)), `data-lesson-link="whitespace"`)
		row, _, _ = strings.Cut(row, "</li>")
		if !strings.Contains(row, `popovertarget="`+v.Glossary.Term("text-token").ElementID()+`"`) {
			t.Errorf("%s: a token should be a piece of text in %s", catalog.Lang, row)
		}
	}
}

// A learner may come to any lesson first, so even the terms of earlier ones must open.
func TestEveryTermInTheLabOpensItsDefinition(t *testing.T) {
	languages := catalogs()
	eachVariant(t, builtIn(t), func(t *testing.T, s sitting) {
		if s.Incident { // it shows the same panels, with less in them
			return
		}
		s.walk(t, usualLag, func(l learner) {
			showMe(l)
			for _, catalog := range languages {
				v := viewOf(t, s.ID, catalog)
				v.Lab = l.Session
				for _, show := range eachTab(l.Show()) {
					markup := app.HTMLString(&labview.Panels{View: v, Show: show})
					if words := unlinkedIn(v.Glossary, markup); words != nil {
						t.Errorf("%s, goal %s, %s: nothing explains %q",
							catalog.Lang, l.Goal().ID, show.Panels[0], words)
					}
				}
			}
		})
	})
}

// eachTab returns the same panels once for each tab, with that tab open.
func eachTab(show widget.Show) (shows []widget.Show) {
	for _, tab := range []widget.Panel{widget.Log, widget.Wire, widget.Sequence, widget.Subscribers} {
		if show.Has(tab) {
			shows = append(shows, widget.Show{Panels: slices.Insert(slices.Clone(show.Panels), 0, tab)})
		}
	}
	return shows
}

func TestTheLabDoesNotAnswerThePrediction(t *testing.T) {
	english := must(web.Catalog(i18n.English))
	for id, answer := range map[string]string{"reconnect": "replay", "window": "resync"} {
		firstVariant(t, id).from(t, lesson.Place{}, usualLag, func(l learner) {
			v := viewOf(t, id, english)
			v.Lab = l.Session
			show := widget.Show{Panels: []widget.Panel{widget.Strip, widget.Panel("alice"), widget.Audit}}
			if text := textOf(lesson.HTML(app.HTMLString(&labview.Panels{View: v, Show: show}))); !strings.Contains(
				text, "received") || strings.Contains(text, answer) {
				t.Errorf("%s should show what was received, and no %s: %s", id, answer, text)
			}
		})
	}
}

func TestALessonShowsItsOwnWindowBeforeItHasALab(t *testing.T) {
	v := viewOf(t, "window", must(web.Catalog(i18n.English)))
	v.Lab = session.New(nil, session.Config{})
	if page := app.HTMLString(&screens.Screen{View: v}); !strings.Contains(page, " 0/5") {
		t.Errorf("the strip lacks a window of 5:\n%s", page)
	}
}

func TestEveryLessonIsOnATrack(t *testing.T) {
	course := builtIn(t).Summaries(i18n.English)
	for _, l := range course {
		if !slices.ContainsFunc(lesson.Paths, func(p lesson.Path) bool {
			return p.ID != "core" && lesson.IndexOf(p.Lessons(course), l.ID) >= 0
		}) {
			t.Errorf("no track has %s", l.ID)
		}
	}
}

func TestTheCorePathTakesHalfAnHour(t *testing.T) {
	core, minutes := lesson.FindPath("core"), 0
	lessons := core.Lessons(builtIn(t).Summaries(i18n.English))
	for _, l := range lessons {
		minutes += l.Minutes
	}
	if len(lessons) != len(core.Parts) || minutes < 25 || minutes > 35 {
		t.Errorf("it has %d of its %d lessons, and takes %d minutes", len(lessons), len(core.Parts), minutes)
	}
}
