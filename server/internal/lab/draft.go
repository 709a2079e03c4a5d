package lab

import (
	"crypto/rand"
	"slices"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/assistant"
	"example.com/sselab/server/internal/link"
)

const (
	maxWritingDrafts = 4  // in one lab
	maxKeptDrafts    = 16 // past that, the oldest that has ended is forgotten early
	// draftLifetime is how long after its end a draft can still be read.
	draftLifetime = 5 * time.Minute
	draftIDLength = 12
	draftBytes    = 512 // with its timer; all labs share the texts
	// draftStreamBytes covers the goroutine that serves the stream, and what the link holds back.
	draftStreamBytes = 4 << 10
)

// draft is the assistant's work for one POST. It goes on whether or not a stream is reading it.
type draft struct {
	assistant.Draft

	state  *state
	number int
	reader protocol.Reader
	room   protocol.Room
	source string      // the label of the page's answer, or ""
	conn   link.Conn   // stands for all its streams, so that a fault can tell whether the draft began after it
	timer  *time.Timer // writes the next token or, after the end, forgets the draft
}

// draftList is a lab's drafts, oldest first, and the streams that read them.
type draftList struct {
	kept    []*draft
	streams []*draftStream
	begun   int
}

func (list *draftList) bytes() int {
	return len(list.kept)*draftBytes + len(list.streams)*draftStreamBytes
}

func (list *draftList) writing() (n int) {
	for _, d := range list.kept {
		if !d.Ended() {
			n++
		}
	}
	return n
}

// find returns nil for another reader's draft too, so that nobody learns which ids exist.
func (list *draftList) find(r protocol.Reader, id string) *draft {
	if i := slices.IndexFunc(list.kept, func(d *draft) bool { return d.reader == r && d.ID == id }); i >= 0 {
		return list.kept[i]
	}
	return nil
}

// forget drops a draft that has ended. A stream that is still reading it goes on to its end.
func (list *draftList) forget(d *draft) {
	stopTimer(&d.timer)
	list.kept = slices.DeleteFunc(list.kept, func(other *draft) bool { return other == d })
}

// close stops all work and lets go of every stream. It records nothing.
func (list *draftList) close() {
	for _, d := range list.kept {
		stopTimer(&d.timer)
	}
	for _, st := range list.streams {
		st.ended = true
		signal(st.wake)
	}
	list.kept, list.streams = nil, nil
}

// newDraft makes a draft that does nothing until it is started.
func (s *state) newDraft(r protocol.Reader, order protocol.DraftOrder, source string) *draft {
	tokens := assistant.Tokens(order.Lang, order.Room, s.reader(r).drafts)
	s.reader(r).drafts++
	s.drafts.begun++
	return &draft{
		Draft: assistant.New(rand.Text()[:draftIDLength], tokens, s.settings.DraftSettings),
		state: s, number: s.drafts.begun, reader: r, room: order.Room, source: source, conn: s.reader(r).link.Open(),
	}
}

func (d *draft) start() {
	list := &d.state.drafts
	if len(list.kept) >= maxKeptDrafts {
		list.forget(list.kept[slices.IndexFunc(list.kept, (*draft).Ended)])
	}
	list.kept = append(list.kept, d)
	d.announce("", "")
	d.awaitNextToken()
}

func (d *draft) awaitNextToken() {
	d.state.startTimer(&d.timer, time.Duration(d.Settings.TokenMs)*time.Millisecond, d.writeToken)
}

func (d *draft) writeToken() {
	s, r := d.state, d.state.reader(d.reader)
	isDoomed := r.crashAfter > 0 && d.number > r.crashSpares && !s.isBystander(originOf(d.source))
	if isDoomed && d.Written >= r.crashAfter {
		r.crashAfter = 0
		s.recordReader(d.reader)
		d.end(protocol.DraftFailed, "")
		return
	}
	token := d.WriteToken()
	if token == "" {
		d.end(protocol.DraftDone, "")
		return
	}
	d.announce(token, "")
	d.awaitNextToken()
}

// end stops the work, unless it is over already.
func (d *draft) end(status protocol.DraftStatus, why protocol.Reason) {
	if d.Ended() {
		return
	}
	d.Status = status
	d.announce("", why)
	d.state.startTimer(&d.timer, draftLifetime, func() { d.state.drafts.forget(d) })
}

// announce tells the page and the draft's streams of a step.
func (d *draft) announce(token string, why protocol.Reason) {
	if d.state.trace.on {
		f := protocol.DraftFact(protocol.DraftStep{
			Number: d.number, ID: d.ID, Room: d.room, Source: d.source,
			Status: d.Status, Tokens: d.Written, Token: token,
		}, why)
		f.Reader = d.reader
		d.state.trace.record(f)
	}
	for _, st := range d.state.drafts.streams {
		if st.draft == d {
			signal(st.wake)
		}
	}
}

// originOf tells a page's request, which has a label, from anyone else's.
func originOf(label string) protocol.Origin {
	if label == "" {
		return protocol.FromOutside
	}
	return protocol.FromPage
}
