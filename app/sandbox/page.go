package sandbox

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/sselab/app/protocol"
)

// maxReadSeqs is how many of a ticket's latest values are remembered, to tell a late answer from a guess.
const maxReadSeqs = 512

// Page is the reader's page while a learner's script stands in for it. It is blank until Run, and runs one script.
// It is not safe for concurrent use: all its calls and callbacks run on the platform's thread.
type Page struct {
	Conduct

	record   func([]*protocol.Fact)
	job      Job
	script   Running // nil unless it is running
	drafts   answer
	closed   bool
	state    protocol.PageState
	facts    []*protocol.Fact
	loaded   *protocol.Loaded // the last one in this batch
	streams  []int            // that are neither closed nor given up, oldest first
	readSeqs [len(protocol.Rooms)][]uint64
}

// Conduct is what a script has done so far, beyond what the audit keeps.
type Conduct struct {
	Work
	Started bool
	// Problem is the one that stopped the script, or else its first.
	Problem *Problem
	// Guess is the first ticket that was shown and that no answer had held.
	Guess *protocol.Ticket

	Streams     int  // made
	MostStreams int  // open at one time
	Requests    int  // reads and streams
	ReadsAsked  int  // of the list or a ticket
	ClosedLive  int  // streams that it closed within a heartbeat of their last event
	WentBack    bool // it showed a ticket that was older than the one on the page
	AskedSignIn bool
	// OnlyOnMessage says that its last event came to a stream on which it listened for unnamed events alone.
	OnlyOnMessage bool

	// Unread is the type of the last event that called for a reread, until the script next asks for one.
	Unread string
	// FailedStatus is that of the last reread if it failed, until the script next asks for one.
	FailedStatus int

	Answer AnswerConduct
}

// NewPage returns a blank page, and records that it has loaded. record takes the facts of one moment.
func NewPage(job Job, httpProtocol string, record func([]*protocol.Fact)) *Page {
	p := &Page{record: record, job: job}
	p.state = protocol.PageState{Connection: protocol.Closed, Blank: true, Scripted: true, Protocol: httpProtocol}
	p.add(protocol.StartedFact())
	p.EndMoment()
	return p
}

// Run starts the script. It does nothing on a page that has had one.
func (p *Page) Run(runner Runner, script Script) {
	switch {
	case p.closed || p.script != nil:
	case len(script.Source) > MaxSourceBytes:
		p.noteProblem(&Problem{Kind: TooLong})
	default:
		p.job.Script = script
		p.script = runner.Run(p.job, p.take)
	}
}

// Close ends the script. It records nothing.
func (p *Page) Close() {
	if p.script != nil {
		p.script.Stop()
	}
	p.script, p.closed = nil, true
}

// Closed says that the script is over, or will never start.
func (p *Page) Closed() bool { return p.closed }

// HasAbandoned says that the script has made a later stream, and has left that one open. Streams count from 1.
func (p *Page) HasAbandoned(stream int) bool {
	return stream < p.Streams && slices.Contains(p.streams, stream)
}

// HasRead says whether some answer has given the script that ticket with that seq.
func (p *Page) HasRead(room protocol.Room, seq uint64) bool {
	return room.Index() >= 0 && slices.Contains(p.readSeqs[room.Index()], seq)
}

// EndMoment records the facts so far as one moment, which ends with the page's state.
func (p *Page) EndMoment() {
	if len(p.facts) == 0 {
		p.add(protocol.PageFact())
	}
	p.noteAnswerWork()
	facts := p.facts
	p.facts, p.loaded = nil, nil
	last := facts[len(facts)-1]
	last.Partial, last.Page = false, new(p.state)
	p.record(facts)
}

func (p *Page) add(f protocol.Fact) {
	f.Reader, f.Partial = Reader, true
	p.facts = append(p.facts, &f)
}

func (p *Page) take(batch Batch) {
	p.Started, p.Work = true, batch.Work
	// A script has no "loading" notice: what it has not shown is missing.
	p.state.Blank, p.state.Listed = p.job.NoTickets, true
	for _, report := range batch.Reports {
		if report.Stream > 0 {
			p.takeStreamReport(report)
		} else {
			p.takeReport(report)
		}
	}
	p.MostStreams = max(p.MostStreams, len(p.streams))
	if p.closed {
		p.Work, p.state.Connection = Work{}, protocol.Closed
		if len(p.streams) > 0 {
			p.add(protocol.ReleasedFact(protocol.ReasonScript))
		}
	}
	p.state.Reads, p.state.Timers = max(p.Reads, 0), max(p.Waits, 0)
	p.EndMoment()
}

// takeStreamReport records facts only of the newest stream, since the audit follows one stream for each page.
func (p *Page) takeStreamReport(r Report) {
	if r.Kind == MadeStream {
		p.Streams++
		p.Requests++
		p.streams = append(p.streams, r.Stream)
	}
	var fact protocol.Fact
	connection := protocol.Closed
	switch r.Kind {
	case MadeStream:
		source := protocol.Source{Label: p.job.Label + "-" + strconv.Itoa(r.Stream), Cursor: r.ID}
		fact, connection = protocol.SourceFact(protocol.ReasonStart, source), protocol.Connecting
	case Opened:
		fact, connection = protocol.OpenFact(), protocol.Open
	case Retrying:
		fact, connection = protocol.RetryingFact(), protocol.Connecting
	case Dispatched:
		event := protocol.Event{Type: r.Type, Data: r.Text, LastEventID: r.ID}
		fact, connection = protocol.DispatchedFact(event), protocol.Open
		p.state.Cursor, p.OnlyOnMessage = cmp.Or(r.ID, p.state.Cursor), r.OnlyOnMessage
		if r.Type == protocol.EventNotification || r.Type == protocol.EventResync {
			p.Unread = r.Type
		}
	case GaveUp:
		fact = protocol.GaveUpFact()
	case Released:
		fact = protocol.ReleasedFact(protocol.ReasonScript)
		if r.SilentMs < p.job.HeartbeatMs {
			p.ClosedLive++
		}
	case FetchEnded:
		fact = protocol.ReleasedFact(protocol.ReasonFetchOver)
	default:
		return
	}
	if len(p.streams) > 0 && p.streams[len(p.streams)-1] == r.Stream {
		p.state.Connection = connection
		p.add(fact)
	}
	if connection == protocol.Closed {
		p.streams = slices.DeleteFunc(p.streams, func(stream int) bool { return stream == r.Stream })
	}
}

func (p *Page) takeReport(r Report) {
	switch r.Kind {
	case Asked:
		p.ReadsAsked++
		p.Requests++
		p.Unread, p.FailedStatus = "", 0
		p.add(protocol.AskedFact(r.Room, false))
	case Loaded:
		p.takeTickets(r)
	case Showed:
		for _, ticket := range r.Tickets {
			p.show(ticket)
		}
	case Pressed, ShowedAnswer, MarkedAnswer, DraftStep:
		p.takeAnswerReport(r)
	case AskedSignIn:
		p.AskedSignIn, p.state.AsksSignIn = true, true
	case Logged:
		p.add(protocol.ConsoleFact(protocol.Console{Level: r.Type, Text: r.Text}))
	case Troubled:
		p.noteProblem(&Problem{Kind: r.Problem, Text: r.Text, Line: max(r.Line, 0), Cause: syntaxCause(r)})
		if r.Text != "" {
			p.add(protocol.ConsoleFact(protocol.Console{Level: "error", Text: r.Text, Line: r.Line}))
		}
	default:
	}
}

func syntaxCause(r Report) SyntaxCause {
	if cause := SyntaxCause(r.Type); r.Problem == SyntaxError && (cause == Unclosed || cause == StrayBrace) {
		return cause
	}
	return ""
}

func (p *Page) noteProblem(problem *Problem) {
	if p.Problem == nil || problem.Fatal() && !p.Problem.Fatal() {
		p.Problem = problem
	}
	if problem.Fatal() {
		p.Close()
	}
}

func (p *Page) takeTickets(r Report) {
	tickets := slices.DeleteFunc(r.Tickets, func(t protocol.Ticket) bool { return t.Room.Index() < 0 })
	for _, t := range tickets {
		if seqs := &p.readSeqs[t.Room.Index()]; !slices.Contains(*seqs, t.Seq) {
			*seqs = append((*seqs)[max(len(*seqs)-maxReadSeqs, 0):], t.Seq)
		}
	}
	if len(tickets) == 0 {
		p.FailedStatus = r.Status
	}
	p.loaded = &protocol.Loaded{Room: r.Room, Status: r.Status, Tickets: tickets}
	p.add(protocol.LoadedFact(p.loaded))
}

// show puts a ticket on the page. Recorded states share the old list, so it builds a new one.
func (p *Page) show(ticket protocol.Ticket) {
	if p.Guess == nil && !p.HasRead(ticket.Room, ticket.Seq) {
		p.Guess = &ticket
	}
	if ticket.Room.Index() < 0 {
		return
	}
	shown := slices.Clone(p.state.Tickets)
	at := slices.IndexFunc(shown, func(t protocol.PageTicket) bool { return t.Room == ticket.Room })
	if at < 0 {
		at, shown = len(shown), append(shown, protocol.PageTicket{})
	}
	if ticket.Seq < shown[at].Seq {
		p.WentBack = true
		if p.loaded != nil {
			p.loaded.WentBack = true
		}
	}
	shown[at].Ticket = ticket
	p.state.Tickets = shown
}
