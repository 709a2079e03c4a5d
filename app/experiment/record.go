package experiment

import (
	"slices"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// Record is what has been done to a lab, whoever did it. Its owner calls Begin after each reset and Note
// for each action that the lab accepted. A copy of a Record is independent of the original.
type Record struct {
	// current is what the lab holds: all that was done since the last reset.
	current Experiment
	// earlier is what Run it again repeats while the lab holds no experiment of its own.
	earlier Experiment
	// unfinished is set while current is only the start of earlier, because a replay of it was stopped.
	unfinished bool
	// settings are the lab's now, and rerunSettings those that Run it again uses.
	settings, rerunSettings protocol.Settings

	edits  int         // how many resets and steps there have been
	mark   script.Mark // of the last action
	judged bool        // the causes so far have been given their Outcome, or have missed their chance of one
}

// New returns the record of a lab that has those settings and has had nothing done to it.
func New(settings protocol.Settings) Record {
	r := Record{settings: settings, rerunSettings: settings}
	r.current.Settings = settings
	return r
}

// Begin starts the record of a lab that has just been reset.
func (r *Record) Begin(settings protocol.Settings) {
	next := New(settings)
	next.earlier, next.edits = r.Repeatable(), r.edits+1
	if r.settings == settings {
		next.rerunSettings = r.rerunSettings
	}
	*r = next
}

// Note adds an action. s is the state that the action found. planned is what the action waited for if a script
// sent it, and otherwise nil: a rerun keeps the timing of the run that it repeats, so that it can be repeated in turn.
func (r *Record) Note(s *audit.State, a protocol.Action, planned *script.Wait) {
	step := script.Step{Action: a, Wait: script.Observe(s, r.mark)}
	if a.Do == protocol.Reset {
		r.Conclude(s)
		return
	}
	if a.Do == protocol.Inject && !hasOwnStream(s, a.Reader) {
		return // it reached only a client such as curl, which a replay will not have
	}
	if a.Do == protocol.Stop && a.AfterTokens == 0 {
		// A rerun sends it as soon as the answer begins, and the page stops on the same token.
		if answer := &s.Reader(a.Reader).Page.Answer; answer.Mark == protocol.MarkReading {
			step.Action.AfterTokens = min(answer.Heard, protocol.MaxStopToken)
		}
	}
	if planned != nil {
		step.Early = planned.Early
		for i := range step.Cuts {
			step.Keepalive[i] = step.Keepalive[i] || planned.Keepalive[i]
			step.Cuts[i], step.Heard[i] = max(step.Cuts[i], planned.Cuts[i]), max(step.Heard[i], planned.Heard[i])
		}
	}
	if step.ChangesSettings() {
		r.judge(s)
	}
	r.mark = script.MarkOf(s)
	r.Append(step)
}

func hasOwnStream(s *audit.State, r protocol.Reader) bool {
	return slices.ContainsFunc(s.Streams, func(stream audit.Stream) bool {
		return stream.Reader == r && stream.Live() && stream.Request.Origin != protocol.FromOutside
	})
}

// Append adds a step to the record as it is, for an action whose timing is not known.
func (r *Record) Append(step script.Step) {
	switch a := step.Action; {
	case step.IsCause():
		r.current.Outcome, r.judged, r.unfinished = nil, false, false
		r.rerunSettings = r.settings
	case a.Do == protocol.Preset && r.Repeatable().HasCause():
		r.rerunSettings = withCircumstancesOf(r.rerunSettings.After(a), r.Repeatable().Causes().FinalSettings())
	default:
		r.rerunSettings = r.rerunSettings.After(a)
	}
	r.settings = r.settings.After(step.Action)
	r.edits++
	if len(r.current.Steps) <= script.MaxSteps { // one step over the limit shows that the record is incomplete
		r.current.Steps = append(slices.Clip(r.current.Steps), step)
	}
}

// Conclude notes how the lab stands now: the outcome, and what has been waited for since the last action.
func (r *Record) Conclude(s *audit.State) {
	r.judge(s)
	wait := script.Observe(s, r.mark)
	if wait != (script.Wait{}) && len(r.current.Steps) > 0 && len(r.current.Steps) < script.MaxSteps {
		r.current.Steps = append(slices.Clip(r.current.Steps), script.Step{Wait: wait})
		r.mark = script.MarkOf(s)
	}
}

func (r *Record) judge(s *audit.State) {
	if !r.judged {
		r.current.Outcome, r.judged = OutcomeOf(s), true
	}
}

// Settings are the lab's settings now.
func (r *Record) Settings() protocol.Settings { return r.settings }

// Current is all that has been done since the last reset.
func (r *Record) Current() Experiment { return r.current }

// Repeatable is what Run it again would repeat. It has no cause if there is nothing to repeat.
func (r *Record) Repeatable() Experiment {
	if r.unfinished || !r.current.HasCause() {
		return r.earlier
	}
	return r.current
}

// RerunSettings are the lab's settings, except that a preset chosen since the last cause has left the circumstances
// of the experiment, such as its window, as they were.
func (r *Record) RerunSettings() protocol.Settings { return r.rerunSettings }

// Stopped says that a replay of whole has ended early. Until the next cause, Run it again repeats all of it.
func (r *Record) Stopped(whole Experiment) { r.earlier, r.unfinished = whole, true }

// Restored says that the lab has been brought back to what the original record describes.
func (r *Record) Restored(original *Record) {
	r.earlier, r.unfinished, r.rerunSettings = original.earlier, original.unfinished, original.rerunSettings
}
