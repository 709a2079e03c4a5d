package kit

import (
	"html"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
)

// UseGlossary gives the screen its terms. Until the course has reached a term, a string named before.TERM.KEY
// stands in for the string KEY. Of several, that of the earliest term does.
func (e *Env) UseGlossary(terms []glossary.Term) {
	e.Glossary, e.plainer = glossary.New(terms), map[string]string{}
	var alternatives []string
	for key := range e.Strings {
		if strings.HasPrefix(key, "before.") {
			alternatives = append(alternatives, key)
		}
	}
	for _, t := range slices.Backward(terms) {
		for _, alternative := range alternatives {
			if key, found := strings.CutPrefix(alternative, "before."+t.ID+"."); found && t.Later {
				e.plainer[key] = alternative
			}
		}
	}
}

// T is the catalogue's string, in the words that the course has reached.
func (e *Env) T(key string, args ...i18n.Arg) string {
	if alternative, found := e.plainer[key]; found {
		key = alternative
	}
	return e.Catalog.T(key, args...)
}

// Reached says whether the course has introduced the term with that id. Outside the course, it has.
func (e *Env) Reached(term string) bool { return e.Glossary.Reached(term) }

// Defined is Prose in which the first use of each term opens its definition. It must not stand inside a button.
func (e *Env) Defined(text string) (out []app.UI) {
	block := e.Glossary.Block()
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			out = append(out, termButton(block.Code(part), app.Code().Text(part)))
		} else {
			out = append(out, MarkTerms(block, part)...)
		}
	}
	return out
}

// MarkTerms is Defined for a stretch of plain text, in which a backtick means nothing.
func MarkTerms(block *glossary.Block, text string) []app.UI {
	return Each(block.Split(text), func(p glossary.Piece) app.UI { return termButton(p.Term, app.Text(p.Text)) })
}

func termButton(t *glossary.Term, words app.UI) app.UI {
	if t == nil {
		return words
	}
	return app.Button().Type("button").Class("term").Attr("popovertarget", t.ElementID()).Body(words)
}

// Definitions holds the popover of each term. The browser opens and closes them, so they work before the frontend
// has come. A page needs one.
type Definitions struct {
	app.Compo
	Glossary *glossary.Glossary
}

// Render implements app.Composer.
func (d *Definitions) Render() app.UI {
	var out strings.Builder
	for _, t := range d.Glossary.Terms() {
		out.WriteString(
			`<p popover class="definition" id="` + t.ElementID() + `"><dfn>` + html.EscapeString(t.Name) + `</dfn> `,
		)
		for i, part := range strings.Split(html.EscapeString(t.Means), "`") {
			if i%2 == 1 {
				part = "<code>" + part + "</code>"
			}
			out.WriteString(part)
		}
		out.WriteString("</p>")
	}
	return app.Raw(`<div class="definitions">` + out.String() + `</div>`)
}
