package lab

import (
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/desk"
	"example.com/sselab/server/internal/link"
)

// state is everything that the lab's lock guards. Each part does its own job, and state's methods join them.
type state struct {
	lab    *Lab // for timers and goroutines, which come back through its step
	closed bool
	resets int

	settings protocol.Settings
	desk     *desk.Desk
	readers  protocol.PerReader[reader]
	cluster  cluster
	streams  streamList
	crowd    crowd
	drafts   draftList
	chats    chatList
	control  *control // nil while no page is attached
	trace    trace
	budget   budget
}

// reader is what the lab holds for one reader, besides streams and chats.
type reader struct {
	link         link.Link
	signedOut    bool
	owedResync   owedResync
	delayedReads int     // answers that the link is holding now
	curl         *stream // the latest that the curl action opened, or nil
	drafts       int     // begun since the last reset
	crashAfter   int     // the token after which the next draft fails, or 0
	crashSpares  int     // the number of the last draft that had begun when crashAfter was set
}

func (s *state) start(l *Lab) {
	*s = state{
		lab: l, settings: protocol.Basic(), desk: desk.New(l.registry.config.History),
		trace: trace{started: time.Now()}, budget: newBudget(l.registry),
	}
	s.cluster.start(&s.settings, nil, l.stepAfter)
}

func (s *state) reader(r protocol.Reader) *reader { return &s.readers[r.Index()] }

// finishStep follows the function of every step.
func (s *state) finishStep() {
	s.streams.sendChanged()
	s.commitFacts()

	connected := s.connectedStreams() - s.playedCurls() + len(s.chats)
	if s.control != nil {
		connected++
	}
	if was := s.lab.connected.Swap(int64(connected)); was > 0 && connected == 0 {
		s.lab.markUsed() // idle time counts from when the last client left
	}
	bytes := s.drafts.bytes() + s.streams.queuedBytes + s.trace.bytes + s.desk.Bytes() +
		s.cluster.bytes() + s.crowd.bytes()
	s.budget.charge(bytes, connected+s.streams.leaked)
}

// commitFacts hands the step's facts to the page. A page that is too far behind gets a snapshot in place of them all.
func (s *state) commitFacts() {
	if waiting := s.trace.bytes; len(s.trace.pending) > 0 && !s.budget.allowsTrace(waiting) {
		s.trace.stop()
		s.trace.on = s.control != nil
		s.recordSnapshot(protocol.ReasonGap)
	}
	s.trace.commit()
	if s.control != nil {
		s.control.afterStep()
	}
}

// close lets go of everything. It also follows a panic, so it runs none of the
// lab's logic, and goes on to the next part if one part panics again.
func (s *state) close() {
	if s.closed {
		return
	}
	s.closed = true
	guarded := func(release func()) {
		defer func() {
			if cause := recover(); cause != nil {
				s.lab.registry.logPanic(cause)
			}
		}()
		release()
	}
	for _, st := range s.streams.all {
		guarded(func() { st.hangUp(nil) })
	}
	guarded(s.crowd.disconnect)
	guarded(func() { s.cluster.stop(nil) })
	guarded(func() { s.chats.close(everyChat) })
	guarded(func() { s.dropControl(protocol.CloseLabGone) })
	guarded(s.drafts.close)
	guarded(s.trace.stop)
	s.budget.charge(0, 0)
	s.streams, s.desk, s.crowd = streamList{}, nil, crowd{}
}

func (s *state) report() protocol.LabState {
	report := protocol.LabState{Settings: s.settings, Brokers: s.cluster.report(), Subscribers: []protocol.Subscriber{}}
	report.Crowd = s.crowd.report
	for i, room := range protocol.Rooms {
		report.Tickets[i] = s.desk.Ticket(room)
	}
	for i, r := range protocol.Readers {
		report.Readers[i] = s.reportReader(r)
	}
	for _, st := range s.streams.all {
		if st.subscriber != nil {
			report.Subscribers = append(report.Subscribers, st.report())
		}
	}
	return report
}

func (s *state) reportReader(r protocol.Reader) protocol.ReaderState {
	return protocol.ReaderState{
		Reader: r, SignedIn: !s.reader(r).signedOut, Rooms: s.desk.RoomsOf(r), Link: s.reader(r).link.State(),
		CrashAfter: s.reader(r).crashAfter,
	}
}

func (s *state) recordReader(r protocol.Reader) {
	if s.trace.on {
		s.trace.record(protocol.ReaderFact(s.reportReader(r)))
	}
}

func (s *state) recordSnapshot(why protocol.Reason) {
	if s.trace.on {
		snapshot := protocol.Snapshot{LabState: s.report(), Kept: s.cluster.kept(), Resets: s.resets}
		s.trace.record(protocol.SnapshotFact(why, snapshot))
	}
}
