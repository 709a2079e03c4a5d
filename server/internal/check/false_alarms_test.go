package check_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/server/internal/check"
	"example.com/sselab/server/test/require"
)

// goodServers are unusual, and do nothing wrong. Each may make some checks impossible, and no others.
var goodServers = []struct {
	name    string
	traits  traits
	maySkip string
}{
	{"plain", traits{}, ""},
	{"heartbeats as events", traits{heartbeat: "event: ping\ndata: NOW\n\n"}, ""},
	{"unnamed heartbeats", traits{heartbeat: "data: {\"type\":\"heartbeat\",\"at\":\"NOW\"}\n\n"}, ""},
	{"heartbeats with a name of their own", traits{heartbeat: "event: tick\ndata: NOW\n\n"}, ""},
	{"a comment with no blank line", traits{heartbeat: ": still here\n"}, ""},
	{"a greeting as an event", traits{greeting: "\uFEFFretry: 1000\ndata: Welcome, Alice\n\n"}, ""},
	{"ids per stream", traits{idsPerStream: true}, ""},
	{"ids in frames of their own", traits{idsAfterwards: true}, ""},
	{"other traffic", traits{otherTraffic: 70 * time.Millisecond}, "heartbeat access"},
	{"a history for new readers", traits{history: 10}, ""},
	{"streams that end after a while", traits{lifetime: 2 * time.Second}, "heartbeat slow-reader"},
	{"streams that end after a few events", traits{endsAfter: 2, window: 400}, "heartbeat slow-reader"},
	{"a late subscription", traits{subscribeDelay: 500 * time.Millisecond}, ""},
	{"a second's delay", traits{deliveryDelay: time.Second}, "slow-reader"},
	{"a small window", traits{window: 5}, ""},
	{"a status for a gap", traits{gapStatus: 410}, ""},
	{"a durable journal", traits{durable: true, window: 1000}, ""},
	{"flushed compression", traits{flushesGzip: true}, ""},
	{"CRLF", traits{crlf: true}, ""},
	{"a limit on publishing", traits{throttles: true}, ""},
	{"raw lines", traits{frame: lineByLine("data: ", oneLineEnd)}, ""},
	{"percent-encoded text", traits{frame: lineByLine("data: ", url.QueryEscape)}, ""},
	{"JSON in JSON", traits{frame: func(id, text string) string {
		return fmt.Sprintf("%sdata: {\"payload\":%q}\n\n", id, fmt.Sprintf(`{"text":%q}`, text))
	}}, ""},
	{"two events for one publication", traits{frame: func(id, text string) string {
		return fmt.Sprintf("event: typing\ndata: %q\n\n%sdata: %[1]q\n\n", text, id)
	}}, ""},
}

func TestAGoodServerPassesHoweverUnusual(t *testing.T) {
	require.Long(t)
	for _, server := range goodServers {
		for _, withoutText := range []bool{false, true} {
			if withoutText && server.traits.frame != nil {
				continue
			}
			t.Run(fmt.Sprintf("%s, without text %t", server.name, withoutText), func(t *testing.T) {
				t.Parallel()
				traits, maySkip := server.traits, strings.Fields(server.maySkip+" shutdown ending")
				if traits.withoutText = withoutText; withoutText {
					maySkip = append(maySkip, "payload")
				}
				report := checkFake(t, traits)
				for _, r := range report.Results {
					if r.Outcome != check.Pass && (r.Outcome != check.Skipped || !slices.Contains(maySkip, r.ID)) {
						t.Fatalf("%s did not pass:\n%s", r.ID, describe(report))
					}
				}
			})
		}
	}
}

func TestAGoodServerHasNoFindingWithItsURLAlone(t *testing.T) {
	for _, server := range goodServers {
		for _, traffic := range []time.Duration{0, 400 * time.Millisecond} {
			t.Run(fmt.Sprintf("%s, traffic %v", server.name, traffic), func(t *testing.T) {
				t.Parallel()
				traits := server.traits
				traits.otherTraffic = traffic
				report := checkFake(t, traits, urlOnly)
				findings := idsWith(report, check.Fail) + idsWith(report, check.Warn)
				if traits.history > 0 && traffic == 0 {
					findings = strings.TrimPrefix(findings, "first-cursor") // with no history yet, it has no id to give
				}
				if findings != "" || report.Stopped != "" {
					t.Error(describe(report))
				}
			})
		}
	}
}

func TestASkippedCheckNamesTheFlagThatItNeeds(t *testing.T) {
	report := checkFake(t, traits{}, urlOnly, func(c *check.Config, _ *fakeNetwork) { c.Origin = "" })
	for id, flag := range map[string]string{
		"buffering": "--publish", "payload": "--publish", "cors": "--origin", "resume": "--publish",
		"join":   "--publish",
		"window": "--publish", "restart": "--restart", "access": "--publish-private", "slow-reader": "--publish",
		"shutdown": "--run",
	} {
		wantResult(t, report, id, check.Skipped, flag)
	}
}

func TestTheAdmissionMayHaveAnotherName(t *testing.T) {
	report := checkFake(
		t,
		traits{gapEvent: "reset"},
		only("window"),
		func(c *check.Config, _ *fakeNetwork) { c.Resync = "reset" },
	)
	wantResult(t, report, "window", check.Pass, "`reset`")
}
