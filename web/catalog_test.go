package web

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
)

var (
	placeholder = regexp.MustCompile(`\{(\w+)((?:\|[^|{}]*)*)\}`)
	literalKey  = regexp.MustCompile(`\.(?:T\(|About\([\w.]+, )"([^"]+)"[,)]`)
)

func catalog(t *testing.T, lang i18n.Lang) *i18n.Catalog {
	t.Helper()
	c, err := Catalog(lang)
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range c.Parts { // the tests here hold for these strings too
		maps.Copy(c.Strings, part)
	}
	return c
}

// arguments names what a string shows. The cases of a reader's name count as one.
func arguments(text string) []string {
	names := map[string]bool{}
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		if slices.Contains([]string{"who", "whose", "whom", "to"}, match[1]) {
			match[1] = "who"
		}
		if match[2] == "" {
			names[match[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func TestEveryLanguageHasEveryString(t *testing.T) {
	english := catalog(t, i18n.English)
	for _, lang := range Langs() {
		c := catalog(t, lang)
		for key, text := range english.Strings {
			if c.Strings[key] == "" {
				t.Errorf("%s lacks %s", lang, key)
			} else if want, got := arguments(text), arguments(c.Strings[key]); !slices.Equal(want, got) {
				t.Errorf("%s: %s shows %v, and English %v", lang, key, got, want)
			}
		}
		for key, text := range c.Strings {
			if !english.Has(key) {
				t.Errorf("only %s has %s", lang, key)
			}
			for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
				if forms := strings.Count(match[2], "|"); forms != 0 && forms != c.Plural.Forms() {
					t.Errorf("%s: %s has %d plural forms, not %d", lang, key, forms, c.Plural.Forms())
				}
			}
		}
	}
}

func TestTheCatalogueHasEveryKeyThatTheSourceNames(t *testing.T) {
	english, named := catalog(t, i18n.English), 0
	source := os.DirFS("../app")
	err := fs.WalkDir(source, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		code, err := fs.ReadFile(source, path)
		for _, match := range literalKey.FindAllSubmatch(code, -1) {
			if named++; !english.Has(string(match[1])) {
				t.Errorf("app/%s names %s, which the catalogue lacks", path, match[1])
			}
		}
		return err
	})
	if err != nil || named == 0 {
		t.Errorf("found %d keys: %v", named, err)
	}
}

func TestEveryActionControlAndSettingHasItsWords(t *testing.T) {
	var keys []string
	for _, u := range protocol.Vocabulary {
		if u.Verb != protocol.Set {
			keys = append(keys, "log.do."+string(u.Verb))
		}
		if u.On == protocol.OnLink && u.Verb != protocol.Drop && u.Verb != protocol.Online { // these leave no fault on
			keys = append(keys, "fault."+string(u.Verb))
		}
		// The story tells of these only by what they did to a stream.
		byEffect := []protocol.Verb{protocol.Reply, protocol.Drop, protocol.Blackhole, protocol.Inject}
		if !slices.Contains(byEffect, u.Verb) {
			keys = append(keys, "story.do."+string(u.Verb))
		}
	}
	for _, c := range widget.Controls {
		keys = append(keys, "control."+string(c), "help."+string(c))
		for _, input := range c.Inputs() {
			keys = append(keys, "field."+input.Name)
		}
	}
	for _, s := range protocol.SettingTable {
		if s.Choices == nil {
			keys = append(keys, "setting."+s.Name)
		}
		for _, choice := range s.Choices {
			keys = append(keys, "setting."+s.Name+"."+choice)
		}
	}
	english := catalog(t, i18n.English)
	for _, key := range keys {
		if !english.Has(key) {
			t.Errorf("the catalogue lacks %s", key)
		}
	}
}
