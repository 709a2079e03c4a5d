package kit

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Download has the browser save a text as a file.
func Download(name, text string) {
	urls := app.Window().Get("URL")
	address := urls.Call("createObjectURL", app.Window().Get("Blob").New([]any{text}))
	link := app.Window().Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}
