package narrate

import (
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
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
	key, args := prefix+"."+string(a.Do)+a.Variant(), Values(n.Env, a)
	if a.Reader == "" {
		return n.T(key, args...)
	}
	return n.About(a.Reader, key, args...)
}

// Values are what the strings about an action may show.
func Values(env *kit.Env, a *protocol.Action) []i18n.Arg {
	count := a.Count
	if a.Do == protocol.Reply {
		count = a.Replies()
	}
	return []i18n.Arg{
		room(a.Room), i18n.N("n", count), i18n.S("name", a.Name), i18n.N("status", a.Status),
		i18n.N("after", a.AfterTokens),
		i18n.N("rate", a.BytesPerSecond), i18n.S("size", env.Bytes(a.BufferBytes)),
		i18n.S("time", env.Seconds(a.IdleTimeoutMs+a.Ms+a.PauseMs)),
	}
}

func patchText(p protocol.Patch) string {
	changes := make([]string, len(p))
	for i, c := range p {
		changes[i] = c.Name + ": " + c.Value
	}
	return strings.Join(changes, ", ")
}
