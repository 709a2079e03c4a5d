package playground

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/ui/kit"
)

// hintText makes the Fixes tab's name in a hint a way to that tab, which on a phone is far below the lab.
func (s *Screen) hintText(text string) app.UI {
	name := s.T("side.fixes")
	before, after, named := strings.Cut(text, name)
	parts := kit.Prose(before)
	if named {
		parts = append(parts, app.Button().Type("button").Class("tab-name").DataSet("opens", "fixes").Text(name).
			OnClick(func(ctx app.Context, _ app.Event) {
				s.side.tab = "fixes"
				s.raiseSide(ctx)
			}))
		parts = append(parts, kit.Prose(after)...)
	}
	return app.P().Body(parts...)
}
