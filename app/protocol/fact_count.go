package protocol

// ReasonSaved is why a page replaces its EventSource for the reopen action: to go on from a cursor that it saved.
const ReasonSaved Reason = "saved"

// Counted is a notification that a page applied to its own count of a ticket's messages, with no reread.
type Counted struct {
	Room    Room
	ID      uint64
	Seq     uint64 // what the page shows now
	Skipped bool   // the page had seen the id before, and left the count alone
}
