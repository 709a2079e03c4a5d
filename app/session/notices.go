package session

import (
	"slices"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/control"
	"example.com/sselab/app/platform"
)

// Notice is something that the learner should be told.
type Notice int

// The notices.
const (
	LabReplaced      Notice = iota + 1 // the lab was gone, and this is a new one
	LabTakenOver                       // a copy of this tab took the lab, and this is a new one
	StartedAfresh                      // the experiment was too long to restore
	NotRestored                        // a step of the experiment failed while it was being restored
	SettingsLost                       // the lab would not take its old settings, and is on basic
	TokenInURL                         // the browser took no cookie
	RealProxyBuffers                   // what the server wrote long ago has not arrived
)

// notices are those that the learner has not dismissed.
type notices struct {
	shown   []Notice
	changed func()
}

// Notices lists what the learner has not dismissed.
func (n *notices) Notices() []Notice { return n.shown }

// Dismiss takes a notice away.
func (n *notices) Dismiss(notice Notice) {
	if slices.Contains(n.shown, notice) {
		n.shown = slices.DeleteFunc(slices.Clone(n.shown), func(other Notice) bool { return other == notice })
		n.changed()
	}
}

func (n *notices) notify(notice Notice) {
	if !slices.Contains(n.shown, notice) {
		n.shown = append(n.shown, notice)
		n.changed()
	}
}

// bufferingTimeout is far above any network's delay, and far below what a buffering proxy holds a stream for.
const bufferingTimeout = 5 * time.Second

// bufferingWatch raises RealProxyBuffers when the same bytes stay on the wire while the control socket works.
type bufferingWatch struct {
	clock   platform.Clock
	client  *control.Client
	live    *audit.State
	notices *notices
	timer   platform.Timer
}

func (w *bufferingWatch) check() {
	since := w.oldestInFlight()
	if since == 0 {
		w.timer.Stop()
		w.notices.Dismiss(RealProxyBuffers)
		return
	}
	if w.timer.Running() {
		return
	}
	w.timer.Reset(w.clock, bufferingTimeout, func() {
		if w.client.Status() == control.Up && w.client.Settled() && w.oldestInFlight() == since {
			w.notices.notify(RealProxyBuffers)
		}
		w.check()
	})
}

func (w *bufferingWatch) stop() { w.timer.Stop() }

func (w *bufferingWatch) oldestInFlight() (oldest int64) {
	for i := range w.live.Readers {
		if since := w.live.Readers[i].InFlightSince; since != 0 && (oldest == 0 || since < oldest) {
			oldest = since
		}
	}
	return oldest
}
