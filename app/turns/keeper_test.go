package turns

import (
	"math/rand/v2"
	"testing"
	"time"
)

func (b *fakeBrowser) want(t *testing.T, picture string) {
	t.Helper()
	b.pass(time.Second)
	if got := b.picture(); got != picture {
		t.Fatalf("the tabs hold %s, want %s", got, picture)
	}
}

func TestTheLabUsedLongestAgoPausesForAThird(t *testing.T) {
	b := newBrowser()
	first, second := b.open(&tab{}), b.open(&tab{})
	first.Use()
	b.want(t, "22")
	b.open(&tab{})
	b.want(t, "2-2")
	second.Return()
	b.want(t, "2-2")
	second.Use()
	b.want(t, "-22")
}

func TestBeingHiddenPausesNothing(t *testing.T) {
	b := newBrowser()
	for _, hidden := range []*tab{b.open(&tab{}), b.open(&tab{sealed: true})} {
		hidden.hidden = true
		hidden.TurnAway()
	}
	b.pass(time.Minute)
	b.want(t, "22")
}

func TestExtraStreamsCount(t *testing.T) {
	b := newBrowser()
	first, second := b.open(&tab{}), b.open(&tab{})
	second.hold(6)
	b.want(t, "-6")
	first.Use()
	b.want(t, "2-")
}

func TestALabThatWillPauseTakesNothingFromAnOlderOne(t *testing.T) {
	own := claim{ID: "own", UsedAt: 1, Streams: 2}
	if !fits(own, []claim{{ID: "wide", UsedAt: 2, Streams: 5}, {ID: "latest", UsedAt: 3, Streams: 2}}) {
		t.Error("two labs of two streams do not fit")
	}
}

func TestABackgroundTabTakesNothingUntilItIsSeen(t *testing.T) {
	b := newBrowser()
	b.open(&tab{})
	b.open(&tab{})
	background := b.open(&tab{hidden: true})
	b.want(t, "22-")
	background.hidden = false
	background.Return()
	b.want(t, "-22")
}

func TestALabThatFillsThePoolPausesWhileTheLearnerIsAway(t *testing.T) {
	b := newBrowser()
	only := b.open(&tab{})
	only.hold(5)
	only.TurnAway()
	b.want(t, "5")
	only.hold(6)
	only.TurnAway()
	b.want(t, "-")
	only.Return()
	b.want(t, "6")

	only.hold(2)
	only.hidden = true
	only.hold(6) // as a script that is playing can
	b.want(t, "-")
}

func TestAClosedOrSleepingLabLeavesItsPlaceToAnother(t *testing.T) {
	for _, leave := range []func(*tab){(*tab).close, (*tab).Sleep} {
		b := newBrowser()
		first, second := b.open(&tab{}), b.open(&tab{})
		leave(second)
		b.open(&tab{})
		if first.paused || b.held() != 4 {
			t.Errorf("the tabs hold %s", b.picture())
		}
	}
}

func TestAClockThatIsSetBackDoesNotStopAPausedLabFromResuming(t *testing.T) {
	b := newBrowser()
	first := b.open(&tab{})
	b.open(&tab{})
	b.open(&tab{})
	b.now = b.now.Add(-time.Hour)
	first.Use()
	b.want(t, "2-2")
}

func TestLabsThatCannotHearEachOtherPauseOnceThePoolIsFull(t *testing.T) {
	b := newBrowser()
	b.open(&tab{sealed: true, hidden: true})
	b.open(&tab{sealed: true})
	b.pass(time.Minute)
	b.want(t, "22")
	b.open(&tab{sealed: true, focused: true})
	b.pass(probeEvery + probePatience)
	if got := b.picture(); got != "-22" && got != "2-2" {
		t.Fatalf("the tabs hold %s", got)
	}
	for _, open := range b.tabs {
		open.close()
	}
	if len(b.tasks) > 0 {
		t.Errorf("%d timers and requests outlive their labs", len(b.tasks))
	}
}

func TestALabInUseMakesNoRequestsAndPostsNothing(t *testing.T) {
	b := newBrowser()
	b.open(&tab{sealed: true, focused: true})
	latest := b.open(&tab{})
	b.posts = 0
	for range 10 {
		latest.Use()
		b.pass(10 * time.Second)
	}
	if b.posts > 0 || b.fetches > 0 {
		t.Errorf("%d messages and %d requests", b.posts, b.fetches)
	}
}

func TestOtherMessagesAreIgnored(t *testing.T) {
	b := newBrowser()
	only := b.open(&tab{})
	greedy := claim{Version: claimVersion, Host: "lab.test", ID: "other", UsedAt: b.now.UnixMilli(), Streams: 6}
	elsewhere, newer := greedy, greedy
	elsewhere.Host, newer.Version = "other.test", claimVersion+1
	for _, message := range []string{"", "null", "[]", `{"version":"1"}`, elsewhere.encode(), newer.encode()} {
		only.Receive(message)
	}
	b.want(t, "2")
	only.Receive(greedy.encode())
	b.want(t, "-")
}

// Several things happen before any message arrives, as when a browser restores all its tabs at once.
func TestTheLabInUseAlwaysRunsAndHasAConnectionFree(t *testing.T) {
	for seed := range uint64(60) {
		random, b := rand.New(rand.NewPCG(seed, 0)), newBrowser()
		b.open(&tab{})
		for range 30 {
			for range 1 + random.IntN(4) {
				switch some := b.tabs[random.IntN(len(b.tabs))]; random.IntN(5) {
				case 0:
					b.add(&tab{hidden: random.IntN(2) == 0})
				case 1:
					some.hold(2 + random.IntN(6))
				case 2:
					some.Sleep()
				case 3:
					some.Return()
				default:
					some.Use()
				}
			}
			b.settle()
			inUse := b.tabs[random.IntN(len(b.tabs))]
			inUse.Use()
			b.pass(200 * time.Millisecond)
			if inUse.paused || b.held() > max(inUse.streams, sharedStreams) {
				t.Fatalf("seed %d: the tabs hold %s, and the one in use wants %d", seed, b.picture(), inUse.streams)
			}
		}
	}
}
