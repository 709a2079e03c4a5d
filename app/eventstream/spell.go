package eventstream

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Run is text that prints as it is, or the spelling of bytes that do not.
type Run struct {
	Text    string
	Escaped bool
}

// Excerpt spells the start of a text, to stand as code inside a catalogue string.
func Excerpt(raw string) string {
	const most = 40
	start := raw[:min(len(raw), utf8.UTFMax*(most+1))]
	text := []rune(strings.ReplaceAll(Join(Spell(start)), "`", `\x60`))
	if len(text) > most {
		return string(text[:most]) + "…"
	}
	return string(text)
}

// Spell splits a text into what prints as it is and what must be escaped: line ends, control characters and
// broken UTF-8.
func Spell(raw string) (runs []Run) {
	for raw != "" {
		escaped, end := !printable(raw), 0
		for end < len(raw) && printable(raw[end:]) != escaped {
			_, size := utf8.DecodeRuneInString(raw[end:])
			end += size
		}
		text := raw[:end]
		if escaped {
			text = escape(text)
		}
		runs, raw = append(runs, Run{text, escaped}), raw[end:]
	}
	return runs
}

// printable says whether the first character can be told by sight.
func printable(text string) bool {
	r, size := utf8.DecodeRuneInString(text)
	return unicode.IsPrint(r) && (r != utf8.RuneError || size > 1)
}

func escape(raw string) string {
	var out strings.Builder
	for _, b := range []byte(raw) {
		if at := strings.IndexByte("\n\r\t", b); at >= 0 {
			out.Write([]byte{'\\', "nrt"[at]})
		} else {
			fmt.Fprintf(&out, `\x%02X`, b)
		}
	}
	return out.String()
}

// Join returns the runs as one text.
func Join(runs []Run) string {
	var out strings.Builder
	for _, r := range runs {
		out.WriteString(r.Text)
	}
	return out.String()
}
