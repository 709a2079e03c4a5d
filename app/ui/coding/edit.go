package coding

import "strings"

// selected is a text and its selection, in bytes.
type selected struct {
	text     string
	from, to int
}

// edit replaces the bytes between from and to.
type edit struct {
	from, to int
	insert   string
	selects  bool // what it inserts is left selected
}

func (s selected) lineStart() int { return strings.LastIndexByte(s.text[:s.from], '\n') + 1 }

// newLine is what Enter does: it keeps the line's indentation, and adds to it after an opening bracket.
func (s selected) newLine() edit {
	line := s.text[s.lineStart():s.from]
	lead := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	if code := strings.TrimSpace(line); code != "" && strings.ContainsAny(code[len(code)-1:], "{[(") {
		lead += indent
	}
	return edit{from: s.from, to: s.to, insert: "\n" + lead}
}

// indented is what Tab does, or with back set, Shift+Tab. A selection moves as whole lines.
func (s selected) indented(back bool) edit {
	start := s.lineStart()
	switch {
	case s.from == s.to && !back:
		return edit{from: s.from, to: s.to, insert: indent}
	case s.from == s.to:
		return edit{from: start, to: len(s.text) - len(dedent(s.text[start:]))}
	}
	var moved strings.Builder
	for line := range strings.Lines(s.text[start:s.to]) {
		switch {
		case back:
			line = dedent(line)
		case line != "\n":
			line = indent + line
		}
		moved.WriteString(line)
	}
	return edit{from: start, to: s.to, insert: moved.String(), selects: true}
}

func dedent(line string) string {
	for _, lead := range []string{indent, " ", "\t"} {
		if rest, found := strings.CutPrefix(line, lead); found {
			return rest
		}
	}
	return line
}
