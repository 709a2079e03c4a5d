package audit

import (
	"fmt"
	"strconv"
	"testing"

	"example.com/sselab/app/protocol"
)

// scene writes the facts of one reader's life by hand, with no server and no page.
type scene struct {
	State
	t      *testing.T
	page   protocol.PageState
	stream int
	id     uint64 // the last one published
}

const source = "the page's EventSource"

// newScene has Alice, who may enter only ticket 17, connected and in sync.
func newScene(t *testing.T) *scene {
	s := &scene{t: t}
	brokers := []protocol.BrokerState{{Node: 1, Journal: 1, First: 1}}
	lab := protocol.LabState{Settings: protocol.Basic(), Brokers: brokers}
	for i, room := range protocol.Rooms {
		lab.Tickets[i].Room = room
	}
	for i, r := range protocol.Readers {
		lab.Readers[i] = protocol.ReaderState{Reader: r, SignedIn: true}
	}
	lab.Readers[protocol.Alice.Index()].Rooms = []protocol.Room{protocol.Ticket17}
	s.Apply(new(protocol.SnapshotFact(protocol.ReasonAttach, protocol.Snapshot{LabState: lab})))
	s.onPage(protocol.StartedFact())
	s.shows(0)
	s.onPage(protocol.SourceFact(protocol.ReasonStart, protocol.Source{Label: source}))
	s.connect(protocol.StartAtHead)
	s.want(InSync, Resting)
	return s
}

func (s *scene) alice() *Reader { return s.Reader(protocol.Alice) }

func (s *scene) onServer(f protocol.Fact) {
	f.Reader, f.Stream = protocol.Alice, s.stream
	s.Apply(&f)
}

func (s *scene) onPage(f protocol.Fact) {
	f.Reader, f.Page = protocol.Alice, new(s.page)
	s.Apply(&f)
}

func (s *scene) shows(seq uint64) {
	s.page.Listed, s.page.Reads = true, 0
	s.page.Tickets = []protocol.PageTicket{{Ticket: protocol.Ticket{Room: protocol.Ticket17, Seq: seq}}}
	s.onPage(protocol.PageFact())
}

func (s *scene) connect(outcome protocol.Outcome, replayed ...protocol.Span) {
	s.stream++
	request := protocol.Request{Origin: protocol.FromPage, Source: source}
	decision := protocol.Decision{BrokerState: s.Brokers[0], Outcome: outcome, Replayed: replayed}
	subscriber := protocol.Subscriber{Stream: s.stream, Reader: protocol.Alice, Origin: protocol.FromPage}
	s.onServer(partial(protocol.RequestFact(request), true))
	s.onServer(partial(protocol.DecidedFact(decision), true))
	s.onServer(partial(protocol.SubscriberFact(subscriber), true))
	for _, span := range replayed {
		s.write(protocol.EventNotification, notification(span.From))
	}
	if outcome.Resync() {
		s.write(protocol.EventResync, "{}")
	}
	s.page.Connection = protocol.Open
	s.onPage(protocol.OpenFact())
}

func (s *scene) disconnect() {
	s.onServer(protocol.EndedFact(protocol.ReasonDrop))
	s.page.Connection = protocol.Connecting
	s.onPage(protocol.RetryingFact())
}

// partial says whether more facts of the same moment follow this one.
func partial(f protocol.Fact, more bool) protocol.Fact {
	f.Partial = more
	return f
}

func notification(id uint64) string {
	return `{"id":` + strconv.FormatUint(id, 10) + `,"roomId":"ticket-17"}`
}

// publish stores a reply, and writes its notification to Alice's stream if she has one.
func (s *scene) publish() {
	s.id++
	run := protocol.Run{Journal: 1, Room: protocol.Ticket17, From: s.id, To: s.id}
	isLive := s.Stream(s.stream).Live()
	published := protocol.Published{Run: run, RoomSeq: s.id, First: 1}
	s.Apply(new(partial(protocol.PublishedFact(published), isLive)))
	if isLive {
		queued := protocol.Queued{Accepted: []protocol.Span{{From: s.id, To: s.id}}}
		s.onServer(partial(protocol.QueuedFact(queued), true))
		s.write(protocol.EventNotification, notification(s.id))
	}
}

func (s *scene) write(event, data string) {
	frame := fmt.Appendf(nil, "event: %s\ndata: %s\n\n", event, data)
	s.onServer(protocol.WroteFact(protocol.Wrote{Bytes: frame}))
}

func (s *scene) dispatch(event, data string) {
	if event == protocol.EventNotification {
		s.page.Reads = 1
	}
	s.onPage(protocol.DispatchedFact(protocol.Event{Type: event, Data: data}))
}

func (s *scene) change(edit func(*protocol.ReaderState)) {
	state := s.alice().ReaderState
	edit(&state)
	s.onServer(protocol.ReaderFact(state))
}

func (s *scene) want(verdict Verdict, activity Activity, marks ...Mark) {
	s.t.Helper()
	if r := s.alice(); r.Verdict != verdict || r.Activity != activity {
		s.t.Fatalf("got %s with activity %d, want %s with %d", r.Verdict, r.Activity, verdict, activity)
	}
	for i, mark := range marks {
		if got := s.Notes[i].Marks[0]; got != mark {
			s.t.Fatalf("note %d has mark %d, want %d", i, got, mark)
		}
	}
}

func TestAPageIsCatchingUpUntilItsRereadIsAnswered(t *testing.T) {
	s := newScene(t)
	s.publish()
	s.want(CatchingUp, Moving, Waiting)
	s.dispatch(protocol.EventNotification, notification(1))
	s.want(CatchingUp, Moving, Received)
	s.shows(1)
	s.want(InSync, Resting, Received)
}

func TestAReconnectWithNoReplayLeavesThePageStale(t *testing.T) {
	s := newScene(t)
	s.disconnect()
	s.publish()
	s.want(CatchingUp, Timed, Waiting)
	s.connect(protocol.StartAtHead)
	s.want(Stale, Resting, Missed)
}

func TestAReplayIsToldFromALiveNotification(t *testing.T) {
	s := newScene(t)
	s.disconnect()
	s.publish()
	s.connect(protocol.ReplayAfter, protocol.Span{From: 1, To: 1})
	s.dispatch(protocol.EventNotification, notification(1))
	s.shows(1)
	s.want(InSync, Resting, Replayed)
}

func TestAResyncCoversOnlyWhatWasLostBeforeIt(t *testing.T) {
	s := newScene(t)
	s.disconnect()
	s.publish()
	s.connect(protocol.TooOld)
	s.dispatch(protocol.EventResync, "{}")
	s.want(Told, Resting, Covered)

	s.disconnect()
	s.publish()
	s.connect(protocol.StartAtHead)
	s.want(Stale, Resting, Covered, Missed)
}

func TestANotificationAfterSignOutIsALeak(t *testing.T) {
	s := newScene(t)
	s.change(func(r *protocol.ReaderState) { r.SignedIn = false })
	s.publish()
	s.dispatch(protocol.EventNotification, notification(1))
	s.shows(1)
	s.want(Leaked, Resting, Leak)
}

func TestAnOfflineReaderRestsUnlessHerNextAttemptWillBeRefused(t *testing.T) {
	s := newScene(t)
	s.change(func(r *protocol.ReaderState) { r.Link.Offline = true })
	s.disconnect()
	s.want(InSync, Resting)
	s.change(func(r *protocol.ReaderState) { r.SignedIn = false })
	s.want(InSync, Timed)
}

func TestAChatMessageIsMovingUntilTheDeskHasIt(t *testing.T) {
	s := newScene(t)
	s.Apply(new(protocol.ActionFact(protocol.Action{Do: protocol.Say, Reader: protocol.Alice})))
	s.page.Unacked = 1
	s.onPage(protocol.PageFact())
	s.want(InSync, Moving)
	s.onServer(protocol.SaidFact(protocol.Alice, protocol.Said{AckLost: true}))
	s.want(InSync, Timed)
}

func TestACloneFoldsOnByItself(t *testing.T) {
	s := newScene(t)
	s.publish()
	clone := s.Clone()
	s.dispatch(protocol.EventNotification, notification(1))
	if clone.Notes[0].Marks[0] != Waiting || len(clone.Log) == len(s.Log) {
		t.Error("the clone changed with the original")
	}
}
