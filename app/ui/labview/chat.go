package labview

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/random"
	"example.com/sselab/app/reader"
	"example.com/sselab/app/ui/kit"
)

// keyLength is enough to tell one lab's messages apart, and adds little to a shared link.
const keyLength = 8

// chat is the conversation of the ticket that a reader has opened.
type chat struct {
	app.Compo
	kit.View
	Reader protocol.Reader
}

func (c *chat) Render() app.UI {
	page := c.Lab.Page(c.Reader)
	if page == nil || page.Chat() == nil {
		return app.Div().Hidden(true)
	}
	shown := page.Chat()
	room := i18n.S("room", kit.RoomNumber(shown.Room))
	title := c.T("chat.title", room)
	messages, state := c.messages(shown)
	if state != "" {
		state = c.About(c.Reader, "chat."+state, room)
	}
	lines := kit.Each(messages, c.message)
	if !c.Lab.History().Paused() {
		lines = append(lines, kit.Each(shown.Outbox, c.outgoing)...)
	}
	var footer app.UI = &composer{View: c.View, Reader: c.Reader, Room: shown.Room}
	if !c.Lab.Live().Reader(c.Reader).MayEnter(shown.Room) {
		footer = app.Div().Body(kit.Button(c.T("kit.close"), "close", c.close).Class("small"))
	}
	return app.Div().Class("chat").Body(
		app.Div().Class("messages").TabIndex(0).Role("group").Aria("label", title).Body(app.Div().Body(
			app.P().Class("note").Body(c.Defined(title+" "+state)...),
			app.Ol().Class("plain-list").Body(lines...),
		)),
		footer,
	)
}

// messages returns those of the moment that the time bar points at, and the name of a remark on them, or "".
func (c *chat) messages(shown *reader.Chat) (messages []protocol.Message, state string) {
	view := c.Lab.View()
	switch r := view.Reader(c.Reader); {
	case !r.MayEnter(shown.Room):
		return nil, "forbidden"
	case !r.SignedIn:
		return nil, "signed-out"
	case view.Since != c.Lab.Live().Since:
		return nil, "before-reset"
	case c.Lab.History().Paused():
		newest := view.Tickets[shown.Room.Index()].Seq
		isLater := func(m protocol.Message) bool { return m.Seq > newest }
		if messages = slices.DeleteFunc(slices.Clone(shown.Messages), isLater); len(messages) == 0 && newest > 0 {
			return nil, "forgotten"
		}
		return messages, "past"
	case !shown.Connected:
		return shown.Messages, "connecting"
	case len(shown.Messages)+len(shown.Outbox) == 0:
		return nil, "empty"
	}
	return shown.Messages, ""
}

func (c *chat) close() {
	if page := c.Lab.Page(c.Reader); page != nil {
		page.CloseChat()
	}
}

func (c *chat) message(m protocol.Message) app.UI {
	author, text := c.T("chat.operator"), m.Text
	if m.Author != protocol.Operator {
		author = c.Name(protocol.Reader(m.Author))
	}
	if text == "" {
		text = c.T("chat.reply")
	}
	return chatLine("seq "+strconv.FormatUint(m.Seq, 10), author, text)
}

func (c *chat) outgoing(o *reader.Outgoing) app.UI {
	if o.Failure == nil {
		return chatLine(c.T("chat.sending"), c.Name(c.Reader), o.Text).Class("muted")
	}
	why := app.P().Class("note").Body(kit.Prose(c.Explain(o.Failure))...)
	return chatLine(c.T("chat.failed"), c.Name(c.Reader), o.Text, why).Class("bad")
}

func chatLine(state, author, text string, more ...app.UI) app.HTMLLi {
	line := []app.UI{app.Code().Text(state), app.Strong().Text(" " + author + " "), app.Span().Text(text)}
	return app.Li().Body(append(line, more...)...)
}

// composer is the field in which a reader writes to one room. Each room keeps its own draft.
type composer struct {
	app.Compo
	kit.View
	Reader protocol.Reader
	Room   protocol.Room
}

// CompoID makes go-app replace the field when the chat shows another room. It also names the draft.
func (c *composer) CompoID() string { return "chat." + string(c.Reader) + "." + string(c.Room) }

func (c *composer) OnMount(app.Context) { c.write(c.draft()) }

func (c *composer) Render() app.UI {
	label := c.About(c.Reader, "chat.write")
	return app.Div().Class("row").Body(
		app.Input().Type("text").Aria("label", label).Placeholder(label).OnKeyDown(c.onKey).
			OnInput(func(_ app.Context, e app.Event) { c.Drafts.Set(c.CompoID(), kit.ValueOf(e)) }),
		kit.Button(c.T("chat.send"), "send", c.send).Class("small"),
	)
}

func (c *composer) draft() string { return c.Drafts.Get(c.CompoID(), "") }

func (c *composer) write(text string) {
	c.Drafts.Set(c.CompoID(), text)
	if c.Mounted() {
		c.JSValue().Call("querySelector", "input").Set("value", text)
	}
}

func (c *composer) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" && !e.Get("isComposing").Truthy() {
		c.send()
	}
}

// send empties the field at once, so that a second press sends nothing, and puts the text back if the lab refuses it.
// The message is an action like any other, so a rerun or a shared link repeats it. Its key makes a resend harmless.
func (c *composer) send() {
	text := c.draft()
	if strings.TrimSpace(text) == "" {
		return
	}
	c.write("")
	say := protocol.Action{Do: protocol.Say, Reader: c.Reader, Room: c.Room, Text: text, Key: random.Text()[:keyLength]}
	c.Try(say, func(accepted bool) {
		if !accepted {
			c.write(text + c.draft())
		}
	})
}
