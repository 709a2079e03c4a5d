// Package glossary finds the course's terms in a text, so that each can open its definition where it stands.
package glossary

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxEnding is how many letters may follow a stem.
const maxEnding = 4

// Term is one entry of the glossary, in one language.
type Term struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Forms are the ways in which the term is written. A word that ends in * is a stem.
	Forms []string `json:"forms"`
	// Means is one sentence, with code in backticks.
	Means string `json:"means"`
	// Lesson is the id of the lesson that introduces the term. A word that only the lab or code uses has none.
	Lesson string `json:"lesson,omitempty"`
	// Later says that the course introduces the term after the lesson on the page.
	Later bool `json:"later,omitempty"`
}

// Glossary is a set of terms, ready to search for. A nil Glossary has none.
type Glossary struct {
	terms []Term
	// forms are listed under their first letter, the longest first.
	forms map[rune][]form
}

type form struct {
	term  *Term
	words []string
}

// New indexes the terms.
func New(terms []Term) *Glossary {
	g := &Glossary{terms: terms, forms: map[rune][]form{}}
	for i := range terms {
		for _, written := range terms[i].Forms {
			if words := strings.Fields(strings.ToLower(written)); len(words) > 0 {
				first, _ := utf8.DecodeRuneInString(words[0])
				g.forms[first] = append(g.forms[first], form{&terms[i], words})
			}
		}
	}
	for _, forms := range g.forms {
		slices.SortStableFunc(forms, func(a, b form) int { return b.length() - a.length() })
	}
	return g
}

func (f form) length() int { return len(strings.Join(f.words, " ")) }

// Terms lists the terms in the glossary's order.
func (g *Glossary) Terms() []Term {
	if g == nil {
		return nil
	}
	return g.terms
}

// Term returns the term with that id, or nil.
func (g *Glossary) Term(id string) *Term {
	terms := g.Terms()
	for i := range terms {
		if terms[i].ID == id {
			return &terms[i]
		}
	}
	return nil
}

// Reached says whether the course has come to the term with that id. It has come to any that the glossary lacks.
func (g *Glossary) Reached(id string) bool {
	t := g.Term(id)
	return t == nil || !t.Later
}

// Piece is a part of a text: a term as it is written there or, when Term is nil, what stands between terms.
type Piece struct {
	Text string
	Term *Term
}

// Block is a paragraph or a label, in which only the first use of each term is marked.
type Block struct {
	glossary *Glossary
	lessons  []string // of a word's meanings, one that these introduce wins
	// Found lists the terms that have been marked so far.
	Found []*Term
}

// Block begins a block.
func (g *Glossary) Block() *Block { return &Block{glossary: g} }

// BlockAbout begins a block in which a word with two meanings has the one that any of these lessons introduces.
func (g *Glossary) BlockAbout(lessons []string) *Block { return &Block{glossary: g, lessons: lessons} }

// Split cuts the block's next stretch of plain text into pieces, which together are that text.
func (b *Block) Split(text string) (pieces []Piece) {
	start := 0
	for at := 0; at < len(text); {
		term, length := b.termAt(text[at:])
		if term == nil {
			at += toNextWord(text[at:])
			continue
		}
		if b.isFirstUse(term) {
			if at > start {
				pieces = append(pieces, Piece{Text: text[start:at]})
			}
			pieces, start = append(pieces, Piece{text[at : at+length], term}), at+length
		}
		at += length
	}
	if start < len(text) {
		pieces = append(pieces, Piece{Text: text[start:]})
	}
	return pieces
}

// Uses lists the terms that the block's next stretch of plain text is the first to use, as it writes them.
func (b *Block) Uses(text string) []Piece {
	return slices.DeleteFunc(b.Split(text), func(p Piece) bool { return p.Term == nil })
}

// Code returns the term that a whole span of code is, or nil. A term inside longer code is left alone.
func (b *Block) Code(code string) *Term {
	if term, length := b.termAt(code); term != nil && length == len(code) && b.isFirstUse(term) {
		return term
	}
	return nil
}

// Within returns the first term in a span of code that the block has not yet used, or nil.
// It is for the lab's own short spans, such as a header with its value.
func (b *Block) Within(code string) *Term {
	for code != "" {
		term, length := b.termAt(code)
		if term != nil && b.isFirstUse(term) {
			return term
		}
		code = code[max(length, toNextWord(code)):]
	}
	return nil
}

func (b *Block) isFirstUse(t *Term) bool {
	if slices.Contains(b.Found, t) {
		return false
	}
	b.Found = append(b.Found, t)
	return true
}

// termAt returns the term that the text begins with, and how many bytes it takes.
func (b *Block) termAt(text string) (*Term, int) {
	if b.glossary == nil {
		return nil, 0
	}
	first, _ := utf8.DecodeRuneInString(text)
	forms := b.glossary.forms[unicode.ToLower(first)]
	for _, f := range forms {
		if rest, found := f.cutFrom(text); found {
			return b.meaningOf(f, forms), len(text) - len(rest)
		}
	}
	return nil, 0
}

// meaningOf is the form's term, unless the block's lessons introduce another that is written in the same way.
func (b *Block) meaningOf(f form, among []form) *Term {
	for _, other := range among {
		if slices.Contains(b.lessons, other.term.Lesson) && slices.Equal(other.words, f.words) {
			return other.term
		}
	}
	return f.term
}

func (f form) cutFrom(text string) (rest string, found bool) {
	for i, word := range f.words {
		if i > 0 {
			text = strings.TrimLeftFunc(text, unicode.IsSpace)
		}
		stem, isStem := strings.CutSuffix(word, "*")
		if len(text) < len(stem) || !strings.EqualFold(text[:len(stem)], stem) {
			return "", false
		}
		afterStem := text[len(stem):]
		text = strings.TrimLeftFunc(afterStem, inWord)
		ending := utf8.RuneCountInString(afterStem[:len(afterStem)-len(text)])
		if ending > 0 && !isStem || ending > maxEnding {
			return "", false
		}
	}
	return text, true
}

// toNextWord is the length of the word that the text begins with, or else of its first character.
func toNextWord(text string) int {
	_, first := utf8.DecodeRuneInString(text)
	return max(first, len(text)-len(strings.TrimLeftFunc(text, inWord)))
}

// inWord takes in punctuation that joins a name, so that "event" is not found in "Last-Event-ID" or in "/event".
func inWord(c rune) bool {
	return unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune("-_/", c)
}
