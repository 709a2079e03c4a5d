package site

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/web"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// rewrite copies a file, with pairs of old and new text replaced.
func rewrite(t *testing.T, from, to string, pairs ...string) {
	t.Helper()
	data, err := os.ReadFile(from)
	must(t, err)
	must(t, os.WriteFile(to, []byte(strings.NewReplacer(pairs...).Replace(string(data))), 0o600))
}

// addScratchLanguage follows the recipe: it copies the English folder, and translates a few strings.
// It replaces web.Translations, so its caller must not be a parallel test.
func addScratchLanguage(t *testing.T, tag string) {
	dir, builtIn := t.TempDir(), web.Translations
	must(t, os.CopyFS(dir, builtIn))
	must(t, os.CopyFS(filepath.Join(dir, tag), os.DirFS(filepath.Join(dir, "en"))))
	for file, pairs := range map[string][]string{
		"language.yaml": {"English", "Português", "n = 1", "n = 0, 1"},
		"course.yaml":   {"This lesson has no English text yet", "Esta aula ainda não foi traduzida"},
		"lab.yaml":      {"{n|reply|replies}", "{n|resposta|respostas}"},
	} {
		rewrite(t, filepath.Join(dir, "en", file), filepath.Join(dir, tag, file), pairs...)
	}
	web.Translations = os.DirFS(dir)
	t.Cleanup(func() { web.Translations = builtIn })
}

func TestALanguageIsAFolderAndMayTranslateOnlySomeLessons(t *testing.T) {
	addScratchLanguage(t, "pt-br")
	mine := filepath.Join(t.TempDir(), "mine")
	must(t, course.WriteStarter(mine))
	rewrite(t, filepath.Join(mine, "en.md"), filepath.Join(mine, "pt-BR.md"), "with no memory", "sem memória")
	get := newClient(t, Options{LessonsDir: mine})

	const notice = "Esta aula ainda não foi traduzida"
	translated := get("/lessons/mine", "Accept-Language", "pt-BR, en;q=0.5").Body.String()
	for _, want := range []string{`<html lang="pt-br"`, "sem memória", `data-lang="pt-br"`, `data-lang="ru"`} {
		if !strings.Contains(translated, want) {
			t.Errorf("the translated lesson lacks %s", want)
		}
	}
	untranslated := get("/lessons/restart?lang=pt").Body.String()
	if strings.Contains(translated, notice) || !strings.Contains(untranslated, notice) {
		t.Error("only the lesson that lacks the language should say so")
	}
	if !strings.Contains(untranslated, `<div class="prose" lang="en">`) {
		t.Error("a lesson that lacks the language should be in English")
	}

	var served i18n.Catalog
	link := regexp.MustCompile(`data-catalog="([^"]+)"`).FindStringSubmatch(translated)[1]
	must(t, json.Unmarshal(get(link).Body.Bytes(), &served))
	if got := served.T("page.replies", i18n.N("n", 0)); got != "0 resposta" {
		t.Errorf("the frontend would write %q, which is not by the language's plural rule", got)
	}
}
