package classes

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/sselab/app/class"
)

// oneLine tidies a name or a title: single spaces, and no character that could break a line or reorder its neighbours.
func oneLine(text string) string {
	visible := strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c):
			return ' '
		case unicode.IsControl(c), unicode.Is(unicode.Bidi_Control, c), c == '\u200b', c == '\ufeff':
			return -1
		}
		return c
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

func cleanName(typed string) (string, error) {
	name := oneLine(typed)
	if !strings.ContainsFunc(name, unicode.IsGraphic) || utf8.RuneCountInString(name) > class.MaxNameLength {
		return "", overLimit(class.BadName, class.MaxNameLength, "a name has from 1 to %d characters")
	}
	return name, nil
}

func cleanTitle(typed string) (string, error) {
	title := oneLine(typed)
	if utf8.RuneCountInString(title) > class.MaxTitleLength {
		return "", overLimit(class.BadTitle, class.MaxTitleLength, "a title has at most %d characters")
	}
	return title, nil
}
