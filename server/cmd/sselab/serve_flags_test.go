package main

import (
	"context"
	"flag"
	"io"
	"net/netip"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site"
	"example.com/sselab/server/internal/site/labapi"
)

// runEnded runs a command line whose signal has already come, so that no server stays up.
func runEnded(line string) (status int, stdout, stderr string) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	var out, errs strings.Builder
	status = run(ctx, strings.Fields(line), &out, &errs)
	return status, out.String(), errs.String()
}

func TestEveryFlagReachesItsOption(t *testing.T) {
	t.Setenv("SSELAB_MAX_LABS", "99")
	t.Setenv("SSELAB_IDLE_TIME", "2h")
	t.Setenv("SSELAB_MAX_HISTORY", "")
	got, err := parseServeOptions(strings.Fields(`--addr :1 --metrics-addr :2 --tls-cert c --tls-key k
		--nats nats://n.example:4222 --lessons mine
		--base-path /sse/ --public-url https://example.edu/sse/
		--frame-ancestors self,https://*.example.edu/ --trusted-proxies 10.0.0.0/8,::1
		--max-labs 1 --max-labs-per-address 2 --max-streams-per-lab 3 --max-connections 4 --max-durable-journals 5
		--max-actions-per-second 6 --max-history 7 --max-message-bytes 8
		--max-body-bytes 9 --budget-bytes 10 --class-secret s --class-lifetime 3h
		--max-classes 11 --max-classes-per-address 12 --max-learners 13`), io.Discard)
	want := &serveOptions{
		addr: ":1", metricsAddr: ":2", tlsCert: "c", tlsKey: "k",
		labs: lab.Config{
			MaxLabs: 1, MaxLabsPerAddress: 2, MaxStreamsPerLab: 3, MaxConnections: 4, MaxDurable: 5,
			ActionsPerSecond: 6, History: 7, MaxMessageBytes: 8, BudgetBytes: 10,
			IdleTime: 2 * time.Hour, NATSURL: "nats://n.example:4222",
		}.WithDefaults(),
		classes: classes.Config{
			Dir: classes.DefaultDir, Secret: "s", Lifetime: 3 * time.Hour,
			MaxClasses: 11, ClassesPerAddress: 12, MaxLearners: 13,
		},
		site: site.Options{
			PublicURL: "https://example.edu/sse", FrameAncestors: []string{"'self'", "https://*.example.edu"},
			LessonsDir: "mine",
			API: labapi.Options{
				BasePath: "/sse", MaxBodyBytes: 9,
				TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")},
			},
		},
	}
	if err != nil {
		t.Fatal(err)
	}
	got.classes.Log, got.classes.Now = nil, nil // no flag sets them, and functions cannot be compared
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func TestAWrongCommandLineSaysWhatWouldBeRight(t *testing.T) {
	for line, words := range map[string]string{
		"sevre":                                 `no command "sevre"`,
		"serve 8080":                            `only flags, not "8080"`,
		"--port 80":                             "not defined: --port; see sselab serve --help",
		"--addr":                                "needs an argument: --addr",
		"--addr 8080":                           "--addr must be HOST:PORT",
		"--max-labs 0":                          "--max-labs: it must be a whole number from 1",
		"--max-message-bytes 5000":              "from 1 to 4096",
		"--idle-time 15":                        "such as 90s",
		"--base-path sse":                       "such as /sse",
		"--base-path /a/../b":                   "such as /sse",
		"--base-path /{x}":                      "such as /sse",
		"--public-url example.edu":              "such as https://example.edu/sse",
		"--public-url https://example.edu/sse":  "must be the same",
		"--base-path /a --public-url http://x":  "must be the same",
		"--frame-ancestors a.example;img-src":   "is not an origin",
		"--trusted-proxies nginx":               "is not an address",
		"--tls-key key.pem":                     "give both or neither",
		"--nats http://lab:hunter2@n.example":   "such as nats://",
		"--nats nats://lab:hunter2%@n.example/": "such as nats://",
	} {
		if status, stdout, stderr := runEnded(line); status != 2 || stdout != "" || !strings.Contains(stderr, words) ||
			strings.Contains(stderr, "hunter2") {
			t.Errorf("%s: status %d, %q, %q", line, status, stdout, stderr)
		}
	}
	t.Setenv("SSELAB_MAX_LABS", "many")
	if status, _, stderr := runEnded(""); status != 2 || !strings.Contains(stderr, `"many" in SSELAB_MAX_LABS`) {
		t.Errorf("status %d, %q", status, stderr)
	}
}

func TestHelpAndTheManualNameEveryFlag(t *testing.T) {
	status, help, _ := runEnded("--help")
	manual, err := os.ReadFile("../../../docs/deploying.md")
	if status != 0 || err != nil {
		t.Fatal(status, err)
	}
	for _, c := range commands {
		if !strings.Contains(help, c.summary) {
			t.Errorf("--help lacks the command %s", c.name)
		}
	}
	_, flags := newServeOptions()
	flags.VisitAll(func(f *flag.Flag) {
		if !strings.Contains(help, "  --"+f.Name+" ") {
			t.Errorf("--help lacks --%s", f.Name)
		}
		row := strings.TrimSpace("| `--" + f.Name + "` | " + f.DefValue)
		if !strings.Contains(string(manual), row+" ") {
			t.Errorf("docs/deploying.md lacks the row %s", row)
		}
	})
}
