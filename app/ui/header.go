package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/course"
	"example.com/sselab/app/ui/embedview"
	"example.com/sselab/app/ui/inspect"
	"example.com/sselab/app/ui/kit"
)

func header(v kit.View) app.UI {
	sections := []bootstrap.Screen{bootstrap.Lessons, bootstrap.Playground, bootstrap.Workbench, bootstrap.Client}
	hasLab := v.Boot.Screen == bootstrap.Playground || v.Boot.Screen == bootstrap.Lesson
	mayShare := hasLab && !v.Boot.Lesson.HasCode() // a link carries no code
	return app.Header().Class("top").Body(
		app.A().Class("brand").Href(v.Href("/")).Text("SSE Lab"),
		app.Nav().Aria("label", v.T("site.nav")).Body(kit.Each(sections, func(kind bootstrap.Screen) app.UI {
			link := app.A().Href(v.Href("/" + string(kind))).Text(v.T("title." + string(kind)))
			if kind == v.Boot.Screen {
				link.Aria("current", "page")
			}
			return link
		})...),
		app.Div().Class("row tools push").Body(
			course.Tally(v),
			kit.When(mayShare, func() app.UI { return &inspect.Share{View: v} }),
			kit.When(hasLab, func() app.UI { return &embedview.Dialog{View: v} }),
			languages(v),
		),
	)
}

func languages(v kit.View) app.UI {
	nav := app.Nav().Class("languages").Aria("label", v.T("site.languages"))
	return nav.Body(kit.Each(v.Languages, func(language i18n.Language) app.UI {
		lang := language.Lang
		link := app.A().Href("?lang="+string(lang)).DataSet("lang", string(lang)).HrefLang(string(lang)).
			Text(strings.ToUpper(string(lang)))
		if lang == v.Lang {
			link.Aria("current", "page")
		}
		return link
	})...)
}
