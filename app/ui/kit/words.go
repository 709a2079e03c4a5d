package kit

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

const maxQuoted = 90

// Name is a reader's name.
func (e *Env) Name(r protocol.Reader) string { return e.T("reader." + string(r)) }

// About is T for a string about a reader. It fills in the cases of the name: {who}, {whose}, {to} and {whom}.
func (e *Env) About(r protocol.Reader, key string, args ...i18n.Arg) string {
	name := "reader." + string(r)
	return e.T(key, append(args,
		i18n.S("who", e.T(name)), i18n.S("whose", e.T(name+".of")),
		i18n.S("to", e.T(name+".to")), i18n.S("whom", e.T(name+".whom")))...)
}

// RoomNumber is how a room is called on screen: "#17".
func RoomNumber(r protocol.Room) string { return "#" + strings.TrimPrefix(string(r), "ticket-") }

// Quote makes anyone's text fit on a line, and keeps it from ending a span of code.
func Quote(text string) string {
	if runes := []rune(text); len(runes) > maxQuoted {
		text = string(runes[:maxQuoted]) + "…"
	}
	return strings.NewReplacer("\n", `\n`, "\r", `\r`, "`", "ˋ").Replace(text)
}

// Bytes words a size.
func (e *Env) Bytes(n int) string {
	if n < 1024 {
		return e.T("unit.bytes", i18n.N("n", n))
	}
	return e.T("unit.kib", i18n.S("n", e.decimal(float64(n)/1024)))
}

// Seconds words a time given in milliseconds.
func (e *Env) Seconds(ms int) string {
	return e.T("unit.seconds", i18n.S("n", e.decimal(float64(ms)/1000)))
}

func (e *Env) decimal(n float64) string {
	return strings.Replace(strings.TrimSuffix(strconv.FormatFloat(n, 'f', 1, 64), ".0"), ".", e.T("unit.point"), 1)
}

// Clock is a moment as seconds since the lab was last reset.
func Clock(s *audit.State, at int64) string {
	return strconv.FormatFloat(float64(max(at-s.Since, 0))/1000, 'f', 2, 64)
}

// Prose sets the parts of a catalogue string that stand between backticks as code.
func Prose(text string) []app.UI {
	var out []app.UI
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			out = append(out, app.Code().Text(part))
		} else {
			out = append(out, app.Text(part))
		}
	}
	return out
}

var verdictLooks = map[audit.Verdict]struct{ sign, tone string }{
	audit.InSync:     {"✓", "good"},
	audit.CatchingUp: {"…", "busy"},
	audit.Told:       {"↻", "warn"},
	audit.Stale:      {"✕", "bad"},
	audit.Leaked:     {"!", "bad"},
}

// VerdictTone is the class that colours a verdict.
func VerdictTone(v audit.Verdict) string { return verdictLooks[v].tone }

// Verdict is a verdict's badge, which opens the term of the same id.
func (e *Env) Verdict(v audit.Verdict) app.UI {
	look := verdictLooks[v]
	return app.Span().Class("badge", look.tone).Body(
		Sign(look.sign+" "), termButton(e.Glossary.Term(string(v)), app.Text(e.T("verdict."+string(v)))))
}

// Sign is a symbol that only repeats the words beside it.
func Sign(symbol string) app.UI { return app.Span().Aria("hidden", "true").Text(symbol) }
