package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/sselab/server/test/require"
)

const (
	module = "example.com/sselab/"
	// noWebPlatformCases is the one reason to skip that CI accepts. Those cases are not ours to keep in the project.
	noWebPlatformCases = "shared/cases/wpt-format.json: no such file"

	slowTest     = 5 * time.Second
	slowestShown = 10
)

// event is a line of `go test -json`; see `go doc test2json`.
type event struct {
	Time                          time.Time
	Action, Package, Test, Output string
}

// test is a test that is running or, with no name, a package.
type test struct {
	began  time.Time
	output []string
}

type testID struct{ pkg, name string }

func (id testID) String() string {
	return strings.TrimSpace(strings.TrimPrefix(id.pkg, module) + " " + id.name)
}

type report struct {
	out   io.Writer
	short bool

	running map[testID]*test
	took    map[string]time.Duration // of the slow tests
	skipped map[string][]string      // by reason
	failed  []string
}

func newReport(out io.Writer, short bool) *report {
	return &report{
		out: out, short: short,
		running: map[testID]*test{}, took: map[string]time.Duration{}, skipped: map[string][]string{},
	}
}

func (r *report) read(line string) {
	var e event
	if json.Unmarshal([]byte(line), &e) == nil {
		r.note(e)
	} else if skip, found := strings.CutPrefix(line, "SKIP "); found {
		what, why, _ := strings.Cut(skip, ": ")
		r.skipped[why] = append(r.skipped[why], what)
	} else if what, found := strings.CutPrefix(line, "FAIL "); found {
		r.failed = append(r.failed, what)
	} else {
		fmt.Fprintln(r.out, line)
	}
}

func (r *report) note(e event) {
	if e.Package == "" { // the compiler speaks
		fmt.Fprint(r.out, e.Output)
		return
	}
	id := testID{e.Package, e.Test}
	t := cmp.Or(r.running[id], &test{began: e.Time})
	r.running[id] = t
	switch e.Action {
	case "cont": // a parallel test has waited for its turn until now
		t.began = e.Time
	case "output":
		if !strings.HasPrefix(e.Output, "=== ") && e.Output != "PASS\n" {
			t.output = append(t.output, e.Output)
		}
	case "pass", "fail", "skip":
		delete(r.running, id)
		if id.name == "" {
			r.packageEnded(id, t, e)
		} else {
			r.testEnded(id, t, e)
		}
	}
}

func (r *report) testEnded(id testID, t *test, e event) {
	switch e.Action {
	case "fail":
		r.fail(id, t)
	case "skip":
		why := reasonToSkip(t.output)
		r.skipped[why] = append(r.skipped[why], id.String())
	}
	if took := e.Time.Sub(t.began); took >= slowTest && !strings.Contains(id.name, "/") {
		r.took[id.String()] = took
	}
}

func (r *report) packageEnded(id testID, t *test, e event) {
	for unfinished, cutShort := range r.running { // by a panic or a timeout, whose trace is in their output
		if unfinished.pkg == id.pkg {
			delete(r.running, unfinished)
			if e.Action == "fail" {
				r.fail(unfinished, cutShort)
			}
		}
	}
	switch {
	case e.Action == "fail":
		r.fail(id, t)
	case e.Action == "pass" && len(t.output) > 0:
		fmt.Fprint(r.out, t.output[len(t.output)-1]) // the line that begins with "ok"
	}
}

func (r *report) fail(id testID, t *test) {
	fmt.Fprint(r.out, strings.Join(t.output, ""))
	r.failed = append(r.failed, id.String())
}

// reasonToSkip is the last thing that a test logged, without its file and line.
func reasonToSkip(output []string) string {
	for _, line := range slices.Backward(output) {
		if _, logged, found := strings.Cut(line, ".go:"); found {
			_, why, _ := strings.Cut(logged, ": ")
			return strings.TrimSpace(why)
		}
	}
	return "it gave no reason"
}

// finish prints the summary, and says whether the run has passed.
func (r *report) finish(ci bool) bool {
	slowest := slices.SortedFunc(maps.Keys(r.took), func(a, b string) int { return cmp.Compare(r.took[b], r.took[a]) })
	slowest = slowest[:min(len(slowest), slowestShown)]
	for i, name := range slowest {
		slowest[i] = fmt.Sprintf("%3.0f s  %s", r.took[name].Seconds(), name)
	}
	r.list("Slowest:", slowest)

	for _, why := range slices.Sorted(maps.Keys(r.skipped)) {
		if r.short && why == require.TooLong {
			fmt.Fprintf(r.out, "\n%d long tests are left to make test.\n", len(r.skipped[why]))
			continue
		}
		r.list("SKIPPED, because "+why+":", r.skipped[why])
		if ci && !strings.Contains(why, noWebPlatformCases) {
			r.failed = append(r.failed, "with CI=true nothing may be skipped because "+why)
		}
	}
	r.list("FAILED:", r.failed)
	return len(r.failed) == 0
}

func (r *report) list(heading string, items []string) {
	if len(items) > 0 {
		fmt.Fprintf(r.out, "\n%s\n    %s\n", heading, strings.Join(items, "\n    "))
	}
}
