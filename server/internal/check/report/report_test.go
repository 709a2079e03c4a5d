package report_test

import (
	"encoding/xml"
	"io"
	"strings"
	"testing"

	"example.com/sselab/server/internal/check"
	"example.com/sselab/server/internal/check/report"
)

// sample has one result of each outcome, with the failure last.
func sample(t *testing.T) *check.Report {
	r, err := check.File("desk", strings.NewReader("data: x\n\n"), check.Config{})
	if err != nil {
		t.Fatal(err)
	}
	r.Results = []check.Result{
		{ID: "headers", Outcome: check.Pass, Message: "Fine.", Lesson: "open-response"},
		{ID: "heartbeat", Outcome: check.Warn, Message: "Silent.", Cause: "No timer.", Lesson: "keepalive"},
		{ID: "cors", Outcome: check.Skipped, Message: "Needs `--origin`.", Lesson: "reconnect"},
		{
			ID:      "resume",
			Outcome: check.Fail,
			Message: "Some events never came, such as `one  two three`.",
			Cause:   "No replay.",
			Lesson:  "reconnect",
			Output:  "at line 1\nat line 2",
			Strip: []check.Span{
				{Label: "4–9", Count: 6, Fate: check.Lost},
			},
			Bytes: []check.Excerpt{{Title: "Got", Text: `id: 10\n`}},
		},
	}
	return r
}

func render(t *testing.T, write func(io.Writer, *check.Report) error, r *check.Report) string {
	var out strings.Builder
	if err := write(&out, r); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTheTerminalLeadsWithTheFailureAndKeepsCodeWhole(t *testing.T) {
	var out strings.Builder
	report.Terminal{Width: 60}.Write(&out, sample(t))
	const want = "SSE check: desk\n\n" +
		"FAIL  resume        Some events never came, such as\n" +
		"                    `one  two three`.\n" +
		"                    Usual cause: No replay.\n" +
		"                    Lesson: http://127.0.0.1:8080/lessons/reconnect\n" +
		"                    The server's last output:\n" +
		"                    | at line 1\n" +
		"                    | at line 2\n\n" +
		"WARN  heartbeat     Silent.\n"
	if got := out.String(); !strings.HasPrefix(got, want) ||
		!strings.Contains(got, "1 failed, 1 warning, 1 passed, 1 skipped.") {
		t.Errorf("got:\n%s", got)
	}
}

func TestJSONIsVersion1(t *testing.T) {
	r := sample(t)
	r.Results = r.Results[:1]
	const want = `{"version":1,"checks":[{"id":"headers","result":"pass","message":"Fine.","lesson":"open-response"}]}`
	if got := strings.Join(strings.Fields(render(t, report.JSON, r)), ""); got != want {
		t.Errorf("got %s", got)
	}
}

func TestJUnitCountsARunThatStoppedAsAnError(t *testing.T) {
	r := sample(t)
	r.Stopped = "The server is down."
	var got struct {
		Suite struct {
			Tests    int `xml:"tests,attr"`
			Failures int `xml:"failures,attr"`
			Errors   int `xml:"errors,attr"`
			Cases    []struct {
				Name    string `xml:"name,attr"`
				Failure string `xml:"failure"`
			} `xml:"testcase"`
		} `xml:"testsuite"`
	}
	document := render(t, report.JUnit, r)
	err := xml.Unmarshal([]byte(document), &got)
	if s := got.Suite; err != nil || s.Tests != 5 || s.Failures != 1 || s.Errors != 1 || s.Cases[3].Name != "resume" ||
		!strings.Contains(s.Cases[3].Failure, "No replay.") || s.Cases[1].Failure != "" {
		t.Errorf("%v: %s", err, document)
	}
}

func TestThePageHasTheStripAndTheBytesAndLoadsNothing(t *testing.T) {
	page := render(t, report.HTML, sample(t))
	for _, want := range []string{
		"4–9", "✕ never came", "6 events", `id: 10\n`, "<code>one  two three</code>", "at line 2",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	for _, unwanted := range []string{"<script", "<link", "src=", "url(", "⟦"} {
		if strings.Contains(page, unwanted) {
			t.Errorf("the page has %q", unwanted)
		}
	}
	if strings.Index(page, `id="resume"`) > strings.Index(page, `id="heartbeat"`) {
		t.Error("the failure does not come first")
	}
}
