//go:build unix

package checktest

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/sselab/server/internal/check"
	"example.com/sselab/server/internal/check/process"
	"example.com/sselab/server/test/labtest"
)

// byHand is a fresh server, and a plain HTTP client that shares no code with the checker's.
type byHand struct {
	t      *testing.T
	config check.Config
	server *process.Process
	client *http.Client
}

// reproduce confirms a finding directly, and says what it saw.
func reproduce(t *testing.T, config check.Config, finding check.Result) string {
	h := &byHand{t: t, config: config, client: &http.Client{Transport: &http.Transport{DisableCompression: true}}}
	h.start()
	defer func() { h.server.Kill() }()
	confirm := map[string]func(check.Result) (seen string, confirmed bool){
		"headers": h.headers, "buffering": h.buffering, "heartbeat": h.heartbeat, "resume": h.resume,
		"first-cursor": h.firstCursor, "bad-cursor": h.badCursor, "window": h.window, "restart": h.restart,
		"slow-reader": h.slowReader, "payload": h.payload,
	}[finding.ID]
	if confirm == nil {
		t.Errorf("%s has no reproduction", finding.ID)
		return ""
	}
	seen, confirmed := confirm(finding)
	if !confirmed {
		t.Errorf("%s is not confirmed: %s", finding.ID, seen)
	}
	return seen
}

func (h *byHand) start() {
	var err error
	h.server, err = process.Start(h.config.Run, "PORT="+h.config.URL.Port())
	must(h.t, err)
	labtest.Eventually(h.t, "the server listens", func() bool {
		conn, err := net.Dial("tcp", h.config.URL.Host)
		return err == nil && conn.Close() == nil
	})
}

// open takes pairs of a header's name and value. The response ends with the server.
func (h *byHand) open(headers ...string) *http.Response {
	request, err := http.NewRequestWithContext(h.t.Context(), http.MethodGet, h.config.URL.String(), nil)
	must(h.t, err)
	request.Header.Set("Accept", "text/event-stream")
	for ; len(headers) > 0; headers = headers[2:] {
		request.Header.Set(headers[0], headers[1])
	}
	response, err := h.client.Do(request)
	must(h.t, err)
	h.t.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func (h *byHand) stream(headers ...string) io.ReadCloser {
	return h.open(headers...).Body
}

// publish returns how many the server accepted.
func (h *byHand) publish(text string, count int) int {
	for i := range count {
		response, err := h.client.Post(h.config.Publish.String(), "text/plain", strings.NewReader(text))
		if err != nil {
			return i
		}
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
	}
	return count
}

// readToMark publishes one more event, and returns all that a stream brings up to it.
func (h *byHand) readToMark(stream io.ReadCloser) string {
	h.publish("MARK", 1)
	defer time.AfterFunc(labtest.Patience, func() { _ = stream.Close() }).Stop()
	var all strings.Builder
	for buffer := make([]byte, 4096); !strings.Contains(all.String()[max(all.Len()-2*len(buffer), 0):], "MARK"); {
		n, err := stream.Read(buffer)
		must(h.t, err)
		all.Write(buffer[:n])
	}
	return all.String()
}

// readFor returns what a stream brings in that time. Only waiting can show that nothing comes.
func readFor(stream io.ReadCloser, d time.Duration) string {
	time.AfterFunc(d, func() { _ = stream.Close() })
	got, _ := io.ReadAll(stream)
	return string(got)
}

var idLine = regexp.MustCompile(`(?m)^id: ?(.*)$`)

// takeCursor returns the id of a new event, or "".
func (h *byHand) takeCursor() string {
	stream := h.stream()
	defer stream.Close()
	h.publish("first", 1)
	if ids := idLine.FindAllStringSubmatch(h.readToMark(stream), -1); len(ids) > 0 {
		return ids[len(ids)-1][1]
	}
	return ""
}

func (h *byHand) missAndReturn(cursor string, missed int) (seen string, confirmed bool) {
	h.publish("missed", missed)
	got := h.readToMark(h.stream("Last-Event-ID", cursor))
	replayed := strings.Count(got, "missed")
	return fmt.Sprintf(
			"%d of %d were replayed",
			replayed,
			missed,
		), replayed < missed &&
			!strings.Contains(got, "resync")
}

func (h *byHand) headers(finding check.Result) (string, bool) {
	missing := "Cache-Control"
	if strings.Contains(finding.Message, "X-Accel-Buffering") {
		missing = "X-Accel-Buffering"
	}
	header := h.open().Header //nolint:bodyclose // open closes it with the test.
	return fmt.Sprint(header), header.Get(missing) == ""
}

func (h *byHand) payload(check.Result) (string, bool) {
	stream := h.stream()
	h.publish("one\rtwo", 1)
	got := h.readToMark(stream)
	return fmt.Sprintf("it sent %q", got), strings.Contains(got, "data: one\rtwo\n") // where "two" is no field
}

func (h *byHand) buffering(check.Result) (string, bool) {
	const gzipHeaderBytes = 10
	plain, compressed := h.stream(), h.stream("Accept-Encoding", "gzip")
	h.readToMark(plain)
	got := readFor(compressed, 2*time.Second)
	return fmt.Sprintf("with gzip, %d bytes came", len(got)), len(got) <= gzipHeaderBytes
}

func (h *byHand) heartbeat(check.Result) (string, bool) {
	got := readFor(h.stream(), 35*time.Second)
	return fmt.Sprintf("35 s brought %q", got), strings.Count(got, "\n") == 2 // the greeting alone
}

func (h *byHand) resume(check.Result) (string, bool) {
	cursor := h.takeCursor()
	if cursor == "" {
		return "no id came", true
	}
	return h.missAndReturn(cursor, 3)
}

func (h *byHand) firstCursor(check.Result) (string, bool) {
	got := readFor(h.stream(), 2*time.Second)
	return fmt.Sprintf("a new stream brought %q", got), !idLine.MatchString(got)
}

func (h *byHand) badCursor(check.Result) (string, bool) {
	got := h.readToMark(h.stream("Last-Event-ID", "not-a-cursor"))
	return fmt.Sprintf("junk brought %q", got), !strings.Contains(got, "resync")
}

func (h *byHand) window(check.Result) (string, bool) {
	return h.missAndReturn(h.takeCursor(), h.config.Limits.WindowEvents)
}

func (h *byHand) restart(check.Result) (string, bool) {
	cursor := h.takeCursor()
	h.publish("missed", 1)
	h.server.Kill()
	h.start()
	h.publish("missed", 5)
	got := h.readToMark(h.stream("Last-Event-ID", cursor))
	replayed := strings.Count(got, "missed")
	return fmt.Sprintf("%d of 6 were replayed", replayed), replayed < 6 && !strings.Contains(got, "resync")
}

func (h *byHand) slowReader(finding check.Result) (string, bool) {
	const events = 3000 // 24 MB
	stalled := h.stream()
	accepted := h.publish("big"+strings.Repeat("x", 8000), events)
	if finding.Outcome == check.Fail {
		labtest.Eventually(h.t, "the server dies", h.server.HasExited)
		return fmt.Sprintf(
				"it died after %d events",
				accepted,
			), strings.Contains(h.server.Output(), "WRITE_AFTER_END") &&
				strings.Contains(finding.Output, "WRITE_AFTER_END") &&
				strings.Contains(finding.Message, "died")
	}
	kept := strings.Count(h.readToMark(stalled), "big")
	return fmt.Sprintf("it kept %d of %d events", kept, events), kept == events
}
