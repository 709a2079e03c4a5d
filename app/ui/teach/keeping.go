package teach

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

func (b *board) gradebookCard() app.UI {
	separators := []kit.Option{
		{Value: "comma", Label: b.T("teach.csv.comma")}, {Value: "semicolon", Label: b.T("teach.csv.semicolon")},
	}
	return b.card("gradebook", nil,
		kit.Row(
			b.downloadButton("gradebook"),
			b.downloadButton("answers"),
			kit.Select(separators, b.separator, "separator", func(name string) { b.separator = name }).
				DataSet("control", "separator").Aria("label", b.T("teach.csv.separator")),
		),
		b.Say("note", "teach.reported"),
		b.Say("note", "teach.expires", i18n.S("date", b.clock(b.feed.Board.Expires, "dateStyle", "long"))),
	)
}

func (b *board) downloadButton(table string) app.UI {
	return kit.Control(b.T("teach.csv."+table), table, func() {
		minutesEast := -app.Window().Get("Date").New().Call("getTimezoneOffset").Int()
		query := "?lang=" + string(b.Lang) + "&separator=" + b.separator + "&tz=" + strconv.Itoa(minutesEast)
		var text string
		b.do(request.Call{Path: "/" + table + ".csv" + query, Into: &text}, func() {
			kit.DownloadTable(table+"-"+class.ShowCode(b.Code)+".csv", text)
		})
	})
}

func (b *board) settings() func() app.UI {
	title, closed := b.feed.Board.Title, b.feed.Board.Closed
	b.dialog.text = title
	save := func() { b.change(class.Change{Title: &b.dialog.text, Closed: &closed}, b.closeDialog) }
	return func() app.UI {
		return kit.Stack(
			b.textField(b.T("teach.title"), "title", title, save),
			kit.Checkbox(b.T("teach.close"), "closed", closed, func(on bool) { closed = on }),
			kit.Row(kit.Control(b.T("teach.save"), "save-settings", save).Class("primary")),
			kit.Folded(b.T("teach.forget"), "forget", b.Say("", "teach.forget.about"), kit.Row(b.forgetButton())),
			kit.Folded(b.T("teach.delete"), "delete",
				b.Say("", "teach.delete.about"),
				kit.Row(kit.Control(b.T("teach.delete.confirm"), "delete", func() {
					b.do(request.Call{Method: "DELETE"}, b.forget)
				}).Class("danger")),
			),
		)
	}
}
