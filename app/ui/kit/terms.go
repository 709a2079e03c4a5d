package kit

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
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

// Introduces says whether the lesson on the screen is the one that introduces the term with that id.
func (e *Env) Introduces(term string) bool {
	t := e.Glossary.Term(term)
	return t != nil && e.Boot.Lesson != nil && t.Lesson == e.Boot.Lesson.ID
}

// NewWords is a line of the terms that stand in buttons or raw text, where they cannot open their definitions.
// It leaves out those whose lessons the learner has finished.
func (e *Env) NewWords(uses []glossary.Piece) app.UI {
	return WordList(e.T("terms.new"), slices.DeleteFunc(slices.Clone(uses), func(use glossary.Piece) bool {
		return e.Progress.Of(use.Term.Lesson).Done
	}))
}

// WordList is a label and then terms, each of which opens its definition. With no terms it is nothing.
func WordList(label string, uses []glossary.Piece) app.UI {
	return When(len(uses) > 0, func() app.UI {
		items := []app.UI{app.Span().Text(label)}
		for _, use := range uses {
			items = append(items, termButton(use.Term, app.Text(use.Text)))
		}
		return app.P().Class("word-list note").Body(items...)
	})
}

// ExplainedSetting is a setting's name and value, which open its help as a term opens its definition.
// place must differ wherever the page shows the same setting.
func (e *Env) ExplainedSetting(place string, c protocol.Change) app.UI {
	id, help := place+"-"+c.Name, "setting."+c.Name
	if e.Has(help + "." + c.Value) {
		help += "." + c.Value
	}
	return app.Span().Body(
		app.Button().Type("button").Class("term").Attr("popovertarget", id).Body(app.Code().Text(c.Name+": "+c.Value)),
		app.Span().ID(id).Class("definition").Attr("popover", "auto").Body(e.Defined(e.T(help))...),
	)
}

// Defined is Prose in which the first use of each term opens its definition. It must not stand inside a button.
func (e *Env) Defined(text string) (out []app.UI) {
	block := e.Glossary.Block()
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			out = append(out, termButton(block.Within(part), app.Code().Text(part)))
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
func (d *Definitions) Render() app.UI { return app.Raw(d.Glossary.Definitions()) }
