package lab

import (
	"errors"
	"fmt"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/journal"
)

// ErrGone is the error for a lab that does not exist.
var ErrGone = refusal(protocol.RefusedLabGone,
	"there is no such lab: it has expired or was never made; make one with PUT /labs/{lab}")

// ErrHoldOver says that an offline link held an attempt to connect until its time was up.
var ErrHoldOver = errors.New("the link is offline")

// LinkRefusal says that the link turned a request down, with the status that its fault chose.
type LinkRefusal struct{ Status int }

func (LinkRefusal) Error() string {
	return "the lab's link refused this request, as an action asked; the next one will go through"
}

// StatusFunc returns the HTTP status with which the caller answers an error, or success if it is nil.
// The lab decides nothing by it: it only copies the status into what it tells the page.
type StatusFunc func(error) int

// refusalOf returns err as it is sent to a page.
func (statusOf StatusFunc) refusalOf(err error) *protocol.Refusal {
	if err == nil {
		return nil
	}
	sent := protocol.Refusal{Message: err.Error()}
	if typed, ok := errors.AsType[*protocol.Refusal](err); ok {
		sent = *typed
	}
	sent.Status = statusOf(err)
	return &sent
}

var (
	// A page hears of a reset on its control socket, and its EventSource may be back before that.
	errStalePage = refusal(protocol.RefusedStalePage,
		"this address belongs to a page from before the lab was reset; leave out ?page= and ?tab=")
	errNoSuchRoom = refusal(protocol.RefusedNoSuchRoom,
		"there is no such room; the list of tickets names this reader's")
	errShuttingDown = refusal(protocol.RefusedShuttingDown, "the server is shutting down; try again in a moment")
	errIDTaken      = refusal(protocol.RefusedIDTaken, "this lab id is taken; pick another random one")
	errMemoryBudget = refusal(protocol.RefusedMemoryBudget, "the server's memory budget is spent, and this would "+
		"take the lab past its share; send less, reset the lab, or try again later")
	errTooManyConnections = refusal(protocol.RefusedTooManyConnections,
		"the server holds as many connections as it may; close one of this lab's, or try again later")
	errTooManyDelays = &protocol.Refusal{
		Code: protocol.RefusedTooManyDelays, Details: protocol.RefusalDetails{Limit: maxDelayedReads},
		Message: "too many answers are being delayed already; wait until they are through",
	}
	errTooManyChats = overLimit(protocol.RefusedTooManyChats, maxChats,
		"this lab has its limit of %d chats open; close one first")
)

func refusal(code protocol.RefusalCode, message string) error {
	return &protocol.Refusal{Code: code, Message: message}
}

// overLimit makes a refusal whose format has one %d, for the limit.
func overLimit(code protocol.RefusalCode, limit int, format string) error {
	details := protocol.RefusalDetails{Limit: limit}
	return &protocol.Refusal{Code: code, Details: details, Message: fmt.Sprintf(format, limit)}
}

func errSignedOut(r protocol.Reader) error {
	return protocol.NewRefusal(protocol.RefusedSignedOut, protocol.RefusalDetails{Reader: r},
		"this reader has signed out; send the login action to sign in again")
}

func errRoomForbidden(r protocol.Reader, room protocol.Room) error {
	return protocol.NewRefusal(protocol.RefusedRoomForbidden, protocol.RefusalDetails{Reader: r, Room: room},
		"this reader may not enter that room; the list of tickets names those that are open")
}

func errNoStream(r protocol.Reader) error {
	return protocol.NewRefusal(protocol.RefusedNoStream, protocol.RefusalDetails{Reader: r},
		"%s has no open stream to write into; open one first", r)
}

// journalRefusal turns a journal's error into a refusal.
func (r *Registry) journalRefusal(err error) error {
	switch {
	case errors.Is(err, journal.ErrTooMany):
		return r.countRefusal(refusal(protocol.RefusedJournalLimit, err.Error()))
	case errors.Is(err, journal.ErrBusy):
		return r.countRefusal(refusal(protocol.RefusedJournalBusy, err.Error()))
	}
	return refusal(protocol.RefusedJournalUnavailable, err.Error())
}
