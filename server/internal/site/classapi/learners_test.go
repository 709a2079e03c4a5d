package classapi_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/test/classtest"
)

func TestALearnerJoinsReportsAndComesBackOnAnotherDevice(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	typed := classtest.Existing(t, s.URL, strings.ToLower(c.Code[:4]+"%20"+c.Code[4:]), "")
	door := classtest.Decode[class.Door](t, typed.Try(get, "", nil))
	if door.Title != "Networks" || door.Code != c.Code {
		t.Errorf("the door is %+v", door)
	}
	anna := typed.Join("  Анна \n Ли\u202e ")
	record := finished(reconnect, true, progress.Hints)
	anna.CheckIn(class.CheckIn{Progress: progress.Progress{reconnect: record, "of-another-site": {Step: 1}}})

	c = s.restart(c)
	phone := c.Learner(class.Admission{ReturnCode: strings.ToLower(class.ShowCode(anna.ReturnCode))})
	standing := phone.CheckIn(class.CheckIn{Restore: true})
	if standing.Name != "Анна Ли" || !standing.Progress.Equal(progress.Progress{reconnect: record}) {
		t.Errorf("she came back to %+v", standing)
	}
	wantRefusal(t, c.TryJoin(class.Join{Name: "анна ли"}), http.StatusConflict, class.NameTaken)
}

func TestARepeatedAttemptToJoinMakesOneLearner(t *testing.T) {
	c := classtest.New(t, serve(t, classes.Config{}).URL)
	join := class.Join{Name: "Alice", Attempt: "0123456789abcdef"}
	first := classtest.Decode[class.Admission](t, c.TryJoin(join))
	if again := classtest.Decode[class.Admission](t, c.TryJoin(join)); again != first || len(c.Board().Learners) != 1 {
		t.Errorf("got %v and then %v, and the board has %v", first, again, names(c.Board()))
	}
	c.Try(remove, "/learners/"+first.ID, nil)
	wantRefusal(t, c.TryJoin(join), http.StatusGone, class.Removed)
	wantRefusal(t, c.TryJoin(class.Join{Name: "Boris", Attempt: "1"}), http.StatusBadRequest, class.Malformed)
}

func TestTheFirstPredictionStaysAndResendingWritesNothing(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	alice := c.Join("Alice")
	alice.Report(reconnect, predicted(reconnect, false, 0))
	alice.Report(reconnect, finished(reconnect, true, progress.NoHelp)) // afresh, on a second device

	writes := s.service.Stats().Writes
	alice.Report(reconnect, predicted(reconnect, false, 0))
	for step := range 5 {
		alice.CheckIn(class.CheckIn{Place: &class.Place{Lesson: window, Step: step, Steps: 5}})
	}
	if more := s.service.Stats().Writes - writes; more != 0 {
		t.Errorf("a resend and five moves took %d writes", more)
	}
	_, wrong := answers(reconnect, i18n.English)
	if got := tally(c.Board(), reconnect); got.Finished != 1 || len(got.Votes) != 1 || got.Votes[wrong.ID] != 1 {
		t.Errorf("the board has %+v, want one finished and one vote for %s", got, wrong.ID)
	}
}

func TestTheTeachersChoicesReachTheLearners(t *testing.T) {
	c := classtest.New(t, serve(t, classes.Config{}).URL)
	alice := c.Join("Alice")
	c.Change(class.Change{
		Title: new("Сети"), Lessons: &[]string{window, reconnect, window}, Invite: new(window), Closed: new(true),
	})
	c.Try(patch, "/learners/"+alice.ID, class.Rename{Name: "Alice B."})
	first := alice.CheckIn(class.CheckIn{})
	if first.Title != "Сети" || first.Name != "Alice B." || first.Invitation.Lesson != window ||
		!slices.Equal(first.Lessons, []string{window, reconnect}) {
		t.Errorf("her standing is %+v", first)
	}
	c.Change(class.Change{Invite: new(window)})
	if again := alice.CheckIn(class.CheckIn{}).Invitation; again.ID <= first.Invitation.ID {
		t.Errorf("a second invitation %v cannot be told from the first %v", again, first.Invitation)
	}
	wantRefusal(t, c.TryJoin(class.Join{Name: "Boris"}), http.StatusForbidden, class.Closed)

	bad := class.Change{Title: new("Lost"), Invite: new("nowhere")}
	wantRefusal(t, c.Try(patch, "", bad), http.StatusBadRequest, class.NoSuchLesson)
	if board := c.Change(class.Change{Invite: new("")}); board.Title != "Сети" || board.Invitation.Lesson != "" {
		t.Errorf("after a refused change and a withdrawal, the board has %q and %v", board.Title, board.Invitation)
	}
}

func TestTheTeacherReplacesALostReturnCode(t *testing.T) {
	c := classtest.New(t, serve(t, classes.Config{}).URL)
	alice := c.Join("Alice")
	alice.Report(reconnect, predicted(reconnect, true, 0))
	fresh := classtest.Decode[class.Admission](t, c.Try(post, "/learners/"+alice.ID+"/return-code", nil))
	if standing := c.Learner(fresh).CheckIn(class.CheckIn{Restore: true}); len(standing.Progress) != 1 {
		t.Errorf("the new code opens %+v", standing)
	}
	wantRefusal(t, alice.Try(post, nil), http.StatusUnauthorized, class.WrongKey)
	wantRefusal(t, c.Try(post, "/learners/nobody/return-code", nil), http.StatusNotFound, class.NoSuchLearner)
}

func TestASandboxedFrameMayUseEveryLearnersRoute(t *testing.T) {
	c := classtest.New(t, serve(t, classes.Config{}).URL)
	for _, path := range []string{"", "/learners", "/me"} {
		h := classtest.Try(t, http.MethodOptions, c.URL(path), "", nil, "Origin", "null").Header
		if h.Get("Access-Control-Allow-Origin") != "*" ||
			!strings.Contains(h.Get("Access-Control-Allow-Headers"), "Authorization") {
			t.Errorf("the preflight of %q got %v", path, h)
		}
	}
	refused := classtest.Try(t, post, c.URL("/me"), "", nil, "Origin", "null")
	if refused.Header.Get("Access-Control-Allow-Origin") != "*" || refused.Header.Get("Set-Cookie") != "" {
		t.Errorf("a refusal has the headers %v", refused.Header)
	}
}
