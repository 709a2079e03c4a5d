package join

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/member"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/ui/kit"
)

// door lets a learner into a class: by a name, by their return code, or as the one whom the browser remembers.
type door struct {
	app.Compo
	kit.View
	Code string

	found    *class.Door // nil until the server has described the class
	failures int         // of asking for that
	refusal  *class.Refusal

	// earlier is the progress that the browser had before. It counts only if the learner says that it is theirs.
	earlier      *progress.Store
	countEarlier bool

	name, returnCode string
	attempt          string
	returning        bool
	someoneElse      bool
	busy             bool
}

// OnMount asks what the class is called.
func (d *door) OnMount(app.Context) {
	d.earlier = &d.Progress
	if d.Boot.Embed != nil { // which opens its progress only once the learner is in
		d.earlier = &progress.Store{}
		d.earlier.Open(d.Local)
	}
	for range 3 {
		d.attempt += strconv.FormatUint(rand.Uint64(), 36)
	}
	d.returning = d.Class.Seat.Code == d.Code && d.Class.Ended == class.WrongKey
	d.someoneElse = d.returning
	d.lookUp()
}

func (d *door) lookUp() {
	found := &class.Door{}
	d.Classes().Do(request.Call{Path: "/" + d.Code, Into: found}, func(refusal *class.Refusal) {
		if d.refusal = refusal; refusal == nil {
			d.found = found
		} else if !request.Final(refusal) {
			d.failures++
			d.Platform.After(platform.Backoff(d.failures), d.lookUp)
		}
		d.Refresh()
	})
}

// Render implements app.Composer.
func (d *door) Render() app.UI {
	title := d.T("title.join")
	if d.found != nil {
		title = d.ClassTitle(d.found.Title, d.Code)
	}
	return app.Section().Class("card stack class-door").Body(app.H1().Text(title), d.body())
}

func (d *door) body() app.UI {
	if d.found == nil {
		return kit.Stack(
			kit.When(d.refusal == nil, func() app.UI { return d.Say("muted", "class.looking") }),
			d.Refused("class.lookup", d.refusal),
			kit.When(request.Final(d.refusal) && d.Boot.Embed == nil, func() app.UI { return &codeForm{View: d.View} }),
		)
	}
	if seat := d.Class.Stored(d.Code); seat.ID != "" && !d.someoneElse {
		return kit.Stack(d.Say("", "class.remembered", i18n.S("name", seat.Name)), kit.Row(
			kit.Control(d.T("class.continue", i18n.S("name", seat.Name)), "continue-as", func() {
				d.Class.Sit(d.Class.Stored(d.Code), "")
			}).Class("primary large"),
			kit.Control(d.T("class.someone-else"), "someone-else", func() { d.someoneElse = true }).Class("large"),
		))
	}
	// Both forms stay on the page, so that neither's field is given what was typed into the other's.
	return kit.Stack(d.joinForm().Hidden(d.returning), d.returnForm().Hidden(!d.returning), kit.Row(
		kit.Control(d.T("class.switch."+strconv.FormatBool(d.returning)), "other-way-in", func() {
			d.returning, d.refusal = !d.returning, nil
		}).Class("quiet link"),
	))
}

func (d *door) joinForm() app.HTMLDiv {
	if d.found.Closed {
		return kit.Stack(d.Refused("class", &class.Refusal{Code: class.Closed}))
	}
	input := app.Input().Type("text").Attr("autocomplete", "name")
	return kit.Stack(
		disclosure(d.View),
		kit.Field(d.T("class.name"), "name", input, &d.name, d.join),
		d.earlierChoice(),
		kit.When(!d.returning, func() app.UI { return d.Refused("class", d.refusal) }),
		kit.Control(d.T("class.join"), "join", d.join).Class("primary large").Aria("disabled", d.busy),
	)
}

func (d *door) earlierChoice() app.UI {
	if hostKeepsProgress() {
		return d.Say("note", "class.earlier.host")
	}
	begun := len(d.earlier.All())
	return kit.When(begun > 0, func() app.UI {
		return kit.Checkbox(d.T("class.earlier", i18n.N("n", begun)), "count-earlier", d.countEarlier,
			func(on bool) { d.countEarlier = on })
	})
}

func (d *door) returnForm() app.HTMLDiv {
	return kit.Stack(
		d.Say("muted", "class.return.about"),
		kit.Field(d.T("class.return-code"), "return-code", codeInput(), &d.returnCode, d.comeBack),
		kit.When(d.returning, func() app.UI { return d.Refused("class", d.refusal) }),
		kit.Control(d.T("class.return"), "return", d.comeBack).Class("primary large").Aria("disabled", d.busy),
	)
}

func (d *door) join() {
	if !d.busy {
		d.busy, d.refusal = true, nil
		d.Class.Join(*d.found, class.Join{Name: d.name, Attempt: d.attempt}, d.admit)
	}
}

func (d *door) comeBack() {
	if !d.busy {
		d.busy, d.refusal = true, nil
		d.Class.Return(d.Code, d.returnCode, d.admit)
	}
}

func (d *door) admit(seat member.Seat, refusal *class.Refusal) {
	d.busy, d.refusal = false, refusal
	d.Refresh()
	if refusal != nil {
		return
	}
	brought := ""
	if d.countEarlier && !d.returning {
		brought = d.earlier.Export(d.Platform.Now())
	}
	d.Class.Sit(seat, brought)
	d.Class.Newcomer = d.Boot.Embed != nil && !d.returning // elsewhere the class's page shows the code
}

// disclosure is what the teacher will see.
func disclosure(v kit.View) app.UI {
	return app.Div().Class("disclosure").Body(
		app.Strong().Text(v.T("class.seen")),
		app.Ul().Body(kit.Each([]string{"name", "place", "results"}, func(item string) app.UI {
			return app.Li().Text(v.T("class.seen." + item))
		})...),
		v.Say("note", "class.seen.not"),
	)
}

// hostKeepsProgress says whether the page around an embed has sent the learner's progress. web/js/frame.js notes that.
func hostKeepsProgress() bool {
	return app.Window().Get("document").Get("documentElement").Get("dataset").Get("progress").Truthy()
}
