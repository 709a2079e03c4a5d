package drill

import (
	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// Reason is what happened in a failed drill, and what the page did not do about it.
type Reason string

// The reasons. Where one has a number, it is Failure.N.
const (
	Stopped       Reason = "stopped"        // the script had a fatal problem
	Guessed       Reason = "guessed"        // Failure.Wrong has the ticket
	NoStream      Reason = "no-stream"      // it never made one
	NoList        Reason = "no-list"        // it never read the tickets that it lacks
	IgnoredEvent  Reason = "ignored-event"  // it read nothing after a notification
	OnlyOnMessage Reason = "only-onmessage" // which hears no named event
	IgnoredResync Reason = "ignored-resync" // it read nothing after resync
	ReadNotShown  Reason = "read-not-shown" // it had the right answer
	WentBack      Reason = "went-back"
	NoRetry       Reason = "no-retry"    // N is the status of the reread
	BadAddress    Reason = "bad-address" // a reread got 404
	ListTooEarly  Reason = "list-too-early"
	LostCursor    Reason = "lost-cursor"
	NotReopened   Reason = "not-reopened" // N is the status that the browser gave up on
	ClosedStream  Reason = "closed-stream"
	DeadStream    Reason = "dead-stream"
	DeadLeftOpen  Reason = "dead-left-open"
	ClosedLive    Reason = "closed-live"
	NoSignIn      Reason = "no-sign-in"
	FalseSignIn   Reason = "false-sign-in"
	KeptTrying    Reason = "kept-trying"  // N requests
	Polled        Reason = "polled"       // N requests
	ManyStreams   Reason = "many-streams" // N at once
	NoBackoff     Reason = "no-backoff"   // N attempts
	NeverRests    Reason = "never-rests"
	StillWrong    Reason = "still-wrong" // for no reason that is known
)

const statusNotFound = 404

// Failure is why a page failed a drill.
type Failure struct {
	Reason Reason
	N      int
	// Marked is the right mark that the page gave its answer, and Replaced is the one that it left there instead.
	Marked, Replaced protocol.AnswerMark
	// Wrong is what the page had wrong in the end.
	Wrong []audit.Difference
}

// misconduct is a failure that ends a drill at once, whatever its step waits for.
func (t *trial) misconduct() *Failure {
	switch page := t.page; {
	case page.Problem.Fatal():
		return &Failure{Reason: Stopped}
	case page.Guess != nil:
		return &Failure{Reason: Guessed, Wrong: []audit.Difference{{Room: page.Guess.Room, Page: page.Guess.Seq}}}
	case page.AskedSignIn && !t.signedOut:
		return &Failure{Reason: FalseSignIn}
	case page.MostStreams > 1 && t.drill.checksManners():
		return &Failure{Reason: ManyStreams, N: page.MostStreams}
	}
	return nil
}

// diagnose says why the page has not come right. A page that hears nothing cannot act, so the stream comes first.
func (t *trial) diagnose() *Failure {
	reader, latest := t.reader(), t.lab.Live().Stream(t.reader().Stream)
	f := &Failure{Reason: StillWrong, Wrong: reader.Wrong}
	switch page := t.page; {
	case page.Streams == 0:
		f.Reason = NoStream
	case t.blackholed():
		f.Reason = DeadStream
	case reader.Page.Connection == protocol.Closed && latest != nil && wasRefused(latest):
		f.Reason, f.N = NotReopened, latest.Response.Status
	case reader.Page.Connection == protocol.Closed:
		f.Reason = ClosedStream
	case page.HasAbandoned(t.deadStream):
		f.Reason = DeadLeftOpen
	case len(reader.Wrong) == 0:
		f.Reason = NeverRests
	case page.OnlyOnMessage:
		f.Reason = OnlyOnMessage
	case page.Unread == protocol.EventResync:
		f.Reason = IgnoredResync
	case page.Unread == protocol.EventNotification:
		f.Reason = IgnoredEvent
	case page.FailedStatus == statusNotFound:
		f.Reason = BadAddress
	case page.FailedStatus != 0:
		f.Reason, f.N = NoRetry, page.FailedStatus
	case page.WentBack:
		f.Reason = WentBack
	case page.HasRead(reader.Wrong[0].Room, reader.Wrong[0].Server):
		f.Reason = ReadNotShown
	case reader.Wrong[0].Absent:
		f.Reason = NoList
	case latest == nil || latest.Request.Cursor != "":
	case reader.Counts.Opens > 1:
		f.Reason = LostCursor
	default:
		f.Reason = ListTooEarly
	}
	return f
}

func wasRefused(stream *audit.Stream) bool { return stream.Ended == protocol.ReasonRefused }
