// Package protocol is the lab's vocabulary: actions, settings, facts and the
// messages that carry them. Both the server and the page speak it.
package protocol

import "slices"

// Reader names one of the two people whose pages a lab shows.
type Reader string

// The lab's readers.
const (
	Alice Reader = "alice"
	Boris Reader = "boris"
)

// Readers lists the readers in the order of Reader.Index.
var Readers = [...]Reader{Alice, Boris}

// Index is the reader's place in every per-reader array, or -1 for a stranger.
func (r Reader) Index() int { return slices.Index(Readers[:], r) }

// Room names a ticket and its chat.
type Room string

// The desk's rooms.
const (
	Ticket17 Room = "ticket-17"
	Ticket21 Room = "ticket-21"
	Ticket42 Room = "ticket-42"
)

// Rooms lists the rooms in the order of Room.Index.
var Rooms = [...]Room{Ticket17, Ticket21, Ticket42}

// Index is the room's place in every per-room array, or -1 for an unknown one.
func (r Room) Index() int { return slices.Index(Rooms[:], r) }

// Ticket is a room as the desk reports it. Seq counts the room's messages.
type Ticket struct {
	Room    Room   `json:"roomId"`
	Subject string `json:"subject"`
	Seq     uint64 `json:"seq"`
}

// TicketList is the body of GET …/tickets.
type TicketList struct {
	Tickets []Ticket `json:"tickets"`
}

// Notification is the data of a notification event. It says where to look, never what was written.
type Notification struct {
	ID        uint64 `json:"id"`
	Room      Room   `json:"roomId"`
	MessageID string `json:"messageId"`
}

// The event types that a reader's page listens for.
const (
	EventNotification = "notification"
	EventResync       = "resync"
	EventCursor       = "cursor"
	EventMessage      = "message" // what a frame with no event field becomes
)

// EventTypes lists every type that a reader's page listens for.
var EventTypes = []string{EventNotification, EventResync, EventCursor, EventMessage}
