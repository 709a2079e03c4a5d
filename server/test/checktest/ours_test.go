//go:build unix

package checktest

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/check"
	"example.com/sselab/server/internal/examples"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/examplestest"
	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/require"
)

var long = flag.Bool("long", false, "check our servers 20 times with the real limits, and other people's too")

const page = "https://page.test"

// repeat runs a test once, or 20 times with -long.
func repeat(t *testing.T, test func(*testing.T)) {
	require.Long(t)
	runs := 1
	if *long {
		runs = 20
	}
	for run := range runs {
		t.Run(fmt.Sprint(run+1), func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}

// limits are the real ones with -long. Otherwise there is less load, and all the time that it needs.
func limits() check.Limits {
	l := check.DefaultLimits
	if !*long {
		l.WindowEvents, l.StallEvents, l.StallBytes = 200, 1200, 5<<20
		l.Load, l.Hurry = labtest.Patience, time.Hour
	}
	return l
}

func heartbeatMS() string {
	if *long {
		return "15000"
	}
	return "500"
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func address(t *testing.T, text string) *url.URL {
	u, err := url.Parse(text)
	must(t, err)
	return u
}

// freeAddress returns a port for a server that has to come back on the same one.
func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

// findings is what a run found, as lists of check ids.
type findings struct{ fail, warn string }

// run returns the report and its findings. It logs both, so that -v gives the figures of docs/checking.md.
func run(t *testing.T, config check.Config) (*check.Report, findings) {
	t.Helper()
	report, err := check.Run(t.Context(), config)
	must(t, err)
	ids := map[check.Outcome][]string{}
	for _, r := range report.Results {
		ids[r.Outcome] = append(ids[r.Outcome], r.ID)
	}
	t.Logf("%.0f s: %v", report.Took.Seconds(), ids)
	t.Cleanup(func() {
		for _, r := range report.WorstFirst() {
			if t.Failed() && r.Outcome != check.Pass {
				t.Log(r.Outcome, r.ID, r.Message, r.Output)
			}
		}
	})
	if report.Stopped != "" {
		t.Error(report.Stopped, report.Output)
	}
	return report, findings{strings.Join(ids[check.Fail], " "), strings.Join(ids[check.Warn], " ")}
}

func exampleConfig(t *testing.T, language examplestest.Language, files examples.Files) check.Config {
	server, base := examplestest.Prepare(t, language, files), "http://"+freeAddress(t)
	return check.Config{
		URL: address(t, base+"/events"), Header: http.Header{"Cookie": {"session=demo-alice"}},
		Publish:        address(t, base+"/tickets/ticket-17/probes"),
		PublishPrivate: address(t, base+"/tickets/ticket-42/probes"),
		Origin:         page, Limits: limits(),
		Run: fmt.Sprintf("cd '%s' && HEARTBEAT_MS=%s ALLOW_ORIGIN=%s '%s'",
			server.Dir, heartbeatMS(), page, strings.Join(server.Command, "' '")),
	}
}

func TestTheExamplesPass(t *testing.T) {
	examplestest.InBoth(t, func(t *testing.T, language examplestest.Language) {
		repeat(t, func(t *testing.T) {
			report, found := run(t, exampleConfig(t, language, examples.Complete()))
			// `ending` is for finite streams. With the real limits, a busy machine may not stall a reader in time.
			passed := report.Count(check.Pass)
			if found != (findings{}) || passed < len(report.Results)-2 || !*long && passed != len(report.Results)-1 {
				t.Errorf("found %+v, and %d checks passed", found, passed)
			}
		})
	})
}

// The assignment in docs/teaching.md rests on this.
func TestTheStartersLeaveTheHomeworkToDo(t *testing.T) {
	require.Long(t)
	examplestest.InBoth(t, func(t *testing.T, language examplestest.Language) {
		config := exampleConfig(t, language, examples.Starter())
		config.Limits.Quiet, config.Limits.Shutdown = time.Second, time.Second // they would wait in vain
		want := findings{
			"payload cors resume window restart access",
			"headers heartbeat first-cursor bad-cursor slow-reader shutdown",
		}
		if language == examplestest.Go { // it waits for a stalled reader, where Node queues for it
			want = findings{want.fail + " slow-reader", strings.Replace(want.warn, " slow-reader", "", 1)}
		}
		config.Limits.Load, config.Limits.Hurry = labtest.Patience, time.Hour
		if _, found := run(t, config); found != want {
			t.Errorf("found %+v, want %+v", found, want)
		}
	})
}

func labConfig(t *testing.T, preset string) check.Config {
	curl := require.Program(t, "curl")
	labs := lab.NewRegistry(lab.Config{})
	server := httptest.NewServer(labapi.New(labs, labapi.Options{}))
	t.Cleanup(func() {
		labs.Close()
		server.Close()
	})
	l := labtest.Server{T: t, URL: server.URL, Client: server.Client()}.NewLab()
	l.Do(`{"do":"preset","name":"`+preset+`"}`, labtest.Set(`"keepaliveMs":`+heartbeatMS()))
	actions := server.URL + l.Path + "/actions"
	return check.Config{
		URL:     address(t, server.URL+l.Path+"/alice/events?token="+l.Sessions.Of(protocol.Alice)),
		Publish: address(t, actions), PublishHeader: http.Header{"Authorization": {"Bearer " + l.Key}},
		PublishBody: `{"do":"reply","room":"ticket-17","text":{{json}}}`,
		Restart:     fmt.Sprintf(`'%s' -fsS --noproxy '*' -H '%s' -d '{"do":"restart"}' %s`, curl, l.Bearer(), actions),
		Origin:      page, Limits: limits(),
	}
}

func TestTheLabPassesOnProduction(t *testing.T) {
	t.Parallel()
	repeat(t, func(t *testing.T) {
		report, found := run(t, labConfig(t, "production"))
		if found != (findings{}) || report.Count(check.Pass) < 11 {
			t.Errorf("found %+v, and %d checks passed", found, report.Count(check.Pass))
		}
	})
}

func TestTheLabFailsRestartOnBasic(t *testing.T) {
	require.Long(t)
	t.Parallel()
	if _, found := run(t, labConfig(t, "basic")); found != (findings{"restart", "first-cursor"}) {
		t.Errorf("found %+v", found)
	}
}
