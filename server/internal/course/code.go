package course

import (
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/examples"
	"example.com/sselab/server/internal/highlight"
)

// codePlan is the code that a take-away shows.
type codePlan struct {
	examples []string         // references such as "server.mjs send unsubscribe"
	others   []lesson.Listing // from the keys go and javascript, which read the same in every language
}

func readCode(get func(key string) node) (code codePlan) {
	for _, n := range get("examples").items() {
		if _, err := examples.Quote(n.text(), i18n.English); err != nil {
			n.fail("%v", err)
			continue
		}
		code.examples = append(code.examples, n.text())
	}
	if script := get("javascript").text(); strings.TrimSpace(script) != "" {
		code.others = append(code.others, lesson.Listing{Tab: lesson.BrowserTab, Code: highlight.HTML(".js", script)})
	}
	for _, n := range get("go").items() {
		listing, err := quote(n.text())
		if err != nil {
			n.fail("%v", err)
		}
		code.others = append(code.others, listing)
	}
	return code
}

func (c codePlan) listings(lang i18n.Lang) (listings []lesson.Listing) {
	for _, reference := range c.examples {
		listing, _ := examples.Quote(reference, lang) // readCode has checked it, and languages differ only in comments
		listings = append(listings, listing)
	}
	return append(listings, c.others...)
}
