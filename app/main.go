// The frontend. It runs as WebAssembly in a page that the server has prerendered.
package main

import (
	"encoding/json"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui"
)

func main() {
	if app.IsServer {
		panic("this is the frontend, which runs in a browser; the server is ./server/cmd/sselab")
	}
	var (
		boot    bootstrap.Data
		catalog i18n.Catalog
	)
	if err := errors.Join(
		json.Unmarshal([]byte(app.Window().GetElementByID("boot").Get("textContent").String()), &boot),
		json.Unmarshal([]byte(app.Window().Get("sselabCatalog").String()), &catalog),
	); err != nil {
		panic(err)
	}
	app.Route(app.Window().URL().Path, func() app.Composer { return ui.NewRoot(&boot, &catalog) })
	app.RunWhenOnBrowser()
}
