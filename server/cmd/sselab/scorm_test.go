package main

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSCORMWritesTheNamedLessons(t *testing.T) {
	out := filepath.Join(t.TempDir(), "course.zip")
	var said strings.Builder
	if status := run(t.Context(), []string{"scorm", "--url", "https://example.edu/sse/", "restart", "restart", "--lang",
		"RU", "--own-goals", "--class", "acde-fh34", "--out", out}, &said, &said); status != 0 {
		t.Fatal(said.String())
	}
	archive, err := zip.OpenReader(out)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	page, _ := fs.ReadFile(archive, "index.html")
	if strings.Count(string(page), "/embed/lessons/") != 1 ||
		!strings.Contains(string(page), `data-count="own"`) || !strings.Contains(string(page),
		`"https://example.edu/sse/embed/lessons/restart?lang=ru\u0026class=ACDEFH34\u0026count=own"`) {
		t.Errorf("the page is %s", page)
	}
}

func TestSCORMNamesAMistakeAndWritesNothing(t *testing.T) {
	out := filepath.Join(t.TempDir(), "course.zip")
	for args, want := range map[string]string{
		"restart":                             "needs --url",
		"--url https://example.edu --class 7": "--class must be",
		"--url example.edu":                   "such as https://",
		"--url https://example.edu restat":    `no lesson "restat"; the lessons are`,
		"--url https://example.edu --lang xx": "must be en or",
	} {
		var said strings.Builder
		status := run(t.Context(), append([]string{"scorm", "--out", out}, strings.Fields(args)...), &said, &said)
		if _, err := os.Stat(out); status != 2 || !strings.Contains(said.String(), want) || err == nil {
			t.Errorf("%s: status %d, %q, file: %v", args, status, said.String(), err)
		}
	}
}
