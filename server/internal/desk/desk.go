// Package desk is the support desk: tickets, their messages, and who may enter which room.
package desk

import (
	"slices"

	"github.com/google/uuid"

	"example.com/sselab/app/protocol"
)

var subjects = [len(protocol.Rooms)]string{"Cannot sign in", "Invoice copy", "Late delivery"}

// Desk is not safe for concurrent use.
type Desk struct {
	history int
	rooms   [len(protocol.Rooms)]room
	rights  protocol.PerReader[[len(protocol.Rooms)]bool]
	bytes   int
}

type room struct {
	seq      uint64
	messages []stored // the latest; the last of them has seq
}

// stored is small, since a lab keeps hundreds, and most of them say what the one before said.
type stored struct {
	id uuid.UUID
	*words
}

type words struct{ author, text, key string }

// Message is what someone wrote.
type Message struct {
	ID     uuid.UUID
	Author string
	Text   string
	Key    string // makes a resend harmless while the message is in the history
}

// New returns a desk with no messages, which keeps that many in each room.
func New(history int) *Desk {
	d := &Desk{history: history}
	d.Allow(protocol.Alice, protocol.Ticket17, true)
	d.Allow(protocol.Alice, protocol.Ticket21, true)
	d.Allow(protocol.Boris, protocol.Ticket42, true)
	return d
}

// Allow gives or takes the right to a room.
func (d *Desk) Allow(r protocol.Reader, room protocol.Room, allow bool) {
	d.rights[r.Index()][room.Index()] = allow
}

// MayEnter says whether the reader has the right to a room.
func (d *Desk) MayEnter(r protocol.Reader, room protocol.Room) bool {
	i := room.Index()
	return i >= 0 && d.rights[r.Index()][i]
}

// RoomsOf lists the rooms that the reader may enter.
func (d *Desk) RoomsOf(r protocol.Reader) []protocol.Room {
	return slices.DeleteFunc(slices.Clone(protocol.Rooms[:]), func(room protocol.Room) bool {
		return !d.MayEnter(r, room)
	})
}

// Ticket is a room's subject and seq.
func (d *Desk) Ticket(room protocol.Room) protocol.Ticket {
	return protocol.Ticket{Room: room, Subject: subjects[room.Index()], Seq: d.rooms[room.Index()].seq}
}

// Store adds a message and returns its seq. Each room counts by itself.
func (d *Desk) Store(name protocol.Room, m Message) uint64 {
	room := &d.rooms[name.Index()]
	room.seq++
	room.messages = append(room.messages, stored{m.ID, room.share(words{m.Author, m.Text, m.Key})})
	d.bytes += len(m.Text) + len(m.Key)
	if len(room.messages) > d.history {
		d.bytes -= len(room.messages[0].text) + len(room.messages[0].key)
		room.messages[0] = stored{}
		room.messages = room.messages[1:]
	}
	return room.seq
}

// Stored finds the message that an author has sent with this key before.
// A resend then gets the first one's acknowledgement, and stores nothing.
func (d *Desk) Stored(name protocol.Room, author, key string) (seq uint64, found bool) {
	room := &d.rooms[name.Index()]
	for i, m := range room.messages {
		if key != "" && m.key == key && m.author == author {
			return room.seqOf(i), true
		}
	}
	return 0, false
}

// After returns the room's history after that seq, up to about maxBytes of text.
func (d *Desk) After(name protocol.Room, seq uint64, maxBytes int) []protocol.Message {
	room := &d.rooms[name.Index()]
	var messages []protocol.Message
	for i, m := range room.messages {
		if room.seqOf(i) > seq && maxBytes > 0 {
			messages = append(messages, protocol.Message{
				ID: m.id.String(), Seq: room.seqOf(i), Author: m.author, Text: m.text,
			})
			maxBytes -= len(m.text)
		}
	}
	return messages
}

// Bytes is the size of the text that the desk holds.
func (d *Desk) Bytes() int { return d.bytes }

func (r *room) share(w words) *words {
	if n := len(r.messages); n > 0 && *r.messages[n-1].words == w {
		return r.messages[n-1].words
	}
	return new(w)
}

func (r *room) seqOf(i int) uint64 { return r.seq - uint64(len(r.messages)-1-i) }
