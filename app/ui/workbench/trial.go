package workbench

import (
	"slices"
	"strings"
	"time"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

// patience is far longer than the server takes. A browser whose connections are all in use would wait for ever.
const patience = 20 * time.Second

// status is how a trial stands. It is also the data-trial attribute.
type status string

const (
	unsent  status = "unsent"
	running status = "running"
	agrees  status = "agrees"  // the browser dispatched what the rules say
	differs status = "differs" // it did not
	failed  status = "failed"  // no stream opened
)

// trial is one real stream, and what the browser's EventSource made of it.
type trial struct {
	status     status
	expected   []eventstream.Event
	dispatched []eventstream.Event
	stop       func()
}

// startTrial calls changed after each thing that the browser reports.
func startTrial(p platform.Platform, base string, writes [][]byte, changed func()) *trial {
	lines := eventstream.Explain(slices.Concat(writes...))
	t := &trial{status: running, expected: eventstream.Events(lines)}
	opened := false
	finish := func() {
		t.stop() // or the browser would ask for the same bytes again
		switch {
		case !opened:
			t.status = failed
		case slices.EqualFunc(t.dispatched, t.expected, sameEvent):
			t.status = agrees
		default:
			t.status = differs
		}
		changed()
	}
	url := base + protocol.WorkbenchStream + "?" + protocol.ParamWrites + "=" + protocol.EncodeWrites(writes)
	closeSource := p.EventSource(url, eventNames(lines), platform.StreamHandlers{
		Open: func() { opened = true },
		Event: func(e protocol.Event) {
			t.dispatched = append(t.dispatched, eventstream.Event(e))
			changed()
		},
		Error: func(bool) { finish() },
	})
	stopTimer := p.After(patience, finish)
	t.stop = func() {
		closeSource()
		stopTimer()
	}
	return t
}

// eventNames lists what to listen for, since an EventSource has no listener for every name.
func eventNames(lines []eventstream.Line) []string {
	names := []string{protocol.EventMessage}
	for _, line := range lines {
		if line.Rule == eventstream.SetType && line.Value != "" {
			names = append(names, line.Value, squeeze(line.Value))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func sameEvent(a, b eventstream.Event) bool {
	return squeeze(a.Type) == squeeze(b.Type) && squeeze(a.Data) == squeeze(b.Data) &&
		squeeze(a.LastEventID) == squeeze(b.LastEventID)
}

// squeeze makes a run of U+FFFD one: Go puts one for each broken byte, and a browser one for each broken character.
func squeeze(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\uFFFD", "\xff"), "\uFFFD")
}
