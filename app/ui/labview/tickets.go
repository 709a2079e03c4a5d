package labview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// tickets is a page's list. With the audit, the server's value stands beside any ticket that is wrong.
func tickets(v kit.View, name protocol.Reader, r *audit.Reader, audited bool) app.UI {
	var rows []app.UI
	for _, room := range protocol.Rooms {
		shown := slices.IndexFunc(r.Page.Tickets, func(t protocol.PageTicket) bool { return t.Room == room })
		truth := ""
		wrong := slices.IndexFunc(r.Wrong, func(d audit.Difference) bool { return d.Room == room })
		if wrong >= 0 && audited && r.Page.Listed {
			truth = truthText(v, r.Wrong[wrong])
		}
		switch {
		case shown >= 0:
			rows = append(rows, ticket(v, name, r.Page.Tickets[shown], truth))
		case truth != "":
			absent := app.Div().Class("ticket absent").Body(subject(v, room), app.Strong().Class("truth").Text(truth))
			rows = append(rows, app.Li().Body(absent))
		}
	}
	if !r.Page.Listed && len(rows) == 0 {
		rows = append(rows, app.Li().Body(app.Div().Class("ticket absent").Text(v.T("page.loading"))))
	}
	return app.Ul().Class("tickets plain-list").Body(rows...)
}

func truthText(v kit.View, d audit.Difference) string {
	switch {
	case d.Unlawful:
		return v.T("page.unlawful")
	case d.Absent:
		return v.T("page.absent")
	}
	return v.T("page.server-has", i18n.N("n", d.Server))
}

func subject(v kit.View, room protocol.Room) app.UI {
	return app.Span().Class("subject").Text(kit.RoomNumber(room) + " " + v.T("subject."+string(room)) + " ")
}

func ticket(v kit.View, name protocol.Reader, t protocol.PageTicket, truth string) app.UI {
	isOpen := func() bool {
		page := v.Lab.Page(name)
		return page != nil && page.Chat() != nil && page.Chat().Room == t.Room
	}
	toggle := func(app.Context, app.Event) {
		switch page := v.Lab.Page(name); {
		case page == nil:
		case isOpen():
			page.CloseChat()
		default:
			page.OpenChat(t.Room)
		}
	}
	return app.Li().Body(
		app.Button().Type("button").Class("ticket").DataSet("room", t.Room).DataSet("seq", t.Seq).
			Title(v.T("page.open-chat")).Aria("expanded", isOpen()).OnClick(toggle, app.EventScope(t.Room)).Body(
			subject(v, t.Room),
			kit.When(t.Updated, func() app.UI { return app.Span().Class("updated").Text(v.T("page.updated") + " ") }),
			app.Span().Text(v.T("page.replies", i18n.N("n", t.Seq))+" "),
			kit.When(truth != "", func() app.UI { return app.Strong().Class("truth").Text(truth) }),
		))
}
