package narrate

import (
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

var consoleTones = map[string]string{"warn": "warn", "error": "bad"}

// consoleLine passes on what a learner's script wrote or threw.
func (n Narrator) consoleLine(f *protocol.Fact) Line {
	text := f.Console.Text
	if f.Console.Line > 0 {
		text = n.T("log.console.line", i18n.N("n", f.Console.Line), i18n.S("text", text))
	}
	return Line{Who: "console", Tone: consoleTones[f.Console.Level], Text: text}
}
