package inspect

import (
	"slices"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// stopWaiting closes a wait that no reconnect ended.
func (t *tracer) stopWaiting() {
	if t.waiting > 0 {
		t.steps[t.waiting-1].text, t.waiting = t.words("error"), 0
	}
}

func (t *tracer) variant(key string, why protocol.Reason) string {
	if special := key + "." + string(why); t.env.Has("seq." + special) {
		return special
	}
	return key
}

func (t *tracer) reread(l *protocol.Loaded) {
	path, count := "/tickets", t.entry.Count
	if l.Room != "" {
		path += "/" + string(l.Room)
	}
	key, tone := "reread", quiet
	switch {
	case l.Status == 0:
		key, tone = "reread.failed", bad
	case l.Status != 200:
		key, tone = "reread.refused", bad
	case l.WentBack && !t.blind: // that would be a verdict
		key, tone = "reread.back", bad
	case l.Discarded:
		key = "reread.discarded"
	}
	t.add(rereadStep, browser, server, tone, func() string {
		return t.env.T("seq."+key, i18n.S("path", path), i18n.N("status", l.Status)) + times(count)
	})
}

// putBefore restores cause and effect. A page's facts reach the log late, often after the request or hang-up that
// they led to. If the page's newest step has such an effect, it moves in front of it, with the page's steps before it.
// It returns the effect, or nil.
func (t *tracer) putBefore(isEffect func(step) bool) *step {
	// The page's idea of the lab's clock is never ahead of it, but for rounding.
	notBefore := t.entry.Fact.At - 2
	at := slices.IndexFunc(t.steps, func(s step) bool { return s.at >= notBefore && isEffect(s) })
	if at < 0 {
		return nil
	}
	for i := at + 1; i < len(t.steps); i++ {
		if moved := t.steps[i]; moved.ofPage() {
			moved.at = t.steps[at].at
			copy(t.steps[at+1:], t.steps[at:i])
			t.steps[at] = moved
			at++
		}
	}
	return &t.steps[at]
}

// wait draws the browser's own pause before it reconnects.
func (t *tracer) wait() {
	t.add(waitStep, browser, "", warn, nil)
	wait := &t.steps[len(t.steps)-1]
	request := slices.IndexFunc(t.steps, func(s step) bool { return s.unawaited && s.at >= t.entry.Fact.At })
	if request < 0 {
		wait.text, t.waiting = t.words("waiting"), len(t.steps)
		return
	}
	wait.text = t.waited(t.steps[request].at - t.entry.Fact.At)
	t.putBefore(func(s step) bool { return s.unawaited }).unawaited = false
}

func (t *tracer) waited(ms int64) func() string {
	return t.words("waited", i18n.S("time", t.env.Seconds(int(ms))))
}

// counted notes what a page that keeps its own count did with a run of notifications.
func (t *tracer) counted(c *protocol.Counted) {
	key := "counted"
	if c.Skipped {
		key += ".skipped"
	}
	t.note(browser, plain, key, i18n.N("n", t.entry.Count), i18n.N("seq", c.Seq))
}
