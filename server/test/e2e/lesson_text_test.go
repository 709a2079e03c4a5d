package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/sselab/server/internal/site"
	"example.com/sselab/server/test/browsertest"
)

func TestLessonIsReadBeforeTheWasmArrives(t *testing.T) {
	t.Parallel()
	arrive := make(chan struct{})
	s := browsertest.Serve(t, browsertest.Options{Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".wasm") {
				select {
				case <-arrive:
				case <-r.Context().Done():
				}
			}
			next.ServeHTTP(w, r)
		})
	}})
	p, l := browsertest.Chromium.NewTab(t), builtInLesson(t, "restart")
	p.Open(s.URL + "/")
	p.Click("[data-lesson-link=restart]")
	p.WaitText("[data-state=loading] h1", l.Title)
	wantInView(t, p, ".question .prose", ".current .prose", "[data-answer=depends]")
	p.Click(".steps > :last-child summary")
	p.WaitText(".steps .listing", "eventsAfter(")

	close(arrive)
	reachBreak(p)
}

func TestLanguageFollowsTheAddressThenTheChoiceThenTheBrowser(t *testing.T) {
	t.Parallel()
	s, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	preferLanguages(p, "de,ru-RU,en")
	want := func(path, lang, word string) {
		t.Helper()
		openRunning(p, s.URL+path)
		if got := p.Attr("html", "lang"); got != lang || !strings.Contains(p.Text(".current h2"), word) {
			t.Errorf("%s is in %s, and says %q", path, got, p.Text(".current h2"))
		}
	}
	want("/lessons/restart", "ru", "Предскажите")
	want("/lessons/restart?lang=en", "en", "Predict")
	want("/lessons/restart", "ru", "Предскажите")

	reachBreak(p)
	p.Click("[data-lang=en]")
	p.Wait("html[lang=en] [data-step=break]")
	want("/lessons/restart", "en", "Step 2")
	want("/lessons/restart?lang=ru", "ru", "Шаг 2")
}

func TestInstructorsLessonJoinsTheCourseAndItsTextStaysText(t *testing.T) {
	t.Parallel()
	const title = `Ours, with "quotes" & <b>`
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "ours"), os.DirFS("testdata/own-lesson")); err != nil {
		t.Fatal(err)
	}
	s, p := browsertest.Serve(t, browsertest.Options{Site: site.Options{LessonsDir: dir}}),
		browsertest.Chromium.NewTab(t)
	openRunning(p, s.URL+"/lessons?lang=ru")
	p.WaitText("#extra [lang=en]", title)
	p.Click("[data-lesson-link=ours]")
	p.WaitText("h1[lang=en]", title)
	p.WaitText(".question", "нет русского текста")
	p.SolveStep()
	p.SolveStep()
	waitStep(p, "send", "working")
	wantAsText := func(selector string) {
		t.Helper()
		p.Wait(selector)
		if !strings.Contains(p.Text(selector), "<img src=x onerror=ran=1>") ||
			p.Is(`window.ran || document.querySelector("img[src=x]")`) {
			t.Errorf("markup in %s did not stay text", selector)
		}
	}
	pressLesson(p, "hint")
	wantAsText(".question")
	wantAsText(".hints > *")
	wantAsText("[data-button=twice]")
	p.Click("[data-button=twice]")
	waitStep(p, "send", "met")
	pressLesson(p, "next")
	wantAsText(".ending .listing")
}
