package progress

import "time"

// Standing is where one page sees its learner in a lesson. It knows only of that page's own visit:
// Store.Note decides which of it is news.
type Standing struct {
	// Step, Prediction and Done are a Record's.
	Step, Prediction int
	Done             bool
	// Answered says that the first step was tried on this page. Answer and Correct are then a FirstAnswer's.
	Answered        bool
	Answer, Correct int
	// Diagnosis is an incident's first step, and Goal the present goal. Either may be zero.
	Diagnosis, Goal Try
}

// Try is a learner's work on one goal.
type Try struct {
	Goal string
	// Step is the record's step once the goal is met.
	Step               int
	Hinted, Shown, Met bool
}

// Note records what is new in a standing. A fact that is already recorded stands, whatever the clock says.
func (s *Store) Note(id string, standing Standing, clock time.Time) {
	known, now := s.latest(id), At(clock)
	news := Record{
		Step: standing.Step, Prediction: standing.Prediction, Done: standing.Done,
		FinishedAt: known.FinishedAt, First: known.First, OldStep: known.UnrecordedSteps(), Goals: map[string]Goal{},
	}
	if standing.Answered && known.First.At == 0 && known.Step == 0 {
		news.First = FirstAnswer{Answer: standing.Answer, Correct: standing.Correct, At: now}
	}
	if standing.Done && standing.Goal.Met && !known.Done {
		news.FinishedAt = now
	}
	for _, try := range []Try{standing.Diagnosis, standing.Goal} {
		if goal := known.after(try, now); goal != (Goal{}) {
			news.Goals[try.Goal] = goal
		}
	}
	s.Reach(id, news)
}

// after is what the record says of a goal once it has taken in a try.
func (r Record) after(try Try, now Time) Goal {
	g := r.Goals[try.Goal]
	g.Own = g.Own || try.Met && !try.Shown
	if g.MetAt != 0 || r.MetUnrecorded(try.Step) {
		return g
	}
	if try.Hinted && g.HintAt == 0 {
		g.HintAt = now
	}
	if try.Shown && g.ShownAt == 0 {
		g.ShownAt = now
	}
	if try.Met {
		g.MetAt = max(now, g.HintAt, g.ShownAt) // a clock that was set back must not put the help after it
	}
	return g
}

// NoteDrill records how the learner's own code did in a drill of a lesson, or of the Editor.
func (s *Store) NoteDrill(id, drill string, passed bool, clock time.Time) {
	known, tried := s.latest(id).Drills[drill]
	if tried && known.Failing != passed {
		return
	}
	result := Drill{Passed: passed, Failing: !passed, At: max(At(clock), known.At+1)}
	s.Reach(id, Record{Drills: map[string]Drill{drill: result}})
}

// latest is a lesson's record with what another tab has stored, even if its storage event has yet to come.
func (s *Store) latest(id string) Record {
	stored, _ := s.read()
	return stored[id].Merge(s.progress[id])
}
