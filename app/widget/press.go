package widget

import (
	"strconv"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// What one press of a main button does.
const (
	burstReplies = 200
	throttleRate = 2000
	shrunkWindow = 5
)

// Press is what a main button does now, and the name that it goes by: one that has put a fault on takes it off again.
func (c Control) Press(live *audit.State, room protocol.Room) (name string, a protocol.Action) {
	link := live.Reader(protocol.Alice).Link
	switch {
	case c == "reply":
		return "reply", protocol.Action{Do: protocol.Reply, Room: room}
	case c == "burst":
		return "burst", protocol.Action{Do: protocol.Reply, Room: room, Count: burstReplies}
	case c == "throttle" && link.BytesPerSecond > 0:
		return "unthrottle", protocol.Action{Do: protocol.Throttle, Reader: protocol.Alice}
	case c == "throttle":
		return "throttle", protocol.Action{Do: protocol.Throttle, Reader: protocol.Alice, BytesPerSecond: throttleRate}
	case c == "shrink" && live.Settings.Window == shrunkWindow:
		return "unshrink", protocol.SetOne("window", strconv.Itoa(protocol.Basic().Window))
	case c == "shrink":
		return "shrink", protocol.SetOne("window", strconv.Itoa(shrunkWindow))
	case c == "offline" && link.Offline:
		return "online", protocol.Action{Do: protocol.Online, Reader: protocol.Alice}
	case c == "offline":
		return "offline", protocol.Action{Do: protocol.Offline, Reader: protocol.Alice}
	}
	return string(c), protocol.Action{Do: protocol.Verb(c)}
}
