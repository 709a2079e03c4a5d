package check_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/server/internal/check"
)

// lineByLine frames a text as a server does that splits it on line feeds.
func lineByLine(prefix string, edit func(string) string) func(id, text string) string {
	return func(id, text string) string {
		return id + prefix + strings.ReplaceAll(edit(text), "\n", "\n"+prefix) + "\n\n"
	}
}

var oneLineEnd = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace

var faults = []struct {
	name    string
	traits  traits
	id      string
	outcome check.Outcome
	words   string
	also    string // the other checks that fail or warn of the same fault
}{
	{"plain text", traits{contentType: "text/plain"}, "headers", check.Fail, "`text/plain`", ""},
	{"cacheable", traits{cacheControl: "max-age=60"}, "headers", check.Warn, "cache", ""},
	{"no first byte", traits{noFirstByte: true}, "headers", check.Warn, "no byte of its body", "first-cursor"},
	{"head with the first event", traits{lateHead: true}, "headers", check.Warn, "no byte of its body", "first-cursor"},
	{"compression", traits{compresses: true}, "buffering", check.Fail, "compressed (`gzip`)", ""},
	{
		"compression that holds the head",
		traits{compresses: true, holdsHead: true},
		"buffering",
		check.Fail,
		"not even",
		"",
	},
	{"no flush", traits{neverFlushes: true}, "buffering", check.Fail, "began to come", ""},
	{"one behind", traits{oneBehind: true}, "buffering", check.Fail, "within 3 s", ""},
	{"slow delivery", traits{deliveryDelay: 5 * time.Second}, "buffering", check.Fail, "within 3 s", ""},
	{"bare line", traits{greeting: "hello\n\n"}, "framing", check.Fail, "`hello`", ""},
	{"not UTF-8", traits{greeting: "event: hello\ndata: caf\xe9\n\n"}, "framing", check.Fail, `caf\x`, ""},
	{
		"no blank line",
		traits{noHeartbeat: true, frame: func(id, text string) string { return id + "data: " + text + "\n" }},
		"framing",
		check.Fail,
		"never dispatched",
		"heartbeat",
	},
	{"raw line break", traits{frame: func(id, text string) string { return id + "data: " + text + "\n\n" }},
		"payload", check.Fail, "A line break", ""},
	{"dropped blank line", traits{frame: lineByLine("data: ", strings.NewReplacer("\n\n", "\n").Replace)},
		"payload", check.Fail, "A blank line", ""},
	{"eaten space", traits{frame: lineByLine("data:", oneLineEnd)}, "payload", check.Fail, "Leading spaces", ""},
	{
		"carriage return",
		traits{frame: lineByLine("data: ", strings.Clone)},
		"payload",
		check.Fail,
		"carriage return",
		"",
	},
	{
		"mojibake",
		traits{
			frame: lineByLine("data: ", func(s string) string { return strings.ReplaceAll(oneLineEnd(s), "Ж", "?") }),
		},
		"payload",
		check.Fail,
		"outside ASCII",
		"",
	},
	{"no heartbeat", traits{noHeartbeat: true}, "heartbeat", check.Warn, "32 s", ""},
	{"no CORS", traits{noCORS: true}, "cors", check.Fail, "no `Access-Control-Allow-Origin`", ""},
	{"no preflight", traits{noPreflight: true}, "cors", check.Fail, "cannot resume with `fetch`", ""},
	{"no ids", traits{noIDs: true}, "resume", check.Fail, "no `id:`", ""},
	{
		"no replay",
		traits{noReplay: true},
		"resume",
		check.Fail,
		"reached the witness and not",
		"bad-cursor window restart",
	},
	{"inclusive replay", traits{replaysCursorToo: true}, "resume", check.Fail, "a second time", ""},
	{"replay when up to date", traits{replaysAllIfUpToDate: true}, "resume", check.Fail, "the latest id", ""},
	{"a window of one", traits{window: 1}, "resume", check.Warn, "in place of a replay", ""},
	{"gap at the join", traits{join: "gap"}, "join", check.Fail, "and not the reader", ""},
	{"overlap at the join", traits{join: "twice"}, "join", check.Fail, "twice", ""},
	{"overtaken replay", traits{join: "overtaken"}, "join", check.Fail, "before earlier events", ""},
	{"no first cursor", traits{noFirstCursor: true}, "first-cursor", check.Warn, "no id until", ""},
	{"bare first cursor", traits{bareCursor: true}, "first-cursor", check.Warn, "Firefox", ""},
	{"junk kills", traits{junk: "dies"}, "bad-cursor", check.Fail, "not-a-cursor", ""},
	{"junk panics", traits{junk: "panics"}, "bad-cursor", check.Warn, "dropped", ""},
	{"junk in silence", traits{junk: "silent"}, "bad-cursor", check.Warn, "in silence", ""},
	{"silent window", traits{silentWindow: true}, "window", check.Fail, "never got 100 of them", ""},
	{"unknown admission", traits{gapEvent: "reset"}, "window", check.Fail, "`--resync reset`", "bad-cursor restart"},
	{"no epoch", traits{noEpoch: true}, "restart", check.Fail, "After a restart", ""},
	{"history lost", traits{timeIDs: true}, "restart", check.Fail, "just before a restart", ""},
	{"live leak", traits{leaks: "live"}, "access", check.Fail, "reached this reader live", ""},
	{"replayed leak", traits{leaks: "replay"}, "access", check.Fail, "in a replay", ""},
	{"blocking writes", traits{stall: "blocks"}, "slow-reader", check.Fail, "the witness got nothing", ""},
	{"skipped events", traits{stall: "skips"}, "slow-reader", check.Fail, "neither told nor cut off", ""},
	{"death on a full queue", traits{stall: "dies"}, "slow-reader", check.Fail, "died when a reader stopped", ""},
	{"endless queue", traits{stall: "grows"}, "slow-reader", check.Warn, "kept all", ""},
}

func TestAServerWithOneFaultFailsThatCheckFirst(t *testing.T) {
	for _, fault := range faults {
		t.Run(fault.name, func(t *testing.T) {
			t.Parallel()
			report := checkFake(t, fault.traits, sparingLoad(fault.id))
			wantResult(t, report, fault.id, fault.outcome, fault.words)
			findings := strings.Fields(idsWith(report, check.Fail) + " " + idsWith(report, check.Warn))
			want := strings.Fields(fault.id + " " + fault.also)
			if findings[0] != fault.id ||
				!slices.Equal(slices.Sorted(slices.Values(findings)), slices.Sorted(slices.Values(want))) {
				t.Errorf("want the findings %v, got:\n%s", want, describe(report))
			}
		})
	}
}

// sparingLoad leaves the heaviest check to the faults that it is for.
func sparingLoad(id string) func(*check.Config, *fakeNetwork) {
	return func(c *check.Config, _ *fakeNetwork) {
		if id != "slow-reader" {
			c.Skip = []string{"slow-reader"}
		}
	}
}

func TestFaultsAreFoundInEventsThatDoNotCarryOurText(t *testing.T) {
	for _, fault := range faults {
		needsText := fault.traits.frame != nil || fault.traits.stall == "grows"
		if needsText || slices.Contains([]string{"headers", "framing", "cors", "heartbeat", "first-cursor"}, fault.id) {
			continue
		}
		t.Run(fault.name, func(t *testing.T) {
			t.Parallel()
			fault.traits.withoutText = true
			wantResult(t, checkFake(t, fault.traits, only(fault.id)), fault.id, fault.outcome, fault.words)
		})
	}
}

func TestALossIsDrawnAndQuoted(t *testing.T) {
	result := resultOf(checkFake(t, traits{noReplay: true, noEpoch: true}, only("resume")), "resume")
	if want := "ids 5–7 reached the witness and not the reader who came back with 4."; result.Message != want {
		t.Errorf("got %q, want %q", result.Message, want)
	}
	want := []check.Span{{Label: "1–4", Count: 4, Fate: check.Earlier}, {Label: "5–7", Count: 3, Fate: check.Lost}}
	if !slices.Equal(result.Strip, want) {
		t.Errorf("got the strip %v", result.Strip)
	}
	if len(result.Bytes) != 2 || !strings.HasPrefix(result.Bytes[0].Text, `id: 5\n`) ||
		!strings.Contains(result.Bytes[1].Text, `id: 8\n`) || strings.Contains(result.Bytes[1].Text, "id: 5") {
		t.Errorf("got the bytes %q", result.Bytes)
	}
}

func TestChecksAfterADeathAreSkippedIfNothingCanRestartTheServer(t *testing.T) {
	report := checkFake(t, traits{junk: "dies"}, func(c *check.Config, _ *fakeNetwork) { c.Restart = "" })
	wantResult(t, report, "bad-cursor", check.Fail, "died")
	wantResult(t, report, "window", check.Skipped, "down")
	if report.ExitStatus() != 1 || !strings.Contains(report.Stopped, "--run") {
		t.Error(describe(report))
	}
}

func TestARestartThatDidNotHappenIsNoPass(t *testing.T) {
	report := checkFake(t, traits{}, only("restart"), func(c *check.Config, _ *fakeNetwork) { c.Restart = "exit 0" })
	wantResult(t, report, "restart", check.Skipped, "no restart was seen")

	report = checkFake(
		t,
		traits{},
		only("restart"),
		func(c *check.Config, _ *fakeNetwork) { c.Restart = "echo no such unit; exit 5" },
	)
	if report.ExitStatus() != 2 || !strings.Contains(report.Stopped, "exit status 5") ||
		!strings.Contains(report.Stopped, "no such unit") {
		t.Error(describe(report))
	}
}
