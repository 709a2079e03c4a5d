package workbench

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

// joined shows the text that a page gets by appending the events.
func (s *Screen) joined() app.UI {
	j, first := s.report.Joined, s.first.joinedByte
	about := s.T("bench.joined.plain", i18n.N("n", j.Pieces))
	if j.Path != "" {
		about = s.T("bench.joined.json", i18n.N("n", j.Pieces), i18n.S("path", j.Path))
	}
	shown := j.Text[letterStart(j.Text, first):letterStart(j.Text, first+joinedBytesPerPage)]
	return app.Section().Class("card stack").Body(
		app.H2().Text(s.T("bench.joined")),
		app.P().Class("bench-joined raw").TabIndex(0).Body(visibleWhitespace(shown)...),
		s.pager(page{"joined", first, joinedBytesPerPage, len(j.Text)}, func(first int) { s.first.joinedByte = first }),
		app.P().Class("note").Body(kit.Prose(about)...),
	)
}

// visibleWhitespace marks each space, and spells line breaks and all else that does not print.
func visibleWhitespace(text string) (parts []app.UI) {
	for _, run := range eventstream.Spell(text) {
		if run.Escaped {
			parts = append(parts, app.Span().Class("escape").Text(run.Text))
			if breaks := strings.Count(run.Text, `\n`); breaks > 0 {
				parts = append(parts, app.Text(strings.Repeat("\n", breaks)))
			}
			continue
		}
		for i, word := range strings.Split(run.Text, " ") {
			if i > 0 {
				parts = append(parts, app.Span().Class("space").Text(" "))
			}
			if word != "" {
				parts = append(parts, app.Text(word))
			}
		}
	}
	return parts
}
