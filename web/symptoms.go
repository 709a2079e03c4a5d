package web

import (
	"embed"

	"example.com/sselab/app/i18n"
)

//go:embed symptoms
var symptoms embed.FS

// Symptoms is the YAML of the guide "My stream is broken", in English if that language has none.
func Symptoms(lang i18n.Lang) []byte {
	source, err := symptoms.ReadFile("symptoms/" + string(lang) + ".yaml")
	if err != nil {
		source, _ = symptoms.ReadFile("symptoms/" + string(i18n.English) + ".yaml")
	}
	return source
}
