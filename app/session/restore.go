package session

import (
	"errors"

	"example.com/sselab/app/control"
	"example.com/sselab/app/experiment"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// restoration puts a lab back after its readers' pages were closed: by a reload, a pause or the loss of the lab.
//
// Merely reopening the streams would change the experiment. It would cure a dead link, flush a proxy, and give
// a page with a wrong list a right one. So the session resets the lab and really plays the record again.
type restoration struct {
	// target is the record to go back to, or nil when the lab is as it should be.
	target *experiment.Record
	player script.Player
	// frozen is set from the interruption until the reset. Facts are not folded meanwhile, so the picture stays.
	frozen    bool
	suspended bool
	// announced is set once OnInterrupt's listeners have heard of this interruption.
	announced bool
	// loss is the notice to raise once there is a new lab, or 0.
	loss Notice
}

// Suspend closes all streams, so that another lab can have the browser's six connections. The picture stays as it is.
// The control socket is not one of the six; it stays open, and keeps the lab alive.
func (s *Session) Suspend() {
	if !s.restore.suspended && s.client.Status() != control.Closed {
		s.restore.suspended = true
		s.interrupt()
		s.Touch()
	}
}

// Resume restores a suspended lab.
func (s *Session) Resume() {
	if s.restore.suspended {
		s.restore.suspended = false
		s.announceInterruption()
		s.proceed()
	}
}

// Paused says whether the lab is suspended, or is not yet back to where it was.
func (s *Session) Paused() bool { return s.restore.target != nil }

// Steady says whether the pages are running, and nothing of theirs is on the network.
func (s *Session) Steady() bool {
	return !s.Paused() && s.client.Settled() && s.Live().Ready && !s.Live().Moving()
}

// OnInterrupt calls f when a lab that was running is about to be restored. f may Replay a script instead.
func (s *Session) OnInterrupt(f func()) (cancel func()) { return s.onInterrupt.add(f) }

// record is the record that describes the lab, or will once the lab is restored.
func (s *Session) record() *experiment.Record {
	if s.restore.target != nil {
		return s.restore.target
	}
	return &s.recorded
}

// interrupt closes the pages, and notes what must be restored.
func (s *Session) interrupt() {
	r := &s.restore
	if r.target == nil {
		r.target, r.announced = new(s.recorded), false
		r.target.Conclude(s.Live())
	}
	r.frozen = true
	r.player.Cancel()
	s.pages.close()
	s.buffering.stop()
	s.player.Rewind()
}

func (s *Session) announceInterruption() {
	if r := &s.restore; r.target != nil && !r.announced && !r.suspended {
		r.announced = true
		s.onInterrupt.each(func(f func()) { f() })
	}
}

func (s *Session) onLost(takenOver bool) {
	// Someone who comes back to a page later has lost nothing, and needs no notice.
	if s.Live().Ready {
		s.restore.loss = LabReplaced
		if takenOver {
			s.restore.loss = LabTakenOver
		}
	}
	s.interrupt()
}

func (s *Session) onSnapshot(f *protocol.Fact) {
	r := &s.restore
	if f.Reason != protocol.ReasonReset {
		s.onAttached(f)
		return
	}
	switch replayed := s.scripted.isReplayed(); {
	case r.suspended && !replayed:
		r.target.Begin(f.Snapshot.Settings)
		return
	case r.suspended:
		return
	case replayed && r.player.Playing(): // the restoration's own reset
	default: // any other reset makes restoring needless
		r.player.Cancel()
		if r.target != nil {
			s.recorded, r.target = *r.target, nil
		}
		s.rerun.comparison = nil
	}
	r.frozen = false
	s.begin(f)
}

// onAttached follows a snapshot of a lab whose past the session has not seen.
func (s *Session) onAttached(f *protocol.Fact) {
	r := &s.restore
	switch {
	case r.loss != 0:
		s.notify(r.loss)
		r.loss = 0
	case !r.frozen && r.target != nil: // the restoration itself was too much to keep up with
		r.target = new(experiment.New(r.target.Settings()))
		s.notify(StartedAfresh)
	}
	s.interrupt()
	s.announceInterruption()
	wanted := r.target.Current()
	isAsWanted := s.client.IsNew() && len(wanted.Steps) == 0 && wanted.Settings == f.Snapshot.Settings
	if isAsWanted && !r.suspended && !s.player.Replaying() {
		s.recorded, r.target, r.frozen = *r.target, nil, false
		s.begin(f)
	}
}

// noteWhileFrozen keeps an action that reached the lab before its reset, so that it is played after that.
func (s *Session) noteWhileFrozen(f *protocol.Fact) {
	if f.Kind == protocol.KindAction && f.Action.Do != protocol.Reset && !s.scripted.isReplayed() {
		s.restore.target.Append(script.Step{Action: *f.Action})
		s.restore.player.Cancel() // it starts over, with the new step
	}
}

func (s *Session) startRestoring() {
	r := &s.restore
	if r.target == nil || r.player.Playing() || !r.player.Available() || s.player.Replaying() {
		return
	}
	if r.target.Current().TooLong() {
		r.target = new(experiment.New(r.target.Settings()))
		s.notify(StartedAfresh)
	}
	r.player.Replay(untilConnected(r.target.Current().Script), s.restored)
}

// untilConnected ends the script when nothing is on the network. A reply that outran the stream of a page
// with no cursor would be lost to it. Slower things, such as a throttle, may go on as they did before.
func untilConnected(run script.Script) script.Script {
	return run.Then(script.Step{Wait: script.Wait{Early: protocol.ForAllReaders(true)}})
}

func (s *Session) restored(err error) {
	r := &s.restore
	switch {
	case err == nil:
		s.recorded.Restored(r.target)
		r.target = nil
	case errors.Is(err, control.ErrClosed):
	case r.frozen: // the lab would not take the settings, as when a durable journal is out of reach
		r.target = new(experiment.New(protocol.Basic()))
		s.notify(SettingsLost)
	default:
		s.abandonRestoring()
		s.notify(NotRestored)
	}
	s.proceed()
}

// stopRestoring leaves the lab where it is. Run it again still has the whole experiment.
func (s *Session) stopRestoring() {
	r := &s.restore
	if r.target == nil || len(r.target.Current().Steps) == 0 {
		return
	}
	r.player.Cancel()
	if r.frozen {
		r.target.Begin(r.target.Settings())
		return
	}
	s.abandonRestoring()
}

func (s *Session) abandonRestoring() {
	target := s.restore.target
	s.restore.target = nil
	s.abandon(target.Repeatable(), target.Settings())
}
