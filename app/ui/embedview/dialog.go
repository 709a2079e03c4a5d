package embedview

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/embed"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

// Dialog is the Embed button, and the dialog in which an instructor sets up a snippet.
type Dialog struct {
	app.Compo
	kit.View

	choice     embed.Embed
	scenario   scenario
	typedClass string
	packaged   []string // the lessons chosen for a SCORM package
	ownGoals   bool     // the package counts only goals met without Show me
	problem    string   // why the last choice was not taken
}

// OnMount begins with the page as it is.
func (d *Dialog) OnMount(app.Context) {
	d.choice = embed.Embed{Lang: d.Lang, Height: embed.DefaultHeight, Options: embed.Options{Show: embed.DefaultShow()}}
	d.choice.Title = "SSE Lab: " + d.T("title.playground")
	if l := d.Boot.Lesson; l != nil {
		d.choice.Lesson, d.choice.Title = l.ID, "SSE Lab: "+l.Title
		d.packaged = []string{l.ID}
	}
}

// Render implements app.Composer.
func (d *Dialog) Render() app.UI {
	return &kit.Dialog{View: d.View, Name: "embedding", Label: d.T("embed.button"), Title: d.T("embed.title"),
		Content: d.content}
}

func (d *Dialog) content() app.UI {
	public := d.choice
	public.Site = d.PublicURL()
	return app.Div().Class("embedding-columns").Body(
		app.Div().Class("stack").Body(
			d.choices(),
			kit.When(public.Loopback(), func() app.UI {
				return app.P().Class("notice").DataSet("notice", "loopback").
					Body(app.Span().Body(kit.Prose(d.T("embed.loopback"))...))
			}),
			d.snippet("frame", public.Frame()),
			d.snippet("element", public.Element()),
			d.packages(),
		),
		d.preview(),
	)
}

func (d *Dialog) snippet(kind, text string) app.UI {
	return app.Section().DataSet("snippet", kind).Body(
		app.H3().Text(d.T("embed."+kind)),
		app.P().Class("note").Text(d.T("embed."+kind+".note")),
		&kit.Copy{View: d.View, Label: d.T("embed." + kind), Text: text, Rows: 4},
	)
}

// preview is a real embed, from this page's own origin. As raw HTML,
// each choice gets a new frame and adds nothing to the history.
func (d *Dialog) preview() app.UI {
	local := d.choice
	local.Site = d.Boot.Base
	return app.Section().Class("preview").Body(
		app.H3().Text(d.T("embed.preview")),
		app.Raw(fmt.Sprintf(`<iframe src="%s" title="%s" height="%d"></iframe>`, html.EscapeString(local.URL()),
			d.T("embed.preview"), local.Height)),
	)
}

// classCodeIn takes a code as a learner might type it, or the whole link for joining. It returns "" for anything else.
func classCodeIn(text string) string {
	link, _, _ := strings.Cut(strings.TrimSpace(text), "?")
	if code := class.CleanCode(link[strings.LastIndex(link, "/")+1:]); class.IsCode(code, class.CodeLength) {
		return code
	}
	return ""
}

func (d *Dialog) setClass(text string) {
	d.typedClass, d.choice.Class, d.problem = text, classCodeIn(text), ""
	if text != "" && d.choice.Class == "" {
		d.problem = d.T("embed.class.wrong", i18n.N("n", class.CodeLength))
	}
}

func (d *Dialog) setHeight(text string) {
	height, err := strconv.Atoi(text)
	if err != nil || height < embed.MinHeight || height > embed.MaxHeight {
		d.problem = d.T("embed.height.range", i18n.N("min", embed.MinHeight), i18n.N("max", embed.MaxHeight))
		return
	}
	d.choice.Height, d.problem = height, ""
}
