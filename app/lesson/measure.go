package lesson

import (
	"slices"
	"strconv"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// Measure is something about a lab that a condition can name. Lesson files rely on the names for ever.
type Measure struct {
	Name string
	// Count is set for what adds up over time. Any other measure says how things stand now.
	Count bool
	// Words are the values of a measure that is not a number.
	Words []string

	read func(*audit.State, *audit.Reader) int // for a word, its index
}

// LabMeasures are written bare, and so are the settings.
var LabMeasures = []Measure{
	labCount("published", func(s *audit.State) int { return s.Totals.Published }),
	labCount("restarts", func(s *audit.State) int { return s.Totals.Restarts }),
	labCount("elapsedMs", func(s *audit.State) int { return int(s.Now - s.Since) }),
	labCount("leakedSubscribers", (*audit.State).LeakedSubscribers),
	level("subscribers", func(s *audit.State, _ *audit.Reader) int { return len(s.Subscribers) }),
	flag("poolFull", func(s *audit.State, _ *audit.Reader) bool { return s.PoolFull() }),

	flag("storming", func(s *audit.State, _ *audit.Reader) bool { return s.Crowd.Storming }),
	level("crowdConnected", func(s *audit.State, _ *audit.Reader) int { return s.Crowd.Connected }),
	level("crowdOut", func(s *audit.State, _ *audit.Reader) int { return s.Crowd.Out() }),
	level("crowdRefused", func(s *audit.State, _ *audit.Reader) int { return s.Crowd.Total().Refused }),
	level("crowdPeak", func(s *audit.State, _ *audit.Reader) int { return s.Crowd.Peak() }),
}

// ReaderMeasures are written after "alice." or "boris.".
var ReaderMeasures = append([]Measure{
	word("verdict", func(_ *audit.State, r *audit.Reader) audit.Verdict { return r.Verdict },
		audit.InSync, audit.CatchingUp, audit.Told, audit.Stale, audit.Leaked),
	word("connection", func(_ *audit.State, r *audit.Reader) protocol.Connection { return r.Page.Connection },
		protocol.Connecting, protocol.Open, protocol.Closed),
	word("outcome", outcome, "none", protocol.StartAtHead, protocol.ReplayAfter, protocol.TooOld, protocol.Ahead,
		protocol.Malformed, protocol.OtherEpoch, protocol.RightsChanged),

	flag("away", func(s *audit.State, r *audit.Reader) bool { return !pageStream(s, r).Live() }),
	flag("signedIn", func(_ *audit.State, r *audit.Reader) bool { return r.SignedIn }),
	flag("asksSignIn", func(_ *audit.State, r *audit.Reader) bool { return r.Page.AsksSignIn }),
	flag("notified", func(_ *audit.State, r *audit.Reader) bool { return r.Notified }),
	flag("loading", func(s *audit.State, r *audit.Reader) bool { return !r.Page.Listed || !pageStream(s, r).Live() }),
	flag("midFrame", func(s *audit.State, r *audit.Reader) bool { return pageStream(s, r).MidFrame() }),
	flag("cursorOvertaken", cursorOvertaken),
	flag("blackholed", func(s *audit.State, r *audit.Reader) bool { return subscriber(s, r).Blackholed }),
	flag("finishing", func(s *audit.State, r *audit.Reader) bool { return subscriber(s, r).Finishing }),
	flag("proxied", func(_ *audit.State, r *audit.Reader) bool {
		return r.Link.ProxyBufferBytes+r.Link.IdleTimeoutMs > 0
	}),
	flag("gzipped", func(s *audit.State, r *audit.Reader) bool { return pageStream(s, r).Gzipped() }),

	level("waiting", waiting),
	level("excess", excess),
	level("curlPrinted", curlPrinted),
	level("cursorLag", (*audit.State).CursorLag),
	level("idGap", idGap),
	level("downtimeMs", downtime),
	level("buffered", func(s *audit.State, r *audit.Reader) int { return subscriber(s, r).Buffered }),
	level("proxyHolds", func(s *audit.State, r *audit.Reader) int { return subscriber(s, r).ProxyBytes }),
	level("reading", func(_ *audit.State, r *audit.Reader) int { return r.Page.Reads }),
	level("rooms", func(_ *audit.State, r *audit.Reader) int { return len(r.Rooms) }),
	level("tabs", func(_ *audit.State, r *audit.Reader) int { return r.Page.TabsOpen }),

	count("received", func(c *audit.Counts) int { return c.Received }),
	count("replayed", func(c *audit.Counts) int { return c.Replayed }),
	count("missed", func(c *audit.Counts) int { return c.Missed }),
	count("covered", func(c *audit.Counts) int { return c.Covered }),
	count("repeated", func(c *audit.Counts) int { return c.Repeated }),
	count("skipped", func(c *audit.Counts) int { return c.Skipped }),
	count("hidden", func(c *audit.Counts) int { return c.Hidden }),
	count("leakedLive", func(c *audit.Counts) int { return c.LeakedLive }),
	count("leakedReplay", func(c *audit.Counts) int { return c.LeakedReplay }),

	count("opens", func(c *audit.Counts) int { return c.Opens }),
	count("ends", func(c *audit.Counts) int { return c.Ends }),
	count("gaveUp", func(c *audit.Counts) int { return c.GaveUp }),
	count("reopens", func(c *audit.Counts) int { return c.Reopens }),
	count("watchdogs", func(c *audit.Counts) int { return c.Watchdogs }),
	count("reloads", func(c *audit.Counts) int { return c.Reloads }),
	count("overflows", func(c *audit.Counts) int { return c.Overflows }),
	count("idleCuts", func(c *audit.Counts) int { return c.IdleCuts }),
	count("tooOld", func(c *audit.Counts) int { return c.TooOld }),
	count("ahead", func(c *audit.Counts) int { return c.Ahead }),
	count("malformed", func(c *audit.Counts) int { return c.Malformed }),

	count("events", func(c *audit.Counts) int { return c.Events }),
	count("resyncs", func(c *audit.Counts) int { return c.Resyncs }),
	count("keepalives", func(c *audit.Counts) int { return c.Keepalives }),
	count("unheard", func(c *audit.Counts) int { return c.Unheard }),
	count("muteWrites", func(c *audit.Counts) int { return c.MuteWrites }),

	count("rereads", func(c *audit.Counts) int { return c.Rereads }),
	count("wentBack", func(c *audit.Counts) int { return c.WentBack }),
	count("discarded", func(c *audit.Counts) int { return c.Discarded }),
	count("resent", func(c *audit.Counts) int { return c.Resent }),
	count("stored", func(c *audit.Counts) int { return c.Stored }),
	count("deduplicated", func(c *audit.Counts) int { return c.Deduplicated }),
}, draftMeasures...)

func labCount(name string, read func(*audit.State) int) Measure {
	return Measure{Name: name, Count: true, read: func(s *audit.State, _ *audit.Reader) int { return read(s) }}
}

func count(name string, read func(*audit.Counts) int) Measure {
	return Measure{Name: name, Count: true, read: func(_ *audit.State, r *audit.Reader) int { return read(&r.Counts) }}
}

func level(name string, read func(*audit.State, *audit.Reader) int) Measure {
	return Measure{Name: name, read: read}
}

func flag(name string, read func(*audit.State, *audit.Reader) bool) Measure {
	asWord := func(s *audit.State, r *audit.Reader) string { return strconv.FormatBool(read(s, r)) }
	return word(name, asWord, "false", "true")
}

func word[T ~string](name string, read func(*audit.State, *audit.Reader) T, values ...T) Measure {
	m := Measure{Name: name, read: func(s *audit.State, r *audit.Reader) int {
		return slices.Index(values, read(s, r))
	}}
	for _, v := range values {
		m.Words = append(m.Words, string(v))
	}
	return m
}

func settingMeasure(d protocol.Setting) Measure {
	if d.Choices != nil {
		return word(d.Name, func(s *audit.State, _ *audit.Reader) string { return d.Get(s.Settings) }, d.Choices...)
	}
	return level(d.Name, func(s *audit.State, _ *audit.Reader) int {
		n, _ := strconv.Atoi(d.Get(s.Settings))
		return n
	})
}
