package kit

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Download has the browser save a text as a file.
func Download(name, text string) { download(name, app.Window().Get("Array").Call("of", text)) }

// DownloadTable is Download with a byte order mark, which tells Excel that the file is UTF-8.
// The mark is made in JavaScript, since a text loses it on the way from Go, as it does on the way from fetch.
func DownloadTable(name, text string) {
	mark := app.Window().Get("Uint8Array").Call("of", 0xEF, 0xBB, 0xBF)
	download(name, app.Window().Get("Array").Call("of", mark, text))
}

func download(name string, parts app.Value) {
	urls := app.Window().Get("URL")
	address := urls.Call("createObjectURL", app.Window().Get("Blob").New(parts))
	link := app.Window().Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}
