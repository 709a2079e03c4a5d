package reader

import (
	"encoding/json"
	"net/url"
	"time"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

const (
	maxChatMessages = 100
	chatReconnect   = 2 * time.Second
)

// Chat is a room's conversation. It has its own WebSocket and its own seq, and never touches the ticket list.
// It has a socket while it is shown or has something to send. Its failed messages stay as long as the page does.
type Chat struct {
	Room      protocol.Room
	Messages  []protocol.Message
	Outbox    []*Outgoing
	Connected bool

	socket        platform.Socket // nil while the chat is closed
	stopReconnect func()
	sent          int
}

// OpenChat shows a room's chat in place of any other.
func (p *Page) OpenChat(room protocol.Room) {
	p.step(func() {
		p.shown = room
		p.markUpdated(room, false)
		p.chat(room)
		p.closeIdleChats()
	})
	p.Changed()
}

// CloseChat hides the chat.
func (p *Page) CloseChat() {
	p.shown = ""
	p.closeIdleChats()
	p.Changed()
}

// Chat returns the chat that is shown, or nil.
func (p *Page) Chat() *Chat {
	if p.shown == "" {
		return nil
	}
	return p.chats[p.shown.Index()]
}

// chat returns the room's chat, and connects it if it is closed.
func (p *Page) chat(room protocol.Room) *Chat {
	c := p.chats[room.Index()]
	if c == nil {
		c = &Chat{Room: room}
		p.chats[room.Index()] = c
	}
	if c.socket == nil {
		p.connect(c)
	}
	return c
}

func (p *Page) connect(c *Chat) {
	address := p.url("/chat", url.Values{protocol.ParamRoom: {string(c.Room)}})
	c.socket = p.Platform.Socket(address, platform.SocketHandlers{
		Open:    func() {},
		Message: func(text string) { p.onChat(c, text) },
		Closed: func(int) {
			c.Connected = false
			c.stopReconnect = p.Platform.After(chatReconnect, func() { p.reconnect(c) })
			p.Changed()
		},
	})
}

// reconnect tries a chat's socket again. A chat whose ticket has left the list closes instead, unless it has
// messages of the user's to send or to show.
func (p *Page) reconnect(c *Chat) {
	if p.shown == c.Room && p.shownTicket(c.Room) == nil && len(c.Outbox) == 0 {
		p.CloseChat()
		return
	}
	p.connect(c)
}

func (p *Page) onChat(c *Chat, text string) {
	var down protocol.ChatDown
	if json.Unmarshal([]byte(text), &down) != nil {
		return
	}
	greeting := !c.Connected
	if greeting {
		c.Connected, c.Messages = true, nil
	}
	c.Messages = append(c.Messages, down.Messages...)
	c.Messages = c.Messages[max(0, len(c.Messages)-maxChatMessages):]
	switch {
	case down.Ack != nil:
		p.step(func() { p.onAck(c, down.Ack) })
	case greeting && len(c.Outbox) > 0:
		p.step(func() { p.flushOutbox(c) })
	}
	p.Changed()
}

func (p *Page) closeIdleChats() {
	for _, c := range p.chats {
		if c != nil && c.Room != p.shown && c.unacked() == 0 {
			p.closeChat(c)
		}
	}
}

func (p *Page) closeChats() {
	p.shown = ""
	for _, c := range p.chats {
		if c != nil {
			p.closeChat(c)
		}
	}
}

func (p *Page) closeChat(c *Chat) {
	if c.socket == nil {
		return
	}
	c.socket.Close()
	if c.stopReconnect != nil {
		c.stopReconnect()
	}
	for _, o := range c.Outbox {
		o.stopResend()
	}
	c.socket, c.Connected, c.Messages = nil, false, nil
}
