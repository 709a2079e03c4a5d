package course

import (
	"html"
	"regexp"
	"slices"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
)

var (
	markupTag = regexp.MustCompile(`<[^>]*>`)
	// nameJoint is where two words meet in a name such as restartWatchdog or HEARTBEAT_MS.
	nameJoint = regexp.MustCompile(`([a-z])([A-Z])|_`)
)

// findListingWords notes the terms that the take-away code of these lessons of the course uses.
func (c *Course) findListingWords(lessons []*entry) {
	entries, _ := glossaryEntries() // builtIn has reported the error
	for _, e := range lessons {
		for lang, l := range e.langs {
			// Comments follow the lesson's language, and names are in English.
			terms, english := c.terms(entries, e.id, lang), c.terms(entries, e.id, i18n.English)
			for i := range terms {
				terms[i].Forms = slices.Concat(terms[i].Forms, english[i].Forms)
			}
			g := glossary.New(terms)
			for i := range l.Takeaway.Listings {
				listing := &l.Takeaway.Listings[i]
				listing.Words = wordsIn(listing.Code, g)
			}
		}
	}
}

func wordsIn(highlighted lesson.HTML, g *glossary.Glossary) (words []lesson.Word) {
	code, block := html.UnescapeString(markupTag.ReplaceAllString(string(highlighted), "")), g.Block()
	whole := block.Uses(code)
	for _, use := range append(whole, block.Uses(nameJoint.ReplaceAllString(code, "$1 $2"))...) {
		words = append(words, lesson.Word{Term: use.Term.ID, Written: use.Text})
	}
	return words
}
