package classapi_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/test/classtest"
)

const unknownCode = "AAAAAAAA"

func TestOnlyAClassesOwnKeyOpensIt(t *testing.T) {
	s := serve(t, classes.Config{})
	c, other := classtest.New(t, s.URL), classtest.New(t, s.URL)
	alice, ticket := c.Join("Alice"), c.Board().Ticket
	for _, route := range []string{
		"GET /board", "GET /events", "GET /gradebook.csv", "GET /answers.csv", "GET /board?ticket=" + ticket,
		"GET /gradebook.csv?key=" + c.Key, "GET /events?ticket=" + other.Board().Ticket, "GET /events?ticket=" + c.Key,
		"PATCH ", "DELETE ", "PATCH /learners/" + alice.ID, "DELETE /learners/" + alice.ID,
		"POST /learners/" + alice.ID + "/return-code",
	} {
		method, path, _ := strings.Cut(route, " ")
		for _, secret := range []string{"", c.Code, other.Key, alice.ReturnCode, ticket} {
			wantRefusal(t, classtest.Try(t, method, c.URL(path), secret, nil), http.StatusUnauthorized, class.WrongKey)
		}
	}
	wantRefusal(t, other.Learner(alice.Admission).Try(post, nil), http.StatusUnauthorized, class.WrongKey)
	wantRefusal(t, other.Try(remove, "/learners/"+alice.ID, nil), http.StatusNotFound, class.NoSuchLearner)
	if door := classtest.Try(t, get, c.URL(""), "", nil); strings.Contains(string(door.Body), "Alice") {
		t.Errorf("the code alone shows %s", door.Body)
	}
	if !onDisk(s.config.Dir, "Alice") || onDisk(s.config.Dir, c.Key) || onDisk(s.config.Dir, alice.ReturnCode) {
		t.Error("the files must have the name, and neither secret")
	}

	s.wait(3 * time.Minute)
	_, signature, _ := strings.Cut(ticket, ".")
	for _, stale := range []string{ticket, "9999999999." + signature} {
		wantRefusal(t, classtest.Try(t, get, c.URL("/events?ticket="+stale), "", nil),
			http.StatusUnauthorized, class.WrongKey)
	}
}

func TestAHallBehindOneAddressIsNeverThrottled(t *testing.T) {
	s := serve(t, classes.Config{}) // its clock stands still, so all of this happens at once
	c := classtest.New(t, s.URL)
	var hall sync.WaitGroup
	for i := range 300 {
		hall.Go(func() {
			for range 4 {
				if got := s.call(get, "/classes/"+unknownCode, "", ""); got != http.StatusNotFound {
					t.Errorf("a typo of learner %d got %d", i, got)
				}
			}
			door := s.call(get, "/classes/"+c.Code, "", "")
			joined := s.answer(post, "/classes/"+c.Code+"/learners", "", fmt.Sprintf(`{"name":"Learner %d"}`, i))
			var seat class.Admission
			_ = json.Unmarshal(joined.Body.Bytes(), &seat)
			reported := s.call(post, "/classes/"+c.Code+"/me", seat.ReturnCode, `{"progress":{"reconnect":{"step":1}}}`)
			if door != http.StatusOK || joined.Code != http.StatusCreated || reported != http.StatusOK {
				t.Errorf("learner %d got %d, %d and %d", i, door, joined.Code, reported)
			}
		})
	}
	hall.Wait()
	if begun := tally(c.Board(), reconnect).Begun; begun != 300 {
		t.Errorf("the board has %d results", begun)
	}
}

func TestAnAddressThatGuessesLearnsNothingAndLocksNobodyOut(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	alice := c.Join("Alice")
	for range 1500 {
		s.call(get, "/classes/wrong", "", "")
	}
	for _, code := range []string{c.Code, unknownCode} {
		for _, route := range []string{"GET ", "POST /learners", "POST /me", "GET /board", "GET /events?ticket=1"} {
			method, path, _ := strings.Cut(route, " ")
			wantRefusal(t, classtest.Try(t, method, s.URL+"/classes/"+code+path, "guess", nil),
				http.StatusTooManyRequests, class.TooFast)
		}
	}
	asked := time.Now()
	s.call(post, "/classes/"+unknownCode+"/me", "guess", "")
	if took := time.Since(asked); took < 100*time.Millisecond {
		t.Errorf("a refusal after %v shows that no class had to be loaded", took)
	}
	alice.CheckIn(class.CheckIn{})
	c.Board()
	classtest.Decode[class.Door](t, classtest.Try(t, get, c.URL(""), "", nil, "X-Forwarded-For", "192.0.2.7"))
	s.wait(time.Second)
	c.Join("Boris")
}

func TestAnOperatorCanRequireASecret(t *testing.T) {
	s := serve(t, classes.Config{Secret: "chalk"})
	create := func(secret string) classtest.Answer { return classtest.Try(t, post, s.URL+"/classes", secret, nil) }
	wantRefusal(t, create(""), http.StatusUnauthorized, class.SecretNeeded)
	wantRefusal(t, create("cheese"), http.StatusUnauthorized, class.WrongSecret)
	created := classtest.Decode[class.Created](t, create("chalk"))
	classtest.Existing(t, s.URL, created.Code, created.Key).Join("Alice")
}

func TestClassesAndLearnersAreLimited(t *testing.T) {
	s := serve(t, classes.Config{MaxClasses: 2, ClassesPerAddress: 3, MaxLearners: 1})
	create := func() classtest.Answer { return classtest.Try(t, post, s.URL+"/classes", "", nil) }
	first, c := classtest.New(t, s.URL), classtest.New(t, s.URL)
	wantRefusal(t, create(), http.StatusServiceUnavailable, class.ServerFull)
	first.Try(remove, "", nil)
	classtest.New(t, s.URL).Try(remove, "", nil)
	wantRefusal(t, create(), http.StatusTooManyRequests, class.TooFast)

	for range 5 {
		alice := c.Join("Alice")
		wantRefusal(t, c.TryJoin(class.Join{Name: "Boris"}), http.StatusConflict, class.ClassFull)
		alice.Try(remove, nil)
	}
	wantRefusal(t, c.TryJoin(class.Join{Name: "Boris"}), http.StatusConflict, class.ClassFull)
}

func TestBadInputIsRefusedAndLosesNothing(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	for _, name := range []string{"", " \t\u200b", "\u200d", strings.Repeat("я", class.MaxNameLength+1)} {
		wantRefusal(t, c.TryJoin(class.Join{Name: name}), http.StatusBadRequest, class.BadName)
	}
	long := class.New{Title: strings.Repeat("я", class.MaxTitleLength+1)}
	wantRefusal(t, classtest.Try(t, post, s.URL+"/classes", "", long), http.StatusBadRequest, class.BadTitle)
	for _, query := range []string{"?tz=Moscow", "?tz=9999", "?separator=tab"} {
		wantRefusal(t, c.Try(get, "/gradebook.csv"+query, nil), http.StatusBadRequest, class.Malformed)
	}

	alice := c.Join(strings.Repeat("я", class.MaxNameLength))
	alice.Report(reconnect, predicted(reconnect, true, 0))
	for _, body := range []string{`{`, `[]`, `{"progress":{"reconnect":{"step":-1}}}`, `{"progress":{"a b":{}}}`} {
		wantRefusal(t, alice.Try(post, body), http.StatusBadRequest, class.Malformed)
	}
	wantRefusal(t, alice.Try(post, strings.Repeat(" ", 129<<10)), http.StatusRequestEntityTooLarge, class.TooLarge)
	alice.CheckIn(class.CheckIn{Place: &class.Place{Lesson: "<script>", Step: -4}})
	if board := c.Board(); board.Learners[0].Place != (class.Place{}) || tally(board, reconnect).Begun != 1 {
		t.Errorf("the board has %+v and %+v", board.Learners, tally(board, reconnect))
	}

	for range 50 {
		s.call(post, "/classes/"+c.Code+"/me", alice.ReturnCode, "")
	}
	wantRefusal(t, alice.Try(post, nil), http.StatusTooManyRequests, class.TooFast)
	c.Join("Boris").CheckIn(class.CheckIn{})
}
