package protocol

// Facts about drafts. Each names its Reader. The server records all but the last.
const (
	KindDraft        Kind = "draft"
	KindDraftRequest Kind = "draft-request"
	KindDraftWrote   Kind = "draft-wrote"
	KindDraftEnded   Kind = "draft-ended"
	KindDraftRead    Kind = "draft-read"
)

// Why a draft or its stream ended.
const (
	ReasonFinished Reason = "finished" // the stream has carried the draft's last event
	ReasonCut      Reason = "cut"      // the cut action, with a proper end of the body
	ReasonBroken   Reason = "broken"   // an abrupt cut
	ReasonDeleted  Reason = "deleted"  // DELETE stopped the work
)

// DraftStep is a draft as one step of the assistant's leaves it.
type DraftStep struct {
	Number int         `json:"number"` // from 1, never reused in a lab
	ID     string      `json:"id,omitempty"`
	Room   Room        `json:"room,omitempty"`
	Source string      `json:"source,omitempty"` // the PageAnswer.Label of the POST; empty if no page sent it
	Status DraftStatus `json:"status,omitempty"`
	Tokens int         `json:"tokens,omitempty"` // written, and so paid for
	Token  string      `json:"token,omitempty"`  // the one that this step wrote, if any
}

// DraftFact says that a draft began, grew by a token, or ended. Only a cancelled one has a reason.
func DraftFact(step DraftStep, why Reason) Fact {
	return Fact{Kind: KindDraft, Draft: &step, Reason: why}
}

// DraftRequestFact gives a request to a draft's route, with the head of its answer. Each gets a new Stream number.
// draft is the number of the draft that it began or named, or 0.
func DraftRequestFact(request Request, response Response, draft int) Fact {
	f := Fact{Kind: KindDraftRequest, Request: &request, Response: &response}
	if draft != 0 {
		f.Draft = &DraftStep{Number: draft}
	}
	return f
}

// DraftWroteFact gives one write to a draft's stream. It is recorded before the socket gets the bytes.
func DraftWroteFact(bytes []byte) Fact {
	return Fact{Kind: KindDraftWrote, Wrote: &Wrote{Bytes: bytes}}
}

// DraftEndedFact comes once for every request that was answered with a draft's stream.
func DraftEndedFact(why Reason) Fact { return Fact{Kind: KindDraftEnded, Reason: why} }

// DraftReadFact gives a step in a page's reading of an answer.
func DraftReadFact(r DraftRead) Fact { return Fact{Kind: KindDraftRead, DraftRead: &r} }

// DraftRead is one thing that a page did or heard while it read an answer.
type DraftRead struct {
	Step   ReadStep
	Label  string // the answer's
	Method string
	Status int
	Bytes  []byte
	Text   string
	Event  *Event
	Mark   AnswerMark
}

// ReadStep says which fields of a DraftRead are set.
type ReadStep string

// The steps.
const (
	ReadAsked     ReadStep = "asked"
	ReadRequested ReadStep = "requested" // Method, or none for a new EventSource; Text is the cursor that it sends
	ReadHead      ReadStep = "head"      // Method and Status, which is 0 if fetch failed; no Method for an EventSource
	ReadChunk     ReadStep = "chunk"     // Bytes, and the Text that the page decoded from them
	ReadEvent     ReadStep = "event"     // Event, as an EventSource dispatched it
	ReadEnded     ReadStep = "ended"     // the body ended; an EventSource will reconnect
	ReadBroke     ReadStep = "broke"     // reading the body failed
	ReadGaveUp    ReadStep = "gave-up"   // the EventSource is closed for good
	ReadStopped   ReadStep = "stopped"
	ReadToldStop  ReadStep = "told-stop" // a script was told of Stop, and may or may not close its stream
	ReadMarked    ReadStep = "marked"    // Mark; the lab's own page tells only of complete and incomplete
)

// OnlyAddsText says that the fact is one of the many by which an answer grows on a page.
func (f *Fact) OnlyAddsText() bool {
	return f.DraftRead != nil && (f.DraftRead.Step == ReadChunk || f.DraftRead.Step == ReadEvent)
}
