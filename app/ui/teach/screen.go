// Package teach is what a teacher sees of a class: making one, and its live board.
package teach

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/class/teacher"
	"example.com/sselab/app/ui/kit"
)

// Screen is /teach, and /teach/CODE.
func Screen(v kit.View) app.UI {
	if code := v.Boot.Class.Code; code != "" {
		return &board{View: v, Code: code}
	}
	return &lobby{View: v}
}

// lobby makes a class, and lists those that the browser remembers.
type lobby struct {
	app.Compo
	kit.View

	title, secret string
	needsSecret   bool
	busy          bool
	refusal       *class.Refusal
}

// OnMount shows the remembered classes, which the server could not.
func (l *lobby) OnMount(ctx app.Context) { ctx.Update() }

// Render implements app.Composer.
func (l *lobby) Render() app.UI {
	return app.Div().Class("class-page stack").Body(
		app.Section().Class("card stack class-door").Body(
			app.H1().Text(l.T("title.teach")),
			l.Say("muted", "teach.about"),
			kit.Field(l.T("teach.title.optional"), "title", app.Input().Type("text"), &l.title, l.create),
			kit.When(l.needsSecret, func() app.UI {
				return kit.Field(l.T("teach.secret"), "secret", app.Input().Type("password"), &l.secret, l.create)
			}),
			l.Refused("teach", l.refusal),
			kit.Control(l.T("teach.create"), "create", l.create).Class("primary large").Aria("disabled", l.busy),
			l.Say("note", "teach.reported"),
		),
		kit.When(l.Lasting != nil, l.remembered),
	)
}

func (l *lobby) remembered() app.UI {
	classes := teacher.Keyring{Storage: l.Lasting}.All()
	return kit.When(len(classes) > 0, func() app.UI {
		return app.Section().Class("card part").Body(
			app.H2().Text(l.T("teach.yours")),
			app.Ul().Class("lesson-list plain-list").Body(kit.Each(classes, func(c teacher.Class) app.UI {
				return app.Li().Body(
					app.A().Class("name").Href(l.Href("/teach/"+c.Code)).DataSet("class", c.Code).
						Text(l.ClassTitle(c.Title, c.Code)),
					app.Span().Class("note class-code").Text(class.ShowCode(c.Code)),
				)
			})...),
		)
	})
}

func (l *lobby) create() {
	if l.busy {
		return
	}
	if l.refusal = nil; !fitsHeader(l.secret) {
		l.refusal = &class.Refusal{Code: class.WrongSecret}
		return
	}
	l.busy = true
	var made class.Created
	call := request.Call{Method: "POST", Bearer: l.secret, Body: class.New{Title: l.title}, Into: &made}
	l.Classes().Do(call, func(refusal *class.Refusal) {
		l.Refresh()
		if l.refusal = refusal; refusal != nil {
			l.busy, l.needsSecret = false, l.needsSecret || refusal.Code == class.SecretNeeded
			return
		}
		teacher.Keyring{Storage: l.Lasting}.Remember(teacher.Class{Code: made.Code, Key: made.Key, Title: l.title})
		l.Go(l.Href("/teach/" + made.Code))
	})
}

// fitsHeader says whether a browser would send the text as a bearer token. For any other, fetch fails
// as if the network were down.
func fitsHeader(text string) bool {
	for _, c := range text {
		if c < ' ' || c > '~' {
			return false
		}
	}
	return true
}
