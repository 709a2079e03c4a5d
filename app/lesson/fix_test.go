package lesson

import (
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

var (
	offline = protocol.Action{Do: protocol.Offline, Reader: protocol.Alice}
	online  = protocol.Action{Do: protocol.Online, Reader: protocol.Alice}
	reload  = protocol.Action{Do: protocol.Reload, Reader: protocol.Alice}
	reset   = protocol.Action{Do: protocol.Reset}
)

func replies(n int) protocol.Action {
	return protocol.Action{Do: protocol.Reply, Room: protocol.Ticket17, Count: n}
}

func window(size string) protocol.Action { return protocol.SetOne("window", size) }

func steps(actions ...protocol.Action) (list []Step) {
	for _, a := range actions {
		list = append(list, Step{Action: &a})
	}
	return list
}

// windowLesson breaks a window of 5 with eight replies, and fixes it with a window of 100.
func windowLesson() *Variant {
	small := protocol.Basic().After(window("5"))
	return &Variant{Goals: []Goal{
		{Settings: small, Setup: steps(replies(1)), Solution: steps(offline, replies(8), online)},
		{
			Settings: small, Continues: true, Rerun: true,
			Solution: steps(window("100"), reset, replies(1), offline, replies(8), online),
		},
	}}
}

func TestWhichRunsProveTheirSettings(t *testing.T) {
	v := windowLesson()
	if newFix(v, 0) != nil {
		t.Fatal("a goal with no settings in its solution has a fix")
	}
	for name, c := range map[string]struct {
		actions []protocol.Action
		want    bool
	}{
		"the lesson's route": {[]protocol.Action{window("8"), replies(1), offline, replies(8), online}, true},
		"the same in other presses": {
			[]protocol.Action{window("8"), replies(1), offline, replies(4), replies(4), online}, true,
		},
		"a milder failure":        {[]protocol.Action{window("6"), replies(1), offline, replies(6), online}, false},
		"a reload at the end":     {[]protocol.Action{replies(1), offline, replies(8), online, reload}, false},
		"a change halfway":        {[]protocol.Action{replies(1), offline, window("8"), replies(8), online}, false},
		"the solution's settings": {[]protocol.Action{reload, window("100"), offline, online}, true},
	} {
		run := script.Script{Settings: v.Goals[1].Settings, Steps: Script(steps(c.actions...))}
		if got := newFix(v, 1).accepts(run, run.FinalSettings()); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestTheWayToAGoalSkipsWhatAResetUndoes(t *testing.T) {
	solved := windowLesson().solved(1)
	if solved.Settings.Window != 100 || len(solved.Steps) != 4 {
		t.Errorf("got a window of %d and %d steps", solved.Settings.Window, len(solved.Steps))
	}
}
