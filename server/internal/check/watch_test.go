package check_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/sselab/server/internal/check"
)

// startStream sends a good head, and returns a function that writes and flushes until the reader leaves.
func startStream(w http.ResponseWriter, r *http.Request) (send func(format string, args ...any) bool) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Accel-Buffering", "no")
	return func(format string, args ...any) bool {
		fmt.Fprintf(w, format, args...)
		return http.NewResponseController(w).Flush() == nil && r.Context().Err() == nil
	}
}

func asPOST(c *check.Config, _ *fakeNetwork) { c.Method, c.Body = http.MethodPost, `{"prompt":"hi"}` }

// answer streams ten words, and then the last frame.
func answer(last string, requests *atomic.Int32) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		send := startStream(w, r)
		for i := range 10 {
			send("data: {\"choices\":[{\"delta\":{\"content\":\"word%d \"}}]}\n\n", i)
			time.Sleep(1500 * time.Millisecond)
		}
		if last == "" {
			panic(http.ErrAbortHandler)
		}
		send("%s", last)
	}
}

func TestTheEndOfAnAnswerIsJudged(t *testing.T) {
	for _, c := range []struct {
		last, id string
		outcome  check.Outcome
		words    string
	}{
		{"data: [DONE]\n\n", "ending", check.Pass, "complete"},
		{"event: error\ndata: overloaded\n\n", "ending", check.Fail, "overloaded"},
		{": bye\n\n", "ending", check.Warn, "nothing that says"},
		{"", "ending", check.Warn, "broke"},
		{"data: [DONE]\n", "framing", check.Fail, "never dispatched"},
	} {
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			var requests atomic.Int32
			report := checkHandler(
				t,
				answer(c.last, &requests),
				func(c *check.Config, _ *fakeNetwork) { c.Method = method },
			)
			wantResult(t, report, c.id, c.outcome, c.words)
			wantResult(t, report, "buffering", check.Pass, "one by one")
			wantResult(t, report, "resume", check.Skipped, "")
			if first := report.WorstFirst()[0]; c.outcome != check.Pass && first.ID != c.id ||
				c.outcome == check.Pass && first.Outcome != check.Pass {
				t.Errorf("%s, ending in %q:\n%s", method, c.last, describe(report))
			}
			if method == http.MethodPost && requests.Load() > 2 {
				t.Errorf("the answer was asked for %d times", requests.Load())
			}
		}
	}
}

func TestTheEndOfALongAnswerIsStillSeen(t *testing.T) {
	report := checkHandler(t, func(w http.ResponseWriter, r *http.Request) {
		startStream(
			w,
			r,
		)(
			"%sevent: error\ndata: too long\n\n",
			strings.Repeat("data: "+strings.Repeat("x", 999)+"\n\n", 1500),
		)
	}, asPOST)
	wantResult(t, report, "ending", check.Fail, "too long")
	wantResult(t, report, "framing", check.Pass, "1501 events")
}

func TestACompressedAnswerThatComesAtOnceFails(t *testing.T) {
	report := checkHandler(t, func(w http.ResponseWriter, r *http.Request) {
		send := startStream(w, r)
		out := io.Writer(w)
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			w.Header().Set("Content-Encoding", "gzip")
			compressor := gzip.NewWriter(w)
			defer compressor.Close()
			out = compressor
		}
		for i := 0; i < 10 && send(""); i++ {
			fmt.Fprintf(out, "data: word %d\n\n", i)
			send("")
			time.Sleep(200 * time.Millisecond)
		}
	}, asPOST)
	wantResult(t, report, "buffering", check.Fail, "compressed")
}

func TestFaultsAreFoundWithAURLAlone(t *testing.T) {
	for _, c := range []struct {
		traits    traits
		id, words string
	}{
		{traits{compresses: true}, "buffering", "compressed"},
		{traits{compresses: true, holdsHead: true}, "buffering", "not even its headers"},
		{traits{noIDs: true}, "resume", "no `id:`"},
		{traits{noReplay: true}, "resume", "reached the witness and not"},
		{traits{noReplay: true, idsPerStream: true}, "resume", "reached the witness and not"},
		{traits{replaysCursorToo: true}, "resume", "a second time"},
		{traits{replaysAllIfUpToDate: true}, "resume", "the latest id"},
		{traits{junk: "dies"}, "bad-cursor", "died"},
	} {
		c.traits.otherTraffic = 700 * time.Millisecond
		report := checkFake(t, c.traits, urlOnly)
		if wantResult(t, report, c.id, check.Fail, c.words); idsWith(report, check.Fail) != c.id {
			t.Error(describe(report))
		}
	}
	wantResult(t, checkFake(t, traits{compresses: true}, urlOnly), "buffering", check.Fail, "compressed")
	wantResult(t, checkFake(t, traits{otherTraffic: time.Second}, urlOnly), "resume", check.Pass, "")
}

// counter gives each reader a stream of its own, as the servers in tutorials do. It ends after the last number.
func counter(resumes bool, last int, data func(n int) string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		n := 0
		if resumes {
			n, _ = strconv.Atoi(r.Header.Get("Last-Event-ID"))
		}
		if n >= last {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		send := startStream(w, r)
		for n++; n <= last && send("id: %d\ndata: %s\n\n", n, data(n)); n++ {
			time.Sleep(time.Second)
		}
	}
}

func TestAStreamOfItsOwnForEachReader(t *testing.T) {
	number := func(n int) string { return "number " + strconv.Itoa(n) }
	clock := func(int) string { return time.Now().String() }
	wantResult(t, checkHandler(t, counter(true, 1000, number)), "resume", check.Pass, "")
	wantResult(t, checkHandler(t, counter(true, 1000, clock)), "resume", check.Pass, "")
	wantResult(t, checkHandler(t, counter(false, 1000, number)), "resume", check.Fail, "a second time")
	wantResult(t, checkHandler(t, counter(false, 1000, clock)), "resume", check.Skipped, "cannot be matched")

	report := checkHandler(t, counter(true, 6, number))
	wantResult(t, report, "resume", check.Pass, "")
	wantResult(t, report, "ending", check.Pass, "204")
	wantResult(t, checkHandler(t, counter(false, 6, number)), "ending", check.Warn, "nothing that says")
}
