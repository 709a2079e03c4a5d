package teacher

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/platform/platformtest"
)

// rig is a feed in a browser whose every answer the test gives. A board is known by its title.
type rig struct {
	*platformtest.Browser
	t    *testing.T
	feed *Feed
}

func follow(t *testing.T) *rig {
	r := &rig{Browser: platformtest.New(t), t: t}
	r.feed = Follow(request.Client{Platform: r, Base: "/sse"}, "CODE", "the-key", func() {})
	return r
}

func boardJSON(title string) string {
	return platformtest.JSON(class.Board{Door: class.Door{Title: title}, Cursor: "e:" + title, Ticket: "t+" + title})
}

func (r *rig) answer(title string) {
	r.t.Helper()
	r.OnlyFetch().Answer(200, boardJSON(title))
	r.Pass(readGap)
}

func (r *rig) send(event string) { r.Source().Send(event, "e:1", "{}") }

func (r *rig) want(status Status, title string) {
	r.t.Helper()
	if got := r.feed.Status(); got != status || r.feed.Board.Title != title {
		r.t.Fatalf("the feed is %s and shows %q, want %s and %q", got, r.feed.Board.Title, status, title)
	}
}

// untilRead lets time pass until a read is in flight, and returns how much.
func (r *rig) untilRead() (waited time.Duration) {
	r.t.Helper()
	for ; len(r.Fetches) == 0; waited += 10 * time.Millisecond {
		if r.Pass(10 * time.Millisecond); waited > time.Minute {
			r.t.Fatal("the feed has stopped reading")
		}
	}
	return waited
}

// open answers the read that is in flight, and takes the stream that follows it through its first event.
func (r *rig) open(title string) {
	r.t.Helper()
	r.answer(title)
	r.send(class.EventHeartbeat)
	r.answer(title)
	r.want(Live, title)
}

func live(t *testing.T) *rig {
	r := follow(t)
	r.open("0")
	return r
}

func TestTheBoardIsReadAgainOnceTheStreamIsOpen(t *testing.T) {
	r := follow(t)
	if read := r.OnlyFetch(); read.URL != "/sse/classes/CODE/board" || read.Bearer != "the-key" {
		t.Errorf("the first request is %+v", read.Request)
	}
	r.answer("1")
	if got, want := r.Source().URL, "/sse/classes/CODE/events?ticket=t%2B1&lastEventId=e%3A1"; got != want {
		t.Errorf("the stream is %s, want %s", got, want)
	}
	r.Source().Open()
	r.want(Connecting, "1")
	r.send(class.EventHeartbeat)
	r.want(Connecting, "1")
	r.answer("2")
	r.want(Live, "2")
	if r.send(class.EventHeartbeat); len(r.Fetches) > 0 {
		t.Error("a heartbeat caused a read")
	}
}

func TestABurstCostsTwoReadsThatCannotOvertakeEachOther(t *testing.T) {
	for _, event := range []string{class.EventChanged, class.EventResync} {
		r := live(t)
		for range 300 {
			r.send(event)
		}
		r.OnlyFetch().Answer(200, boardJSON("1"))
		if len(r.Fetches) > 0 {
			t.Error("the second read did not wait")
		}
		r.Pass(readGap)
		r.answer("300")
		if r.want(Live, "300"); len(r.Fetches) > 0 {
			t.Error("there is a third read")
		}
	}
}

func TestAFailedReadIsAdmittedAndRepeated(t *testing.T) {
	for status, body := range map[int]string{
		0: "", 503: `{"code":"unavailable"}`, 404: "a proxy's page", 401: "{}", 200: "<html>Sign in to the Wi-Fi",
	} {
		r := live(t)
		r.send(class.EventChanged)
		r.OnlyFetch().Answer(status, body)
		r.want(Behind, "0")
		r.untilRead()
		r.answer("1")
		r.want(Live, "1")
	}
}

func TestAReadThatHangsIsAdmittedAndGivenUp(t *testing.T) {
	r := live(t)
	r.send(class.EventChanged)
	hung := r.OnlyFetch()
	r.Pass(slowRead)
	r.want(Behind, "0")
	r.Pass(request.Timeout - slowRead)
	if r.untilRead(); r.OnlyFetch() == hung {
		t.Fatal("the read was not given up")
	}
	r.answer("1")
	r.want(Live, "1")
}

func TestAStreamThatKeepsEndingIsReopenedEverMoreSlowly(t *testing.T) {
	r := live(t)
	var waits []time.Duration
	for i := range 8 {
		old := r.Source()
		old.Error(i%2 == 0)
		if r.feed.Status() != Behind || !old.Closed {
			t.Fatalf("the feed is %s, and the old stream closed: %t", r.feed.Status(), old.Closed)
		}
		waits = append(waits, r.untilRead())
		r.open(strconv.Itoa(i))
		if !strings.Contains(r.Source().URL, "ticket=t%2B"+strconv.Itoa(i)) {
			t.Errorf("%s has an old ticket", r.Source().URL)
		}
	}
	if waits[0] > time.Second || waits[3] < 4*time.Second || waits[7] > 13*time.Second {
		t.Errorf("the waits are %v", waits)
	}
	if waits[5] == waits[6] && waits[6] == waits[7] {
		t.Errorf("the waits have no jitter: %v", waits)
	}
	r.Pass(class.Heartbeat)
	r.send(class.EventHeartbeat)
	if r.Source().Error(false); r.untilRead() > time.Second {
		t.Error("a stream that lasted did not end the series of failures")
	}
}

func TestASilentStreamIsReplaced(t *testing.T) {
	r := live(t)
	for range 10 {
		r.Pass(class.Heartbeat)
		r.send(class.EventHeartbeat)
	}
	r.want(Live, "0")
	r.Pass(longestSilence)
	r.want(Behind, "0")
	r.untilRead()
	r.answer("1")
	// Behind a proxy that buffers, the new stream never speaks either, and the board is read at each reopening.
	r.Source().Open()
	r.untilRead()
	r.answer("2")
	if r.want(Behind, "2"); len(r.Sources) != 3 || !r.Sources[0].Closed || !r.Sources[1].Closed {
		t.Errorf("%d streams were made, or an old one is open", len(r.Sources))
	}
}

func TestLostRightsEndTheFeedAndClearTheBoard(t *testing.T) {
	for _, code := range []class.RefusalCode{class.NoSuchClass, class.WrongKey} {
		r := live(t)
		r.send(class.EventChanged)
		r.OnlyFetch().Answer(404, platformtest.JSON(class.Refusal{Code: code}))
		r.feed.Resume()
		if r.feed.Status() != Ended || r.feed.Board != nil || !r.Idle() {
			t.Errorf("after %s: %s, showing %v, idle: %t", code, r.feed.Status(), r.feed.Board, r.Idle())
		}
	}
}

func TestAPausedFeedHoldsNothing(t *testing.T) {
	r := live(t)
	r.send(class.EventChanged)
	if r.feed.Pause(); !r.Idle() {
		t.Error("something is still under way")
	}
	r.want(Behind, "0")
	r.feed.Resume()
	r.open("1")
}

func TestAnActionWhoseAnswerIsLostStillShows(t *testing.T) {
	r := live(t)
	var refusal *class.Refusal
	r.feed.Do(request.Call{Method: "DELETE", Path: "/learners/a"}, func(got *class.Refusal) { refusal = got })
	r.OnlyFetch().Answer(502, "")
	r.answer("1")
	if r.want(Live, "1"); refusal == nil {
		t.Error("the teacher was not told of the failure")
	}
}

func failIfOpen(source *platformtest.Source, forGood bool) {
	if !source.Closed {
		source.Error(forGood)
	}
}

// The server's version grows, while reads and streams fail at random. Once the faults stop, the board must be right.
func TestAfterAnyFaultsTheBoardEndsUpRight(t *testing.T) {
	for seed := range uint64(300) {
		random, r, version, shown := rand.New(rand.NewPCG(seed, 0)), live(t), 0, 0
		readSaw := map[*platformtest.Fetch]int{} // the server answers at once, and the answer may travel for long
		var silent *platformtest.Source
		answerWith := func(status int) {
			if len(r.Fetches) > 0 {
				r.OnlyFetch().Answer(status, boardJSON(strconv.Itoa(readSaw[r.OnlyFetch()])))
			}
		}
		answer := func() { answerWith(200) }
		send := func(event string) {
			if r.Source() != silent {
				r.send(event)
			}
		}
		faults := []func(){
			answer, answer,
			func() { version++; send(class.EventChanged) },
			func() { send(class.EventHeartbeat) },
			func() { r.Pass(time.Duration(random.IntN(4000)) * time.Millisecond) },
			func() { silent = r.Source() },
			func() { answerWith(503) },
			func() { failIfOpen(r.Source(), random.IntN(2) == 0) },
		}
		for step := range 160 {
			if step < 100 {
				faults[random.IntN(len(faults))]()
			} else {
				answer()
				r.Pass(time.Second)
				send(class.EventHeartbeat)
			}
			for _, read := range r.Fetches {
				if _, known := readSaw[read]; !known {
					readSaw[read] = version
				}
			}
			was := shown
			if shown, _ = strconv.Atoi(r.feed.Board.Title); shown < was {
				t.Fatalf("seed %d: the board went back from %d to %d", seed, was, shown)
			}
		}
		r.want(Live, strconv.Itoa(version))
	}
}
