package lesson

import (
	"cmp"
	"slices"

	"example.com/sselab/app/progress"
)

// opening is what the learner has done in the first step, on this page and since the lesson was last started.
type opening struct {
	answered bool
	// guess is the id of their first answer. It is "" if they asked for an incident's diagnosis without one.
	guess     string
	diagnosis progress.Try
}

// NoteShown says that the screen is giving the answer away by itself: an incident's diagnosis, or a code goal's
// solution. It counts as ShowMe.
func (r *Run) NoteShown() {
	if r.phase == Working || r.phase == Predicting && r.Lesson.Incident {
		r.shown = true
		r.lab.Touch()
	}
}

// noteAnswer runs before Predict moves on to the first goal.
func (r *Run) noteAnswer(id string) {
	if !r.opening.answered && !r.shown {
		r.opening.guess = id
	}
	r.opening.answered = true
	if r.Lesson.Incident && r.Right() {
		r.opening.diagnosis = r.diagnosisSoFar()
		r.opening.diagnosis.Met = true
	}
}

func (r *Run) diagnosisSoFar() progress.Try {
	return progress.Try{Goal: progress.Diagnosis, Step: 1, Hinted: r.hints > 0, Shown: r.shown}
}

// Standing is what progress should know of the Run as it is now.
func (r *Run) Standing() progress.Standing {
	l, v := r.Lesson, r.Variant
	record := l.Record(v, r.Place())
	s := progress.Standing{
		Step: record.Step, Prediction: record.Prediction, Done: record.Done, Diagnosis: r.opening.diagnosis,
	}
	if r.opening.answered {
		s.Answered, s.Answer, s.Correct = true, l.Prediction.number(r.opening.guess), l.Prediction.number(v.Answer)
	}
	switch {
	case r.phase == Predicting && l.Incident && (r.hints > 0 || r.shown):
		s.Diagnosis = r.diagnosisSoFar()
	case r.phase == Working || r.phase == Met:
		s.Goal = progress.Try{
			Goal: r.Goal().ID, Step: l.stepAfter(v, r.goal+1), Hinted: r.hints > 0, Shown: r.shown, Met: r.phase == Met,
		}
	}
	return s
}

// number is an answer's in stored progress, from 1, or 0 for an id that the lesson does not have.
func (p *Prediction) number(id string) int { return 1 + slices.Index(p.answerIDs(), id) }

// answerID is the reverse of number.
func (p *Prediction) answerID(number int) string {
	if ids := p.answerIDs(); number >= 1 && number <= len(ids) {
		return ids[number-1]
	}
	return ""
}

// stepAfter is the stored step of a learner who has met that many of the variant's goals.
func (l *Lesson) stepAfter(v *Variant, goals int) int {
	return l.Record(v, Place{Answer: v.Answer, Goals: goals}).Step
}

// Report says what a record of this lesson means.
func (l *Lesson) Report(r progress.Record) progress.Report {
	v := l.variantOf(r)
	report := progress.Report{
		Done: r.Done, FinishedAt: r.FinishedAt, Prediction: l.FirstPrediction(r), Help: r.Help(),
		DrillsPassed: r.DrillsPassed(), DrillsFailing: r.DrillsFailing(),
	}
	report.Hints, report.Shown = r.HelpUsed()
	if l.Incident {
		report.Goals = append(report.Goals, reportGoal(r, progress.Diagnosis, r.Step > 0, 1, 1))
	}
	behind := 0
	if r.Step > 0 {
		behind = v.goalsBehind(r)
	}
	for i, g := range v.Goals {
		report.Goals = append(report.Goals, reportGoal(r, g.ID, i < behind, l.stepAfter(v, i), l.stepAfter(v, i+1)))
	}
	return report
}

// reportGoal takes the stored steps at which the goal is begun and met.
func reportGoal(r progress.Record, id string, behind bool, begunAt, metAt int) progress.GoalReport {
	g := r.Goals[id]
	report := progress.GoalReport{ID: id, Met: behind || g.MetAt != 0, Help: g.Help(), Own: g.Own}
	mayHaveHadHelp := r.MetUnrecorded(begunAt) || behind && g.MetAt == 0
	if r.MetUnrecorded(metAt) || mayHaveHadHelp && report.Help == progress.NoHelp {
		report.Help = progress.HelpUnknown
	}
	return report
}

// variantOf finds the variant that a record was made in: an incident's by its diagnosis, and any other by its goals.
func (l *Lesson) variantOf(r progress.Record) *Variant {
	diagnosis := l.Prediction.answerID(cmp.Or(r.Prediction, r.First.Correct))
	best, mostGoals := &l.Variants[0], 0
	for i := range l.Variants {
		v, goals := &l.Variants[i], 0
		if l.Incident && v.Answer == diagnosis {
			return v
		}
		for _, g := range v.Goals {
			if _, recorded := r.Goals[g.ID]; recorded {
				goals++
			}
		}
		if goals > mostGoals {
			best, mostGoals = v, goals
		}
	}
	return best
}

// FirstPrediction is the part of Report that says how the learner first answered. It is nil if that is not known.
func (l *Lesson) FirstPrediction(r progress.Record) *progress.PredictionReport {
	first := r.First
	if r.UnrecordedSteps() > 0 && !l.Incident { // of an incident, only the right diagnosis was kept
		first = progress.FirstAnswer{Answer: r.Prediction, Correct: l.Prediction.number(l.onlyAnswer())}
	}
	answer := l.Prediction.answerID(first.Answer)
	if answer == "" {
		return nil
	}
	return &progress.PredictionReport{
		Answer: answer, Number: first.Answer, Correct: l.Prediction.answerID(first.Correct),
		CorrectNumber: first.Correct, Right: first.Answer == first.Correct, At: first.At,
	}
}

// onlyAnswer is the right answer if all the variants have the same one, and otherwise "".
func (l *Lesson) onlyAnswer() string {
	answer := l.Variants[0].Answer
	if slices.ContainsFunc(l.Variants, func(v Variant) bool { return v.Answer != answer }) {
		return ""
	}
	return answer
}
