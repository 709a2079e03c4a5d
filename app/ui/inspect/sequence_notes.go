package inspect

import (
	"strconv"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

func (t *tracer) decision(d *protocol.Decision) {
	key, tone := "decided."+string(d.Outcome), plain
	if d.Outcome.Resync() {
		tone = warn
	} else if d.Outcome == protocol.ReplayAfter && len(d.Replayed) == 0 {
		key = "decided.current"
	}
	t.note(server, tone, key, idList(d.Replayed), i18n.N("first", d.First), i18n.N("seq", d.Seq))
}

// fault notes the actions that no cut or answer shows by itself.
func (t *tracer) fault(a *protocol.Action) {
	switch {
	case a.Do == protocol.Throttle && a.BytesPerSecond > 0:
		t.note(link, warn, "throttle", i18n.S("size", t.env.Bytes(a.BytesPerSecond)))
	case a.Do == protocol.Throttle:
		t.note(link, plain, "unthrottle")
	case a.Do == protocol.Online:
		t.note(link, plain, "online")
	case a.Do == protocol.Offline, a.Do == protocol.Blackhole:
		t.note(link, bad, string(a.Do))
	case a.Do == protocol.Proxy && a.BufferBytes+a.IdleTimeoutMs > 0:
		t.note(link, warn, "proxy")
	case a.Do == protocol.Reload:
		t.note(browser, plain, "reload")
	case a.Do == protocol.Logout, a.Do == protocol.Login:
		t.note(server, plain, string(a.Do))
	case a.Do == protocol.Access:
		t.note(server, plain, "access."+strconv.FormatBool(a.Allow), i18n.S("room", a.Room))
	}
}
