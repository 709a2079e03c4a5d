// Package script describes an experiment as actions and the conditions between them, and plays it against a lab.
// Steps wait for conditions and not for the clock, so a script ends the same way on a slower machine.
package script

import (
	"slices"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// Script is an experiment from a reset lab on.
type Script struct {
	Settings protocol.Settings
	Steps    []Step
}

// Step waits, and then sends its action. With no action it only waits.
type Step struct {
	Action protocol.Action
	Wait
	// Until, if set, replaces Wait. A link cannot carry it, nor the fields below.
	Until func(*audit.State) bool
	// AtMost, if set, lets the step go after that long even though Until does not hold.
	AtMost time.Duration
	// Pause comes before the wait, so that someone can follow the steps.
	Pause time.Duration
}

// Wait is what a step waits for. Its zero value waits until both readers are at rest.
type Wait struct {
	// Early acts while that reader still waits out a retry, a throttle, a delay or a pause.
	Early protocol.PerReader[bool]
	// Cuts is how often each reader's page must have lost its stream since the step before, if it still can.
	Cuts protocol.PerReader[int]
	// Heard is how many notifications each throttled reader must have got since the step before, if it still can.
	Heard protocol.PerReader[int]
	// Keepalive waits for one on that reader's stream, if it would do something: end a half-written frame,
	// or move a cursor that has fallen behind.
	Keepalive protocol.PerReader[bool]
}

// AtOnce is a step that does not wait.
func AtOnce(a protocol.Action) Step {
	return Step{Action: a, Until: func(*audit.State) bool { return true }}
}

// ChangesSettings says whether the step is a set or a preset.
func (step Step) ChangesSettings() bool {
	return step.Action.Do == protocol.Set || step.Action.Do == protocol.Preset
}

// IsCause says whether the step does something to the lab other than change its settings.
func (step Step) IsCause() bool { return step.Action.Do != "" && !step.ChangesSettings() }

// HasCause says whether any step is a cause.
func (s Script) HasCause() bool { return slices.ContainsFunc(s.Steps, Step.IsCause) }

// Actions is how many steps do more than wait.
func (s Script) Actions() (n int) {
	for _, step := range s.Steps {
		if step.Action.Do != "" {
			n++
		}
	}
	return n
}

// FinalSettings are the settings after the last step.
func (s Script) FinalSettings() protocol.Settings {
	settings := s.Settings
	for _, step := range s.Steps {
		settings = settings.After(step.Action)
	}
	return settings
}

// Then returns the script with more steps at its end.
func (s Script) Then(steps ...Step) Script {
	return Script{Settings: s.Settings, Steps: slices.Concat(s.Steps, steps)}
}

// Configure is the action that gives a lab those settings, whatever it had.
func Configure(settings protocol.Settings) protocol.Action {
	patch := make(protocol.Patch, len(protocol.SettingTable))
	for i, setting := range protocol.SettingTable {
		patch[i] = protocol.Change{Name: setting.Name, Value: setting.Get(settings)}
	}
	return protocol.Action{Do: protocol.Set, Settings: patch}
}

// Mark is how far each reader had come at some step. The next step counts from there.
type Mark protocol.PerReader[struct{ cuts, heard, keepalives int }]

// MarkOf returns the point that the lab has reached.
func MarkOf(s *audit.State) (m Mark) {
	for i := range s.Readers {
		c := &s.Readers[i].Counts
		m[i].cuts, m[i].heard = c.Retries+c.GaveUp+c.Watchdogs, c.Received+c.Replayed
		m[i].keepalives = c.Keepalives
	}
	return m
}

// Observe returns the wait that would end at the point that the lab has reached. before is the previous step's mark.
func Observe(s *audit.State, before Mark) (w Wait) {
	for i, now := range MarkOf(s) {
		// With a watchdog on, a dead stream is something to wait out; the action must still find it dead.
		sub := s.Subscriber(s.Readers[i].Stream)
		w.Early[i] = s.Readers[i].Activity != audit.Resting || sub != nil && sub.Blackholed
		w.Cuts[i] = min(max(now.cuts-before[i].cuts, 0), maxCuts)
		w.Keepalive[i] = now.keepalives > before[i].keepalives
		if w.Early[i] && s.Readers[i].Link.BytesPerSecond > 0 {
			w.Heard[i] = max(now.heard-before[i].heard, 0)
		}
	}
	return w
}

// Due says whether the step's wait is over. before is the previous step's mark.
func (step Step) Due(s *audit.State, before Mark) bool {
	if step.Until != nil {
		return step.Until(s)
	}
	for i, now := range MarkOf(s) {
		r := &s.Readers[i]
		cutsToCome := now.cuts-before[i].cuts < step.Cuts[i]
		switch {
		case r.Activity == audit.Moving:
			return false
		case r.Activity == audit.Timed && (cutsToCome || !step.Early[i]):
			return false
		case now.heard-before[i].heard < step.Heard[i] && draining(s, r):
			return false
		case cutsToCome && idleCutComing(s, r):
			return false
		case step.Keepalive[i] && now.keepalives == before[i].keepalives && keepaliveMatters(s, r):
			return false
		}
	}
	return true
}

// draining says whether a throttle is still handing the reader frames.
func draining(s *audit.State, r *audit.Reader) bool {
	sub := s.Subscriber(r.Stream)
	return r.Link.BytesPerSecond > 0 && sub != nil && sub.Frames > 0
}

// keepaliveMatters says whether a keepalive is bound to reach the page soon, and to change something there.
func keepaliveMatters(s *audit.State, r *audit.Reader) bool {
	stream, sub := s.Stream(r.Stream), s.Subscriber(r.Stream)
	period := time.Duration(s.Settings.KeepaliveMs) * time.Millisecond
	comes := stream != nil && stream.Live() && sub != nil && !sub.Blackholed && sub.ProxyBytes == 0 &&
		period > 0 && period < stepTimeout
	return comes && (stream.MidFrame() || s.Settings.CursorEvents && s.CursorLag(r) > 0)
}

// idleCutComing says whether the lab's proxy is bound to cut a stream that is otherwise at rest.
func idleCutComing(s *audit.State, r *audit.Reader) bool {
	timeout, keepalive := r.Link.IdleTimeoutMs, s.Settings.KeepaliveMs
	return r.Page.Connection == protocol.Open && timeout > 0 && (keepalive == 0 || keepalive > timeout)
}
