//go:build unix

package deploytest

import (
	"flag"
	"maps"
	"slices"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/course"
)

var everyLesson = flag.Bool("every-lesson", false, "play every lesson behind nginx")

// lessonsToPlay picks the lessons that a proxy could spoil: those about the network, the incident, and as few others as
// it takes to use every action of the course. The e2e package plays all of them without a proxy.
func lessonsToPlay(c *course.Course) (ids []string) {
	used := map[protocol.Verb]bool{}
	var others []*lesson.Lesson
	for _, summary := range c.Summaries(i18n.English) {
		if l := c.Lesson(summary.ID, i18n.English); *everyLesson || l.Section == "network" || l.Incident {
			ids = append(ids, l.ID)
			maps.Copy(used, verbsOf(l))
		} else {
			others = append(others, l)
		}
	}
	slices.SortStableFunc(others, func(a, b *lesson.Lesson) int { return len(verbsOf(b)) - len(verbsOf(a)) })
	for _, l := range others {
		before := len(used)
		if maps.Copy(used, verbsOf(l)); len(used) > before {
			ids = append(ids, l.ID)
		}
	}
	return ids
}

// verbsOf is the set of actions in a lesson's solutions. It is empty for a lesson with several variants, since only
// one of those is played.
func verbsOf(l *lesson.Lesson) map[protocol.Verb]bool {
	verbs := map[protocol.Verb]bool{}
	if len(l.Variants) > 1 {
		return verbs
	}
	for _, goal := range l.Variants[0].Goals {
		for _, step := range goal.Solution {
			if step.Action != nil {
				verbs[step.Action.Do] = true
			}
		}
	}
	return verbs
}
