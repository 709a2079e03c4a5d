// Package gradebook lays a class's results out as tables, and writes them as CSV that spreadsheets open rightly.
package gradebook

import (
	"html"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/course"
)

// Class is what a gradebook is made from.
type Class struct {
	Code     string
	Lessons  []string // the teacher's choice; all of them when empty
	Learners []Learner
}

// Learner is one learner's results.
type Learner struct {
	Name     string
	Joined   time.Time
	Progress progress.Progress
}

// Book makes the tables of one class in one language.
type Book struct {
	Class   Class
	Course  *course.Course
	Catalog *i18n.Catalog
	Zone    *time.Location
}

// lessons returns the class's lessons that the course still has.
func (b Book) lessons() (all []*lesson.Lesson) {
	for _, summary := range b.Course.Summaries(b.Catalog.Lang) {
		if len(b.Class.Lessons) == 0 || slices.Contains(b.Class.Lessons, summary.ID) {
			all = append(all, b.Course.Lesson(summary.ID, b.Catalog.Lang))
		}
	}
	return all
}

func (b Book) word(key string) string { return b.Catalog.T("gradebook." + key) }

func (b Book) words(keys ...string) []string {
	words := make([]string, len(keys))
	for i, key := range keys {
		words[i] = b.word(key)
	}
	return words
}

func (b Book) timeHeading(key string) string {
	return b.word(key) + " (UTC" + time.Unix(0, 0).In(b.Zone).Format("-07:00") + ")"
}

func (b Book) yesOrNo(yes bool) string {
	if yes {
		return b.word("yes")
	}
	return b.word("no")
}

// Learners is the table with one row for each learner: their totals, and then six columns for each lesson.
func (b Book) Learners() Table {
	lessons := b.lessons()
	heading := append([]string{b.word("name"), b.timeHeading("joined")},
		b.words("lessons-finished", "finished-unaided", "predictions-right", "others", "drills-passed", "drills")...)
	columns := append([]string{b.word("finished"), b.timeHeading("finished-at")},
		b.words("prediction", "prediction-right", "hints", "show-me")...)
	for _, l := range lessons {
		for _, column := range columns {
			heading = append(heading, l.Title+": "+column)
		}
	}
	table := Table{heading}
	for _, learner := range b.Class.Learners {
		table = append(table, b.learnerRow(learner, lessons, len(columns)))
	}
	return table
}

func (b Book) learnerRow(learner Learner, lessons []*lesson.Lesson, columnsEach int) []string {
	var finished, unaided, right int
	var cells []string
	for _, l := range lessons {
		record := learner.Progress[l.ID]
		if record.IsZero() {
			cells = append(cells, make([]string, columnsEach)...)
			continue
		}
		report := l.Report(record)
		cells = append(cells, b.lessonCells(l, record, report)...)
		if report.Done {
			finished++
		}
		if report.Done && (report.Help == progress.NoHelp || report.Help == progress.Hints) {
			unaided++
		}
		if report.Prediction != nil && report.Prediction.Right {
			right++
		}
	}
	passed, _ := Drills(learner.Progress)
	return append([]string{
		learner.Name, learner.Joined.In(b.Zone).Format(time.DateTime),
		strconv.Itoa(finished), strconv.Itoa(unaided), strconv.Itoa(right), strconv.Itoa(b.othersFinished(learner)),
		strconv.Itoa(len(passed)), strings.Join(passed, " "),
	}, cells...)
}

// othersFinished counts the learner's finished lessons that the teacher has not chosen.
func (b Book) othersFinished(learner Learner) (n int) {
	for id, record := range learner.Progress {
		chosen := len(b.Class.Lessons) == 0 || slices.Contains(b.Class.Lessons, id)
		if l := b.Course.Lesson(id, b.Catalog.Lang); l != nil && !chosen && l.Report(record).Done {
			n++
		}
	}
	return n
}

func (b Book) lessonCells(l *lesson.Lesson, record progress.Record, report progress.Report) []string {
	var finishedAt, prediction, right string
	switch {
	case report.FinishedAt != 0:
		finishedAt = report.FinishedAt.Time().In(b.Zone).Format(time.DateTime)
	case report.Done:
		finishedAt = b.word("unknown")
	}
	if first := report.Prediction; first != nil {
		prediction, right = labelOf(l, first.Answer), b.yesOrNo(first.Right)
		if first.Correct == "" {
			right = b.word("unknown")
		}
	}
	used := func(known bool) string {
		if !known && record.UnrecordedSteps() > 0 {
			return b.word("unknown")
		}
		return b.yesOrNo(known)
	}
	return []string{b.yesOrNo(report.Done), finishedAt, prediction, right, used(report.Hints), used(report.Shown)}
}

// Answers is the table with one row for each answer of each question, and how many chose it first.
func (b Book) Answers() Table {
	table := Table{b.words("lesson", "question", "answer", "answer-right", "votes", "votes-right", "share")}
	for _, l := range b.lessons() {
		votes, rightVotes, total := map[string]int{}, map[string]int{}, 0
		for _, learner := range b.Class.Learners {
			if first := l.Report(learner.Progress[l.ID]).Prediction; first != nil {
				votes[first.Answer]++
				total++
				if first.Right {
					rightVotes[first.Answer]++
				}
			}
		}
		retired := slices.DeleteFunc(slices.Clone(l.Prediction.Retired),
			func(a lesson.Answer) bool { return votes[a.ID] == 0 })
		for _, answer := range slices.Concat(l.Prediction.Answers, retired) {
			share := ""
			if total > 0 {
				share = strconv.Itoa((100*votes[answer.ID] + total/2) / total)
			}
			table = append(table, []string{
				l.Title, plainText(l.Prediction.Prompt), plainText(answer.Label), b.rightness(l, answer.ID),
				strconv.Itoa(votes[answer.ID]), strconv.Itoa(rightVotes[answer.ID]), share,
			})
		}
	}
	return table
}

func (b Book) rightness(l *lesson.Lesson, answer string) string {
	right := RightAnswers(l)
	if len(right) > 1 && slices.Contains(right, answer) {
		return b.word("in-some-variants")
	}
	return b.yesOrNo(slices.Contains(right, answer))
}

// RightAnswers lists the ids of the answers that are right in any variant of a lesson.
func RightAnswers(l *lesson.Lesson) (ids []string) {
	for i := range l.Variants {
		if id := l.Variants[i].Answer; !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Drills sorts the drills that a learner has run, in any lesson or in the editor, by whether they ever passed.
func Drills(results progress.Progress) (passed, neverPassed []string) {
	ever := map[string]bool{}
	for _, record := range results {
		for id, drill := range record.Drills {
			ever[id] = ever[id] || drill.Passed
		}
	}
	for _, id := range slices.Sorted(maps.Keys(ever)) {
		if ever[id] {
			passed = append(passed, id)
		} else {
			neverPassed = append(neverPassed, id)
		}
	}
	return passed, neverPassed
}

func labelOf(l *lesson.Lesson, id string) string {
	if answer := l.Prediction.Answer(id); answer != nil {
		return plainText(answer.Label)
	}
	return id
}

var tag = regexp.MustCompile(`<[^>]*>`)

// plainText is enough for what the loader renders, in which every other angle bracket is escaped.
func plainText(markup lesson.HTML) string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(string(markup), ""))), " ")
}
