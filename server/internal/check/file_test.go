package check_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/sselab/app/capture"
	"example.com/sselab/server/internal/check"
)

func checkCapture(t *testing.T, content []byte) *check.Report {
	r, err := check.File("capture.txt", bytes.NewReader(content), check.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAFileGetsTheWorkbenchsFindings(t *testing.T) {
	captures := [][]byte{
		[]byte("data: Hello\nHow are you?\n\n"),
		[]byte("data: one\n\ndata: two\n"),
		[]byte("data: one\n\nevent: error\ndata: overloaded\n\n"),
		[]byte("data:Hello\n\ndata: world\n\nevent: ping\n\n"),
		[]byte("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<p>Sign in"),
		[]byte("\xff\xfed\x00a\x00t\x00a\x00:\x00x\x00\r\x00\n\x00"),
	}
	samples, _ := filepath.Glob("../../../app/capture/testdata/*.txt")
	for _, name := range samples {
		content, _ := os.ReadFile(name)
		captures = append(captures, content)
	}
	outcomes := map[capture.Severity]check.Outcome{
		capture.Failure: check.Fail,
		capture.Warning: check.Warn,
		capture.Note:    check.Pass,
	}
	for _, content := range captures {
		r := checkCapture(t, content)
		saved, err := capture.Read(content)
		if err != nil {
			if r.ExitStatus() != 2 || r.Stopped == "" {
				t.Errorf("%.60q is refused by the workbench, and got:\n%s", content, describe(r))
			}
			continue
		}
		worst := map[capture.Check]capture.Severity{}
		for _, f := range saved.Findings {
			worst[f.Check()] = max(worst[f.Check()], f.Severity())
			wantResult(t, r, string(f.Check()), outcomes[worst[f.Check()]], f.Text(r.Words))
		}
		for _, result := range r.Results {
			id := capture.Check(result.ID)
			if _, found := worst[id]; !found &&
				result.Outcome != map[bool]check.Outcome{true: check.Pass, false: check.Skipped}[saved.Judged(id)] {
				t.Errorf("%.60q: %s:\n%s", content, id, describe(r))
			}
		}
	}
}

func TestAFileCannotShowBuffering(t *testing.T) {
	r := checkCapture(t, []byte("data: fine\n\n"))
	wantResult(t, r, "framing", check.Pass, "1 event.")
	wantResult(t, r, "buffering", check.Skipped, "sselab check URL")
}

func TestAVerboseCapturesCredentialsStayOutOfTheReport(t *testing.T) {
	r := checkCapture(t, []byte("> GET /events?token=S3CRET HTTP/1.1\n> Authorization: Bearer S3CRET\n>\n"+
		"< HTTP/1.1 200 OK\n< Content-Type: text/event-stream\n< Set-Cookie: id=S3CRET\n<\ndata: Hello\nthere\n\n"))
	wantResult(t, r, "framing", check.Fail, "Line 9")
	for form, text := range renderings(t, r) {
		if strings.Contains(text, "S3CRET") || form == "html" && !strings.Contains(text, `data: Hello\n`) {
			t.Errorf("the %s report is %s", form, text)
		}
	}
}
