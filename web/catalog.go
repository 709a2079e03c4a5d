package web

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/i18n"
)

// languageFile describes the language of its folder. Every other YAML file there words one part of the interface.
const languageFile = "language.yaml"

// Translations holds a folder for each language, named by its tag. Only a test may replace it.
var Translations, _ = fs.Sub(files, "i18n")

var languageTag = regexp.MustCompile(`^[a-z]{2,3}(-[a-z0-9]{2,8})*$`)

// Langs lists the languages that have a folder: English, which is the default, and then the others by tag.
func Langs() []i18n.Lang {
	langs := []i18n.Lang{i18n.English}
	folders, _ := fs.ReadDir(Translations, ".")
	for _, folder := range folders {
		if lang := i18n.Lang(folder.Name()); folder.IsDir() && lang != i18n.English {
			langs = append(langs, lang)
		}
	}
	return langs
}

// LangChoices lists the languages for a message or a flag's help: "en or ru".
func LangChoices() string {
	var tags []string
	for _, lang := range Langs() {
		tags = append(tags, string(lang))
	}
	return strings.Join(tags, " or ")
}

// Catalog reads a language's folder.
func Catalog(lang i18n.Lang) (*i18n.Catalog, error) {
	if !slices.Contains(Langs(), lang) {
		return nil, fmt.Errorf("there is no language %q; use %s", lang, LangChoices())
	}
	catalog := &i18n.Catalog{Lang: lang, Strings: map[string]string{}}
	for _, each := range Langs() {
		name, plural, err := readLanguage(each)
		if err != nil {
			return nil, fmt.Errorf("web/i18n/%s/%s: %w", each, languageFile, err)
		}
		catalog.Languages = append(catalog.Languages, i18n.Language{Lang: each, Name: name})
		if each == lang {
			catalog.Plural = plural
		}
	}
	if err := addFolder(catalog, catalog.Strings, string(lang)); err != nil {
		return nil, err
	}
	for _, part := range Parts() {
		catalog.AddPart(part, map[string]string{})
		if err := addFolder(catalog, catalog.Parts[part], path.Join(string(lang), part)); err != nil {
			return nil, err
		}
	}
	return catalog, nil
}

// addFolder reads a folder's files into one of the catalogue's maps.
func addFolder(catalog *i18n.Catalog, into map[string]string, folder string) error {
	names, _ := fs.Glob(Translations, folder+"/*.yaml")
	for _, name := range names {
		if path.Base(name) == languageFile {
			continue
		}
		if err := addStrings(catalog, into, name); err != nil {
			return fmt.Errorf("web/i18n/%s: %w", name, err)
		}
	}
	return nil
}

func readLanguage(lang i18n.Lang) (name string, plural i18n.Plural, err error) {
	if !languageTag.MatchString(string(lang)) {
		return "", "", errors.New("name the folder by its language's tag, in small letters, such as de or pt-br")
	}
	var language struct {
		Name   string   `yaml:"name"`
		Plural []string `yaml:"plural"`
	}
	if err := decodeFile(path.Join(string(lang), languageFile), &language); err != nil {
		return "", "", err
	}
	if language.Name == "" || language.Plural == nil {
		return "", "", errors.New("give the language's own name under name, and its rule under plural")
	}
	plural, err = pluralTable(language.Plural)
	return language.Name, plural, err
}

func addStrings(catalog *i18n.Catalog, into map[string]string, file string) error {
	var part map[string]string
	if err := decodeFile(file, &part); err != nil {
		return err
	}
	for key, text := range part {
		if catalog.Has(key) {
			return fmt.Errorf("another file already has the key %q", key)
		}
		into[key] = text
	}
	return nil
}

func decodeFile[T any](name string, into *T) error {
	data, err := fs.ReadFile(Translations, name)
	if err != nil {
		return err
	}
	return yaml.Unmarshal(data, into)
}
