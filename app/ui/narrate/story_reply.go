package narrate

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// notificationStart is how the data of a notification begins, as the broker writes it.
const notificationStart = `{"id":`

// replyStory follows the newest notification to the reader that it is for.
func (n Narrator) replyStory(a *protocol.Action, since []audit.Entry) string {
	if len(n.State.Notes) == 0 {
		return n.T("story.quiet")
	}
	note := &n.State.Notes[len(n.State.Notes)-1]
	args := []i18n.Arg{room(a.Room), i18n.N("id", note.ID), i18n.N("n", a.Replies()), i18n.N("node", note.Node)}
	raised := n.T("story.reply.one", args...)
	if a.Replies() > 1 {
		raised = n.T("story.reply.many", args...)
	}
	r := n.addressee(note)
	if r == nil {
		return join(raised, n.T("story.fate.nobody"))
	}
	fate := n.fate(r, note, since)
	text := join(raised, n.About(r.Reader, "story.fate."+fate, args...))
	if fate == "leak" || fate == "damaged" { // these are an outcome already
		return text
	}
	return join(text, n.outcome(r))
}

// addressee is the reader to whom the notification leaked, or else the first who may see it, or nil.
func (n Narrator) addressee(note *audit.Note) *audit.Reader {
	if at := slices.Index(note.Marks[:], audit.Leak); at >= 0 {
		return &n.State.Readers[at]
	}
	for _, r := range n.readers() {
		if r.SignedIn && r.MayEnter(note.Room) {
			return r
		}
	}
	return nil
}

// fate names the string that says how far the notification has got.
func (n Narrator) fate(r *audit.Reader, note *audit.Note, since []audit.Entry) string {
	switch mark := note.Marks[r.Reader.Index()]; {
	case mark == audit.Leak:
		return "leak"
	case mark == audit.NotFor:
		return "listed"
	case (mark == audit.Received || mark == audit.Replayed) && counted(r, since):
		return "counted"
	case mark == audit.Received || mark == audit.Replayed:
		return rereadFate(r, note)
	case dispatchedDamaged(r, note, since):
		return "damaged"
	}
	return n.undeliveredFate(r, note)
}

func rereadFate(r *audit.Reader, note *audit.Note) string {
	switch {
	case r.Page.Reads > 0:
		return "rereading"
	case slices.ContainsFunc(r.Wrong, func(d audit.Difference) bool { return d.Room == note.Room }):
		return "not-reread"
	}
	return "received"
}

// dispatchedDamaged says whether the notification's frame was joined to an unfinished one before it.
func dispatchedDamaged(r *audit.Reader, note *audit.Note, since []audit.Entry) bool {
	start := notificationStart + strconv.FormatUint(note.ID, 10) + ","
	return anyFact(since, func(f *protocol.Fact) bool {
		return f.Reader == r.Reader && f.Event != nil && strings.Index(f.Event.Data, start) > 0
	})
}

func (n Narrator) undeliveredFate(r *audit.Reader, note *audit.Note) string {
	switch sub := n.State.Subscriber(r.Stream); {
	case sub == nil || n.State.Connectivity(r) != audit.Streaming:
		return "no-stream"
	case sub.Node != note.Node && n.State.Settings.IDs != protocol.IDsDurable:
		return "other-node"
	case sub.Finishing:
		return "finishing"
	case sub.Blackholed:
		return "swallowed"
	case sub.Frames > 0 && r.Link.BytesPerSecond > 0:
		return "buffered"
	case sub.InGzip:
		return "gzip"
	case sub.ProxyBytes > 0:
		return "held"
	case note.Marks[r.Reader.Index()] == audit.Waiting:
		return "sent"
	}
	return "lost"
}
