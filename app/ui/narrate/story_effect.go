package narrate

import (
	"bytes"
	"slices"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// effect says what an action changed, when nothing more telling has followed. since is the log after the action.
//
// An action's own string, story.do.VERB, tells only what is true whenever the lab accepts the action.
// So a new action needs no code here, unless there is more to say about what it did to a stream.
func (n Narrator) effect(a *protocol.Action, since []audit.Entry) string {
	switch {
	case a.Do == protocol.Reply:
		return n.replyStory(a, since)
	case a.Reader == "":
		return join(n.labChange(a), n.restart(since))
	}
	r := n.State.Reader(a.Reader)
	return join(n.readerChange(r, a, since), n.outcome(r))
}

func (n Narrator) labChange(a *protocol.Action) string {
	switch {
	case a.Do != protocol.Set:
		return n.action("story.do", a)
	case len(a.Settings) == 1 && a.Settings[0].Name == "window":
		return n.T("story.do.window", i18n.N("n", n.State.Settings.Window))
	}
	return n.T("story.do.set")
}

// restart says what a restart of the broker did, if there was one. A change of settings can cause one too.
func (n Narrator) restart(since []audit.Entry) string {
	at := slices.IndexFunc(since, func(e audit.Entry) bool {
		return e.Fact != nil && e.Fact.Kind == protocol.KindRestarted
	})
	if at < 0 {
		return ""
	}
	streams, journal := "", n.T("story.restarted.emptied")
	if anyFact(since, func(f *protocol.Fact) bool { return f.Reason == protocol.ReasonRestart }) {
		streams = n.T("story.restarted.streams")
	}
	if keptJournal(&since[at]) {
		journal = n.T("story.restarted.kept")
	}
	return join(streams, journal)
}

func (n Narrator) readerChange(r *audit.Reader, a *protocol.Action, since []audit.Entry) string {
	switch a.Do {
	case protocol.Drop:
		if ended := n.endedStreams(r, protocol.ReasonDrop, since); ended != "" {
			return join(ended, n.connectivity(r))
		}
		return join(n.About(r.Reader, "story.ended.none"), n.connectivity(r))
	case protocol.Offline:
		return join(n.action("story.do", a), n.endedStreams(r, protocol.ReasonOffline, since), n.connectivity(r))
	case protocol.Refuse:
		return join(n.endedStreams(r, protocol.ReasonRefuse, since), n.refusal(r, a), n.connectivity(r))
	case protocol.Blackhole:
		return join(n.blackhole(r), n.connectivity(r))
	case protocol.Inject:
		return n.injection(r, a, since)
	case protocol.Tabs:
		return n.tabs(r, a)
	case protocol.Logout:
		if n.State.Connectivity(r) == audit.Streaming {
			return join(n.action("story.do", a), n.About(r.Reader, "story.outlives-session"))
		}
	default:
	}
	return join(n.action("story.do", a), n.connectivity(r))
}

// endedStreams tells of the reader's streams that ended for that reason. It is empty if none did.
func (n Narrator) endedStreams(r *audit.Reader, why protocol.Reason, since []audit.Entry) string {
	own, others := "", 0
	for _, e := range since {
		switch f := e.Fact; {
		case f == nil || f.Kind != protocol.KindEnded || f.Reason != why || f.Reader != r.Reader:
		case n.origin(f) == protocol.FromPage:
			own = n.About(r.Reader, "story.ended.own")
		default:
			others++
		}
	}
	if others == 0 {
		return own
	}
	return join(own, n.About(r.Reader, "story.ended.others", i18n.N("n", others)))
}

// refusal says whether the link's one refusal is still to come. Any of the reader's clients can use it up.
func (n Narrator) refusal(r *audit.Reader, a *protocol.Action) string {
	if r.Link.RefuseStatus == 0 {
		return n.About(r.Reader, "story.refusal.spent", i18n.N("status", a.Status))
	}
	return n.action("story.do", a)
}

func (n Narrator) blackhole(r *audit.Reader) string {
	own, others := n.About(r.Reader, "story.blackhole.none"), 0
	for _, sub := range n.State.Subscribers {
		switch {
		case sub.Reader != r.Reader || !sub.Blackholed || sub.Leaked:
		case sub.Stream == r.Stream && n.State.Connectivity(r) == audit.Streaming:
			own = n.About(r.Reader, "story.blackhole.own")
		default:
			others++
		}
	}
	if others == 0 {
		return own
	}
	return join(own, n.About(r.Reader, "story.blackhole.others", i18n.N("n", others)))
}

func (n Narrator) tabs(r *audit.Reader, a *protocol.Action) string {
	switch version := r.Page.Protocol; {
	case a.Count == 0:
		return n.action("story.do", a)
	case version == "" || strings.HasPrefix(version, "http/1"):
		return join(n.action("story.do", a), n.T("story.tabs.pooled"))
	case r.Page.TabsOpen == a.Count:
		return n.About(r.Reader, "story.tabs.multiplexed", i18n.N("n", a.Count))
	}
	return n.action("story.do", a)
}

// injection follows injected bytes as far as they have got towards the reader's page.
func (n Narrator) injection(r *audit.Reader, a *protocol.Action, since []audit.Entry) string {
	at := slices.IndexFunc(since, func(e audit.Entry) bool {
		f := e.Fact
		return f != nil && f.Reader == r.Reader && f.Wrote != nil && f.Wrote.Injected &&
			n.origin(f) == protocol.FromPage
	})
	sub := n.State.Subscriber(r.Stream)
	streaming := sub != nil && n.State.Connectivity(r) == audit.Streaming
	var key string
	switch {
	case at < 0 && streaming && !sub.Finishing:
		key = "queued"
	case at < 0:
		key = "elsewhere"
	case dispatchedInjected(r, a, since[at:]):
		key = "dispatched"
	case n.State.EventIsDue(since[at].Fact):
		key = "due"
	case since[at].Fact.Wrote.Fate == protocol.Swallowed:
		key = "swallowed"
	case since[at].Fact.Wrote.Fate.Held() && streaming && sub.ProxyBytes > 0:
		key = string(since[at].Fact.Wrote.Fate)
	default:
		key = "no-event"
	}
	return n.About(r.Reader, "story.inject."+key)
}

// dispatchedInjected says whether the page got an event that the broker's own frames do not account for.
func dispatchedInjected(r *audit.Reader, a *protocol.Action, entries []audit.Entry) bool {
	injected := string(bytes.Join(a.Chunks(), nil))
	return anyFact(entries, func(f *protocol.Fact) bool {
		if f.Reader != r.Reader || f.Event == nil {
			return false
		}
		data := f.Event.Data
		likeTheBrokers := data == "{}" || strings.HasPrefix(data, notificationStart)
		return !likeTheBrokers || strings.Contains(injected, data) && strings.Contains(injected, f.Event.Type)
	})
}
