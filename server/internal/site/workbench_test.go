package site

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/app/protocol"
)

// flushRecorder keeps apart what each flush sent.
type flushRecorder struct {
	*httptest.ResponseRecorder
	flushed []string
}

func (r *flushRecorder) Flush() { r.flushed = append(r.flushed, string(r.Body.Next(r.Body.Len()))) }

func askWorkbench(streams workbenchStreams, writes string) *flushRecorder {
	request := httptest.NewRequest(http.MethodGet, protocol.WorkbenchStream+"?"+protocol.ParamWrites+"="+writes, nil)
	request.Header.Set("Accept", "text/html")
	recorder := &flushRecorder{ResponseRecorder: httptest.NewRecorder()}
	streams.serve(recorder, request)
	return recorder
}

func TestWorkbenchSendsExactlyTheWritesAndOnlyAsAStream(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		writes := [][]byte{[]byte("<!doctype html><script>"), {0xd0}, []byte("\r")}
		got := askWorkbench(make(workbenchStreams, 1), protocol.EncodeWrites(writes))
		if want := []string{"<!doctype html><script>", "\xd0", "\r"}; !slices.Equal(got.flushed, want) ||
			got.Body.Len() > 0 {
			t.Errorf("it flushed %q, then wrote %q", got.flushed, got.Body)
		}
		for name, want := range map[string]string{
			"Content-Type": "text/event-stream", "X-Content-Type-Options": "nosniff",
			"Content-Security-Policy": "default-src 'none'; sandbox",
		} {
			if value := got.Header().Get(name); value != want {
				t.Errorf("%s is %q, want %q", name, value, want)
			}
		}
	})
}

func TestWorkbenchRefusesWithoutQuoting(t *testing.T) {
	full := bytes.Repeat([]byte{'a'}, protocol.MaxWorkbenchBytes)
	for writes, want := range map[string]string{
		"":              "base64url",
		"YQ..YQ":        "base64url",
		"%3Cscript%3E!": "base64url",
		strings.Repeat("YQ.", protocol.MaxWorkbenchWrites) + "YQ": "the limit is 256",
		protocol.EncodeWrites([][]byte{{'a'}, full}):              "the limit is 4096",
	} {
		got := askWorkbench(make(workbenchStreams, 1), writes)
		if body := got.Body.String(); got.Code != http.StatusBadRequest ||
			!strings.Contains(body, want) || strings.Contains(body, "script") {
			t.Errorf("%.20s: %d %s", writes, got.Code, body)
		}
	}
}

func TestWorkbenchStreamsAreFewAndShort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const nginxRequestLine = 8 << 10
		const size = protocol.MaxWorkbenchBytes
		writes := slices.Chunk(make([]byte, size), size/protocol.MaxWorkbenchWrites)
		largest := protocol.EncodeWrites(slices.Collect(writes))
		if len(largest) > nginxRequestLine-1024 {
			t.Errorf("the largest stream takes %d bytes of its URL", len(largest))
		}
		streams, start := make(workbenchStreams, 1), time.Now()
		first := make(chan *flushRecorder)
		go func() { first <- askWorkbench(streams, largest) }()
		synctest.Wait()
		if code := askWorkbench(streams, "YQ").Code; code != http.StatusServiceUnavailable {
			t.Errorf("a stream over the limit gets %d", code)
		}
		if n := len((<-first).flushed); n != protocol.MaxWorkbenchWrites || time.Since(start) > allWritePauses {
			t.Errorf("%d writes took %v", n, time.Since(start))
		}
		if code := askWorkbench(streams, "YQ").Code; code != http.StatusOK {
			t.Errorf("once there is room a stream gets %d", code)
		}
	})
}
