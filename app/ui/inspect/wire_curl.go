package inspect

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/ui/kit"
)

func (w *Wire) curl(stream *audit.Stream) app.UI {
	if isDraft(w.Lab.View(), stream) {
		return w.draftCurl(stream.Reader)
	}
	reader, cursor := stream.Reader, stream.Request.Cursor
	content := func() app.UI {
		command := withCursor(w.Lab.Curl(reader, w.Origin()), cursor)
		about := w.T("curl.head")
		if cursor != "" {
			about = w.T("curl.cursor")
		}
		return app.Div().Class("stack").Body(
			app.P().Body(w.Defined(w.T("curl.text")+" "+about)...),
			&kit.Copy{View: w.View, Label: w.T("curl.command"), Text: command, Rows: 4},
			app.P().Class("note").Body(kit.Prose(w.About(reader, "curl.note"))...),
		)
	}
	title := w.About(reader, "curl.title")
	return &kit.Dialog{View: w.View, Name: "curl", Label: w.T("curl.label"), Title: title, Content: content}
}

// withCursor quotes the cursor for a shell: injected frames can make it any text.
func withCursor(command, cursor string) string {
	if cursor == "" {
		return command
	}
	return command + " -H '" + cursorHeader + ": " + strings.ReplaceAll(cursor, "'", `'\''`) + "'"
}
