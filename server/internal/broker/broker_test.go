package broker

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/journal"
)

func TestFrameFormat(t *testing.T) {
	r := newRig()
	p := r.connect("")
	message := uuid.New()
	if err := r.Publish([]journal.Entry{{Room: protocol.Ticket17, Message: message}}); err != nil {
		t.Fatal(err)
	}
	want := ": open\n\nid: 1\nevent: notification\n" +
		"data: {\"id\":1,\"roomId\":\"ticket-17\",\"messageId\":\"" + message.String() + "\"}\n\n"
	if got := p.take().text; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFrameIsEncodedOnceForAllSubscribers(t *testing.T) {
	r := newRig()
	one, other := r.connect(""), r.connect("")
	one.take()
	other.take()
	r.reply(protocol.Ticket17, 1)
	if &one.Peek().Bytes[0] != &other.Peek().Bytes[0] {
		t.Error("each subscriber has bytes of its own")
	}
}

func TestAccessCheck(t *testing.T) {
	for check, want := range map[string][]uint64{
		protocol.AccessAlways:   {2, 4},
		protocol.AccessLiveOnly: {1, 2, 4},
		protocol.AccessNever:    {1, 2, 3, 4},
	} {
		r := newRig(func(s *protocol.Settings) { s.AccessCheck = check })
		r.reply(protocol.Ticket42, 1)
		r.reply(protocol.Ticket17, 1)
		alice := r.connect("0")
		r.reply(protocol.Ticket42, 1)
		r.reply(protocol.Ticket21, 1)
		if got := alice.take().ids; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", check, got, want)
		}
	}
}

func TestCursorEventsNameTheHead(t *testing.T) {
	r := newRig(func(s *protocol.Settings) { s.CursorEvents = true })
	r.reply(protocol.Ticket42, 3)
	for cursor, want := range map[string]string{
		"":  ": open\n\nid: 3\nevent: cursor\ndata: {}\n\n",
		"1": ": open\n\nid: 3\nevent: cursor\ndata: {}\n\n", // past what she may not see
		"9": ": open\n\nid: 3\nevent: resync\ndata: {}\n\n",
	} {
		if got := r.connect(cursor).take().text; got != want {
			t.Errorf("cursor %q: got %q, want %q", cursor, got, want)
		}
	}
}

func TestRetryHasJitter(t *testing.T) {
	r := newRig(func(s *protocol.Settings) { s.RetryMs = 1000 })
	seen := map[int]bool{}
	for range 50 {
		var ms int
		if _, err := fmt.Sscanf(r.connect("").take().text, ": open\n\nretry: %d\n\n", &ms); err != nil || ms < 1000 ||
			ms > 1250 {
			t.Fatalf("retry %d: %v", ms, err)
		}
		seen[ms] = true
	}
	if len(seen) < 10 {
		t.Errorf("only %d different waits", len(seen))
	}
}

func TestKeepaliveRunsUntilUnsubscribe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(func(s *protocol.Settings) { s.KeepaliveMs = 1000 })
		r.Lock()
		defer r.Unlock()
		pass := func(d time.Duration) {
			r.Unlock()
			defer r.Lock()
			time.Sleep(d)
			synctest.Wait()
		}
		p := r.connect("")
		p.take()
		pass(5 * time.Second)
		if got := p.take().text; got != ": keepalive\n\n" || p.Ticks != 5 {
			t.Errorf("keepalives that nobody takes must not pile up; got %q after %d ticks", got, p.Ticks)
		}
		r.Unsubscribe(p.Subscriber)
		r.reply(protocol.Ticket17, 1)
		pass(time.Minute)
		if p.Ticks != 5 || p.HasTimer() || p.Frames() != 0 {
			t.Errorf("after unsubscribing: %+v", p.Subscriber)
		}
	})
}

type unreadable struct{ journal.Journal }

func (unreadable) After(uint64) ([]journal.Entry, error) { return nil, errors.New("gone") }

func TestAJournalThatCannotBeReadMeansResync(t *testing.T) {
	r := newRig()
	r.reply(protocol.Ticket17, 3)
	r.journal = unreadable{r.journal}
	if p := r.connect("1"); p.decision.Outcome != protocol.JournalFailure || !p.take().resync {
		t.Errorf("got %s", p.decision.Outcome)
	}
}

// follower is a reader who always comes back with her last id, and checks what she gets against what she is owed.
type follower struct {
	*rig
	peer   *peer
	owed   []uint64
	cursor uint64
}

func (f *follower) publish(t *rapid.T) {
	room, count := rapid.SampledFrom(protocol.Rooms[:]).Draw(t, "room"), rapid.IntRange(1, 25).Draw(t, "count")
	if head := f.State().Seq; f.peer.MayEnter(room) {
		f.owed = append(f.owed, span(head+1, head+uint64(count))...)
	}
	f.reply(room, count)
}

func (f *follower) read(t *rapid.T, frames int) {
	for range min(frames, f.peer.Frames()) {
		if frame := f.peer.Peek(); frame.Kind == Notification {
			if len(f.owed) == 0 || f.owed[0] != frame.ID {
				t.Fatalf("got %d, owed %v", frame.ID, f.owed)
			}
			f.cursor, f.owed = frame.ID, f.owed[1:]
		}
		f.peer.Pop()
	}
}

func (f *follower) reconnect(t *rapid.T) {
	f.Unsubscribe(f.peer.Subscriber)
	f.peer = f.connect(strconv.FormatUint(f.cursor, 10))
	head := f.State().Seq
	lost := head-f.cursor > uint64(f.settings.Window)
	if f.peer.decision.Outcome.Resync() != lost {
		t.Fatalf("cursor %d, head %d: %s", f.cursor, head, f.peer.decision.Outcome)
	}
	if lost {
		f.cursor, f.owed = head, nil
	}
}

func TestReplayJoinsLiveWithNoGapDuplicateOrReordering(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(func(s *protocol.Settings) {
			s.Window, s.BufferBytes = rapid.IntRange(0, 40).Draw(t, "window"), 256
			policies := []string{protocol.SlowClose, protocol.SlowQueue, protocol.SlowGrow}
			s.SlowReader = rapid.SampledFrom(policies).Draw(t, "policy")
		})
		f := &follower{rig: r, peer: r.connect("0")}
		t.Repeat(map[string]func(*rapid.T){
			"reply":     f.publish,
			"read":      func(t *rapid.T) { f.read(t, rapid.IntRange(1, 50).Draw(t, "frames")) },
			"throttle":  func(*rapid.T) { f.peer.slow = !f.peer.slow },
			"reconnect": f.reconnect,
		})
		if f.read(t, f.peer.Frames()); f.peer.Finishing != "" {
			f.reconnect(t)
			f.read(t, f.peer.Frames())
		}
		if len(f.owed) > 0 {
			t.Fatalf("never got %v", f.owed)
		}
	})
}
