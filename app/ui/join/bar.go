package join

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

// Bar says, on every screen, that the learner is in a class and whether it has their results.
//
// For tests, its data-class-status is sending, sent, offline or ended.
func Bar(v kit.View) app.UI {
	m := v.Class
	if !m.Joined() {
		return app.Text("")
	}
	bar := app.Section().Class("class-bar").Aria("label", v.T("class.bar"))
	if m.Ended != "" {
		return bar.DataSet("class-status", "ended").Body(ending(v))
	}
	status, trouble := "sent", ""
	switch unsent := m.Unsent(); {
	case m.Offline() && unsent && v.Lasting.InMemory():
		status, trouble = "offline", v.T("class.offline.fragile")
	case m.Offline() && unsent:
		status, trouble = "offline", v.T("class.offline.unsent")
	case m.Offline():
		status, trouble = "offline", v.T("class.offline")
	case unsent:
		status = "sending"
	}
	return bar.DataSet("class-status", status).Body(
		classLink(v, v.ClassTitle(m.Seat.Title, m.Seat.Code)).Class("title"),
		kit.When(v.Lasting.InMemory(), func() app.UI {
			return v.Say("note", "class.write-down", i18n.S("code", class.ShowCode(m.Seat.ReturnCode)))
		}),
		app.Span().Class("trouble warn").Role("status").Text(trouble),
		hand(v),
		&kit.Dialog{
			View: v, Name: "membership", Label: m.Seat.Name,
			Title:   v.T("class.membership", i18n.S("name", m.Seat.Name)),
			Content: func() app.UI { return &membership{View: v} },
		},
		kit.When(m.Newcomer && !v.Lasting.InMemory(), func() app.UI {
			return kit.Row(returnCode(v), kit.Control(v.T("class.noted"), "noted", func() {
				m.Newcomer = false
				v.Refresh()
			}).Class("small")).Class("newcomer")
		}),
		app.Div().Class("invitation-place").Role("status").Body(invitation(v)),
	)
}

// hand can be raised on a step that takes work, and lowered on any screen.
func hand(v kit.View) app.UI {
	place, raised := v.Class.Place(), v.Class.Stuck()
	return kit.When(raised || place.Lesson != "" && place.Step <= place.Steps, func() app.UI {
		return kit.Control(v.T("class.stuck."+strconv.FormatBool(raised)), "stuck", v.Class.ToggleStuck).
			Class("small").DataSet("raised", raised)
	})
}

// classLink leads to the class's page. From an embed that opens in a new tab, as web/js/frame.js arranges.
func classLink(v kit.View, text string) app.HTMLA {
	link := app.A().Href(v.Href("/join/" + v.Class.Seat.Code)).Text(text)
	if v.Boot.Embed != nil {
		link.Class("new-tab")
	}
	return link
}

// invitation floats over the page, so that nothing moves under the pointer when it comes.
func invitation(v kit.View) app.UI {
	id := v.Class.Invitation()
	return kit.When(id != "", func() app.UI {
		open := app.A().Href(v.Href("/lessons/" + id)).Text(v.T("class.invitation.open"))
		if v.Boot.Embed != nil { // whose frame belongs to one lesson
			open = classLink(v, v.T("class.invitation.tab"))
		}
		return app.Div().Class("notice invitation").DataSet("invitation", id).Body(
			v.Say("", "class.invitation", i18n.S("title", v.LessonTitle(id))),
			open.Class("button primary").DataSet("control", "accept"),
			kit.Control(v.T("class.invitation.later"), "not-now", v.Class.AnswerInvitation),
		)
	})
}

// ending tells a learner that the class takes no more of their results, and lets them say what becomes of those.
func ending(v kit.View) app.UI {
	m := v.Class
	title := i18n.S("title", v.ClassTitle(m.Seat.Title, m.Seat.Code))
	parts := []app.UI{v.Say("", "class.ended."+string(m.Ended), title)}
	switch {
	case m.Ended != class.WrongKey:
		parts = append(parts,
			kit.Control(v.T("class.ended.keep"), "keep-progress", func() { m.Depart(true) }),
			kit.Control(v.T("class.ended.erase"), "erase-progress", func() { m.Depart(false) }))
	case v.Boot.Embed == nil:
		parts = append(parts, classLink(v, v.T("class.ended.enter")).Class("button"))
		fallthrough
	default:
		parts = append(parts, kit.Control(v.T("class.sign-out"), "sign-out", m.SignOut))
	}
	return app.Div().Class("notice").Role("alert").DataSet("ended", string(m.Ended)).Body(parts...)
}

// membership is the learner's return code, and their two ways out.
type membership struct {
	app.Compo
	kit.View

	refusal *class.Refusal
}

// Render implements app.Composer.
func (d *membership) Render() app.UI {
	return kit.Stack(
		returnCode(d.View),
		disclosure(d.View),
		d.signOut(),
		kit.Folded(d.T("class.leave"), "leave",
			d.Say("", "class.leave.about"),
			d.Refused("class", d.refusal),
			kit.Row(kit.Control(d.T("class.leave.confirm"), "leave", d.leave).Class("danger")),
		),
	)
}

// signOut promises that the class keeps the learner's results only if it has them all.
func (d *membership) signOut() app.UI {
	label, about := "class.sign-out", d.Say("note", "class.sign-out.about")
	if d.Class.Unsent() {
		label, about = "class.sign-out.anyway", d.Say("notice", "class.sign-out.unsent")
	}
	return kit.Stack(about, kit.Row(kit.Control(d.T(label), "sign-out", d.Class.SignOut)))
}

func (d *membership) leave() {
	d.refusal = nil
	d.Class.Leave(func(refusal *class.Refusal) {
		if d.refusal = refusal; refusal == nil {
			d.Class.Depart(true)
		}
		d.Refresh()
	})
}
