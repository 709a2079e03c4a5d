package course

import (
	"slices"

	"example.com/sselab/app/lesson"
)

func readIDs(list node) (ids []string) {
	for _, n := range list.items() {
		if slices.Contains(ids, n.id()) {
			n.fail("%q is listed twice; remove the second", n.Value)
		}
		ids = append(ids, n.Value)
	}
	return ids
}

// numberAnswers makes sure that each stored number still names an answer, and that each retired answer has a number.
func (p *plan) numberAnswers(prediction *lesson.Prediction, text *part) {
	prediction.Numbering = p.answerNumbering
	for _, id := range p.answerNumbering {
		if len(prediction.Answers) > 0 && prediction.Answer(id) == nil {
			text.fail(
				`stored progress may name the answer %q; put it back, or keep it as "### retired %s: …"`,
				id,
				id,
			)
		}
	}
	for _, a := range prediction.Retired {
		if !slices.Contains(p.answerNumbering, a.ID) {
			text.fail(
				"the retired answer %q has no number; list it under numbering: {answers: […]} in %s",
				a.ID,
				planFile,
			)
		}
	}
}
