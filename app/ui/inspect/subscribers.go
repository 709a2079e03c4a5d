package inspect

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// maxSubscriberRows holds every stream that a lab may have open. Leaked ones beyond it show in the totals.
const maxSubscriberRows = 24

// Subscribers shows what the broker holds for each stream.
type Subscribers struct {
	app.Compo
	kit.View
	// Blind leaves out what the link does, which a broker cannot know.
	Blind bool
}

// holdings is the sum over subscribers.
type holdings struct{ leaked, timers, frames, bytes, largest int }

func sum(subscribers []protocol.Subscriber) (h holdings) {
	for _, sub := range subscribers {
		if sub.Leaked {
			h.leaked++
		}
		if sub.Timer {
			h.timers++
		}
		h.frames, h.bytes, h.largest = h.frames+sub.Frames, h.bytes+sub.Bytes, max(h.largest, sub.Bytes)
	}
	return h
}

// Render implements app.Composer.
func (s *Subscribers) Render() app.UI {
	view := s.Lab.View()
	held, all := sum(view.Subscribers), len(view.Subscribers)+view.Crowd.Connected
	return app.Div().Class("instrument subscribers").Body(app.Div().Body(
		app.Dl().Class("totals").Body(
			s.total("subscribers", all, strconv.Itoa(all), false),
			s.total("leaked", held.leaked, strconv.Itoa(held.leaked), held.leaked > 0),
			s.total("timers", held.timers, strconv.Itoa(held.timers), held.timers > len(view.Subscribers)-held.leaked),
			s.total("bytes", held.bytes, s.Bytes(held.bytes), held.largest > view.Settings.BufferBytes),
		),
		app.Div().Class("scroll").TabIndex(0).Role("group").Aria("label", s.T("subs.table")).Body(s.table(held)...),
	))
}

func (s *Subscribers) total(name string, n int, text string, alarming bool) app.UI {
	tile := app.Div().DataSet("total", name).DataSet("n", n).
		Body(app.Dt().Body(s.Defined(s.T("subs.total."+name))...), app.Dd().Text(text))
	if alarming {
		tile.Class("alarming")
	}
	return tile
}

func (s *Subscribers) table(held holdings) []app.UI {
	view := s.Lab.View()
	if len(view.Subscribers) == 0 {
		return []app.UI{app.P().Class("note").Body(s.Defined(s.T("subs.none"))...)}
	}
	rows := slices.Clone(view.Subscribers)
	slices.SortStableFunc(rows, func(a, b protocol.Subscriber) int {
		switch {
		case a.Leaked == b.Leaked:
			return cmp.Or(cmp.Compare(a.Reader, b.Reader), cmp.Compare(a.Stream, b.Stream))
		case a.Leaked:
			return 1
		}
		return -1
	})
	shown := min(len(rows), maxSubscriberRows)
	heading := func(text string) app.UI { return app.Th().Scope("col").Body(s.Defined(text)...) }
	return []app.UI{
		app.Table().Body(
			app.THead().Body(app.Tr().Body(
				heading(s.T("subs.client")), heading(s.T("subs.state")),
				heading(s.T("subs.queue", i18n.S("buffer", s.Bytes(view.Settings.BufferBytes)))),
				heading(s.T("subs.timer")),
			)),
			app.TBody().Body(kit.Each(rows[:shown], func(sub protocol.Subscriber) app.UI {
				return s.row(sub, held.largest)
			})...),
		),
		kit.When(shown < len(rows), func() app.UI {
			return app.P().Class("note").Text(s.T("subs.more", i18n.N("n", len(rows)-shown)))
		}),
	}
}

func (s *Subscribers) row(sub protocol.Subscriber, largest int) app.UI {
	if s.Blind {
		sub.Blackholed, sub.ProxyBytes = false, 0
	}
	settings := s.Lab.View().Settings
	name := "#" + strconv.Itoa(sub.Stream) + " " + client(s.Env, sub.Reader, sub.Origin)
	if settings.Nodes > 1 {
		name += " · " + s.T("subs.node", i18n.N("n", sub.Node))
	}
	queue := s.T("subs.empty")
	if sub.Frames > 0 {
		queue = s.T("subs.frames", i18n.S("size", s.Bytes(sub.Bytes)), i18n.N("n", sub.Frames))
	}
	if sub.ProxyBytes > 0 && sub.InGzip {
		queue += " · " + s.T("subs.gzip", i18n.S("size", s.Bytes(sub.ProxyBytes)))
	} else if sub.ProxyBytes > 0 {
		queue += " · " + s.T("subs.proxy", i18n.S("size", s.Bytes(sub.ProxyBytes)))
	}
	timer := s.T("subs.timer.off")
	if sub.Timer {
		timer = s.T("subs.timer.on", i18n.N("n", sub.Ticks))
	}
	state, tone := stateOf(sub, settings.BufferBytes)
	row := app.Tr().DataSet("origin", string(sub.Origin)).DataSet("of", string(sub.Reader))
	return row.DataSet("state", state).Body(
		app.Th().Scope("row").Body(s.Defined(name)...),
		app.Td().Class(tone).Body(s.Defined(s.T("subs.state."+state))...),
		app.Td().Body(gauge(sub.Bytes, settings.BufferBytes, largest), app.Span().Body(s.Defined(queue)...)),
		app.Td().Text(timer),
	)
}

func stateOf(sub protocol.Subscriber, buffer int) (state, tone string) {
	switch {
	case sub.Leaked:
		return "leaked", "bad"
	case sub.Blackholed:
		return "blackholed", "bad"
	case sub.Finishing:
		return "finishing", "warn"
	case sub.Buffered > buffer:
		return "over", "bad"
	case sub.Frames > 0:
		return "behind", "warn"
	}
	return "open", "good"
}

// gauge draws a queue with a mark at the buffer's size. All gauges have one scale, which grows with the largest queue.
func gauge(bytes, buffer, largest int) app.UI {
	percent := func(n int) string { return strconv.Itoa(n*98/max(buffer, largest, 1)) + "%" }
	bar := svg("rect").Attr("height", "100%").Attr("width", percent(bytes))
	if bytes > buffer {
		bar.Class("over")
	}
	return svg("svg").Class("gauge").Aria("hidden", "true").Body(
		bar, svg("rect").Class("limit").Attr("height", "100%").Attr("width", 2).Attr("x", percent(buffer)))
}
