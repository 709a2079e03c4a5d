// Package narrate puts the audit's state into words: the lines of the log, and the sentence above them.
// It knows no DOM. Backticks in its text mark code.
package narrate

import (
	"strconv"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

const maxSpans = 6

// Narrator words one state.
type Narrator struct {
	*kit.Env
	State *audit.State
	Audit bool // it may tell what only the audit knows
	Blind bool // it must not tell which faults the lab plays, or its settings
	// AnswersOnly leaves out notifications, for a screen that shows only the assistant.
	AnswersOnly bool
}

// ids lists spans as "1–3, 7".
func ids(spans []protocol.Span) i18n.Arg {
	var words []string
	for _, s := range spans[:min(len(spans), maxSpans)] {
		word := strconv.FormatUint(s.From, 10)
		if s.To > s.From {
			word += "–" + strconv.FormatUint(s.To, 10)
		}
		words = append(words, word)
	}
	if len(spans) > maxSpans {
		words = append(words, "…")
	}
	return i18n.S("ids", strings.Join(words, ", "))
}

func room(r protocol.Room) i18n.Arg { return i18n.S("room", kit.RoomNumber(r)) }

func decisionArgs(d *protocol.Decision) []i18n.Arg {
	return []i18n.Arg{
		i18n.S("cursor", kit.Quote(d.Cursor)), i18n.N("first", d.First),
		i18n.N("seq", d.Seq), i18n.S("epoch", d.Epoch), i18n.N("node", d.Node),
		i18n.N("n", protocol.CountIDs(d.Replayed)), ids(d.Replayed), i18n.N("hidden", d.Hidden),
	}
}

// decisionKey is the outcome, with a replay of nothing told apart.
func decisionKey(d *protocol.Decision) string {
	if d.Outcome == protocol.ReplayAfter && len(d.Replayed) == 0 {
		return "nothing"
	}
	return string(d.Outcome)
}

// origin says whose doing a fact is. A stream that the state does not know, since it is older than the snapshot or
// has been forgotten, is not that of the page on screen, and has no origin.
func (n Narrator) origin(f *protocol.Fact) protocol.Origin {
	if f.Stream == 0 {
		return protocol.FromPage
	}
	if stream := n.State.Stream(f.Stream); stream != nil {
		return stream.Request.Origin
	}
	return ""
}

// keptJournal says whether the journal outlived the restart that the entry tells of.
func keptJournal(restarted *audit.Entry) bool {
	return restarted.Fact.Brokers[0].Journal == restarted.Before[0].Journal
}
