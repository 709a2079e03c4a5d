package session

import (
	"errors"

	"example.com/sselab/app/control"
	"example.com/sselab/app/experiment"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// ErrNothingToRun says that no experiment has been made yet.
var ErrNothingToRun = errors.New("there is no experiment to run again yet")

// rerun is the state of Run it again.
type rerun struct {
	// baseline is set while the experiment is played under its old settings, to find out how it ends.
	baseline   bool
	comparison *experiment.Comparison
	owed       *owedSettings
}

// owedSettings are the learner's settings, while a replay that ended early may have left the lab with others.
type owedSettings struct {
	protocol.Settings
	whole experiment.Experiment // that was being replayed
}

// Experiment is what has been done since the last reset, and how it has ended if it has.
func (s *Session) Experiment() experiment.Experiment { return s.concluded().Current() }

// concluded is a copy of the record, brought up to this moment.
func (s *Session) concluded() *experiment.Record {
	record := *s.record()
	if s.restore.target == nil && s.Live().Ready {
		record.Conclude(s.Live())
	}
	return &record
}

// CanRunAgain says whether there is an experiment to repeat.
func (s *Session) CanRunAgain() bool { return s.record().Repeatable().HasCause() }

// RunAgain is Compare for the last experiment and the settings that the learner has chosen since.
func (s *Session) RunAgain(done func(error)) {
	s.player.Stop()
	s.AfterActions(func() {
		record := s.concluded()
		s.Compare(record.Repeatable(), record.RerunSettings(), done)
	})
	s.proceed()
}

// Compare repeats the experiment's causes on a reset lab under the settings, and calls done, which may be nil.
// Comparison then has both outcomes. An experiment with no outcome is first played as it is, to get one.
// However the run ends, the lab is left with the settings.
func (s *Session) Compare(before experiment.Experiment, settings protocol.Settings, done func(error)) {
	if done == nil {
		done = func(error) {}
	}
	switch {
	case !before.HasCause():
		done(ErrNothingToRun)
		return
	case before.TooLong():
		done(script.ErrTooLarge)
		return
	}
	s.player.Stop()
	s.rerun = rerun{baseline: before.Outcome == nil}
	run := before.Under(settings)
	if s.rerun.baseline {
		run = before.Causes()
	}
	s.Replay(run, func(err error) {
		wasBaseline, ended := s.rerun.baseline, s.Experiment()
		s.rerun.baseline = false
		// An action from outside the page makes it another experiment.
		finished := err == nil && ended.Outcome != nil && experiment.SameCauses(ended.Steps, run.Steps)
		switch {
		case !finished:
			s.abandon(before, settings)
		case wasBaseline:
			before.Outcome = ended.Outcome
			s.Compare(before, settings, done)
			return
		default:
			s.rerun.comparison = experiment.Compare(before, ended)
		}
		done(err)
	})
}

// abandon follows a replay that ended early: Run it again still has all of it, and the lab gets its settings back.
func (s *Session) abandon(whole experiment.Experiment, settings protocol.Settings) {
	s.record().Stopped(whole)
	s.rerun.owed = &owedSettings{Settings: settings, whole: whole}
}

func (s *Session) giveBackSettings() {
	switch owed := s.rerun.owed; {
	case owed == nil || s.client.Unanswered() > 0:
	case owed.Settings == s.recorded.Settings():
		s.rerun.owed = nil
	default:
		patch := s.recorded.Settings().Diff(owed.Settings)
		s.client.Send(protocol.Action{Do: protocol.Set, Settings: patch}, func(err error) {
			if s.rerun.owed == owed && !errors.Is(err, control.ErrInterrupted) {
				s.rerun.owed = nil
			}
		})
	}
}

// PlayingBaseline says that Compare is playing the experiment under its old settings.
func (s *Session) PlayingBaseline() bool { return s.rerun.baseline }

// Comparison is the result of the last Compare, or nil. A reset clears it.
func (s *Session) Comparison() *experiment.Comparison { return s.rerun.comparison }

// DismissComparison forgets it.
func (s *Session) DismissComparison() {
	s.rerun.comparison = nil
	s.proceed()
}
