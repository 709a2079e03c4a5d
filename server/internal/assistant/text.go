// Package assistant drafts replies to tickets, and frames them as events. There is no model: the texts are scripted.
package assistant

import (
	"embed"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/protocol"
)

const defaultLang = "en"

//go:embed texts/*.yaml
var textFiles embed.FS

// script is the file of one language.
type script struct {
	Openings []string                 `yaml:"openings"`
	Steps    map[protocol.Room]string `yaml:"steps"`
	Closings []string                 `yaml:"closings"`
}

// A token is a run of line breaks, or a word with the space before it, much as a model's tokenizer has them.
var tokenPattern = regexp.MustCompile(`\n+| ?[^ \n]+`)

// texts holds the tokens of every draft, by language and room. All labs share them.
var texts = sync.OnceValue(func() map[string]map[protocol.Room][][]string {
	byLang := map[string]map[protocol.Room][][]string{}
	files, _ := textFiles.ReadDir("texts")
	for _, file := range files {
		data, _ := textFiles.ReadFile("texts/" + file.Name())
		var s script
		if err := yaml.Unmarshal(data, &s); err != nil {
			panic(err) // the files are compiled in, and a test reads them
		}
		byLang[strings.TrimSuffix(file.Name(), ".yaml")] = s.drafts()
	}
	return byLang
})

func (s script) drafts() map[protocol.Room][][]string {
	byRoom := map[protocol.Room][][]string{}
	for room, steps := range s.Steps {
		for i, opening := range s.Openings {
			text := opening + "\n\n" + steps + "\n\n" + s.Closings[i]
			byRoom[room] = append(byRoom[room], tokenPattern.FindAllString(text, -1))
		}
	}
	return byRoom
}

// Tokens returns the text of a reply, in English if there is none in that language. The caller must not change it.
// earlier is how many drafts the reader has had: as with a model, asking again gives another text.
func Tokens(lang string, room protocol.Room, earlier int) []string {
	byRoom, known := texts()[strings.ToLower(lang)]
	if !known {
		byRoom = texts()[defaultLang]
	}
	return byRoom[room][earlier%len(byRoom[room])]
}
