package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// arrow is one message in a drawing: its class, and the key of its label below "primer.".
type arrow struct{ class, label string }

// transport is a way for a page to get news. The last open of its arrows share a connection that stays open.
type transport struct {
	name   string
	arrows []arrow
	open   int
}

var transports = []transport{
	{"polling", []arrow{{"up", "ask"}, {"down idle", "nothing"}, {"up", "ask"}, {"down", "news"}}, 0},
	{"sse", []arrow{{"up", "subscribe"}, {"down", "event"}, {"down", "event"}, {"down", "event"}}, 3},
	{"websocket", []arrow{{"up", "upgrade"}, {"down", "message"}, {"up", "message"}, {"down", "message"}}, 3},
}

// primer draws Server-Sent Events between its two alternatives, and says when to choose each.
func primer(v kit.View) app.UI {
	return app.Div().Class("transports").Body(kit.Each(transports, func(t transport) app.UI {
		key := "primer." + t.name
		arrows := kit.Each(t.arrows, func(a arrow) app.UI {
			return app.Span().Class("arrow", a.class).Text(v.T("primer." + a.label))
		})
		separate := len(arrows) - t.open
		return app.Figure().Class("card transport", t.name).Body(
			app.Strong().Text(v.T(key)),
			app.Div().Class("exchange").Role("img").Aria("label", v.T(key+".alt")).Body(
				app.P().Class("ends").Body(
					app.Span().Text(v.T("primer.browser")),
					app.Span().Text(v.T("primer.server")),
				),
				app.Div().Body(arrows[:separate]...),
				app.Div().Class("held").Body(arrows[separate:]...),
			),
			app.FigCaption().Body(v.Defined(v.T(key+".when"))...),
		)
	})...)
}

// introduction is for a visitor who has never used Server-Sent Events.
func introduction(v kit.View) app.UI {
	member := func(class, name, about string) app.UI {
		return app.Li().Class(class).Body(app.Strong().Text(name), app.P().Class("muted").Body(v.Defined(about)...))
	}
	cast := []app.UI{member("desk", v.T("primer.desk"), v.T("primer.desk.text"))}
	for _, r := range protocol.Readers {
		cast = append(cast, member(string(r), v.Name(r), v.T("primer.reader."+string(r))))
	}
	return app.Section().Class("introduction").Body(
		app.H2().Text(v.T("primer.title")),
		app.P().Body(v.Defined(v.T("primer.text"))...),
		primer(v),
		app.H2().Text(v.T("primer.cast")),
		app.Ul().Class("cast plain-list").Body(cast...),
	)
}
