package classes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/classes/gradebook"
	"example.com/sselab/server/internal/course"
)

// summary is what the board needs of one learner's results. It is kept, since a board is read far more often
// than one learner's results change.
type summary struct {
	course          *course.Course // which it was made for
	lessons         []lessonSummary
	passed, failing []string // drills
}

// lessonSummary is a lesson that the learner has begun.
type lessonSummary struct {
	index int // in the course
	done  bool
	vote  string // the id of the first prediction, if it is known
}

func (l *learner) summarize(lessons *course.Course, order []lesson.Summary) (*summary, error) {
	if l.summary != nil && l.summary.course == lessons {
		return l.summary, nil
	}
	results, err := l.progress()
	if err != nil {
		return nil, err
	}
	s := &summary{course: lessons, lessons: make([]lessonSummary, 0, len(results))}
	s.passed, s.failing = gradebook.Drills(results)
	for index := range order {
		id := order[index].ID
		if record := results[id]; !record.IsZero() {
			begun := lessonSummary{index: index, done: record.Done}
			if first := lessons.Lesson(id, i18n.English).FirstPrediction(record); first != nil {
				begun.vote = first.Answer
			}
			s.lessons = append(s.lessons, begun)
		}
	}
	l.summary = s
	return s, nil
}

// Board returns the class as it stands, with the cursor from which its stream goes on.
func (t Teacher) Board(lessons *course.Course) (class.Board, error) {
	c, order := t.c, lessons.Summaries(i18n.English)
	ctx, cancel := c.service.storeContext()
	defer cancel()
	if err := c.catchUp(ctx); err != nil { // the notification may have come from another replica
		return class.Board{}, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	now, stream := c.now(), c.broker.State()
	board := class.Board{
		Door: c.door(), Now: now.UnixMilli(), Lessons: c.settings.Lessons, Invitation: c.settings.Invitation,
		Cursor:   stream.Epoch + ":" + strconv.FormatUint(stream.Seq, 10),
		Ticket:   ticketUntil(c.settings.KeyHash, now.Add(ticketLifetime).Unix()),
		Learners: make([]class.Learner, 0, len(c.learners)),
	}
	count := newCount(lessons, order, c.settings)
	for i, l := range c.everJoined() {
		if !l.enrolled() {
			continue
		}
		s, err := l.summarize(lessons, order)
		if err != nil {
			return class.Board{}, err
		}
		shown := l.presence.at(now)
		row := class.Learner{
			ID: l.id, Name: l.name, Number: i + 1, Passed: len(s.passed),
			Place: shown.place, Present: shown.present, Awaited: shown.awaited,
		}
		if shown.present {
			row.Since = l.presence.Since.UnixMilli()
		}
		row.Done, row.Others = count.add(s, shown.place.Lesson)
		board.Learners = append(board.Learners, row)
	}
	board.Tallies, board.Drills = count.lessons, count.mostFailedFirst()
	return board, nil
}

// count adds up a class's summaries.
type count struct {
	lessons []class.LessonTally
	chosen  []bool // by the lesson's index
	indexes map[string]int
	drills  map[string]*class.DrillTally
}

func newCount(lessons *course.Course, order []lesson.Summary, settings storedSettings) *count {
	c := &count{indexes: map[string]int{}, drills: map[string]*class.DrillTally{}}
	for index := range order {
		id := order[index].ID
		tally := class.LessonTally{ID: id, Votes: map[string]int{}, Revealed: slices.Contains(settings.Revealed, id)}
		if tally.Revealed {
			tally.Right = gradebook.RightAnswers(lessons.Lesson(id, i18n.English))
		}
		c.lessons, c.indexes[id] = append(c.lessons, tally), index
		c.chosen = append(c.chosen, len(settings.Lessons) == 0 || slices.Contains(settings.Lessons, id))
	}
	return c
}

// add counts one learner, and returns how many of the class's lessons they have finished, and how many others.
func (c *count) add(s *summary, presentLesson string) (done, others int) {
	if index, known := c.indexes[presentLesson]; known {
		c.lessons[index].Here++
	}
	for _, begun := range s.lessons {
		tally := &c.lessons[begun.index]
		tally.Begun++
		if begun.vote != "" {
			tally.Votes[begun.vote]++
		}
		if begun.done {
			tally.Finished++
		}
		if begun.done && c.chosen[begun.index] {
			done++
		} else if begun.done {
			others++
		}
	}
	for _, id := range s.passed {
		c.drill(id).Passed++
	}
	for _, id := range s.failing {
		c.drill(id).Failing++
	}
	return done, others
}

func (c *count) drill(id string) *class.DrillTally {
	if c.drills[id] == nil {
		c.drills[id] = &class.DrillTally{ID: id}
	}
	return c.drills[id]
}

func (c *count) mostFailedFirst() []class.DrillTally {
	const most = 100 // browsers choose the ids, so the list needs a bound
	drills := make([]class.DrillTally, 0, len(c.drills))
	for _, tally := range c.drills {
		drills = append(drills, *tally)
	}
	slices.SortFunc(drills, func(a, b class.DrillTally) int {
		return cmp.Or(cmp.Compare(b.Failing, a.Failing), strings.Compare(a.ID, b.ID))
	})
	return drills[:min(len(drills), most)]
}
