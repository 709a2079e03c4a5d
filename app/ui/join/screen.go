// Package join is what a learner sees of a class: the way in, the class's page, and the bar that says they are in it.
package join

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/course"
	"example.com/sselab/app/ui/kit"
)

// Screen is /join, and /join/CODE.
func Screen(v kit.View) app.UI {
	code, m := v.Boot.Class.Code, v.Class
	var content app.UI
	switch {
	case code == "":
		content = app.Section().Class("card stack class-door").Body(
			app.H1().Text(v.T("title.join")),
			kit.When(v.Boot.Path != "/join", func() app.UI { return v.Refused("class", notACode) }),
			&codeForm{View: v},
		)
	case m.Joined() && m.Seat.Code == code && m.Ended != class.WrongKey:
		content = classPage(v)
	case v.Platform == nil: // a learner who is in the class must not be shown its door, even for a moment
		content = app.Section().Class("card stack class-door").Body(
			app.H1().Text(v.T("title.join")), v.Say("muted", "class.looking"))
	default:
		content = &door{View: v, Code: code}
	}
	return app.Div().Class("class-page").Body(content)
}

var notACode = &class.Refusal{Code: "not-a-code", Limit: class.CodeLength}

// codeForm leads to the class whose code is typed.
type codeForm struct {
	app.Compo
	kit.View

	typed   string
	refusal *class.Refusal
}

// Render implements app.Composer.
func (f *codeForm) Render() app.UI {
	return kit.Stack(
		kit.Field(f.T("class.code"), "class-code", codeInput(), &f.typed, f.open),
		f.Refused("class", f.refusal),
		kit.Control(f.T("class.find"), "find-class", f.open).Class("primary large"),
	)
}

func (f *codeForm) open() {
	f.refusal = notACode
	if code := class.CleanCode(f.typed); class.IsCode(code, class.CodeLength) {
		f.refusal = nil
		f.Go(f.Href("/join/" + code))
	}
}

func codeInput() app.HTMLInput {
	return app.Input().Type("text").Class("class-code").Attr("autocomplete", "off").Attr("autocapitalize", "characters")
}

func classPage(v kit.View) app.UI {
	seat := v.Class.Seat
	if ended := v.Class.Ended; ended != "" {
		return app.Section().Class("card stack class-door").DataSet("class", "ended").Body(
			app.H1().Text(v.ClassTitle(seat.Title, seat.Code)), v.Say("", "class.page."+string(ended)))
	}
	list, next := course.ClassLessons(v)
	if v.Class.Arriving() {
		list, next = v.Say("muted", "class.looking"), ""
	}
	return kit.Stack(
		app.Section().Class("card stack").DataSet("class", "joined").Body(
			app.H1().Text(v.ClassTitle(seat.Title, seat.Code)),
			v.Say("", "class.welcome", i18n.S("name", seat.Name)),
			returnCode(v),
			kit.When(next != "", func() app.UI {
				return kit.Row(app.A().Class("button primary large onward").DataSet("onward", "lesson").
					Href(v.Href("/lessons/" + next)).Text(v.LessonTitle(next)))
			}),
		),
		app.Section().Class("card part").Body(
			app.H2().Text(v.T("class.lessons")),
			list,
		),
	)
}

func returnCode(v kit.View) app.UI {
	return app.Div().Class("disclosure").Body(
		app.Span().Text(v.T("class.return-code")+" "),
		app.Strong().Class("class-code").DataSet("class", "return-code").Text(class.ShowCode(v.Class.Seat.ReturnCode)),
		v.Say("note", "class.return-code.about",
			i18n.S("address", v.PublicURL()+"/join/"+class.ShowCode(v.Class.Seat.Code))),
	)
}
