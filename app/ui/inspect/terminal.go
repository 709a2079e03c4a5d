package inspect

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// terminalLines is how much of its output a terminal keeps.
const terminalLines = 40

// Terminals shows what the reader's latest curl action has printed, for each reader who has one.
func Terminals(v kit.View) []app.UI {
	var cards []app.UI
	for _, r := range protocol.Readers {
		if stream := v.Lab.View().Curl(r); stream != nil {
			cards = append(cards, terminal(v, stream))
		}
	}
	return cards
}

func terminal(v kit.View, s *audit.Stream) app.UI {
	command := "$ curl -N …/events"
	if slices.ContainsFunc(s.Request.Headers, func(h protocol.Header) bool { return h.Name == "Accept-Encoding" }) {
		command = "$ curl -N --compressed …/events"
	}
	lines := strings.Split(strings.ToValidUTF8(strings.TrimRight(s.Delivered(), "\n"), "\ufffd"), "\n")
	output := strings.Join(lines[max(0, len(lines)-terminalLines):], "\n")
	state := "terminal.running"
	switch {
	case s.Ended != "":
		state = "terminal.ended"
	case output == "":
		state = "terminal.silent"
	}
	title := v.About(s.Reader, "terminal.title")
	return app.Section().Class("card terminal").Aria("label", title).DataSet("terminal", s.Reader).Body(
		app.Div().Class("row").Body(app.H2().Text(title), app.Span().Class("note").Text(v.T(state))),
		app.Code().Text(command),
		app.Div().Class("terminal-output").TabIndex(0).Role("group").Aria("label", v.T("terminal.output")).
			Body(app.Pre().Body(kit.MarkTerms(v.Glossary.Block(), output)...)),
		app.P().Class("note").Text(v.T("terminal.played")),
	)
}
