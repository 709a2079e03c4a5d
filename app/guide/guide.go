// Package guide tells a newcomer to the playground what to press next. It reads only the lab's state,
// so it stays right whatever the learner has pressed meanwhile.
package guide

import (
	"slices"
	"strconv"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/widget"
)

// Topic is one of the three experiments, named after the button that begins it.
type Topic = widget.Control

// Topics lists the experiments.
var Topics = []Topic{"restart", "throttle", "shrink"}

// RoomChoice stands in Hint.Press for the list that chooses the room to reply in.
const RoomChoice widget.Control = "room"

// fewReplies is as many presses of Reply as it is fair to ask for.
const fewReplies = 5

// Hint is what to say, and which button to point at, if any.
type Hint struct {
	Topic Topic
	Key   string // in the catalogue, after "guide."
	Press widget.Control
	// Passing is set while something is on the network that may change the advice within a moment.
	Passing bool
}

// Next follows the experiment whose button was pressed last. room is the one that Reply and Burst would reply in.
func Next(s *audit.State, done []script.Step, room protocol.Room) Hint {
	alice := s.Reader(protocol.Alice)
	h := Hint{Topic: topicOf(done)}
	switch {
	case h.Topic == "" && s.Totals.Published == 0 && s.Totals.Actions == 0:
		h.Key, h.Press = "first", "reply"
	case alice.Page.Connection == protocol.Closed || !alice.SignedIn || !alice.MayEnter(protocol.Ticket17):
		h.Key = "own"
	case s.PoolFull():
		h.Key = "pool"
	case obstructed(s, alice):
		h.Key = "obstructed"
	case h.Topic == "restart":
		h.Key, h.Press = afterRestart(s, alice)
	case h.Topic == "throttle":
		h.Key, h.Press = afterThrottle(s, alice)
	case h.Topic == "shrink":
		h.Key, h.Press = afterShrink(s, alice)
	case alice.Link.Offline && alice.Verdict == audit.InSync:
		h.Key, h.Press = "miss", "reply"
	case alice.Link.Offline:
		h.Key, h.Press = "return", "offline"
	default:
		h.Key = "choose"
	}
	if s.Ready && (h.Press == "reply" || h.Press == "burst") && !alice.MayEnter(room) {
		h.Key, h.Press = "room", RoomChoice
	}
	h.Passing = s.Ready && alice.Activity == audit.Moving && h.Key != "reconnecting" && h.Key != "throttle.draining"
	if h.Passing && h.Key == "cursor" {
		h.Press = "" // her first notification may be on its way
	}
	return h
}

// obstructed says whether a fault outside the three experiments keeps notifications from Alice's page,
// so that pressing Reply or waiting would lead nowhere.
func obstructed(s *audit.State, alice *audit.Reader) bool {
	sub := s.Subscriber(alice.Stream)
	blackholed := sub != nil && sub.Blackholed && !sub.Leaked && !s.Settings.WatchdogArmed()
	heldInGzip := sub != nil && sub.InGzip
	return blackholed || heldInGzip || alice.Link.ProxyBufferBytes > 0 && !s.Settings.NoBuffer
}

func topicOf(done []script.Step) Topic {
	for _, step := range slices.Backward(done) {
		switch a := step.Action; {
		case a.Do == protocol.Restart:
			return "restart"
		case a.Do == protocol.Throttle && a.Reader == protocol.Alice && a.BytesPerSecond > 0:
			return "throttle"
		case a.Do == protocol.Set && len(a.Settings) == 1 && a.Settings[0].Name == "window":
			return "shrink"
		}
	}
	return ""
}

// connected is false also while the page has yet to hear that its stream has ended.
func connected(s *audit.State, alice *audit.Reader) bool {
	stream := s.Stream(alice.Stream)
	return alice.Page.Connection == protocol.Open && stream != nil && stream.Live()
}

func afterRestart(s *audit.State, alice *audit.Reader) (string, widget.Control) {
	cursor, _ := strconv.ParseUint(alice.Page.Cursor, 10, 64)
	cursorIsOld := alice.Page.Cursor != "" && len(s.Restarts) > 0 &&
		alice.CursorAt < s.Restarts[len(s.Restarts)-1].Before
	seq := s.Brokers[0].Seq
	switch {
	case alice.Counts.Missed > 0:
		return "restart.done", ""
	case alice.Link.Offline && cursorIsOld && seq < cursor && cursor <= seq+fewReplies:
		return "restart.pass", "reply"
	case alice.Link.Offline:
		return "return", "offline"
	case !connected(s, alice) || alice.Activity == audit.Moving && cursorIsOld:
		return "reconnecting", ""
	case s.Settings.IDs != protocol.IDsCounter || s.Settings.CursorEvents:
		return "fixed", ""
	case alice.Page.Cursor == "":
		return "cursor", "reply"
	case !cursorIsOld:
		return "restart.again", "restart"
	case cursor > seq+fewReplies:
		return "restart.far", "reset"
	}
	return "restart.luck", "offline"
}

func afterThrottle(s *audit.State, alice *audit.Reader) (string, widget.Control) {
	switch {
	case alice.Link.Offline:
		return "return", "offline"
	case alice.Link.BytesPerSecond == 0:
		return "choose", ""
	case !connected(s, alice):
		return "reconnecting", ""
	case draining(s, alice):
		return "throttle.draining", ""
	case alice.Counts.Overflows > 0:
		return "throttle.done", ""
	case s.Settings.SlowReader != protocol.SlowClose && alice.Counts.PeakBuffered > s.Settings.BufferBytes/2:
		return "fixed", ""
	}
	return "throttle.burst", "burst"
}

func draining(s *audit.State, alice *audit.Reader) bool {
	sub := s.Subscriber(alice.Stream)
	return sub != nil && (sub.Pending > 0 || sub.Finishing)
}

func afterShrink(s *audit.State, alice *audit.Reader) (string, widget.Control) {
	seen := alice.CursorAt >= 0 && alice.Page.Cursor != ""
	gap := 0
	if n := len(s.Notes); n > 0 {
		gap = s.Notes[n-1].Serial - alice.CursorAt
	}
	switch {
	case alice.Link.Offline && (gap > s.Settings.Window || !seen):
		return "return", "offline"
	case alice.Link.Offline:
		return "shrink.overrun", "burst"
	case !connected(s, alice), gap > s.Settings.Window && alice.Verdict == audit.CatchingUp:
		return "reconnecting", ""
	case alice.Verdict == audit.Told, alice.Page.Resync && gap > s.Settings.Window:
		return "shrink.done", ""
	case alice.Counts.Covered > 0 && s.Settings.OnResync == protocol.OnResyncRefetch:
		return "fixed", ""
	case !seen:
		return "cursor", "reply"
	}
	return "shrink.away", "offline"
}
