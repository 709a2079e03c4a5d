package narrate

import (
	"slices"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

func (n Narrator) countLine(e *audit.Entry) Line {
	c, key := e.Last.Counted, "log.counted"
	if c.Skipped {
		key += ".skipped"
	}
	return n.from(e.Fact, "", "muted", n.T(key, room(c.Room), i18n.N("n", e.Count), i18n.N("seq", c.Seq)))
}

// countStory tells what a page that counts made of notifications that came again, after the replay that brought them.
// It is empty if the page has only counted new ones.
func (n Narrator) countStory(r *audit.Reader, c *protocol.Counted, before []audit.Entry) string {
	replay := ""
	for i, entry := range before {
		if f := entry.Fact; f != nil && f.Decision != nil && f.Reader == r.Reader && n.origin(f) == protocol.FromPage {
			replay = n.decisionStory(r, f, before[:i])
		}
	}
	over := slices.IndexFunc(r.Wrong, func(d audit.Difference) bool { return d.Room == c.Room && d.Page > d.Server })
	switch {
	case c.Skipped:
		return join(replay, n.About(r.Reader, "story.counted.skipped"))
	case over >= 0 && replay != "":
		d := r.Wrong[over]
		return join(replay, n.About(r.Reader, "story.counted.twice",
			room(d.Room), i18n.N("page", d.Page), i18n.N("server", d.Server)))
	}
	return ""
}

// counted says whether the reader's page has added a notification to its count, and not reread the ticket.
func counted(r *audit.Reader, since []audit.Entry) bool {
	return anyFact(since, func(f *protocol.Fact) bool { return f.Reader == r.Reader && f.Counted != nil })
}
