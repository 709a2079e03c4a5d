package course_test

import (
	"slices"
	"testing"
	"unicode/utf8"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/web"
)

// answerLengths are those of a lesson's right answer and of its wrong ones, in characters.
func answerLengths(l *lesson.Lesson) (right int, wrong []int) {
	for _, a := range l.Prediction.Answers {
		if length := utf8.RuneCountInString(textOf(a.Label)); a.ID == l.Variants[0].Answer {
			right = length
		} else {
			wrong = append(wrong, length)
		}
	}
	return right, wrong
}

func TestTheLengthOfAnAnswerDoesNotGiveItAway(t *testing.T) {
	for _, lang := range web.Langs() {
		var longest, shortest []string
		for _, id := range publishedIDs {
			l := builtIn(t).Lesson(id, lang)
			if l.Incident { // any of its answers may be the right one
				continue
			}
			right, wrong := answerLengths(l)
			if right*4 > slices.Max(wrong)*5 || right*4 < slices.Min(wrong)*3 {
				t.Errorf("%s/%s: the right answer has %d characters, and the wrong ones %v", lang, id, right, wrong)
			}
			if right > slices.Max(wrong) {
				longest = append(longest, id)
			} else if right < slices.Min(wrong) {
				shortest = append(shortest, id)
			}
		}
		if max(len(longest), len(shortest))*100 > len(publishedIDs)*45 {
			t.Errorf("%s: the right answer is the longest in %v, and the shortest in %v", lang, longest, shortest)
		}
	}
}

func TestEveryLessonHasATopicAndOneOrderOfAnswers(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		english := builtIn(t).Lesson(l.ID, i18n.English).Prediction.Answers
		if l.Topic == "" {
			t.Error("the lesson has no topic")
		}
		if !slices.EqualFunc(l.Prediction.Answers, english, func(a, b lesson.Answer) bool { return a.ID == b.ID }) {
			t.Error("the answers are not those of the English text, in their order")
		}
	})
}
