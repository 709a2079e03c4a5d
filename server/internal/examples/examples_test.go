package examples

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/highlight"
)

func TestWriteOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	mine := filepath.Join(dir, "server.mjs")
	if err := os.WriteFile(mine, []byte("my homework"), 0o644); err != nil {
		t.Fatal(err)
	}
	err := Complete().Write(dir)
	text, _ := os.ReadFile(mine)
	left, _ := os.ReadDir(dir)
	if err == nil || !strings.Contains(err.Error(), "server.mjs") || string(text) != "my homework" || len(left) != 1 {
		t.Errorf("got %v, and %d files; mine reads %.20q", err, len(left), text)
	}
}

func TestZipHoldsEveryFileAsItIs(t *testing.T) {
	archive, err := Complete().Zip()
	if err != nil {
		t.Fatal(err)
	}
	unzipped, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"README.md", "index.html", "client.js", "server.mjs", "server.go", "go.mod"} {
		if got, err := fs.ReadFile(unzipped, name); err != nil || string(got) != Complete()[name] {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEveryCommentHasOneTranslation(t *testing.T) {
	comments := map[string]bool{}
	for _, files := range []Files{Complete(), Starter()} {
		for name, source := range files {
			replaceComments(name, source, func(comment string) string {
				comments[comment] = comment != ""
				return ""
			})
		}
	}
	if len(translations()["ru"]) == 0 {
		t.Error("there are no Russian comments")
	}
	for lang, translated := range translations() {
		for comment, exists := range comments {
			if exists && translated[comment] == "" {
				t.Errorf("web/examples/comments/%s.yaml lacks %q", lang, comment)
			}
		}
		for comment := range translated {
			if !comments[comment] {
				t.Errorf("web/examples/comments/%s.yaml has %q, and no example does", lang, comment)
			}
		}
	}
}

func TestTranslationChangesOnlyComments(t *testing.T) {
	codeOf := func(name, source string) (lines []string) {
		for line := range strings.SplitSeq(source, "\n") {
			if code, mark, _ := highlight.CutComment(name, line); mark == "" || strings.TrimSpace(code) != "" {
				lines = append(lines, code)
			}
		}
		return lines
	}
	english, russian := Complete(), Complete().In("ru")
	for _, name := range Quotable() {
		if russian[name] == english[name] || !slices.Equal(codeOf(name, russian[name]), codeOf(name, english[name])) {
			t.Errorf("%s in Russian:\n%s", name, russian[name])
		}
	}
}

func TestQuoteSaysWhatCanBeQuoted(t *testing.T) {
	for reference, want := range map[string]string{
		"": "client.js", "server.mjs": "and then functions", "README.md x": "client.js", "../web.go Built": "client.js",
		"server.mjs send sned": "unsubscribe",
	} {
		if _, err := Quote(reference, i18n.English); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a mention of %s", reference, err, want)
		}
	}
}
