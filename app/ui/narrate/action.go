package narrate

import (
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// Order words an action as the log does. It needs no state.
func (n Narrator) Order(a *protocol.Action) string {
	if a.Do == protocol.Set {
		return patchText(a.Settings)
	}
	return n.action("log.do", a)
}

// action words an action with the string PREFIX.VERB, or a variant of it.
func (n Narrator) action(prefix string, a *protocol.Action) string {
	count := a.Count
	if a.Do == protocol.Reply {
		count = a.Replies()
	}
	key, args := prefix+"."+string(a.Do)+variant(a), []i18n.Arg{
		room(a.Room), i18n.N("n", count), i18n.S("name", a.Name), i18n.N("status", a.Status),
		i18n.N("rate", a.BytesPerSecond), i18n.S("size", n.Bytes(a.BufferBytes)),
		i18n.S("time", n.Seconds(a.IdleTimeoutMs+a.Ms+a.PauseMs)),
	}
	if a.Reader == "" {
		return n.T(key, args...)
	}
	return n.About(a.Reader, key, args...)
}

func variant(a *protocol.Action) string {
	switch {
	case a.Do == protocol.Proxy && a.BufferBytes > 0 && a.IdleTimeoutMs > 0:
		return ".both"
	case a.Do == protocol.Proxy && a.IdleTimeoutMs > 0:
		return ".idle"
	case a.Do == protocol.Reload && a.PauseMs > 0:
		return ".pause"
	case a.Do == protocol.Throttle && a.BytesPerSecond == 0,
		a.Do == protocol.Proxy && a.BufferBytes == 0,
		a.Do == protocol.Delay && a.Ms == 0,
		a.Do == protocol.Tabs && a.Count == 0,
		a.Do == protocol.Access && !a.Allow:
		return ".off"
	}
	return ""
}

func patchText(p protocol.Patch) string {
	changes := make([]string, len(p))
	for i, c := range p {
		changes[i] = c.Name + ": " + c.Value
	}
	return strings.Join(changes, ", ")
}
