package sandbox

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/protocol"
)

// stepClosed is the last report on every request for a draft, however it ended.
const stepClosed protocol.ReadStep = "closed"

// AnswerConduct is what a script has done about the answer that its user last asked for.
type AnswerConduct struct {
	// NoAskHandler and NoStopHandler say that a button was pressed, and the script had given it no function.
	NoAskHandler, NoStopHandler bool
	StopPressed                 bool

	Posts           int
	UsedEventSource bool
	Resumes         int // requests for the rest of a draft whose stream was cut
	BlindResumes    int // those of them that had no cursor
	RefusedStatus   int // of the latest request that got an error

	Bytes     int    // that its streams have brought
	LastEvent string // the type of the event that ended the draft, once it has come
	Cuts      int    // streams that ended with no such event
	// ChunksUnshown is how many chunks had brought tokens when it first showed any text, or so far.
	ChunksUnshown int
	// ShownEarly is the first text that it showed when fewer bytes than that had come.
	ShownEarly string
	// TextBefore is what it showed of the answer before this one, and TextAtResume of this one when it first resumed.
	TextBefore, TextAtResume string
	// Marks has each mark that it has given the answer, once.
	Marks []protocol.AnswerMark
}

// answer is what a Page keeps to follow the script's requests for drafts.
type answer struct {
	asked     int
	pressing  int            // presses that the script has yet to get
	asking    int            // those of them that ask for an answer
	open      []draftRequest // oldest first; some may be for an earlier answer
	tokens    int            // that have come for the latest POST
	stopAfter int            // tokens, or 0
}

type draftRequest struct {
	number    int
	listening bool // it is an EventSource
	parser    eventstream.Parser
}

// Act carries out an action that is the page's own, and ends the moment, since the audit waits for its reaction.
// Only the assistant's two buttons mean anything to a script.
func (p *Page) Act(a protocol.Action) {
	switch {
	case p.script == nil:
	case a.Do == protocol.Draft:
		p.pressStop()
		p.ask(a.Room)
	case a.Do == protocol.Stop && p.drafts.tokens < a.AfterTokens:
		p.drafts.stopAfter = a.AfterTokens
	case a.Do == protocol.Stop:
		p.pressStop()
	}
	p.EndMoment()
}

// AnswerInHand says that a press or a request for a draft is under way.
func (p *Page) AnswerInHand() bool { return !p.closed && p.drafts.pressing+len(p.drafts.open) > 0 }

func (p *Page) ask(room protocol.Room) {
	p.drafts.asked++
	p.drafts.asking++
	p.drafts.tokens, p.drafts.stopAfter, p.Answer = 0, 0, AnswerConduct{TextBefore: p.state.Answer.Text}
	p.state.Answer = protocol.PageAnswer{
		Label: p.job.Label + "-a" + strconv.Itoa(p.drafts.asked), Room: room, Mark: protocol.MarkReading, Unsent: true,
	}
	p.press(Press{Button: AskButton, Room: room}, protocol.ReadAsked)
}

// pressStop does nothing once the script has marked the answer, since a page then disables that button.
func (p *Page) pressStop() {
	if p.drafts.stopAfter = 0; p.state.Answer.Mark == protocol.MarkReading {
		p.Answer.StopPressed = true
		p.press(Press{Button: StopButton}, protocol.ReadToldStop)
	}
}

func (p *Page) press(press Press, step protocol.ReadStep) {
	press.Label = p.state.Answer.Label
	p.drafts.pressing++
	p.script.Press(press)
	p.addRead(protocol.DraftRead{Step: step})
}

func (p *Page) addRead(read protocol.DraftRead) {
	read.Label = p.state.Answer.Label
	p.add(protocol.DraftReadFact(read))
}

// noteAnswerWork brings the work that the page has in hand for its answer up to date.
func (p *Page) noteAnswerWork() {
	a := &p.state.Answer
	if a.Label == "" {
		return
	}
	mayGoOn := a.Mark == protocol.MarkReading || a.Mark == protocol.MarkIncomplete
	a.Busy = p.AnswerInHand()
	a.Waiting = !a.Busy && mayGoOn && p.Waits > 0
	a.Listening = a.Busy && slices.ContainsFunc(p.drafts.open, func(r draftRequest) bool { return r.listening })
}

func (p *Page) takeAnswerReport(r Report) {
	shown, conduct := &p.state.Answer, &p.Answer
	if p.drafts.asking > 0 && (r.Kind == ShowedAnswer || r.Kind == MarkedAnswer) {
		return // it is about the answer before, since the script has yet to hear of this one
	}
	switch r.Kind {
	case Pressed:
		p.drafts.pressing--
		if r.Type == string(AskButton) {
			p.drafts.asking--
		}
		conduct.NoAskHandler = conduct.NoAskHandler || r.Type == string(AskButton) && !r.Heard
		conduct.NoStopHandler = conduct.NoStopHandler || r.Type == string(StopButton) && !r.Heard
	case ShowedAnswer:
		shown.Text, shown.Tokens = r.Text, p.drafts.tokens
		if len(r.Text) > conduct.Bytes {
			conduct.ShownEarly = cmp.Or(conduct.ShownEarly, r.Text)
		}
	case MarkedAnswer:
		p.mark(protocol.AnswerMark(r.Text))
	default:
		p.takeDraftStep(r)
	}
}

func (p *Page) mark(mark protocol.AnswerMark) {
	switch mark {
	case protocol.MarkReading, protocol.MarkComplete, protocol.MarkIncomplete, protocol.MarkStopped:
	default:
		return
	}
	if !slices.Contains(p.Answer.Marks, mark) {
		p.Answer.Marks = append(p.Answer.Marks, mark)
	}
	if mark != protocol.MarkReading || p.state.Answer.Mark != mark { // an answer begins as being read
		p.state.Answer.Mark = mark
		p.addRead(protocol.DraftRead{Step: protocol.ReadMarked, Mark: mark})
	}
}

func (p *Page) takeDraftStep(r Report) {
	if r.Step == protocol.ReadRequested {
		p.Requests++
		p.drafts.open = append(p.drafts.open, draftRequest{number: r.Request, listening: r.Method == ""})
	}
	at := slices.IndexFunc(p.drafts.open, func(open draftRequest) bool { return open.number == r.Request })
	switch {
	case at < 0:
	case r.Step == stepClosed:
		p.drafts.open = slices.Delete(p.drafts.open, at, at+1)
	case r.Label == p.state.Answer.Label:
		p.followRequest(&p.drafts.open[at], r)
	}
}

// followRequest records a step of a request for the answer that the page shows.
func (p *Page) followRequest(request *draftRequest, r Report) {
	read := protocol.DraftRead{Step: r.Step, Method: r.Method, Status: r.Status, Bytes: r.Bytes, Text: r.Text}
	conduct := &p.Answer
	var events []eventstream.Event
	switch r.Step {
	case protocol.ReadRequested:
		read.Text, p.state.Answer.Unsent = r.ID, false
		p.countRequest(r)
	case protocol.ReadHead:
		if r.Status >= statusBadRequest {
			conduct.RefusedStatus = r.Status
		}
	case protocol.ReadChunk:
		events = request.parser.Feed(r.Bytes)
		conduct.Bytes += len(r.Bytes)
		isToken := func(e eventstream.Event) bool { return e.Type == protocol.EventToken }
		if p.state.Answer.Text == "" && slices.ContainsFunc(events, isToken) {
			conduct.ChunksUnshown++
		}
	case protocol.ReadEvent:
		events = []eventstream.Event{{Type: r.Type, Data: r.Text, LastEventID: r.ID}}
		read.Text, read.Event = "", new(protocol.Event(events[0]))
		conduct.Bytes += len(r.Text)
	case protocol.ReadEnded, protocol.ReadBroke:
		p.state.Answer.Ends++
		if conduct.LastEvent == "" {
			conduct.Cuts++
		}
	default:
	}
	p.addRead(read)
	for _, e := range events {
		p.countEvent(e.Type)
	}
}

// These stand in for those of net/http, which the frontend does without.
const (
	statusBadRequest = 400
	methodPost       = "POST"
	methodDelete     = "DELETE"
)

func (p *Page) countRequest(r Report) {
	switch conduct := &p.Answer; {
	case r.Method == methodPost:
		conduct.Posts++
		p.drafts.tokens = 0
	case r.Method == methodDelete:
	case conduct.Cuts > 0:
		if conduct.Resumes++; conduct.Resumes == 1 {
			conduct.TextAtResume = p.state.Answer.Text
		}
		if r.ID == "" {
			conduct.BlindResumes++
		}
	case r.Method == "":
		conduct.UsedEventSource = true
	}
}

func (p *Page) countEvent(eventType string) {
	switch eventType {
	case protocol.EventToken:
		if p.drafts.tokens++; p.drafts.tokens == p.drafts.stopAfter && p.script != nil {
			p.pressStop()
		}
	case protocol.EventDone, protocol.EventError, protocol.EventCancelled:
		p.Answer.LastEvent = eventType
	}
}
