package inspect

import (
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

// fault notes an action that has the string seq.do.VERB, or a variant of it.
// The others need no note, because a cut or an answer shows them.
func (t *tracer) fault(a *protocol.Action) {
	key, variant := "do."+string(a.Do), a.Variant()
	if variant == protocol.VariantOff || t.env.Has("seq."+key+variant) {
		key += variant
	}
	if !t.env.Has("seq." + key) {
		return
	}
	at, tone := server, plain
	switch usage := a.Usage(); {
	case usage.On == protocol.OnPage:
		at = browser
	case usage.On == protocol.OnServer:
	case usage.Silences:
		at, tone = link, bad
	case variant == protocol.VariantOff || a.Do == protocol.Online:
		at = link
	default:
		at, tone = link, warn
	}
	t.note(at, tone, key, i18n.S("size", t.env.Bytes(a.BytesPerSecond)), i18n.S("room", a.Room))
}
