package site

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"net/http"
	"strings"
	"testing"

	"example.com/sselab/server/internal/examples"
	"example.com/sselab/server/internal/site/labapi"
)

func TestTheExamplesDownloadInEachLanguage(t *testing.T) {
	get := newClient(t, Options{API: labapi.Options{BasePath: "/sse"}})
	for path, want := range map[string]examples.Files{
		"/sse/examples.zip":         examples.Complete(),
		"/sse/examples.zip?lang=ru": examples.Complete().In("ru"),
		"/sse/examples-starter.zip": examples.Starter(),
	} {
		body := get(path).Body.Bytes()
		archive, err := zip.NewReader(bytes.NewReader(body), int64(len(body)))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		if got, _ := fs.ReadFile(archive, "server.mjs"); string(got) != want["server.mjs"] {
			t.Errorf("%s holds another server.mjs", path)
		}
	}
}

func TestAnExampleIsShownAsText(t *testing.T) {
	get := newClient(t, Options{})
	page := get("/examples/server.go?lang=ru").Body.String()
	if !strings.Contains(page, "&lt;-ctx.Done()") || !strings.Contains(page, "// Один мьютекс") {
		t.Errorf("the page is\n%.2000s", page)
	}
	if status := get("/examples/desk.json").Code; status != http.StatusNotFound {
		t.Errorf("a file that is no example got %d", status)
	}
}
