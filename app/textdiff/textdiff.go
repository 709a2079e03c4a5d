// Package textdiff marks how the text on a page differs from the answer that the server wrote.
package textdiff

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Mark says what became of some text.
type Mark string

// The marks.
const (
	Same Mark = "same"

	// In the server's text.
	Lost    Mark = "lost"    // the page shows what comes after it, but not this
	Unshown Mark = "unshown" // the end, which the page has not reached

	// In the page's text.
	Broken   Mark = "broken"   // U+FFFD, which a decoder puts for bytes that make no letter
	Extra    Mark = "extra"    // the server wrote no such text here
	Repeated Mark = "repeated" // the page shows it further up already
	Gap      Mark = "gap"      // it has no text, and stands where something was lost
)

// Span is a stretch of text with one mark.
type Span struct {
	Mark Mark
	Text string
}

// Comparison holds both texts. The spans of each, joined, are that text.
type Comparison struct{ Written, Shown []Span }

// Has says whether either text has that mark.
func (c Comparison) Has(mark Mark) bool {
	return slices.ContainsFunc(slices.Concat(c.Written, c.Shown), func(s Span) bool { return s.Mark == mark })
}

// Unmarked holds the texts as they are, for a screen that must not point out their differences.
func Unmarked(written, shown string) Comparison {
	return Comparison{Written: []Span{{Same, written}}, Shown: []Span{{Same, shown}}}
}

// Compare marks the differences between what the server wrote and what a page shows.
func Compare(written, shown string) Comparison {
	once, repeats := withoutRepeats(written, shown)
	var c Comparison
	offset := 0
	for _, step := range align([]rune(written), []rune(once)) {
		letter := string(step.letter)
		switch step.mark {
		case Unshown:
			c.Written = add(c.Written, Unshown, letter)
		case Lost:
			c.Written = add(c.Written, Lost, letter)
			if !endsWith(c.Shown, Broken) {
				c.Shown = add(c.Shown, Gap, "")
			}
		default:
			if step.mark == Same {
				c.Written = add(c.Written, Same, letter)
			}
			c.Shown = add(c.Shown, step.mark, letter)
			offset += len(letter)
			for ; len(repeats) > 0 && repeats[0].after <= offset; repeats = repeats[1:] {
				c.Shown = append(c.Shown, Span{Repeated, repeats[0].text})
			}
		}
	}
	return c
}

func add(spans []Span, mark Mark, text string) []Span {
	if !endsWith(spans, mark) {
		return append(spans, Span{mark, text})
	}
	spans[len(spans)-1].Text += text
	return spans
}

func endsWith(spans []Span, mark Mark) bool {
	return len(spans) > 0 && spans[len(spans)-1].Mark == mark
}

// repeat is text that stands after so many bytes of the text without repeats.
type repeat struct {
	after int
	text  string
}

// withoutRepeats finds each place where the page's text starts over, and takes out what it then says again.
func withoutRepeats(written, shown string) (once string, repeats []repeat) {
	const openingLetters = 12
	letters := []rune(shown)
	opening := string(letters[:min(len(letters), openingLetters)])
	if shown == "" || strings.Count(written, opening) > 1 {
		return shown, nil
	}
	for _, rest := range strings.Split(shown, opening)[1:] {
		pass := opening + rest
		known := commonStart(pass, once)
		if known > 0 {
			repeats = append(repeats, repeat{len(once), pass[:known]})
		}
		once += pass[known:]
	}
	return once, repeats
}

// commonStart counts the bytes of the whole letters with which both texts begin.
func commonStart(a, b string) (n int) {
	for n < len(a) {
		_, size := utf8.DecodeRuneInString(a[n:])
		if !strings.HasPrefix(b[n:], a[n:n+size]) {
			break
		}
		n += size
	}
	return n
}
