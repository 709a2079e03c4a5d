package coding

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

// replaceButtons put other code in the editor. Each is disabled or absent while it would change nothing.
func (d *Desk) replaceButtons(v kit.View) app.UI {
	button := func(name string, useless bool, press func()) app.UI {
		return kit.Button(v.T("code."+name), d.scope(name), press).
			Class("quiet small").DataSet("control", name).Disabled(useless || v.Platform == nil)
	}
	earlier, hasEarlier := v.Progress.Code(d.Earlier)
	return app.Span().Class("row push").Body(
		button("undo", !d.undoable, d.undo),
		kit.When(d.replaced() != "", func() app.UI {
			return button("replaced", false, func() { d.replace(d.replaced()) })
		}),
		kit.When(hasEarlier, func() app.UI { return button("earlier", d.holds(earlier), d.takeEarlier) }),
		button("starter", d.holds(d.Starter), func() { d.replace(d.Starter) }),
	)
}

func (d *Desk) holds(source string) bool { return !d.oversize && d.source() == source }

// replace keeps the learner's code first, since the browser's history of edits ends with the page.
func (d *Desk) replace(source string) {
	if own := d.source(); own != d.Starter && strings.TrimSpace(own) != "" {
		d.env.Progress.KeepReplaced(d.Place, own, d.env.Platform.Now())
	}
	replaceAll(source)
}

// replaced is the kept script to bring back next, or "". Press after press goes round them all, the newest first.
func (d *Desk) replaced() string {
	kept := d.env.Progress.ReplacedCode(d.Place)
	if at := slices.Index(kept, d.source()); at >= 0 {
		kept = slices.Concat(kept[at+1:], kept[:at])
	}
	if len(kept) == 0 {
		return ""
	}
	return kept[len(kept)-1]
}

func (d *Desk) undo() {
	before := editorText()
	textarea().Call("focus")
	command("undo", "")
	d.undoable = d.undoable && editorText() != before // a browser's history may hold edits of other fields
}

func (d *Desk) takeEarlier() {
	source, _ := d.env.Progress.Code(d.Earlier)
	d.replace(source)
	d.leftEarlier = false
}

// earlierNotice says why the editor does not hold what the learner wrote a step ago.
func (d *Desk) earlierNotice(v kit.View) app.UI {
	return app.Div().Class("notice").DataSet("notice", "earlier").
		Body(app.P().Text(v.T("code.earlier.left", i18n.S("button", v.T("code.earlier")))))
}
