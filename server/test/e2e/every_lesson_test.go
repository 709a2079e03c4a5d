package e2e

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

func TestEveryLesson(t *testing.T) {
	t.Parallel()
	tests := sideBySide{t: t}
	defer tests.Wait()
	for _, summary := range builtInCourse(t).Summaries(i18n.English) {
		l := builtInLesson(t, summary.ID)
		if codeOf(l) != nil { // code_lesson_test.go plays these
			continue
		}
		for v, variant := range require.Sample(1, l.Variants...) {
			name := strings.TrimSuffix(l.ID+"."+variant.ID, ".")
			tests.run(name+"/solved", func(t *testing.T) { solvedByItsSolution(t, l, &variant) })
			for g, goal := range variant.Goals {
				switch route := wrongFix(&goal); {
				case len(goal.Choices) > 0: // solvedByItsSolution presses a wrong one
				case route == nil && len(goal.Show.Settings) > 0:
					t.Errorf("%s: goal %s offers a fix, and has no wrong one to try", name, goal.ID)
				case route != nil && !goal.Rerun && require.Wide:
					tests.run(name+"/wrong-"+goal.ID, func(t *testing.T) { notSolvedBy(t, route, l, v, g) })
				}
			}
		}
	}
}

// solvedByItsSolution plays on a phone and in Russian, where the layout has the least room.
func solvedByItsSolution(t *testing.T, l *lesson.Lesson, v *lesson.Variant) {
	site, p := browsertest.Serve(t, browsertest.Options{HTTP2: v.HTTP == 2}), browsertest.Chromium.NewTab(t)
	p.Viewport(390, 844)
	preferLanguages(p, "ru")
	p.OpenLessonAt(site.URL, l.ID, lesson.Place{Variant: v.ID})
	waitStep(p, "predict", "predicting")
	wantNoSidewaysScroll(t, p)
	p.Click("[data-answer=" + browsertest.JS(v.Answer) + "]")
	for _, goal := range v.Goals {
		pressLesson(p, "next")
		p.Wait("[data-step=" + browsertest.JS(goal.ID) + "]")
		if state := p.LessonState(); state != "working" {
			p.Fatalf("goal %s is %s untouched", goal.ID, state)
		}
		wantInView(t, p, ".current h2", ".current .prose", "[data-press=show]")
		if goal.Frame != nil {
			wantInView(t, p, "[data-frame=text]", "[data-press=write]")
		} else {
			wantInView(t, p, ".panels > :is(.overview, .readers)")
		}
		if len(goal.Buttons)+len(goal.Show.Controls) > 0 {
			wantInView(t, p, ".lesson-tools > :last-child")
		}
		if len(goal.Show.Settings) > 0 && len(goal.Choices) == 0 {
			wantInView(t, p, ".setting:last-child > .row")
		}
		if require.Wide || l.Incident || l.ID == "restart" {
			tryAWrongFix(p, &goal)
		}
		p.SolveStep()
		wantInView(t, p, ".outcome", "[data-press=next]")
		wantNoSidewaysScroll(t, p)
	}
	pressLesson(p, "next")
	p.Wait("[data-state=finished] .ending .prose")
	wantNoSidewaysScroll(t, p)
	p.WaitText("[data-dialog=progress]", "1 из ")
}

// tryAWrongFix leaves the goal unmet. The course's own tests try every wrong fix of every lesson, in virtual time.
func tryAWrongFix(p *browsertest.Tab, g *lesson.Goal) {
	if wrong := slices.IndexFunc(g.Choices, func(c lesson.Choice) bool { return !c.Works }); wrong >= 0 {
		p.Click("[data-choice=" + browsertest.JS(g.Choices[wrong].ID) + "]")
		p.Wait("[data-state=working][data-task=none] [data-failed]")
	} else if g.Rerun && len(g.Choices) == 0 {
		rerunWithAWrongFix(p, g)
	}
}

func isCause(s lesson.Step) bool { return !s.Is(protocol.Set, protocol.Preset) }

// wrongFix is, for a goal that is met by a fix, its first wrong route or else the failure with no fix before it.
// The course's own tests take every route of every goal, in virtual time.
func wrongFix(g *lesson.Goal) []lesson.Step {
	failure := slices.IndexFunc(g.Solution, isCause)
	switch {
	case failure == 0:
		return nil
	case len(g.Wrong) > 0:
		return g.Wrong[0]
	case failure > 0 && !slices.ContainsFunc(g.Solution, func(s lesson.Step) bool { return s.Until != nil }):
		return g.Solution[failure:]
	}
	return nil
}

func rerunWithAWrongFix(p *browsertest.Tab, g *lesson.Goal) {
	route := wrongFix(g)
	if failure := slices.IndexFunc(route, isCause); failure > 0 && route[failure].Is(protocol.Reset) {
		for _, setting := range route[:failure] {
			p.Do(browsertest.JS(setting.Action))
		}
	}
	wantUnmetAfter(p, "again")
}

// wantUnmetAfter presses a button that plays a script, and waits for the script's end.
func wantUnmetAfter(p *browsertest.Tab, button string) {
	p.Eval(`(window.played = false, new MutationObserver(() => { window.played = true })
		.observe(document.querySelector("[data-lesson]"), {attributeFilter: ["data-task"]}))`, nil)
	pressLesson(p, button)
	p.WaitFor("window.played")
	if p.LessonState() != "working" || p.Count(".step-buttons [role=alert]") > 0 {
		p.Fatalf("a wrong fix met the goal, or did not play to its end")
	}
}

// notSolvedBy has "Show me" play a wrong route, which the goal then judges as it would a learner's.
func notSolvedBy(t *testing.T, route []lesson.Step, l *lesson.Lesson, v, g int) {
	variant := l.Variants[v]
	site := browsertest.Serve(t,
		browsertest.Options{HTTP2: variant.HTTP == 2, Wrap: editLesson(t, func(l *lesson.Lesson) {
			goal := &l.Variants[v].Goals[g]
			goal.Solution, goal.Rerun = route, false
		})})
	p := browsertest.Chromium.NewTab(t)
	p.OpenLessonAt(site.URL, l.ID, lesson.Place{Variant: variant.ID, Answer: variant.Answer, Goals: g})
	waitStep(p, browsertest.JS(variant.Goals[g].ID), "working")
	wantUnmetAfter(p, "show")
}

// editLesson changes the lesson that a page is given.
func editLesson(t *testing.T, edit func(*lesson.Lesson)) func(http.Handler) http.Handler {
	return func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasPrefix(r.URL.Path, "/lessons/") {
				site.ServeHTTP(w, r)
				return
			}
			r.Header.Del("Accept-Encoding")
			original := httptest.NewRecorder()
			site.ServeHTTP(original, r)
			const opening = `id="boot">`
			before, rest, _ := strings.Cut(original.Body.String(), opening)
			data, after, _ := strings.Cut(rest, "</script>")
			var boot bootstrap.Data
			if err := json.Unmarshal([]byte(data), &boot); err != nil {
				t.Error(err)
				return
			}
			edit(boot.Lesson)
			maps.Copy(w.Header(), original.Header())
			_, _ = io.WriteString(w, before+opening+browsertest.JS(boot)+"</script>"+after)
		})
	}
}
