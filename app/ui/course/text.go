package course

import (
	"html"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
)

// termCache holds what has been found in the lesson's texts, since the screen is rendered many times a second.
type termCache struct {
	marked map[lesson.HTML]lesson.HTML
	// unlinked is keyed by a step's goal, and by nil for the prediction.
	unlinked map[*lesson.Goal][]glossary.Piece
}

// prose is a block of the lesson's text, in which terms open their definitions.
func (s *Screen) prose(text lesson.HTML) app.UI { return s.markup("div", "prose", s.withTerms(text)) }

// inline is prose for a part of a line.
func (s *Screen) inline(text lesson.HTML) app.UI { return s.label(s.withTerms(text)) }

// label is text with no terms marked, for where no button may stand.
func (s *Screen) label(text lesson.HTML) app.UI { return s.markup("span", "words", text) }

func (s *Screen) markup(tag, class string, text lesson.HTML) app.UI {
	start := `<` + tag + ` class="` + class + `" lang="` + string(s.Boot.Lesson.Lang) + `">`
	return app.Raw(start + string(text) + `</` + tag + `>`)
}

func (s *Screen) withTerms(text lesson.HTML) lesson.HTML {
	if s.terms.marked == nil {
		s.terms.marked = map[lesson.HTML]lesson.HTML{}
	}
	if _, done := s.terms.marked[text]; !done {
		s.terms.marked[text] = lesson.HTML(s.Glossary.Block().MarkHTML(string(text)))
	}
	return s.terms.marked[text]
}

// newWords lists the terms that a step uses only in its titles and buttons, for a learner who has skipped the lessons
// that introduce them. goal is nil for the prediction.
func (s *Screen) newWords(goal *lesson.Goal) app.UI {
	if s.run == nil { // the server does not know which lessons are done
		return app.Text("")
	}
	if s.terms.unlinked == nil {
		s.terms.unlinked = map[*lesson.Goal][]glossary.Piece{}
	}
	if _, done := s.terms.unlinked[goal]; !done {
		s.terms.unlinked[goal] = s.unlinkedTerms(goal)
	}
	return s.NewWords(s.terms.unlinked[goal])
}

func (s *Screen) unlinkedTerms(goal *lesson.Goal) (uses []glossary.Piece) {
	linked, unlinked := s.predictionTexts()
	if goal != nil {
		linked, unlinked = s.goalTexts(goal)
	}
	block := s.Glossary.Block()
	for _, text := range linked {
		block.MarkHTML(string(text))
	}
	alreadyLinked := len(block.Found)
	for _, text := range unlinked {
		block.MarkHTML(string(text))
	}
	for _, term := range block.Found[alreadyLinked:] {
		uses = append(uses, glossary.Piece{Text: term.Name, Term: term})
	}
	return uses
}

func (s *Screen) predictionTexts() (linked, unlinked []lesson.HTML) {
	l := s.Boot.Lesson
	unlinked = []lesson.HTML{asHTML(l.Title)}
	for _, a := range l.Prediction.Answers {
		unlinked = append(unlinked, a.Label)
	}
	return []lesson.HTML{asHTML(l.Topic), l.Question, l.Prediction.Prompt}, unlinked
}

// goalTexts leaves out the opening question, which a phone does not show beside a goal.
func (s *Screen) goalTexts(goal *lesson.Goal) (linked, unlinked []lesson.HTML) {
	linked, unlinked = []lesson.HTML{goal.Text}, []lesson.HTML{asHTML(goal.Title)}
	for _, check := range goal.Checks {
		linked = append(linked, check.Text)
	}
	for _, c := range goal.Choices {
		unlinked = append(unlinked, c.Label)
	}
	for _, b := range goal.Buttons {
		unlinked = append(unlinked, asHTML(b.Label))
	}
	for _, name := range goal.Show.Controls {
		unlinked = append(unlinked, asHTML(s.About(protocol.Alice, "control."+string(name))))
	}
	return linked, unlinked
}

func asHTML(text string) lesson.HTML { return lesson.HTML(html.EscapeString(text)) }
