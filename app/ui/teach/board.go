package teach

import (
	"cmp"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/class/teacher"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/ui/kit"
)

const (
	hideNamesKey = "sselab.teacher.hideNames"
	// hiddenGrace is how long a board that nobody sees keeps its stream, which is one of the browser's six connections.
	hiddenGrace = 30 * time.Second
)

// board is a class, live.
//
// For tests, its data-board is a teacher.Status, or no-key.
type board struct {
	app.Compo
	kit.View
	Code string

	ctx     app.Context
	key     string
	feed    *teacher.Feed // nil without a key
	keyring teacher.Keyring
	// remembered is what the keyring was last given.
	remembered teacher.Class
	hiddenWait platform.Timer
	// Without a key, the board asks whether the class exists. missing is the server's word that it does not.
	lookedUp bool
	missing  *class.Refusal

	hideNames bool
	// question is the lesson whose votes the teacher has chosen to see, or "".
	question  string
	separator string
	dialog    dialog
	// refusal is why the teacher's last action failed, or nil.
	refusal *class.Refusal
}

// OnMount follows the class for as long as the screen lasts.
func (b *board) OnMount(ctx app.Context) {
	b.ctx, b.keyring, b.hideNames = ctx, teacher.Keyring{Storage: b.Lasting}, b.Lasting.Get(hideNamesKey) != ""
	b.separator = b.T("teach.csv.separator.usual")
	if b.follow(); b.feed == nil {
		b.lookUp()
	}
	b.Listen("hashchange", b.follow)
	b.Listen("online", b.wake)
	b.Listen("visibilitychange", b.wake)
}

func (b *board) lookUp() {
	b.Classes().Do(request.Call{Path: "/" + b.Code}, func(refusal *class.Refusal) {
		if b.lookedUp = true; request.Final(refusal) {
			b.missing = refusal
		}
		b.Refresh()
	})
}

// follow takes the key out of the address at once, since the address bar may be on the projector.
func (b *board) follow() {
	key := b.keyring.Key(b.Code)
	location := app.Window().Get("location")
	// The link that skips to the content has a fragment too.
	if given := strings.TrimPrefix(location.Get("hash").String(), "#"); given != "" && given != "main" {
		key = given
		// Any other change would make the navigator take a later fragment for another page.
		bare := location.Get("pathname").String() + location.Get("search").String()
		app.Window().Get("history").Call("replaceState", nil, "", bare)
	}
	b.Refresh()
	if key == "" || key == b.key || b.feed != nil && b.feed.Board != nil {
		return
	}
	if b.feed != nil {
		b.feed.Pause()
	}
	b.key, b.feed = key, teacher.Follow(b.Classes(), b.Code, key, b.changed)
}

// changed remembers a key only once it has opened the board, so that a mangled link cannot replace a good one.
func (b *board) changed() {
	if current := b.feed.Board; current != nil {
		if known := (teacher.Class{Code: b.Code, Key: b.key, Title: current.Title}); known != b.remembered {
			b.remembered = known
			b.keyring.Remember(known)
		}
	}
	b.Refresh()
}

func (b *board) wake() {
	if b.feed == nil {
		return
	}
	if app.Window().Get("document").Get("hidden").Bool() {
		b.hiddenWait.Reset(b.Platform, hiddenGrace, b.feed.Pause)
		return
	}
	b.hiddenWait.Stop()
	b.feed.Resume()
	b.Refresh()
}

// do makes one of the teacher's calls, and calls then if it succeeds.
func (b *board) do(call request.Call, then func()) {
	b.refusal = nil
	b.feed.Do(call, func(refusal *class.Refusal) {
		if b.refusal = refusal; refusal == nil {
			then()
		}
	})
}

func (b *board) change(c class.Change, then func()) {
	b.do(request.Call{Method: "PATCH", Body: c}, then)
}

func nothing() {}

// Render implements app.Composer.
func (b *board) Render() app.UI {
	if b.feed == nil || b.feed.Board == nil {
		return b.unopened()
	}
	status := b.feed.Status()
	return app.Div().Class("board stack").DataSet("board", string(status)).Body(
		b.heading(status),
		app.Div().Class("board-notices").Body(
			b.behindNotice(),
			kit.When(b.dialog.content == nil, func() app.UI { return b.Refused("teach", b.refusal) }),
		),
		b.wayIn(),
		app.Div().Class("board-columns").Body(
			kit.Stack(b.votesCard(), b.lessonsCard(), b.drillsCard()),
			kit.Stack(b.learnersCard(), b.gradebookCard()),
		),
		b.modal(),
	)
}

func (b *board) behindNotice() app.UI {
	return app.Div().Role("status").Body(kit.When(b.feed.Status() == teacher.Behind, func() app.UI {
		return b.Say("notice", "teach.behind", i18n.S("time", b.clock(b.feed.Board.Now, "timeStyle", "medium")))
	}))
}

// unopened is the screen before the first read, and after the key has stopped working.
func (b *board) unopened() app.UI {
	status, parts := string(teacher.Connecting), []app.UI{app.H1().Text(b.T("teach.board"))}
	switch {
	case b.feed == nil && b.missing != nil:
		status, parts = string(teacher.Ended), append(parts, b.Refused("teach.open", b.missing))
	case b.feed == nil && b.lookedUp:
		status, parts = "no-key", append(parts, b.Say("", "teach.no-key"),
			app.A().Href(b.Href("/join/"+b.Code)).Text(b.T("teach.no-key.learner")))
	case b.feed == nil || b.feed.Refusal == nil:
		parts = append(parts, b.Say("muted", "class.looking"))
	default:
		status, parts = string(b.feed.Status()), append(parts, b.Refused("teach.open", b.feed.Refusal))
	}
	gone := b.feed != nil && b.feed.Refusal != nil && b.feed.Refusal.Code == class.NoSuchClass
	return app.Div().Class("class-page").DataSet("board", status).Body(
		app.Section().Class("card stack class-door").Body(append(parts, kit.Row(
			app.A().Class("button").Href(b.Href("/teach")).Text(b.T("teach.yours")),
			kit.When(gone && b.keyring.Key(b.Code) != "", func() app.UI { return b.forgetButton() }),
		))...),
	)
}

func (b *board) forgetButton() app.UI { return kit.Control(b.T("teach.forget"), "forget", b.forget) }

func (b *board) forget() {
	b.feed.Pause()
	b.keyring.Forget(b.Code)
	b.Go(b.Href("/teach"))
}

var statusTones = map[teacher.Status]string{teacher.Connecting: "busy", teacher.Live: "good", teacher.Behind: "warn"}

func (b *board) heading(status teacher.Status) app.UI {
	return app.Header().Class("row board-head").Body(
		app.H1().Text(b.ClassTitle(b.feed.Board.Title, b.Code)),
		app.Span().Class("badge", statusTones[status]).Text(b.T("teach.status."+string(status))),
		kit.Row(
			kit.Control(b.T("teach.hide-names"), "hide-names", b.toggleNames).Aria("pressed", b.hideNames),
			b.opener("teach.link", "teacher-link", b.teacherLink),
			b.opener("teach.settings", "settings", b.settings),
		).Class("push"),
	)
}

func (b *board) toggleNames() {
	stored := ""
	if b.hideNames = !b.hideNames; b.hideNames {
		stored = "yes"
	}
	_ = b.Lasting.Set(hideNamesKey, stored)
}

// clock words a time, in Unix milliseconds, with one option of Intl.DateTimeFormat.
func (b *board) clock(at int64, option, style string) string {
	options := app.Window().Get("Object").New()
	options.Set(option, style)
	return app.Window().Get("Date").New(at).Call("toLocaleString", string(b.Lang), options).String()
}

// card is a part of the board. Its tools stand beside its title.
func (b *board) card(name string, tools app.UI, parts ...app.UI) app.UI {
	head := kit.Row(app.H2().Text(b.T("teach."+name)), cmp.Or(tools, app.Text(""))).Class("card-head")
	return app.Section().Class("card stack").DataSet("card", name).Body(append([]app.UI{head}, parts...)...)
}

// table has a heading for each of the keys. Its rows scroll, so it takes the focus.
func (b *board) table(name string, columns []string, rows []app.UI) app.UI {
	headings := kit.Each(columns, func(key string) app.UI { return app.Th().Text(b.T("teach.column." + key)) })
	return app.Div().Class("board-table", name).TabIndex(0).Role("group").Aria("label", b.T("teach."+name)).Body(
		app.Table().Body(app.THead().Body(app.Tr().Body(headings...)), app.TBody().Body(rows...)))
}
