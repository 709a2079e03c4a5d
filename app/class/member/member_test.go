package member

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/platform/platformtest"
	"example.com/sselab/app/progress"
)

const code = "ACDEFH34"

var (
	anna  = Seat{Code: code, ID: "a", ReturnCode: "AAAACCCCDDDD", Name: "Anna"}
	timur = Seat{Code: code, ID: "t", ReturnCode: "TTTTCCCCDDDD", Name: "Timur"}
)

// tab is a member with a screen, as the frontend joins them, and a server that answers when the test says.
type tab struct {
	*platformtest.Browser
	*Member
	t        *testing.T
	store    *progress.Store
	hidden   bool
	standing class.Standing
	stored   progress.Progress // on the server
}

func openTab(t *testing.T, storage platformtest.Storage) *tab {
	p := &tab{Browser: platformtest.New(t), t: t, standing: class.Standing{Name: "Anna"}}
	p.Member = &Member{Config: Config{
		Client: request.Client{Platform: p.Browser}, Storage: platform.NewFallback(storage),
		Hidden: func() bool { return p.hidden }, Changed: func() {}, Switched: p.showScreen,
	}}
	p.Open(p.Current())
	p.showScreen()
	return p
}

func joined(t *testing.T, storage platformtest.Storage) *tab {
	p := openTab(t, storage)
	p.Sit(anna, "")
	p.serve()
	return p
}

func (p *tab) showScreen() {
	p.store = &progress.Store{}
	p.store.Open(p.Own(p.Storage))
	p.Watch(p.store)
}

func (p *tab) finish(lesson string) {
	if err := p.store.Merge(progress.Progress{lesson: {Step: 2, Prediction: 1, Done: true}}); err != nil {
		p.t.Fatal(err)
	}
}

// next waits for a check-in.
func (p *tab) next() (checkIn class.CheckIn, waited time.Duration) {
	p.t.Helper()
	for ; len(p.Fetches) == 0 && waited < time.Minute; waited += gather {
		p.Pass(gather)
	}
	if err := json.Unmarshal([]byte(p.OnlyFetch().Body), &checkIn); err != nil {
		p.t.Fatal(err)
	}
	return checkIn, waited
}

// serve stores the next check-in, and answers it.
func (p *tab) serve() class.CheckIn {
	p.t.Helper()
	checkIn, _ := p.next()
	standing := p.standing
	if p.stored = p.stored.Merge(checkIn.Progress); checkIn.Restore {
		standing.Progress = p.stored
	}
	p.OnlyFetch().Answer(200, platformtest.JSON(standing))
	return checkIn
}

func TestOutsideAClassNothingIsSentOrStored(t *testing.T) {
	storage := platformtest.Storage{}
	p := openTab(t, storage)
	p.finish("restart")
	p.At(class.Place{Lesson: "restart"})
	p.Wake()
	p.Sync()
	for key := range storage {
		if !strings.HasPrefix(key, progress.StorageKey) {
			t.Errorf("%s was stored", key)
		}
	}
	if !p.Idle() {
		t.Error("a timer or a request is under way")
	}
}

func TestAResultIsSentAtOnceAndOnlyOnce(t *testing.T) {
	p := joined(t, platformtest.Storage{})
	p.finish("restart")
	p.next()
	p.finish("window") // while that is in flight
	p.serve()
	if checkIn, waited := p.next(); len(checkIn.Progress) != 1 || !checkIn.Progress["window"].Done || waited > gather {
		t.Errorf("after %s came %+v", waited, checkIn)
	}
	p.serve()
	if checkIn, waited := p.next(); len(checkIn.Progress) > 0 || waited != class.CheckInEvery || p.Unsent() {
		t.Errorf("with nothing new, after %s came %+v", waited, checkIn)
	}
}

func TestResultsOutlastFailuresAndAClosedTab(t *testing.T) {
	storage := platformtest.Storage{}
	p := joined(t, storage)
	p.finish("restart")
	var waited time.Duration
	for _, status := range []int{0, 502, 404, 401, 410, 200} { // none is the server's own answer
		_, waited = p.next()
		p.OnlyFetch().Answer(status, "<html>")
	}
	if !p.Offline() || !p.Unsent() || p.Ended != "" || waited < 8*time.Second {
		t.Errorf("offline: %t, unsent: %t, ended: %q, last wait: %s", p.Offline(), p.Unsent(), p.Ended, waited)
	}
	nextDay := openTab(t, storage)
	if nextDay.serve(); !nextDay.stored["restart"].Done || nextDay.Unsent() {
		t.Errorf("the class holds %v", nextDay.stored)
	}
}

func TestALongHistoryGoesInSeveralRequests(t *testing.T) {
	p := joined(t, platformtest.Storage{})
	for i := range 40 {
		p.finish(fmt.Sprint("lesson-", i))
	}
	for range 3 {
		if sent := len(p.serve().Progress); sent > lessonsPerCheckIn {
			t.Errorf("one request has %d lessons", sent)
		}
	}
	if len(p.stored) != 40 {
		t.Errorf("the class holds %d lessons", len(p.stored))
	}
}

func TestOnASharedComputerNobodyInheritsAnothersWork(t *testing.T) {
	p := openTab(t, platformtest.Storage{})
	p.finish("by-a-visitor")
	p.Sit(anna, "")
	p.finish("sent")
	p.serve()
	p.finish("unsent")
	if len(p.stored) != 1 {
		t.Errorf("Anna's class holds %v", p.stored)
	}
	p.SignOut()
	if all := p.store.All(); len(all) != 1 || !all["by-a-visitor"].Done || !p.Idle() {
		t.Errorf("after she has signed out, the browser shows %v", all)
	}
	p.Sit(timur, "")
	if checkIn, _ := p.next(); len(checkIn.Progress) > 0 || p.OnlyFetch().Bearer != timur.ReturnCode {
		t.Errorf("Timur sends %+v", p.OnlyFetch().Request)
	}
	p.Sit(anna, "")
	if p.serve(); !p.stored["unsent"].Done {
		t.Errorf("when Anna is back, her class holds %v", p.stored)
	}
}

func TestEarlierProgressCountsIfTheLearnerBringsIt(t *testing.T) {
	p := openTab(t, platformtest.Storage{})
	p.finish("earlier")
	p.Sit(anna, p.store.Export(p.Now()))
	if p.serve(); !p.stored["earlier"].Done {
		t.Errorf("the class holds %v", p.stored)
	}
}

func TestAReturnCodeBringsTheResultsToAnotherDevice(t *testing.T) {
	p := openTab(t, nil) // whose storage is blocked
	p.standing.ID, p.stored = "a", progress.Progress{"restart": {Step: 3, Prediction: 2, Done: true}}
	p.Return(code, "my name", func(_ Seat, r *class.Refusal) {
		if r.Code != class.WrongKey {
			t.Errorf("a name was refused as %s", r.Code)
		}
	})
	p.Return(code, " aaaa-сссс-dddd ", func(seat Seat, _ *class.Refusal) { p.Sit(seat, "") })
	if got := p.OnlyFetch().Bearer; got != anna.ReturnCode {
		t.Errorf("the bearer is %q", got)
	}
	p.serve()
	p.serve()
	if p.showScreen(); !p.store.Of("restart").Done || p.Seat.Name != "Anna" {
		t.Errorf("%q has %v", p.Seat.Name, p.store.All())
	}
}

func TestARemovedLearnerIsToldAndChoosesWhatToKeep(t *testing.T) {
	for _, keep := range []bool{true, false} {
		storage := platformtest.Storage{}
		p := joined(t, storage)
		p.finish("restart")
		p.next()
		p.OnlyFetch().Answer(410, `{"code":"removed"}`)
		p.finish("window")
		if p.Wake(); p.Ended != class.Removed || !p.Idle() {
			t.Fatalf("ended: %q, idle: %t", p.Ended, p.Idle())
		}
		if p.Depart(keep); p.Joined() || p.store.Of("window").Done != keep {
			t.Errorf("with keep %t, the browser has %v", keep, p.store.All())
		}
		if left := fmt.Sprint(storage); strings.Contains(left, "Anna") || strings.Contains(left, anna.ReturnCode) {
			t.Errorf("the browser still stores %s", left)
		}
	}
}

func TestOtherTabsFollowJoiningAndSigningOut(t *testing.T) {
	storage := platformtest.Storage{}
	other, p := openTab(t, storage), joined(t, storage)
	if other.Sync(); other.Seat.ID != anna.ID {
		t.Fatalf("the other tab has %+v", other.Seat)
	}
	other.next()
	p.SignOut()
	other.serve() // whose answer comes before the news, and must not bring the seat back
	if other.Sync(); other.Joined() || p.Stored(code).ID != "" {
		t.Errorf("the other tab has %+v, and the browser %+v", other.Seat, p.Stored(code))
	}
}

func TestAnInvitationIsOfferedUntilItIsAnswered(t *testing.T) {
	storage := platformtest.Storage{}
	p := joined(t, storage)
	invite := func(id int64, want string) {
		t.Helper()
		p.standing.Invitation = class.Invitation{ID: id, Lesson: "restart"}
		if p.serve(); p.Invitation() != want {
			t.Errorf("invitation %d is offered as %q, want %q", id, p.Invitation(), want)
		}
	}
	invite(1, "restart")
	p.AnswerInvitation()
	p = openTab(t, storage)
	invite(1, "")
	invite(2, "restart")
	p.At(class.Place{Lesson: "restart"})
	invite(2, "")
	invite(3, "") // since the learner is there
}

func TestAHandStaysRaisedUntilTheNextStep(t *testing.T) {
	p := joined(t, platformtest.Storage{})
	p.At(class.Place{Lesson: "restart", Step: 1})
	p.ToggleStuck()
	if p.At(class.Place{Lesson: "restart", Step: 1, Hints: 1}); !p.serve().Place.Stuck {
		t.Error("a hint lowered the hand")
	}
	if p.At(class.Place{Lesson: "restart", Step: 2}); p.serve().Place.Stuck {
		t.Error("the hand is still raised")
	}
}

// stay keeps the tab on its screen for a while, and returns its last check-in.
func (p *tab) stay(d time.Duration) (last class.CheckIn) {
	for end := p.Now().Add(d); p.Now().Before(end); {
		last = p.serve()
	}
	return last
}

// later opens another tab, or reloads, that long from now.
func (p *tab) later(storage platformtest.Storage, d time.Duration) *tab {
	next := openTab(p.t, storage)
	next.stop()
	next.Pass(p.Now().Add(d).Sub(next.Now()))
	next.Wake()
	return next
}

func TestTheHandAndTheTimeOnAStepOutlastTheTab(t *testing.T) {
	storage, goal := platformtest.Storage{}, class.Place{Lesson: "restart", Step: 1}
	p := joined(t, storage)
	p.At(goal)
	p.ToggleStuck()
	spent := p.stay(2 * time.Minute).Tab.OnStepMs

	second := p.later(storage, 0)
	if in := second.serve(); !in.Place.Stuck || in.Tab.ID == p.tab {
		t.Errorf("a second tab, in no lesson, says %+v and %+v", in.Place, in.Tab)
	}
	p = p.later(storage, 10*time.Minute) // which do not count, since the step was not on screen
	p.At(goal)
	if in := p.serve(); !in.Place.Stuck || in.Tab.OnStepMs != spent || spent < 120000 {
		t.Errorf("after %d ms and a reload, it says %+v and %+v", spent, in.Place, in.Tab)
	}
	p = p.later(storage, 24*time.Hour)
	if p.serve().Place.Stuck {
		t.Error("the hand is still raised the next day")
	}
	p.At(goal)
	if in := p.serve(); in.Place.Stuck || in.Tab.OnStepMs > 1000 {
		t.Errorf("the next day it says %+v and %+v", in.Place, in.Tab)
	}
	p.ToggleStuck()
	p.SignOut()
	if left := fmt.Sprint(storage); strings.Contains(left, "restart") || strings.Contains(left, "raised") {
		t.Errorf("the browser still stores %s", left)
	}
}

func TestAHiddenTabSendsResultsButIsNotPresent(t *testing.T) {
	p := joined(t, platformtest.Storage{})
	p.hidden = true
	p.finish("restart")
	if checkIn := p.serve(); checkIn.Place != nil || len(checkIn.Progress) != 1 {
		t.Errorf("it sent %+v", checkIn)
	}
	if p.Pass(time.Minute); !p.Idle() {
		t.Error("it goes on checking in")
	}
	p.hidden = false
	if p.Wake(); p.serve().Place == nil {
		t.Error("it is not present again")
	}
}

func TestASeatOfVersion1IsRead(t *testing.T) {
	p := openTab(t, platformtest.Storage{
		"sselab.class":               code,
		"sselab.class " + code:       `{"version":1,"code":"ACDEFH34","id":"a","returnCode":"R","name":"Анна"}`,
		"sselab.progress ACDEFH34 a": "sselab1~restart.3.1.1~~",
	})
	if checkIn, _ := p.next(); p.OnlyFetch().Bearer != "R" || !checkIn.Progress["restart"].Done {
		t.Errorf("it sent %+v", p.OnlyFetch().Request)
	}
}
