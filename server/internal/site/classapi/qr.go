package classapi

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"net/http"

	"github.com/boombuler/barcode/qr"

	"example.com/sselab/app/class"
)

// quietZone is the white margin that a scanner needs, in modules.
const quietZone = 4

// qrCode draws the link for joining. It does not look the class up, so it tells nobody which codes exist.
func (a *API) qrCode(w http.ResponseWriter, r *http.Request) error {
	code := class.CleanCode(r.PathValue("code"))
	if !class.IsCode(code, class.CodeLength) {
		return malformed("a class's code is %d of the characters %s", class.CodeLength, class.Alphabet)
	}
	modules, err := qr.Encode(a.AddressOf(r)+"/join/"+code, qr.M, qr.Auto)
	if err != nil {
		return malformed("the site's address is too long for a QR code")
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	_, _ = w.Write(drawSVG(modules))
	return nil
}

// drawSVG draws an image that has one pixel for each module. It is black on white in any theme.
func drawSVG(modules image.Image) []byte {
	size := modules.Bounds().Dx()
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="`, size+2*quietZone)
	for y := range size {
		for x := range size {
			if color.GrayModel.Convert(modules.At(x, y)) == (color.Gray{}) {
				fmt.Fprintf(&svg, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	svg.WriteString(`"/></svg>`)
	return svg.Bytes()
}
