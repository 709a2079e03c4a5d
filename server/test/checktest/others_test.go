//go:build unix

package checktest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/server/internal/check"
	"example.com/sselab/server/test/require"
)

// others is the table in docs/checking.md. Without -long, only the checks under quick run.
var others = []struct {
	name  string
	want  findings
	quick []string
}{
	{
		"nchan",
		findings{"payload window restart", "headers heartbeat bad-cursor slow-reader"},
		[]string{"resume", "window"},
	},
	{"sse-channel", findings{"window restart", "headers first-cursor bad-cursor slow-reader"}, nil},
	{"better-sse", findings{"resume window restart", "first-cursor bad-cursor slow-reader"}, nil},
	{"express", findings{"resume", "headers heartbeat slow-reader"}, []string{"buffering"}},
	{"compression", findings{"buffering resume", "headers heartbeat slow-reader"}, []string{"buffering"}},
	{"end-when-full", findings{"resume slow-reader", "headers heartbeat"}, []string{"slow-reader"}},
}

func TestOtherPeoplesServersGetFindingsThatCanBeReproduced(t *testing.T) {
	require.Long(t)
	for _, server := range others {
		if !*long && server.quick == nil {
			continue
		}
		t.Run(server.name, func(t *testing.T) {
			t.Parallel()
			host := freeAddress(t)
			config := check.Config{
				URL: address(t, "http://"+host+"/events"), Publish: address(t, "http://"+host+"/publish"),
				Run: commandFor(t, server.name, host), Limits: limits(),
			}
			config.Limits.Load, config.Limits.Hurry = 4*config.Limits.Startup, 10*config.Limits.Startup
			want := server.want
			if !*long {
				config.Only, want = server.quick, findings{
					among(server.quick, want.fail),
					among(server.quick, want.warn),
				}
			}
			report, found := run(t, config)
			if found != want {
				t.Errorf("found %+v, want %+v", found, want)
			}
			if server.name == "express" || server.name == "compression" {
				wantBufferingWithURLAlone(t, config, want)
			}
			for _, r := range report.WorstFirst() {
				if r.Outcome == check.Fail || r.Outcome == check.Warn {
					t.Logf("%s %s: %s\n    by hand: %s", r.Outcome, r.ID, r.Message, reproduce(t, config, r))
				}
			}
		})
	}
}

func wantBufferingWithURLAlone(t *testing.T, config check.Config, want findings) {
	urlOnly := check.Config{URL: config.URL, Run: config.Run, Only: []string{"buffering"}}
	if _, found := run(t, urlOnly); found.fail != among(urlOnly.Only, want.fail) {
		t.Errorf("with its URL alone, found %+v", found)
	}
}

func among(chosen []string, ids string) string {
	return strings.Join(
		slices.DeleteFunc(strings.Fields(ids), func(id string) bool { return !slices.Contains(chosen, id) }),
		" ",
	)
}

func commandFor(t *testing.T, name, host string) string {
	if name == "nchan" {
		if _, err := os.Stat("/usr/lib/nginx/modules/ngx_nchan_module.so"); err != nil {
			require.Missing(t, "Nchan is not installed; on Debian it is libnginx-mod-nchan")
		}
		dir := t.TempDir()
		config, err := os.ReadFile("testdata/nchan.conf")
		must(t, err)
		must(t, os.WriteFile(dir+"/nginx.conf", bytes.ReplaceAll(config, []byte("ADDRESS"), []byte(host)), 0o600))
		return fmt.Sprintf("'%s' -p '%s' -c nginx.conf -e stderr", require.Program(t, "nginx", "/usr/sbin/nginx"), dir)
	}
	tools, err := filepath.Abs("../../../.tools")
	must(t, err)
	if _, err := os.Stat(tools + "/npm/node_modules/express"); err != nil && !*long {
		require.Missing(t, "express is not installed; run make npm")
	}
	return fmt.Sprintf("NODE_PATH='%[1]s/check-npm/node_modules:%[1]s/npm/node_modules' '%s' testdata/others.mjs %s",
		tools, require.Program(t, "node"), name)
}
