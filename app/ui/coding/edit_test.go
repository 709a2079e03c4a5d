package coding

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// marked reads a text whose selection stands between bars, or whose caret is one bar.
func marked(text string) selected {
	from, to := strings.Index(text, "|"), strings.LastIndex(text, "|")
	return selected{strings.ReplaceAll(text, "|", ""), from, max(to-1, from)}
}

func TestKeysIndent(t *testing.T) {
	tab := func(s selected) edit { return s.indented(false) }
	shiftTab := func(s selected) edit { return s.indented(true) }
	for _, c := range []struct {
		key          func(selected) edit
		before, want string
	}{
		{selected.newLine, "a\n  b|", "a\n  b\n  "},
		{selected.newLine, "\tif (я) { |", "\tif (я) { \n\t  "},
		{selected.newLine, "|  a", "\n  a"},
		{tab, "a|b", "a  b"},
		{tab, "a|a\n\nb\n|c", "  aa\n\n  b\nc"},
		{shiftTab, "a\n    b|", "a\n  b"},
		{shiftTab, "a|", "a"},
		{shiftTab, " |a\n\tb\nc|", "a\nb\nc"},
	} {
		s := marked(c.before)
		if e := c.key(s); s.text[:e.from]+e.insert+s.text[e.to:] != c.want {
			t.Errorf("%q: got %+v, want %q", c.before, e, c.want)
		}
	}
}

func TestADifferenceHoldsBothTexts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(lines int) string {
		letters := make([]string, 1+random.IntN(lines))
		for i := range letters {
			letters[i] = string(rune('a' + random.IntN(4)))
		}
		return strings.Join(letters, "\n")
	}
	for run := range 200 {
		own, solution := text(10+run/198*3*maxCompared), text(10)
		sides := map[byte][]string{}
		for _, c := range compare(own, solution) {
			for _, side := range []byte("-+") {
				if c.sign == side || c.sign == ' ' {
					sides[side] = append(sides[side], c.line)
				}
			}
		}
		if strings.Join(sides['-'], "\n") != own || strings.Join(sides['+'], "\n") != solution {
			t.Fatalf("%q against %q gives %q", own, solution, sides)
		}
	}
	if got := compare("a\n  b\nc", "a\nb\nnew\nc"); len(got) != 4 || got[2] != (change{'+', "new"}) {
		t.Errorf("one added line gives %q", got)
	}
}
