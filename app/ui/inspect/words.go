package inspect

import (
	"slices"
	"strconv"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// client names who opened a stream.
func client(env *kit.Env, r protocol.Reader, origin protocol.Origin) string {
	return env.About(r, "client."+string(origin))
}

// ending says why a stream ended. Of the link's doing, a blind view knows only that it did.
func ending(env *kit.Env, why protocol.Reason, blind bool) string {
	if blind && endedByLink(why) {
		return env.T("ending.unknown")
	}
	return env.T("ending." + string(why))
}

func endedByLink(why protocol.Reason) bool {
	return slices.Contains([]protocol.Reason{
		protocol.ReasonDrop, protocol.ReasonOffline, protocol.ReasonOnline, protocol.ReasonRefuse,
		protocol.ReasonIdle, protocol.ReasonHoldOver, protocol.ReasonCut, protocol.ReasonBroken,
	}, why)
}

// idList words ids, in a few characters however many they are.
func idList(spans []protocol.Span) i18n.Arg {
	const most = 3
	text := ""
	for i, span := range spans {
		switch {
		case i == most:
			return i18n.S("ids", text+" … "+strconv.FormatUint(spans[len(spans)-1].To, 10))
		case i > 0:
			text += ", "
		}
		if text += strconv.FormatUint(span.From, 10); span.To > span.From {
			text += "–" + strconv.FormatUint(span.To, 10)
		}
	}
	return i18n.S("ids", text)
}
