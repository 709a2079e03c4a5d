package frames

import (
	"strings"
	"unicode/utf8"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
)

// Explain says what the standard does with a line. Backticks in the text mark code.
func Explain(c *i18n.Catalog, line eventstream.Line) string {
	var sentences []string
	for _, key := range sentenceKeys(line) {
		sentences = append(sentences, c.T("rule."+key,
			i18n.S("field", Excerpt(line.Field)), i18n.S("value", Excerpt(line.Value)),
			i18n.S("type", Excerpt(line.Event.Type))))
	}
	return strings.Join(sentences, " ")
}

func sentenceKeys(line eventstream.Line) (keys []string) {
	if line.BOM {
		keys = append(keys, "bom")
	}
	switch rule := line.Rule; {
	case line.Value == "" && (rule == eventstream.SetType || rule == eventstream.AppendData):
		keys = append(keys, string(rule)+"-empty")
	case rule == eventstream.UnknownField:
		keys = append(keys, "unknown", "unknown."+string(line.Mistake()))
	default:
		keys = append(keys, string(rule))
	}
	if line.Rule == eventstream.AppendData || line.Rule == eventstream.SetType || line.Rule == eventstream.SetID {
		if strings.HasPrefix(line.Value, " ") {
			keys = append(keys, "space")
		}
		if !utf8.ValidString(line.Raw) {
			keys = append(keys, "utf8")
		}
	}
	if slip := line.Slip(); slip != eventstream.NoSlip {
		keys = append(keys, "slip."+string(slip))
	}
	return keys
}

// Class names a line's look.
func Class(line eventstream.Line) string {
	switch line.Rule {
	case eventstream.Comment:
		return "is-comment"
	case eventstream.BadID, eventstream.BadRetry, eventstream.UnknownField:
		return "is-ignored"
	case eventstream.Dispatch:
		return "is-dispatch"
	default:
		return "is-field"
	}
}
