package classapi_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/test/classtest"
)

func TestTheBoardCountsVotesAndHidesTheAnswerUntilItIsRevealed(t *testing.T) {
	c := classtest.New(t, serve(t, classes.Config{}).URL)
	c.Join("A").Report(reconnect, predicted(reconnect, false, 0))
	c.Join("B").Report(reconnect, predicted(reconnect, false, 0))
	c.Join("C").Report(reconnect, finished(reconnect, true, progress.NoHelp))
	right, wrong := answers(reconnect, i18n.English)

	got := tally(c.Board(), reconnect)
	if got.Begun != 3 || got.Finished != 1 || got.Votes[right.ID] != 1 || got.Votes[wrong.ID] != 2 || got.Right != nil {
		t.Errorf("before the reveal: %+v", got)
	}
	board := c.Change(class.Change{Reveal: reconnect})
	if !slices.Equal(tally(board, reconnect).Right, []string{right.ID}) || tally(board, window).Right != nil {
		t.Errorf("after the reveal: %+v and %+v", tally(board, reconnect), tally(board, window))
	}
	if got := tally(c.Change(class.Change{Conceal: reconnect}), reconnect); got.Revealed || got.Right != nil {
		t.Errorf("after concealing: %+v", got)
	}
}

func TestTheBoardPutsTheMostFailedDrillFirst(t *testing.T) {
	c := classtest.New(t, serve(t, classes.Config{}).URL)
	pass, fail := progress.Drill{Passed: true, At: at(1)}, progress.Drill{Failing: true, At: at(1)}
	alice := c.Join("Alice")
	alice.Report(progress.Editor, progress.Record{Drills: map[string]progress.Drill{"drop": fail, "polite": fail}})
	alice.Report("write-listen", progress.Record{Drills: map[string]progress.Drill{"drop": pass}})
	c.Join("Boris").Report(progress.Editor, progress.Record{Drills: map[string]progress.Drill{"polite": fail}})
	want := []class.DrillTally{{ID: "polite", Failing: 2}, {ID: "drop", Passed: 1}}
	if got := c.Board().Drills; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestALearnerIsPresentThenStuckThenAbsent(t *testing.T) {
	t.Parallel() // it waits for the class's own timer
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	alice := c.Join("Alice")
	after := func(d time.Duration, place class.Place) class.Learner {
		alice.CheckIn(class.CheckIn{Place: &place, Tab: class.Tab{OnStepMs: d.Milliseconds()}})
		return c.Board().Learners[0]
	}
	goal := class.Place{Lesson: window, Step: 1, Steps: 2, Hints: 1}
	s.wait(2 * time.Minute)
	if row := after(2*time.Minute, goal); !row.Present || row.Place != goal || row.Since != noon.UnixMilli() {
		t.Errorf("after two minutes: %+v", row)
	}
	if row := after(3*time.Minute, goal); !row.Stuck || tally(c.Board(), window).Here != 1 {
		t.Errorf("after three minutes: %+v", row)
	}
	for name, place := range map[string]class.Place{
		"having voted":          {Lesson: window, Steps: 2, Ready: true},
		"reading the take-away": {Lesson: window, Step: 3, Steps: 2},
	} {
		if row := after(4*time.Minute, place); row.Stuck {
			t.Errorf("%s: %+v", name, row)
		}
	}

	stream := c.Events(c.Board().Cursor)
	s.wait(time.Minute)
	stream.Await(class.EventChanged)
	if row := c.Board().Learners[0]; row.Present || row.Lesson != "" {
		t.Errorf("after a minute of silence: %+v", row)
	}
}

func TestTheBoardShowsTheTabInALessonThatWasUsedLast(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	alice := c.Join("Alice")
	for _, move := range []struct {
		what, lesson, want string
		tab                class.Tab
	}{
		{"she opens a lesson", window, window, class.Tab{ID: 1}},
		{"an idle tab has another", reconnect, window, class.Tab{ID: 2, IdleMs: 60000}},
		{"she opens the list in a new tab", "", window, class.Tab{ID: 3}},
		{"she uses the other lesson", reconnect, reconnect, class.Tab{ID: 2}},
		{"she leaves it", "", "", class.Tab{ID: 2}},
		{"the first is still open", window, window, class.Tab{ID: 1, IdleMs: 60000}},
	} {
		s.wait(time.Second)
		alice.CheckIn(class.CheckIn{Place: &class.Place{Lesson: move.lesson}, Tab: move.tab})
		if got := c.Board().Learners[0].Lesson; got != move.want {
			t.Errorf("%s: the board has %q, want %q", move.what, got, move.want)
		}
	}
}

func TestAfterARestartNobodyIsAwayBeforeTheyCouldCheckIn(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	alice := c.Join("Alice")
	s.wait(time.Second)
	c.Join("Boris")
	c = s.restart(c)
	c.Learner(alice.Admission).CheckIn(class.CheckIn{Place: &class.Place{}})
	if rows := c.Board().Learners; !rows[0].Present || rows[0].Awaited || !rows[1].Awaited {
		t.Errorf("at first the board has %+v", rows)
	}
	s.wait(21 * time.Second)
	if rows := c.Board().Learners; rows[0].Awaited || rows[1].Awaited {
		t.Errorf("later it has %+v", rows)
	}
}

func TestALearnerKeepsTheirNumberWhenAnotherIsRemoved(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	for _, name := range []string{"One", "Two", "Three"} {
		s.wait(time.Second)
		c.Join(name)
	}
	c.Try(remove, "/learners/"+c.Board().Learners[1].ID, nil)
	if rows := s.restart(c).Board().Learners; len(rows) != 2 || rows[0].Number != 1 || rows[1].Number != 3 {
		t.Errorf("the board has %+v", rows)
	}
}

func TestLearnersWhoJoinInOneInstantAreNumberedInTheirOrder(t *testing.T) {
	c := classtest.New(t, serve(t, classes.Config{}).URL) // its clock stands still
	var joined, numbered []string
	for seat := range 12 {
		joined = append(joined, c.Join(fmt.Sprint("Seat ", seat)).ID)
	}
	for _, row := range c.Board().Learners {
		numbered = append(numbered, row.ID)
	}
	if !slices.Equal(numbered, joined) {
		t.Errorf("they joined as %v, and are numbered as %v", joined, numbered)
	}
}

func TestTheStreamReplaysWhatItCanAndAdmitsTheRest(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	board := c.Board()
	alice := c.Join("Alice") // between reading the board and opening its stream
	stream := classtest.OpenStream(t, c.URL("/events?ticket="+board.Ticket+"&lastEventId="+board.Cursor), "")
	if first := stream.Next(); first.Name != class.EventChanged || first.ID != c.Board().Cursor {
		t.Errorf("the replay began with %+v", first)
	}
	alice.Report(reconnect, predicted(reconnect, true, 0))
	last := stream.Await(class.EventChanged)
	if first := c.Events("").Next(); first.Name != class.EventHeartbeat || first.ID != last.ID {
		t.Errorf("a new stream began with %+v, and the last id is %s", first, last.ID)
	}
	c = s.restart(c)
	stream.Await("")
	for _, cursor := range []string{last.ID, "junk"} {
		if first := c.Events(cursor).Next(); first.Name != class.EventResync || first.ID == "" {
			t.Errorf("the cursor %q brought %+v", cursor, first)
		}
	}
}

func TestAClassHasFewBoardsAndReleasesThem(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	var streams []*classtest.Stream
	for range 16 {
		streams = append(streams, c.Events(""))
	}
	wantRefusal(t, c.Try(get, "/events", nil), http.StatusTooManyRequests, class.TooManyBoards)
	for _, stream := range streams {
		stream.Close()
	}
	classtest.Await(t, "the boards are released", func() bool { return s.service.Stats().Boards == 0 })
	c.Events("")
}

// stalledReader takes no bytes until it is released.
type stalledReader struct {
	*httptest.ResponseRecorder
	stalled  func()
	released chan struct{}
}

func (r stalledReader) Write(bytes []byte) (int, error) {
	r.stalled()
	<-r.released
	return r.ResponseRecorder.Write(bytes)
}

func TestABoardThatDoesNotReadIsCutOffAndHoldsNobodyUp(t *testing.T) {
	const moves = 1000
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	alice := c.Join("Alice")
	request := httptest.NewRequestWithContext(t.Context(), get, "/classes/"+c.Code+"/events", nil)
	request.Header.Set("Authorization", "Bearer "+c.Key)
	stalled := make(chan struct{})
	reader := stalledReader{httptest.NewRecorder(), sync.OnceFunc(func() { close(stalled) }), make(chan struct{})}
	var serving sync.WaitGroup
	serving.Go(func() { s.handler.ServeHTTP(reader, request) })
	<-stalled
	for move := range moves {
		s.wait(time.Second)
		body := fmt.Sprintf(`{"place":{"lesson":"window","step":%d}}`, move%2)
		s.call(post, "/classes/"+c.Code+"/me", alice.ReturnCode, body)
	}
	close(reader.released)
	classtest.Await(t, "the stream has ended", func() bool { return s.service.Stats().Boards == 0 })
	serving.Wait()
	if got := strings.Count(reader.Body.String(), "event: notification"); got == 0 || got >= moves {
		t.Errorf("it was sent %d of %d notifications", got, moves)
	}
}
