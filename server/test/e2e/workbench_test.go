package e2e

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/browsertest"
)

const (
	benchText = "#bench-text"
	benchSend = "[data-bench=send]"
)

func openWorkbench(t *testing.T, b browsertest.Browser) (*browsertest.Tab, *browsertest.Site) {
	t.Helper()
	o := browsertest.Options{}
	o.Site.API.BasePath = "/under/here"
	site, p := browsertest.Serve(t, o), b.NewTab(t)
	p.Open(site.URL + "/workbench")
	p.Wait("html[data-frontend=running]")
	return p, site
}

// benchHolds is the condition that the text box holds a text.
func benchHolds(text string) string {
	return `document.querySelector("` + benchText + `").value === ` + browsertest.JS(text)
}

// sendDraft returns the cells of the events that the browser dispatched, and whether the page says that they follow
// the rules.
func sendDraft(p *browsertest.Tab) (cells string, agrees bool) {
	p.Wait("[data-trial=unsent]")
	p.Click(benchSend)
	p.Wait("[data-trial=agrees], [data-trial=differs]")
	return strings.Join(p.Texts("[data-events=dispatched] td"), "|"), p.Count("[data-trial=agrees]") == 1
}

func TestWorkbenchExamples(t *testing.T) {
	t.Parallel()
	want := map[string]string{
		"frames":      `notification|{"roomId":"ticket-17"}|1|message|two lines,\none event|1`,
		"one-newline": ``,
		"pretty-json": `message|{|empty`,
		"forged":      `chat|Boris says: hi|empty|logout|Boris typed this too|999`,
		"ids":         `message|has an id|7|message|keeps it|7|message|has none|empty`,
		"no-data":     `ping|empty|empty`,
		"typos":       `message|tight\n two spaces|empty`,
		"own-names":   `error|not a lost connection|empty|open|nor a new one|empty`,
		"split":       `message|привет|empty`,
		"crlf":        `message|one\ntwo|empty`,
		"bytes":       "message|caf\uFFFD|1|message|kept|1",
		"nul":         `message|first|1|message|second|1`,
	}
	// These are long, and their findings are tested with the workbench's code.
	answers := []string{"chat-chunks", "named-events", "late-error", "cut-answer", "raw-tokens"}
	browsertest.InBothIfWide(t, func(t *testing.T, b browsertest.Browser) {
		p, _ := openWorkbench(t, b)
		var names []string
		p.Eval(`[...document.querySelector("[data-bench=example]").options].map((o) => o.value)`, &names)
		if len(names) != len(want)+len(answers)+1 { // the last is the learner's own text
			t.Fatalf("the examples are %q", names)
		}
		for _, name := range names[:len(want)] {
			p.Select("[data-bench=example]", name)
			// Firefox 153 loses the line after an id with a NUL. The page must then say so.
			mayDiffer := name == "nul" && b.Name == browsertest.Firefox.Name
			got, agrees := sendDraft(p)
			if agrees != (got == want[name]) || !agrees && !mayDiffer {
				t.Errorf("%s dispatched %s, want %s; the page says that they agree: %t", name, got, want[name], agrees)
			}
			sound := slices.Contains([]string{"forged", "ids", "no-data", "own-names", "split", "crlf"}, name)
			if ticked := strings.Contains(p.Text(".workbench"), "✓"); ticked != sound {
				t.Errorf("%s has a tick: %t", name, ticked)
			}
		}
		for _, name := range answers {
			p.Select("[data-bench=example]", name)
			if got, agrees := sendDraft(p); !agrees || !strings.Contains(got, "refund") {
				t.Errorf("%s dispatched %s; the page says that the rules agree: %t", name, got, agrees)
			}
		}
	})
}

func TestWorkbenchWithTypedText(t *testing.T) {
	t.Parallel()
	p, site := openWorkbench(t, browsertest.Chromium)
	p.Type(benchText, "retry: 0\nevent: моё <b>\ndata: <img src=x>\n\ndata: late")
	p.Select("[data-bench=end]", "CRLF")
	p.Key("ArrowLeft")
	p.Click("[data-bench=cut]")
	p.WaitText("[data-bench=measure]", "60 bytes in 2 writes")
	p.WaitText(".bench-lines [data-rule=retry]", `retry: 0\r\n`)
	p.WaitText(".bench-lines [data-rule=unfinished][data-waiting=true]", "data: lat2e")
	p.WaitText(".bench-lines [data-rule=unfinished]", "came in more than one write")
	p.WaitText("[data-finding=unfinished]", "starts at line 5")
	// With retry: 0 a stream that the page failed to close would repeat at once.
	if got, agrees := sendDraft(p); !agrees || got != "моё <b>|<img src=x>|empty" {
		t.Errorf("it dispatched %s", got)
	}

	for text, message := range map[string]string{
		"":                        "no stream to send",
		strings.Repeat("я", 2049): "4098 bytes, and the limit is 4096",
		strings.Repeat("a✂", 257): "257 writes, and the limit is 256",
	} {
		p.Type(benchText, text)
		p.WaitText("[data-bench=measure]", message)
		p.Click(benchSend)
		if p.Count("[data-trial]") > 0 || !p.Is(benchHolds(text)) {
			t.Errorf("a text that gets %q was sent, or lost", message)
		}
	}

	p.Type(benchText, strings.Repeat("data\n\n", 120)+"data: last\n\n")
	p.Click(benchSend)
	p.WaitText("[data-trial=agrees]", "121 events")
	p.Click("[data-trial] [data-page=last]")
	p.WaitText("[data-events=dispatched]", "last")

	blocked := []string{site.URL + protocol.WorkbenchStream + "*"}
	p.DevTools("Network.setBlockedURLs", browsertest.Params{"urls": blocked}, nil)
	p.Click(benchSend)
	p.WaitText("[data-trial=failed]", "did not open")
}

func randomStream(random *rand.Rand) []byte {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	stream := []byte(pick("", "", "", "\uFEFF", "\uFEFF\uFEFF", "\xef\xbb"))
	for range 40 {
		line := pick("data", "data", "data", "data", "event", "id", "id", "retry", "",
			"Data", " data", "\uFEFFdata", "x") +
			pick(": ", ": ", ":", ":  ", "", " :")
		if strings.HasPrefix(line, "event") {
			line += pick("", "a", "b", "message", "open", "я")
		} else {
			line += pick("", "1", "20", "a:b", "\x00", "\t", "\u2028", "\u0085") +
				pick("", "", " ", "да", "😀", "\uFEFF", "\xff", "\xe2\x82", "\xed\xa0\x80")
		}
		stream = append(stream, line+pick("\n", "\n", "\r", "\r\n", "\n\n", "\r\r", "\n\r", "\r\n\r\n", "")...)
	}
	return stream
}

// hearStreams gives the events of each stream, hearing every name that it is told of.
const hearStreams = `((streams) => Promise.all(streams.map(({URL, Names}) => new Promise((done) => {
	const source = new EventSource(URL), events = [];
	for (const name of Names) source.addEventListener(name, (e) => "data" in e &&
		events.push({type: e.type, data: e.data, lastEventId: e.lastEventId}));
	source.onerror = (e) => "data" in e || (source.close(), done(events));
}))))`

func TestParserAgreesWithChromiumOnRandomStreams(t *testing.T) {
	t.Parallel()
	const count, splitOneIn = 400, 8 // the server pauses between writes
	p, site := openWorkbench(t, browsertest.Chromium)
	type stream struct {
		URL   string
		Names []string
		bytes []byte
		want  []eventstream.Event
	}
	// Go puts a U+FFFD for each broken byte, and a browser one for each broken character.
	squeeze := func(text string) string {
		return strings.ToValidUTF8(strings.ReplaceAll(text, "\uFFFD", "\xff"), "\uFFFD")
	}
	streams := make([]stream, count)
	for seed := range streams {
		random, s := rand.New(rand.NewPCG(uint64(seed), 3)), &streams[seed]
		s.bytes, s.Names = randomStream(random), []string{"message", "a", "b", "open", "я"}
		writes := [][]byte{s.bytes}
		if seed%splitOneIn == 0 {
			writes = slices.Collect(slices.Chunk(s.bytes, len(s.bytes)/3+random.IntN(20)))
		}
		s.URL = site.URL + protocol.WorkbenchStream + "?" + protocol.ParamWrites + "=" + protocol.EncodeWrites(writes)
		for _, e := range eventstream.Events(eventstream.Explain(s.bytes)) {
			s.want, s.Names = append(s.want, e), append(s.Names, squeeze(e.Type), e.Type)
		}
		slices.Sort(s.Names)
		s.Names = slices.Compact(s.Names)
	}
	var heard [][]eventstream.Event
	p.Eval(hearStreams+"("+browsertest.JS(streams)+")", &heard)
	events := 0
	for seed, s := range streams {
		events += len(s.want)
		if !slices.EqualFunc(heard[seed], s.want, func(a, b eventstream.Event) bool {
			return squeeze(a.Type) == squeeze(b.Type) && squeeze(a.Data) == squeeze(b.Data) &&
				squeeze(a.LastEventID) == squeeze(b.LastEventID)
		}) {
			t.Fatalf("seed %d: %q\nChromium: %q\nthe rules: %q", seed, s.bytes, heard[seed], s.want)
		}
	}
	if t.Logf("%d events in %d streams", events, count); events < count {
		t.Error("the streams are too poor to show anything")
	}
}
