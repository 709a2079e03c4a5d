package glossary_test

import (
	"regexp"
	"testing"

	"example.com/sselab/app/glossary"
)

var sample = glossary.New([]glossary.Term{
	{ID: "event", Forms: []string{"event", "events"}},
	{ID: "log", Forms: []string{"event log"}},
	{ID: "replay", Forms: []string{"повторн* выдач*"}, Later: true},
	{ID: "cursor", Forms: []string{"курсор*", "Last-Event-ID"}},
})

func TestFirstUseOfEachTermIsMarked(t *testing.T) {
	button := regexp.MustCompile(`<button type="button" class="term" popovertarget="term-(\w+)">(.*?)</button>`)
	for _, c := range []struct{ markup, want string }{
		{"Events, and an event.", "[event:Events], and an event."},
		{"<p>The event log has an <em>event</em></p>", "<p>The [log:event log] has an <em>[event:event]</em></p>"},
		{"prevent eventual non-event /events", "prevent eventual non-event /events"},
		{"«Курсором» и повторной\u00a0выдачей", "«[cursor:Курсором]» и [replay:повторной\u00a0выдачей]"},
		{"курсорообразный, повторная", "курсорообразный, повторная"},
		{"<code>event: x</code> <code>Last-Event-ID</code>",
			"<code>event: x</code> [cursor:<code>Last-Event-ID</code>]"},
		{`<pre><code>event</code></pre><a href="/event">event</a><img alt="event">`,
			`<pre><code>event</code></pre><a href="/event">event</a><img alt="event">`},
		{"an <unclosed event", "an <unclosed event"},
	} {
		if got := button.ReplaceAllString(sample.Block().MarkHTML(c.markup), "[$1:$2]"); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestOnlyALaterTermIsNotReached(t *testing.T) {
	var none *glossary.Glossary
	if sample.Reached("replay") || !sample.Reached("event") || !sample.Reached("unknown") || !none.Reached("replay") {
		t.Error("want every term reached but the sample's replay")
	}
	if got := none.Block().MarkHTML("an event"); got != "an event" {
		t.Errorf("got %q with no glossary", got)
	}
}
