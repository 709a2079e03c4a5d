package teach

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/ui/kit"
)

// wayIn is how learners join. While there are none, it also tells the teacher what to do before they come.
func (b *board) wayIn() app.UI {
	first := len(b.feed.Board.Learners) == 0
	host := app.Window().Get("location").Get("hostname").String()
	unreachable := b.Boot.PublicURL == "" && (host == "localhost" || host == "[::1]" || strings.HasPrefix(host, "127."))
	label := b.T("teach.enlarge-code.title")
	return app.Section().Class("card way-in").DataSet("empty", first).Aria("label", label).Body(
		b.poster(),
		kit.Stack(
			kit.Row(b.opener("teach.enlarge-code", "enlarge-code", func() func() app.UI { return b.poster })),
			kit.When(b.feed.Board.Closed, func() app.UI { return b.Say("warn", "teach.closed") }),
			kit.When(b.Lasting.InMemory(), func() app.UI { return b.Say("warn", "teach.link.not-kept") }),
			kit.When(first, func() app.UI { return b.Say("note", "teach.link.save") }),
			kit.When(unreachable, func() app.UI { return b.Say("note", "teach.loopback") }),
		),
	)
}

func (b *board) poster() app.UI {
	code := class.ShowCode(b.Code)
	link := b.PublicURL() + "/join/" + code
	return app.Div().Class("poster").Body(
		app.Elem("img").Attr("src", b.Classes().URL("/"+b.Code+"/qr.svg")).Attr("alt", b.T("teach.qr")),
		app.Div().Body(
			b.Say("muted", "class.code"),
			app.P().Class("class-code").DataSet("class", "code").Text(code),
			app.A().Href(link).Target("_blank").DataSet("class", "link").Text(link),
		),
	)
}

// teacherLink keeps the key off the page until the teacher asks to see it. Copying does not show it.
func (b *board) teacherLink() func() app.UI {
	link := b.PublicURL() + "/teach/" + b.Code + "#" + b.key
	return func() app.UI {
		label := b.T("teach.link.copy")
		if b.dialog.copied {
			label = b.T("kit.copied")
		}
		return kit.Stack(
			b.Say("", "teach.link.about"),
			kit.Row(
				kit.Control(label, "copy-link", func() { b.dialog.copied = b.copyUnseen(link) }).
					Class("primary").Aria("live", "polite"),
				kit.Control(b.T("teach.link.show"), "show-link", func() { b.dialog.revealed = link }),
			),
			b.secret(),
		)
	}
}

func (b *board) secret() app.UI {
	return kit.When(b.dialog.revealed != "", func() app.UI {
		return app.P().Class("secret class-code").DataSet("class", "secret").Text(b.dialog.revealed)
	})
}

// copyUnseen goes through the selection, since the clipboard API is absent on plain HTTP.
// The field is gone again before the browser paints.
func (b *board) copyUnseen(text string) (copied bool) {
	document := app.Window().Get("document")
	focused, field := document.Get("activeElement"), document.Call("createElement", "textarea")
	field.Set("value", text)
	b.dialogElement().Call("append", field)
	field.Call("select")
	copied = document.Call("execCommand", "copy").Bool()
	field.Call("remove")
	focused.Call("focus")
	return copied
}
