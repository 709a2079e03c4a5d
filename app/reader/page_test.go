package reader

import (
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/protocol"
)

func TestSnapshotBeforeLoadsTheListFirst(t *testing.T) {
	f := start(t, protocol.Basic())
	if len(f.sources) != 0 {
		t.Fatal("the stream opened before the list was answered")
	}
	f.answer(0, 200, `{"tickets":[]}`)
	f.source().Open()
	f.wantInFlight("")
}

func TestSnapshotAfterWaitsForTheFirstCursorEvent(t *testing.T) {
	f := start(t, protocol.Production())
	f.source().Open()
	f.wantInFlight("")
	f.event(protocol.EventCursor, "e:0", "{}")
	f.answer(0, 200, `{"tickets":[]}`)
	f.event(protocol.EventCursor, "e:0", "{}")
	f.wantInFlight("")
}

func TestAPageThatStillOwesItsListLoadsItWhateverTheSettingsAreByThen(t *testing.T) {
	f := start(t, protocol.Production())
	f.page.Configure(protocol.Basic()) // under which a page has its list before it opens a stream
	f.source().Open()
	f.wantInFlight("/r/tickets")
}

func TestRereadsOfATicketCoalesce(t *testing.T) {
	f := connected(t)
	for range 100 {
		f.notify("e:1")
	}
	f.wantInFlight("/r/tickets/ticket-17 /r/tickets/ticket-17")
	for range 3 {
		f.answer(0, 200, ticket(100))
	}
	f.wantInFlight("")
}

func TestAnswersOutOfOrder(t *testing.T) {
	for merge, want := range map[string]uint64{protocol.MergeOverwrite: 1, protocol.MergeBySeq: 2} {
		f := connected(t, protocol.Change{Name: "merge", Value: merge})
		f.notify("e:1")
		f.notify("e:2")
		f.answer(1, 200, ticket(2))
		f.answer(0, 200, ticket(1))
		if got := f.state.Tickets[0].Seq; got != want {
			t.Errorf("%s: seq %d, want %d", merge, got, want)
		}
	}
}

func TestLateAnswerDoesNotBringBackATicketThatTheListRemoved(t *testing.T) {
	f := connected(t)
	f.notify("e:1")
	f.event(protocol.EventResync, "e:1", "{}")
	f.answer(1, 200, `{"tickets":[]}`)
	f.answer(0, 200, ticket(1))
	if len(f.state.Tickets) != 0 {
		t.Errorf("the page shows %v", f.state.Tickets)
	}
}

func TestFailedRereadIsRetriedOnlyUnderRefetch(t *testing.T) {
	f := connected(t)
	f.notify("e:1")
	for range 3 {
		f.answer(0, 502, "")
		f.fire()
	}
	f.answer(0, 200, ticket(1))
	if f.state.Tickets[0].Seq != 1 {
		t.Error("the retry did not reach the page")
	}

	f = connected(t, protocol.Change{Name: "onResync", Value: protocol.OnResyncLabel})
	f.notify("e:1")
	f.answer(0, 502, "")
	f.pass(20 * time.Second)
	f.wantInFlight("")
}

func TestReopenedSourceKeepsListenersAndCursor(t *testing.T) {
	f := connected(t)
	f.source().Error(true)
	f.answer(0, 200, `{"tickets":[]}`)
	f.fire()
	if len(f.sources) != 2 || !strings.Contains(f.source().url, "lastEventId=e%3A0") {
		t.Fatalf("reopened as %q", f.source().url)
	}
	f.source().Open()
	f.event(protocol.EventMessage, "", "no id yet")
	if f.state.Cursor != "e:0" {
		t.Errorf("the cursor became %q", f.state.Cursor)
	}
	f.notify("e:1")
	f.wantInFlight("/r/tickets/ticket-17")
}

func TestEndedSignInAsksInPlaceOfReopening(t *testing.T) {
	f := connected(t)
	f.source().Error(true)
	f.answer(0, 401, "")
	f.pass(time.Minute)
	if !f.state.AsksSignIn || len(f.sources) != 1 {
		t.Fatalf("asks %v, with %d sources", f.state.AsksSignIn, len(f.sources))
	}
	f.page.SignedIn()
	if f.state.AsksSignIn || len(f.sources) != 2 {
		t.Fatalf("after sign-in: asks %v, with %d sources", f.state.AsksSignIn, len(f.sources))
	}
}

func TestStreamThatOpensAndEndsAtOnceIsRetriedWithBackoff(t *testing.T) {
	f := connected(t)
	var waits []time.Duration
	for range 6 {
		f.source().Error(false)
		if f.source().closed {
			waits = append(waits, f.fire())
		} else {
			f.pass(time.Second)
		}
		f.source().Open()
	}
	if len(waits) != 3 || waits[0] < 2*time.Second || waits[1] <= waits[0] || waits[2] < maxBackoff {
		t.Fatalf("the page waited %v", waits)
	}
	f.pass(2 * shortStream)
	if f.source().Error(false); f.source().closed {
		t.Error("a stream that lasted did not end the backoff")
	}
}

func TestWatchdog(t *testing.T) {
	const period = 15 * time.Second
	f := connected(t)
	for range 10 {
		f.pass(period)
		f.event(protocol.EventCursor, "e:0", "{}")
	}
	f.pass(2*period - time.Millisecond)
	if len(f.sources) != 1 {
		t.Fatal("a healthy quiet stream tripped the watchdog")
	}
	f.pass(time.Millisecond)
	if len(f.sources) != 2 || !f.sources[0].closed {
		t.Fatal("two silent periods did not trip the watchdog")
	}
}

func TestWatchdogForgivesAFrozenPage(t *testing.T) {
	f := connected(t)
	f.now = f.now.Add(time.Hour)
	f.fire()
	f.pass(time.Second) // renders go first
	f.event(protocol.EventCursor, "e:0", "{}")
	f.pass(5 * time.Second)
	if len(f.sources) != 1 {
		t.Fatal("the watchdog did not wait for the events queued behind its timer")
	}
}

func TestWatchdogNeedsCursorEvents(t *testing.T) {
	f := connected(t)
	f.page.Configure(f.page.Settings.With(protocol.Patch{{Name: "cursorEvents", Value: "false"}}))
	f.pass(time.Hour)
	if len(f.sources) != 1 {
		t.Fatal("the watchdog tripped on comments, which it cannot see")
	}
}

func TestCloseReleasesEverything(t *testing.T) {
	f := connected(t)
	f.page.HoldTabs(3)
	f.sources[0].Event(protocol.Event{Type: protocol.EventResync})
	f.answer(0, 502, "")
	f.sources[0].Event(protocol.Event{Type: protocol.EventNotification, Data: `{"roomId":"ticket-21"}`})
	f.page.Close()
	f.wantInFlight("")
	for _, source := range f.sources {
		if !source.closed {
			t.Errorf("%s is still open", source.url)
		}
	}
	if len(f.timers) > 0 {
		t.Errorf("%d timers are still set", len(f.timers))
	}
}
