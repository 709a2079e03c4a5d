// Package drill puts a learner's script through failures, one at a time, and judges how its page ends up.
// It has no DOM, and reaches the network only through a session.
package drill

import (
	"slices"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/sandbox"
)

// Drill runs a script afresh on a reset lab, causes one failure, lifts it, and waits for the page to be right.
type Drill struct {
	ID string `json:"id"`
	// Own marks an author's drill, which has a Title. The catalogue has the words of ours.
	Own      bool              `json:"own,omitempty"`
	Title    string            `json:"title,omitempty"`
	Settings protocol.Settings `json:"settings"`
	Steps    []Step            `json:"steps"`
}

// Step sends an action, or waits for something.
type Step struct {
	Action *protocol.Action `json:"action,omitempty"`
	Await  Await            `json:"await,omitempty"`
}

// Await is what a step waits for. A page that does not get there fails the drill.
type Await string

// What a step may wait for.
const (
	Start       Await = "start"        // starts the script, and waits for its first task to end
	Right       Await = "right"        // the page shows the desk's tickets, listens, and has no reread in flight
	Held        Await = "held"         // the offline link holds its stream, and it has read all that it means to
	SlowRead    Await = "slow-read"    // a reread has met the delay
	Refused     Await = "refused"      // an attempt to connect has been refused
	SignIn      Await = "sign-in"      // it asks its user to sign in
	Quiet       Await = "quiet"        // for a while it makes no request
	Rests       Await = "rests"        // it makes no request for as long as it has a timer that could make one
	KeepsStream Await = "keeps-stream" // for some heartbeats it leaves a healthy stream open
	BacksOff    Await = "backs-off"    // its waits between refused attempts grow
)

// Patience is how long a page gets for a step.
const Patience = 10 * time.Second

// Only half-open has a short heartbeat. In the other drills it is so long that no watchdog fires, which would
// rescue a page that lacks the fix on trial, and would go off by itself on a busy machine.
const shortHeartbeatMs = 500

// BaseSettings has every fix on, and a browser that reconnects at once.
func BaseSettings() protocol.Settings {
	s := protocol.Production()
	s.RetryMs = 100
	return s
}

// All returns the built-in drills for a page that follows notifications,
// in the order in which the course teaches their fixes.
func All() []Drill {
	var (
		start, right    = Step{Await: Start}, Step{Await: Right}
		offline, online = toPage(protocol.Action{Do: protocol.Offline}), toPage(protocol.Action{Do: protocol.Online})
		reply17         = reply(protocol.Ticket17, 1)
		reply21         = reply(protocol.Ticket21, 1)
		refuse          = toPage(protocol.Action{Do: protocol.Refuse, Status: 502, Lasting: true})
	)
	base, smallWindow, fastHeartbeat := BaseSettings(), BaseSettings(), BaseSettings()
	smallWindow.Window, fastHeartbeat.KeepaliveMs = 5, shortHeartbeatMs
	drill := func(id string, settings protocol.Settings, steps ...Step) Drill {
		return Drill{ID: id, Settings: settings, Steps: steps}
	}
	return []Drill{
		drill("live", base, start, right, reply17, reply21, right, Step{Await: Rests}),
		drill("drop", base, start, right, offline, reply(protocol.Ticket17, 2), reply21, online, right),
		drill("snapshot-race", base, offline, start, Step{Await: Held}, reply17, online, right),
		drill("overtaken", base, start, right,
			toPage(protocol.Action{Do: protocol.Delay, Ms: 2000}), reply17, Step{Await: SlowRead}, reply17, right),
		drill("window", smallWindow, start, right, offline, reply21, reply(protocol.Ticket17, 8), online, right),
		// The last reply has an id that the page has seen before the restart.
		drill("restart", base, start, right, reply(protocol.Ticket17, 3), right,
			offline, reply21, Step{Action: &protocol.Action{Do: protocol.Restart}}, online, right, reply17, right),
		drill("failed-reread", base, start, right, toPage(protocol.Action{Do: protocol.Fail}), reply17, right),
		drill("gives-up", base, start, right, refuse, Step{Await: Refused}, reply17, online, right),
		drill("half-open", fastHeartbeat, start, right, Step{Await: KeepsStream}, right,
			toPage(protocol.Action{Do: protocol.Blackhole}), reply17, right),
		drill("logout", base, start, right,
			toPage(protocol.Action{Do: protocol.Logout}), Step{Await: SignIn}, Step{Await: Rests}),
		// Heartbeats come sooner than promised here, to show up a page that rereads on each.
		drill("polite", base, start, right, heartbeatEvery("500"), Step{Await: Quiet},
			refuse, Step{Await: BacksOff}, reply17, online, right),
	}
}

// Find returns the built-in drill with that id, of either kind.
func Find(id string) (Drill, bool) {
	all := slices.Concat(All(), Answers())
	if i := slices.IndexFunc(all, func(d Drill) bool { return d.ID == id }); i >= 0 {
		return all[i], true
	}
	return Drill{}, false
}

// checksManners says whether the drill also holds the page to one stream at a time.
func (d *Drill) checksManners() bool { return slices.Contains(d.Steps, Step{Await: BacksOff}) }

func toPage(a protocol.Action) Step {
	a.Reader = sandbox.Reader
	return Step{Action: &a}
}

func reply(room protocol.Room, count int) Step {
	return Step{Action: &protocol.Action{Do: protocol.Reply, Room: room, Count: count}}
}

func heartbeatEvery(ms string) Step {
	return Step{Action: &protocol.Action{Do: protocol.Set, Settings: protocol.Patch{{Name: "keepaliveMs", Value: ms}}}}
}
