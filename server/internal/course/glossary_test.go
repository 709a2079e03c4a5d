package course

import (
	"strings"
	"testing"
	"testing/fstest"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
)

func glossaryFile(id, lessonID string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte("- {id: " + id + ", lesson: " + lessonID + ", en: {forms: [token]}}")}
}

func TestAWordWithTwoMeaningsHasItsSectionsOwn(t *testing.T) {
	c, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	entries, err := readGlossary(fstest.MapFS{
		"glossary/a.yaml": glossaryFile("later", "keepalive"), "glossary/b.yaml": glossaryFile("earlier", "rooms"),
	})
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range map[string]string{"logout": "earlier", "buffering": "later", "write-all": "earlier"} {
		if got := glossary.New(c.terms(entries, id, i18n.English)).Block().Code("token"); got.ID != want {
			t.Errorf("in %s the word opens %s, want %s", id, got.ID, want)
		}
	}
}

func TestTwoTermsCannotShareAnID(t *testing.T) {
	_, err := readGlossary(fstest.MapFS{
		"glossary/a.yaml": glossaryFile("token", "rooms"), "glossary/b.yaml": glossaryFile("token", "logout"),
	})
	if err == nil || !strings.Contains(err.Error(), `b.yaml: another term already has the id "token"`) {
		t.Errorf("got %v", err)
	}
}
