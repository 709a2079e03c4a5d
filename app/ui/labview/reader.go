package labview

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/session"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
)

// readerPage is what one reader's page shows, with the truth beside it.
type readerPage struct {
	app.Compo
	kit.View
	Reader       protocol.Reader
	Audit, Blind bool

	// settled is the last verdict other than catching-up.
	// A screen reader hears only its changes, and so nothing of a burst.
	settled audit.Verdict
}

func (p *readerPage) CompoID() string { return string(p.Reader) }

func (p *readerPage) Render() app.UI {
	s := p.Lab.View()
	r := s.Reader(p.Reader)
	connection, verdict := r.Page.Connection, r.Verdict
	if !s.Ready {
		connection, verdict = protocol.Connecting, audit.CatchingUp
	}
	if verdict != audit.CatchingUp && (p.settled != "" || verdict != audit.InSync) {
		p.settled = verdict
	}
	title := p.About(p.Reader, "page.title")
	card := app.Section().Class("card reader").Aria("label", title).
		DataSet("reader", p.Reader).DataSet("verdict", verdict).
		DataSet("connection", connection).DataSet("cursor", r.Page.Cursor).
		DataSet("received", r.Counts.Received).DataSet("replayed", r.Counts.Replayed).
		DataSet("missed", r.Counts.Missed).DataSet("resyncs", r.Counts.Resyncs)
	if p.Audit {
		card.Class("audited")
	}
	return card.Body(
		app.Div().Class("row reader-head").Body(
			app.H2().Text(title),
			app.Span().Class("connection").Text(p.connection(connection)),
			app.Span().Class("row").Body(kit.Each(p.faults(r, s.Subscriber(r.Stream)), func(text string) app.UI {
				return app.Span().Class("badge warn fault").Body(p.Defined(text)...)
			})...),
			kit.When(p.Audit && s.Ready, func() app.UI { return app.Span().Class("push").Body(p.Verdict(verdict)) }),
		),
		tickets(p.View, p.Reader, r, p.Audit),
		p.banner(r),
		&chat{View: p.View, Reader: p.Reader},
		p.footer(s, r),
		app.Div().Class("visually-hidden").Role("status").Text(p.announcement(title)),
	)
}

func (p *readerPage) announcement(title string) string {
	if !p.Audit || p.settled == "" {
		return ""
	}
	return title + ": " + p.T("verdict."+string(p.settled))
}

func (p *readerPage) connection(c protocol.Connection) string {
	if p.Lab.Status() == session.Suspended { // the picture is frozen, and the stream has been given up
		return p.T("connection.paused")
	}
	return p.T("connection." + string(c))
}

// banner is the page's own notice to its user.
func (p *readerPage) banner(r *audit.Reader) app.UI {
	name, verb := "resync", protocol.Reload
	if r.Page.AsksSignIn {
		name, verb = "sign-in", protocol.Login
	}
	press := func() { p.Do(protocol.Action{Do: verb, Reader: p.Reader}) }
	return kit.When(r.Page.Resync || r.Page.AsksSignIn, func() app.UI {
		return app.Div().Class("notice").DataSet("banner", name).Body(
			app.P().Body(p.Defined(p.T("page."+name))...),
			kit.Button(p.T("page."+name+".button"), name, press).Class("small"),
		)
	})
}

// footer has the counters that the course has reached.
func (p *readerPage) footer(s *audit.State, r *audit.Reader) app.UI {
	var facts []string
	if p.Reached("cursor") {
		facts = append(facts, cursorText(p.View, r))
	}
	if p.Audit && p.showsCount("missed", r.Counts.Missed) {
		facts = append(facts, p.T("page.missed", i18n.N("n", r.Counts.Missed)))
	}
	if p.showsCount("resync", r.Counts.Resyncs) {
		facts = append(facts, p.T("page.resyncs", i18n.N("n", r.Counts.Resyncs)))
	}
	return app.Div().Class("row note reader-foot").Hidden(facts == nil && !p.Reached("buffer")).Body(
		app.Span().Class("facts").Body(p.Defined(strings.Join(facts, " · "))...),
		kit.When(p.Reached("buffer"), func() app.UI { return p.serverBuffer(s, r) }),
	)
}

// showsCount keeps a counter back, in the lesson that introduces its term, until it has counted something.
// It would otherwise tell what is going to happen.
func (p *readerPage) showsCount(term string, count int) bool {
	return p.Reached(term) && (count > 0 || !p.Introduces(term))
}

// serverBuffer stands apart from the page's own counters, since it is the server's.
func (p *readerPage) serverBuffer(s *audit.State, r *audit.Reader) app.UI {
	buffered, size := 0, settingsIn(p.View, s).BufferBytes
	if sub := s.Subscriber(r.Stream); sub != nil && !sub.Leaked {
		buffered = sub.Buffered
	}
	return app.Span().Class("buffer push").Body(
		app.Progress().Max(size).Attr("value", min(buffered, size)).Aria("label", p.T("page.buffer.label")),
		app.Span().Body(
			p.Defined(p.T("page.buffer", i18n.S("used", p.Bytes(buffered)), i18n.S("size", p.Bytes(size))))...),
	)
}

// faults names what the lab is doing to this reader.
func (p *readerPage) faults(r *audit.Reader, sub *protocol.Subscriber) (names []string) {
	add := func(on bool, key string, args ...i18n.Arg) {
		if on && !p.Blind {
			names = append(names, p.T("fault."+key, args...))
		}
	}
	link := r.Link
	add(link.Offline, "offline")
	add(link.BytesPerSecond > 0, "throttle", i18n.N("rate", link.BytesPerSecond))
	add(sub != nil && sub.Blackholed && !sub.Leaked, "blackhole")
	add(link.RefuseStatus > 0, "refuse", i18n.N("status", link.RefuseStatus))
	add(link.ProxyBufferBytes > 0, "proxy", i18n.S("size", p.Bytes(link.ProxyBufferBytes)))
	add(link.IdleTimeoutMs > 0, "idle", i18n.S("time", p.Seconds(link.IdleTimeoutMs)))
	add(link.DelayMs > 0, "delay", i18n.S("time", p.Seconds(link.DelayMs)))
	for _, a := range link.Others {
		add(true, string(a.Do), narrate.Values(p.Env, &a)...)
	}
	add(r.Page.Tabs > 0, "tabs", i18n.N("open", r.Page.TabsOpen), i18n.N("n", r.Page.Tabs))
	add(r.Reader != "" && !r.SignedIn, "logout")
	return names
}
