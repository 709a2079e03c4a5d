package check

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sselab/app/i18n"
)

// comparison is what became, at one reader, of each event that the witness got.
type comparison struct {
	identity  identity
	cursor    string
	sent      []event
	fates     []Fate // one for each of sent
	witness   view
	got       view
	admission string // how the server told the reader of a gap, in words; empty if it did not
}

func (s *session) compare(id identity, d departure, sent []event, got view) *comparison {
	c := &comparison{identity: id, cursor: d.cursor, sent: sent, witness: s.witness.view(), got: got}
	timesSent, arrivals := map[string]int{}, map[string][]int{}
	for _, e := range c.witness.events {
		timesSent[id.key(e)]++
	}
	for at, e := range got.events {
		arrivals[id.key(e)] = append(arrivals[id.key(e)], at)
	}

	latest := -1
	for i, e := range sent {
		key := id.key(e)
		// An event under another name, such as a snapshot, delivers our text but does not repeat it. Nothing can be
		// said about repeats and order if the witness itself got the event twice.
		exact := slices.DeleteFunc(slices.Clone(arrivals[key]), func(at int) bool {
			return got.events[at].name != e.name || timesSent[key] > 1
		})
		fate := Delivered
		switch {
		case i < d.covered && len(exact) > 0, i >= d.received && len(exact) > 1:
			fate = Repeated
		case i < d.received:
			fate = Earlier
		case len(arrivals[key]) == 0:
			fate = Lost
		case len(exact) == 1 && exact[0] < latest:
			fate = Reordered
		case len(exact) == 1:
			latest = exact[0]
		}
		c.fates = append(c.fates, fate)
	}
	return c
}

func (c *comparison) count(fate Fate) (n int) {
	for _, f := range c.fates {
		if f == fate {
			n++
		}
	}
	return n
}

// spans joins neighbours that met the same fate.
func (s *session) spans(c *comparison) (spans []Span) {
	for start := 0; start < len(c.sent); {
		end := start + 1
		for end < len(c.sent) && c.fates[end] == c.fates[start] {
			end++
		}
		label := s.label(c.sent, start)
		if last := s.label(c.sent, end-1); end-start > 1 && strings.ContainsAny(label+last, "-:") {
			label += " … " + last
		} else if end-start > 1 {
			label += "–" + last
		}
		spans = append(spans, Span{Label: label, Count: end - start, Fate: c.fates[start]})
		start = end
	}
	return spans
}

// label names an event by its id at the witness, or else by its place.
func (s *session) label(events []event, at int) string {
	if !events[at].hasID {
		return "#" + strconv.Itoa(at+1)
	}
	return s.shortID(events[at].id)
}

func (s *session) shortID(id string) string { return s.quote(clip(s.secrets.hide(id), 40)) }

// failWith reports the events that met a fate. The message may use {ids}, {n} and {cursor}.
func (s *session) failWith(key string, c *comparison, fate Fate, args ...i18n.Arg) Result {
	const mostNamed, mostDrawn = 3, 40
	spans := s.spans(c)
	var labels []string
	for _, span := range spans {
		if span.Fate == fate {
			labels = append(labels, span.Label)
		}
	}
	if len(labels) > mostNamed {
		labels = append(labels[:mostNamed], "…")
	}
	ids := "ids.many"
	if c.count(fate) == 1 {
		ids = "ids.one"
	}
	result := s.fail(key, append(args, text("ids", s.say(ids, text("list", strings.Join(labels, ", ")))),
		number("n", c.count(fate)), text("cursor", s.shortID(c.cursor)), text("resync", s.quote(s.Resync)))...)
	if name, found := c.strangeEvent(); found && fate == Lost {
		result.Cause += " " + s.say("admitted.perhaps", text("name", s.quote(name)))
	}
	if fate == Repeated {
		result.Lesson = "duplicates"
	}
	result.Strip = spans[:min(len(spans), mostDrawn)]

	at := slices.Index(c.fates, fate)
	return result.withBytes(s.frameExcerpt("bytes.witness", c.witness, c.sent[at]), s.readerExcerpt(c, at))
}

// strangeEvent returns the name of an event that only the reader under test got. It may be the server's way to admit
// a gap.
func (c *comparison) strangeEvent() (name string, found bool) {
	known := map[string]bool{}
	for _, e := range c.witness.events {
		known[e.name] = true
	}
	for _, e := range c.got.events {
		if !known[e.name] && !e.routine {
			return e.name, true
		}
	}
	return "", false
}

// readerExcerpt shows what the reader under test got around the place of the witness's event with that index.
func (s *session) readerExcerpt(c *comparison, at int) Excerpt {
	title := s.say("bytes.reader")
	if c.cursor != "" {
		title = s.say("bytes.returned", text("cursor", s.shortID(c.cursor)))
	}
	start := 0
	if at > 0 && c.fates[at-1] == Delivered {
		if before := c.identity.index(c.got.events, c.sent[at-1]); before >= 0 {
			start = c.got.events[before].start
		}
	}
	return s.excerpt(title, c.got, start)
}
