package narrate

import (
	"slices"
	"strconv"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// consequence words the newest of the entries that is about the reader's page and worth a sentence, if there is one.
func (n Narrator) consequence(r *audit.Reader, entries []audit.Entry) string {
	for i, entry := range slices.Backward(entries) {
		if f := entry.Fact; f != nil && f.Reader == r.Reader && n.origin(f) == protocol.FromPage {
			if text := n.factStory(r, f, entries[:i]); text != "" {
				return text
			}
		}
	}
	return ""
}

// factStory is empty for a fact that is too routine for the story.
func (n Narrator) factStory(r *audit.Reader, f *protocol.Fact, before []audit.Entry) string {
	about := func(key string, args ...i18n.Arg) string { return n.About(r.Reader, "story."+key, args...) }
	switch f.Kind {
	case protocol.KindDecided:
		return n.decisionStory(r, f, before)
	case protocol.KindFinishing:
		return about("finishing." + string(f.Reason))
	case protocol.KindQueued:
		return about("skipped", ids(f.Queued.Skipped))
	case protocol.KindEnded:
		if f.Reason == protocol.ReasonIdle || f.Reason == protocol.ReasonSignedOut {
			return join(about("ended."+string(f.Reason)), n.connectivity(r))
		}
	case protocol.KindGaveUp:
		stream := n.State.Stream(r.Stream)
		if stream != nil && stream.Response != nil && stream.Response.Status != 200 {
			return about("gave-up.status", i18n.N("status", stream.Response.Status))
		}
		return about("gave-up")
	case protocol.KindReleased:
		return about("released." + string(f.Reason))
	case protocol.KindLoaded:
		return n.rereadStory(r, f.Loaded)
	case protocol.KindCounted:
		return n.countStory(r, f.Counted, before)
	case protocol.KindSaid:
		return about(saidKey(f.Said), room(f.Said.Room), i18n.N("seq", f.Said.Seq))
	case protocol.KindChat:
		if f.Chat.Ack != nil && f.Chat.Ack.Error != "" {
			return about("said.refused")
		}
		if n.storedTwice(r, f.Chat) {
			return about("said.twice")
		}
	case protocol.KindSnapshot, protocol.KindAction, protocol.KindSettings, protocol.KindReader, protocol.KindRestarted,
		protocol.KindResized, protocol.KindPublished, protocol.KindRead, protocol.KindRequest, protocol.KindHeld,
		protocol.KindAnswered, protocol.KindWrote, protocol.KindSubscriber, protocol.KindUnsubscribed,
		protocol.KindStarted, protocol.KindSource, protocol.KindOpen, protocol.KindRetrying, protocol.KindDispatched,
		protocol.KindAsked, protocol.KindPage, protocol.KindConsole, protocol.KindCrowd,
		protocol.KindDraft, protocol.KindDraftRequest, protocol.KindDraftWrote, protocol.KindDraftEnded,
		protocol.KindDraftRead:
	}
	return ""
}

func (n Narrator) rereadStory(r *audit.Reader, l *protocol.Loaded) string {
	switch {
	case l.WentBack:
		return n.About(r.Reader, "story.went-back")
	case l.Discarded && l.Room != "":
		return n.About(r.Reader, "story.discarded", room(l.Room))
	}
	return ""
}

func saidKey(said *protocol.Said) string {
	switch {
	case said.Duplicate:
		return "said.duplicate"
	case said.AckLost:
		return "said.lost"
	}
	return "said"
}

// storedTwice says whether the step acknowledges, as new, the resend of a message that the desk had stored already.
func (n Narrator) storedTwice(r *audit.Reader, step *protocol.ChatStep) bool {
	if step.Ack == nil || step.Attempt == 1 || step.Ack.Duplicate {
		return false
	}
	return anyFact(n.State.Log, func(f *protocol.Fact) bool {
		return f.Reader == r.Reader && f.Said != nil && f.Said.Room == step.Room && f.Said.AckLost && !f.Said.Keyed
	})
}

// decisionStory says how the page asked for a stream, and what the cursor rule made of that.
func (n Narrator) decisionStory(r *audit.Reader, f *protocol.Fact, before []audit.Entry) string {
	openedFor := func(reason protocol.Reason) bool {
		return anyFact(before, func(source *protocol.Fact) bool {
			return source.Reader == r.Reader && source.Kind == protocol.KindSource && source.Reason == reason &&
				source.Source.Label == n.State.Stream(f.Stream).Request.Source
		})
	}
	d := f.Decision
	key, how := decisionKey(d), "header"
	switch {
	case d.Outcome == protocol.StartAtHead && openedFor(protocol.ReasonStart):
		key = "fresh"
	case d.Outcome == protocol.ReplayAfter && n.tookForeignCursor(r, d):
		key = "fooled"
	}
	switch request := n.State.Stream(f.Stream).Request; {
	case request.Cursor == "":
		how = "bare"
	case request.FromQuery && openedFor(protocol.ReasonWatchdog):
		how = "watchdog"
	case request.FromQuery:
		how = "query"
	}
	args := decisionArgs(d)
	came := i18n.S("came", n.About(r.Reader, "story.came."+how, args...))
	return n.About(r.Reader, "story.decided."+key, append(args, came)...)
}

// tookForeignCursor says whether the broker took another counter's cursor for its own, and so passed over something.
func (n Narrator) tookForeignCursor(r *audit.Reader, d *protocol.Decision) bool {
	s := n.State
	cursor, err := strconv.ParseUint(d.Cursor, 10, 64)
	if err != nil || s.Settings.IDs != protocol.IDsCounter || s.Totals.Restarts == 0 && s.Settings.Nodes == 1 {
		return false
	}
	var atCursor audit.Mark
	missed := false
	for i := range s.Notes {
		if note := &s.Notes[i]; note.Journal == d.Journal && note.ID <= cursor {
			atCursor = note.Marks[r.Reader.Index()]
			missed = missed || atCursor == audit.Missed
		}
	}
	return missed && atCursor != audit.Received && atCursor != audit.Replayed
}
