package embed

import (
	"html"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/sselab/app/widget"
)

func parse(query string, forLesson bool) (Options, *Mistake) {
	values, _ := url.ParseQuery(query)
	return ParseOptions(values, forLesson)
}

func TestOptionsAreReadAsPeopleWriteThem(t *testing.T) {
	for query, want := range map[string]Options{
		"utm_source=lms&id=7&theme=": {Show: DefaultShow()},
		"theme=Dark&controls=Restart,+reply,,restart&panels=&settings=ONRESYNC&settings=ids": {
			Theme: "dark", Show: widget.Show{Controls: []widget.Control{"restart", "reply"},
				Settings: []string{"onResync", "ids"}},
		},
	} {
		if got, mistake := parse(query, false); mistake != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v and %+v, want %+v", query, got, mistake, want)
		}
	}
}

func TestAMistakeNamesItsOptionAndWhatWouldBeRight(t *testing.T) {
	for query, right := range map[string]string{"theme=blue": "dark", "controls=replay": "reply", "panels=logs": "log",
		"settings=id": "ids"} {
		if _, m := parse(query, false); m == nil || m.Option+"="+m.Value != query ||
			!slices.Contains(m.Allowed, right) {
			t.Errorf("%s: got %+v", query, m)
		}
	}
	if _, m := parse("panels=log", true); m == nil || m.Option != "panels" || m.Allowed != nil {
		t.Errorf("a lesson took panels: %+v", m)
	}
}

// Course pages hold these names, so none may ever go.
func TestReleasedNamesStay(t *testing.T) {
	_, mistake := parse("controls=reply,burst,restart,throttle,shrink,offline,reset,drop,blackhole,refuse,proxy,"+
		"delay,inject,access,logout,reload,say,tabs,preset"+
		"&panels=strip,story,alice,boris,audit,log,wire,sequence,subscribers,time", false)
	if mistake != nil {
		t.Errorf("%+v", mistake)
	}
}

func some[T comparable](t *rapid.T, all []T) []T {
	return append([]T(nil), rapid.SliceOfDistinct(rapid.SampledFrom(all), rapid.ID).Draw(t, "names")...)
}

func TestAnEmbedGetsTheOptionsThatItsSnippetWasMadeFrom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := Embed{Site: "https://example.edu/sse", Run: "1.e30.0", Options: Options{
			Theme: rapid.SampledFrom(append([]string{""}, Themes...)).Draw(t, "theme"),
			Class: rapid.SampledFrom([]string{"", "ACDEFH34", `a&b="#`}).Draw(t, "class"),
			Show: widget.Show{Controls: some(t, Controls()), Panels: some(t, widget.Panels),
				Settings: some(t, Settings())},
		}}
		address, _ := url.Parse(html.UnescapeString(strings.Split(e.Frame(), `"`)[1]))
		if got, mistake := ParseOptions(address.Query(), false); mistake != nil || !reflect.DeepEqual(got, e.Options) ||
			address.Fragment != "run="+e.Run {
			t.Fatalf("%s gave %+v and %+v", address, got, mistake)
		}
	})
}

func TestSnippets(t *testing.T) {
	e := Embed{Site: "https://example.edu/sse", Lesson: "restart", Title: `"Ids" <b>`, Lang: "ru", Height: 600,
		Options: Options{Theme: "dark", Class: "ACDEFH34"}}
	for got, want := range map[string]string{
		e.Frame(): `<iframe src="https://example.edu/sse/embed/lessons/restart?lang=ru&amp;theme=dark` +
			`&amp;class=ACDEFH34" ` +
			`title="&#34;Ids&#34; &lt;b&gt;"` +
			` width="100%" height="600" loading="lazy" style="border:0"></iframe>`,
		e.Element(): `<script async src="https://example.edu/sse/embed.js"></script>` + "\n" +
			`<sse-lab lesson="restart" lang="ru" theme="dark" class-code="ACDEFH34"></sse-lab>`,
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAnAddressThatLearnersCannotReachIsKnown(t *testing.T) {
	for site, want := range map[string]bool{
		"http://127.0.0.1:8080": true, "http://localhost:8080/sse": true, "http://[::1]:8080": true,
		"http://0.0.0.0:8080": true, "http://lab.localhost": true,
		"http://192.168.1.7:8080": false, "https://localhost.example.edu": false,
		"https://example.edu/localhost": false,
	} {
		if got := (Embed{Site: site}).Loopback(); got != want {
			t.Errorf("%s: %t", site, got)
		}
	}
}
