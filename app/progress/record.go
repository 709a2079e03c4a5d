package progress

import (
	"cmp"
	"maps"
	"slices"
)

// Diagnosis stands among a record's goals for the first step of an incident, which has hints and Show me too.
const Diagnosis = "predict"

// Record is the furthest that a learner has come in one lesson, and how they got there.
// Nothing changes its maps once it is made, so copies may share them.
type Record struct {
	// Step is how many steps are behind: the prediction, then each goal.
	Step int `json:"step"`
	// Prediction is the number of the answer that the lesson resumes with, from 1, or 0.
	// It is the first one chosen or, in an incident, the first right diagnosis.
	Prediction int  `json:"prediction,omitempty"`
	Done       bool `json:"done,omitempty"`

	// The rest are the details, which progress of version 1 lacks.

	// FinishedAt is when the lesson was first done. It stays 0 if that was before details were recorded.
	FinishedAt Time        `json:"finishedAt,omitempty"`
	First      FirstAnswer `json:"firstAnswer,omitzero"`
	// OldStep is how far the learner had come before details were recorded. Read it with UnrecordedSteps.
	OldStep int              `json:"oldStep,omitempty"`
	Goals   map[string]Goal  `json:"goals,omitempty"`
	Drills  map[string]Drill `json:"drills,omitempty"`
}

// FirstAnswer is a learner's first prediction or diagnosis, right or wrong.
type FirstAnswer struct {
	// Answer is 0 if the learner asked for an incident's diagnosis without a guess.
	Answer int `json:"answer,omitempty"`
	// Correct is the number of the right answer, which in an incident depends on the fault that was drawn.
	Correct int  `json:"correct,omitempty"`
	At      Time `json:"at,omitempty"`
}

// Goal says when a hint and Show me were first used on a goal, and when it was first met.
// Help that came after it was met is not kept.
type Goal struct {
	HintAt  Time `json:"hintAt,omitempty"`
	ShownAt Time `json:"shownAt,omitempty"`
	MetAt   Time `json:"metAt,omitempty"`
	// Own says that the learner has met it without Show me, at the first try or a later one.
	Own bool `json:"own,omitempty"`
}

// Drill is how the learner's own code has done in a drill.
type Drill struct {
	Passed  bool `json:"passed,omitempty"`  // in any run
	Failing bool `json:"failing,omitempty"` // in the latest run
	At      Time `json:"at,omitempty"`      // when the result last changed
}

// Equal says whether two records hold the same facts.
func (r Record) Equal(other Record) bool {
	return r.Step == other.Step && r.Prediction == other.Prediction && r.Done == other.Done &&
		r.FinishedAt == other.FinishedAt && r.First == other.First && r.OldStep == other.OldStep &&
		maps.Equal(r.Goals, other.Goals) && maps.Equal(r.Drills, other.Drills)
}

// IsZero says that the learner has done nothing in the lesson.
func (r Record) IsZero() bool { return r.Equal(Record{}) }

func (r Record) hasDetails() bool {
	return !r.Equal(Record{Step: r.Step, Prediction: r.Prediction, Done: r.Done})
}

// UnrecordedSteps is how many steps the learner made before details were recorded.
func (r Record) UnrecordedSteps() int {
	if r.OldStep == 0 && r.First.At == 0 {
		return r.Step
	}
	return r.OldStep
}

// MetUnrecorded says whether the goal that brings a learner to that step was met before details were recorded.
func (r Record) MetUnrecorded(step int) bool {
	return r.doneUnrecorded() || step <= r.UnrecordedSteps()
}

func (r Record) doneUnrecorded() bool { return r.Done && r.FinishedAt == 0 }

// Merge returns the further of the two records, with the earlier of every fact. What has no date was recorded by an
// older release, and so counts as earliest. Where the dates do not decide, r stands.
func (r Record) Merge(other Record) Record {
	first, second := r, other
	if other.answeredBefore(r) {
		first, second = other, r
	}
	merged := Record{
		Step:       max(r.Step, other.Step),
		Prediction: cmp.Or(first.Prediction, second.Prediction),
		Done:       r.Done || other.Done,
		Goals:      mergeMaps(r.Goals, other.Goals, Goal.merge),
		Drills:     mergeMaps(r.Drills, other.Drills, Drill.merge),
	}
	if !r.doneUnrecorded() && !other.doneUnrecorded() {
		merged.FinishedAt = earliest(r.FinishedAt, other.FinishedAt)
	}
	switch unrecorded := max(r.UnrecordedSteps(), other.UnrecordedSteps()); {
	case unrecorded == 0:
		merged.First = first.First
	case unrecorded < merged.Step: // otherwise the lack of a first answer says as much
		merged.OldStep = unrecorded
	}
	return merged
}

func (r Record) answeredBefore(other Record) bool {
	if mine, theirs := r.UnrecordedSteps() > 0, other.UnrecordedSteps() > 0; mine || theirs {
		return !theirs
	}
	return earliest(r.First.At, other.First.At) != other.First.At
}

func (g Goal) merge(other Goal) Goal {
	metAt := earliest(g.MetAt, other.MetAt)
	untilMet := func(t Time) Time {
		if metAt != 0 && t > metAt {
			return 0
		}
		return t
	}
	return Goal{
		HintAt:  untilMet(earliest(g.HintAt, other.HintAt)),
		ShownAt: untilMet(earliest(g.ShownAt, other.ShownAt)),
		MetAt:   metAt,
		Own:     g.Own || other.Own,
	}
}

func (d Drill) merge(other Drill) Drill {
	latest := d
	if other.At > d.At || other.At == d.At && other.Failing {
		latest = other
	}
	latest.Passed = d.Passed || other.Passed
	return latest
}

// mergeMaps changes neither map. A key that ours lacks is merged into the zero value.
func mergeMaps[V any](ours, theirs map[string]V, merge func(V, V) V) map[string]V {
	if len(theirs) == 0 {
		return ours
	}
	merged := map[string]V{}
	maps.Copy(merged, ours)
	for key, value := range theirs {
		merged[key] = merge(merged[key], value)
	}
	return merged
}

func sortedKeys[V any](m map[string]V) []string {
	keys := slices.AppendSeq(make([]string, 0, len(m)), maps.Keys(m))
	slices.Sort(keys)
	return keys
}
