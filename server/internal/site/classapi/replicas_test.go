package classapi_test

import (
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/test/classtest"
	"example.com/sselab/server/test/natstest"
)

// twoReplicas returns one class as it is reached through each.
func twoReplicas(t *testing.T) (nats *natstest.Server, here, there classtest.Class) {
	nats = natstest.New(t)
	here = classtest.New(t, serve(t, classes.Config{NATSURL: nats.URL}).URL)
	return nats, here, here.At(serve(t, classes.Config{NATSURL: nats.URL}).URL)
}

func TestWhatOneReplicaLearnsIsOnTheOthersBoard(t *testing.T) {
	nats, here, there := twoReplicas(t)
	stream := here.Events("")
	alice := there.Join("Alice")
	stream.Await(class.EventChanged)
	alice.Report(reconnect, predicted(reconnect, true, 0))
	stream.Await(class.EventChanged)
	alice.CheckIn(class.CheckIn{Place: &class.Place{Lesson: window}})
	stream.Await(class.EventChanged)
	board := here.Board()
	if tally(board, reconnect).Begun != 1 || board.Learners[0].Lesson != window {
		t.Errorf("the board has %+v and %+v", board.Learners, tally(board, reconnect))
	}
	moved := classtest.OpenStream(t, there.URL("/events?ticket="+board.Ticket), "", "Last-Event-ID", board.Cursor)
	if first := moved.Next(); first.Name != class.EventResync {
		t.Errorf("a board that moved to the other replica got %+v", first)
	}

	here.Try(remove, "/learners/"+alice.ID, nil)
	late := class.CheckIn{Progress: progress.Progress{window: {Step: 1}}}
	wantRefusal(t, alice.Try(post, late), http.StatusGone, class.Removed)
	if onDisk(nats.Dir(), "Alice") || !onDisk(nats.Dir(), "Networks") {
		t.Error("the files of NATS must have the class, and not her name")
	}
	there.Try(remove, "", nil)
	stream.Await("")
	wantRefusal(t, here.Try(get, "/board", nil), http.StatusNotFound, class.NoSuchClass)
}

func TestResultsThatRaceThroughTwoReplicasAreAllKept(t *testing.T) {
	_, here, there := twoReplicas(t)
	there.Board()
	alice := here.Join("Alice").Admission
	course := lessons().Course().Summaries(i18n.English)
	var sending sync.WaitGroup
	for i, l := range course {
		through := []classtest.Class{here, there}[i%2]
		sending.Go(func() { through.Learner(alice).Report(l.ID, progress.Record{Step: 1, Prediction: 1}) })
	}
	sending.Wait()
	if got := there.Learner(alice).CheckIn(class.CheckIn{Restore: true}).Progress; len(got) != len(course) {
		t.Errorf("%d of %d lessons were kept", len(got), len(course))
	}
}

func TestAnOutageOfNATSAcknowledgesNothingAndLosesNothing(t *testing.T) {
	t.Parallel() // it waits for the client's pause before a reconnect
	nats := natstest.New(t)
	c := classtest.New(t, serve(t, classes.Config{NATSURL: nats.URL}).URL)
	alice, stream := c.Join("Alice"), c.Events("")
	result := class.CheckIn{Progress: progress.Progress{reconnect: predicted(reconnect, true, 0)}}

	nats.Stop()
	stream.Await("")
	wantRefusal(t, alice.Try(post, result), http.StatusServiceUnavailable, class.Unavailable)
	nats.Start()
	classtest.Await(t, "the result is taken", func() bool { return alice.Try(post, result).Status == http.StatusOK })
	if board := c.Board(); !slices.Equal(names(board), []string{"Alice"}) || tally(board, reconnect).Begun != 1 {
		t.Errorf("the board has %v and %+v", names(board), tally(board, reconnect))
	}
}

func TestAClassOfANewerFormatIsRefusedAndNeverExpires(t *testing.T) {
	nats := natstest.New(t)
	s := serve(t, classes.Config{NATSURL: nats.URL})
	c, js := classtest.New(t, s.URL), natstest.Connect(t, nats.URL)
	stream, err := js.Stream(t.Context(), "KV_sselab-class-"+c.Code)
	must(t, err)
	config := stream.CachedInfo().Config
	config.Metadata["sselab-format"] = "2"
	_, err = js.UpdateStream(t.Context(), config)
	must(t, err)

	s.wait(365 * 24 * time.Hour)
	classtest.New(t, s.URL) // which first deletes whatever has expired
	wantRefusal(t, c.Try(remove, "", nil), http.StatusServiceUnavailable, class.NewerFormat)
}

func TestARemovalThatWasCutShortIsFinishedByTheNextReplica(t *testing.T) {
	nats := natstest.New(t)
	s := serve(t, classes.Config{NATSURL: nats.URL})
	c := classtest.New(t, s.URL)
	alice := c.Join("Alice")
	s.stop()
	bucket, err := natstest.Connect(t, nats.URL).KeyValue(t.Context(), "sselab-class-"+c.Code)
	must(t, err)
	_, err = bucket.PutString(t.Context(), "learner."+alice.ID, `{"removed":true}`)
	must(t, err)

	s.start()
	if got := names(c.At(s.URL).Board()); got != nil || onDisk(nats.Dir(), "Alice") {
		t.Errorf("her name is still in the files, or on the board %v", got)
	}
}
