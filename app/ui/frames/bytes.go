// Package frames shows the bytes of an event stream, and words what the standard does with each line.
package frames

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/eventstream"
)

// maxRuns bounds the elements for one text. Past it, escapes are still spelled out, in the colour of text.
const maxRuns = 32

// Bytes shows every byte: line ends, control characters and broken UTF-8 as escapes.
func Bytes(raw string) []app.UI {
	runs := eventstream.Spell(raw)
	if len(runs) > maxRuns {
		runs = append(runs[:maxRuns], eventstream.Run{Text: eventstream.Join(runs[maxRuns:])})
	}
	out := make([]app.UI, len(runs))
	for i, r := range runs {
		if r.Escaped {
			out[i] = app.Span().Class("escape").Text(r.Text)
		} else {
			out[i] = app.Text(r.Text)
		}
	}
	return out
}

// Excerpt spells the start of a text, to stand as code inside a catalogue string.
func Excerpt(raw string) string { return eventstream.Excerpt(raw) }
