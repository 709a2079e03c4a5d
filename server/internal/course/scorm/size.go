package scorm

import (
	"strings"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/progress"
)

// MaxSuspendData is all that SCORM 1.2 keeps of a learner's place.
const MaxSuspendData = 4096

// longestSuspendData follows the format in web/js/scorm.js: a version, then " id:flags:saved:percent" for each
// lesson, where saved lacks what the id already says.
func (p Package) longestSuspendData() int {
	size := len("2")
	for _, l := range p.Lessons {
		saved := progress.Progress{l.ID: longestRecord(l).Brief()}.Compact()
		_, short, _ := strings.Cut(strings.TrimSuffix(saved, "~~"), ".")
		size += len(" " + l.ID + ":3:" + short)
		if p.OwnGoals {
			size += len(":100")
		}
	}
	return size
}

// longestRecord is that of a learner who has been through every variant of a lesson, over decades.
func longestRecord(l *lesson.Lesson) progress.Record {
	const longAgo, late = 1, 1 << 31
	answers := len(l.Prediction.Answers) + len(l.Prediction.Retired) + len(l.Prediction.Numbering)
	r := progress.Record{
		Prediction: answers, Done: true, FinishedAt: longAgo,
		First: progress.FirstAnswer{Answer: answers, Correct: answers, At: longAgo},
		Goals: map[string]progress.Goal{}, Drills: map[string]progress.Drill{},
	}
	met := progress.Goal{HintAt: late, ShownAt: late, MetAt: late, Own: true}
	if l.Incident {
		r.Goals[progress.Diagnosis] = met
	}
	for _, v := range l.Variants {
		r.Step = max(r.Step, 1+len(v.Goals), 1+len(v.Numbering))
		for _, g := range v.Goals {
			r.Goals[g.ID] = met
			if g.Code != nil {
				for _, d := range g.Code.Drills {
					r.Drills[d.ID] = progress.Drill{Passed: true, At: late}
				}
			}
		}
	}
	return r
}
