package lesson

import (
	"slices"

	"example.com/sselab/app/progress"
)

// Stored progress knows an answer by its number, and goals by how many are met. A lesson's numbering keeps those
// numbers meaning the same after its answers and goals have been edited.

// answerIDs lists the ids of the answers by their stored numbers, from 1.
func (p *Prediction) answerIDs() []string {
	ids := append(make([]string, 0, len(p.Numbering)+len(p.Answers)), p.Numbering...)
	for _, a := range p.Answers {
		if !slices.Contains(ids, a.ID) {
			ids = append(ids, a.ID)
		}
	}
	return ids
}

// countedGoals lists the ids of the goals that a stored step counts. It may name goals that are gone.
func (v *Variant) countedGoals() []string {
	if v.Numbering != nil {
		return v.Numbering
	}
	ids := make([]string, len(v.Goals))
	for i := range v.Goals {
		ids[i] = v.Goals[i].ID
	}
	return ids
}

func (v *Variant) goalIndex(id string) int {
	return slices.IndexFunc(v.Goals, func(g Goal) bool { return g.ID == id })
}

// Record is the progress that a place in one of the lesson's variants amounts to.
func (l *Lesson) Record(v *Variant, p Place) progress.Record {
	answer := slices.Index(l.Prediction.answerIDs(), p.Answer)
	if answer < 0 {
		return progress.Record{}
	}
	counted := v.countedGoals()
	met := slices.IndexFunc(counted, func(id string) bool { return v.goalIndex(id) >= p.Goals })
	if met < 0 {
		met = len(counted)
	}
	return progress.Record{Step: 1 + met, Prediction: 1 + answer, Done: p.Goals >= len(v.Goals)}
}

// PlaceOf is where stored progress resumes the lesson. It finds an incident's fault by its diagnosis, which is
// recorded only when it is right.
func (l *Lesson) PlaceOf(r progress.Record, httpProtocol string) Place {
	answers := l.Prediction.answerIDs()
	if r.Step == 0 || r.Prediction < 1 || r.Prediction > len(answers) {
		return Place{}
	}
	p := Place{Answer: answers[r.Prediction-1]}
	if i := slices.IndexFunc(l.Variants, func(v Variant) bool { return v.Answer == p.Answer }); i >= 0 && l.Incident {
		p.Variant = l.Variants[i].ID
	}
	v := l.Pick(p.Variant, httpProtocol, 0)
	p.Variant, p.Goals = v.ID, v.goalsBehind(r)
	return p
}

// goalsBehind resumes after the last goal that was met, but passes over no counted goal that was not.
func (v *Variant) goalsBehind(r progress.Record) (behind int) {
	if r.Done {
		return len(v.Goals)
	}
	counted := v.countedGoals()
	met := min(r.Step-1, len(counted))
	for _, id := range counted[:met] {
		behind = max(behind, v.goalIndex(id)+1)
	}
	for _, id := range counted[met:] {
		if i := v.goalIndex(id); i >= 0 {
			behind = min(behind, i)
		}
	}
	return behind
}
