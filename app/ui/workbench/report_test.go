package workbench

import (
	"bytes"
	"strings"
	"testing"

	"example.com/sselab/app/capture"
	"example.com/sselab/app/i18n"
)

// noWords makes each message its own key.
var noWords = &i18n.Catalog{}

func neverPause() bool { return true }

func TestWhatIsSent(t *testing.T) {
	const head = "HTTP/1.1 200 OK\nContent-Type: text/event-stream\n\n"
	for _, c := range []struct {
		draft
		want string // with a bar between writes, or the key of why nothing can be sent
	}{
		{draft{text: "da✂ta\n\n", end: crlf}, "da|ta\r\n\r\n"},
		{draft{text: head + "data: ✂\\x41\n\n", end: cr, escapes: true, split: atLines}, "data: ✂\\x41\n|\n"},
		{draft{text: "data: ✂\xe9\r\n", file: "saved.txt"}, "data: ✂\xe9\r\n"},
		{draft{text: "HTTP/2 401\n\ndata: a\n\n"}, "⟦bench.nothing-to-send⟧"},
		{draft{text: strings.Repeat("я", 2049)}, "⟦bench.long⟧"},
		{draft{text: strings.Repeat("a✂", 257)}, "⟦bench.many⟧"},
	} {
		r := newReport(noWords, c.filled(), neverPause)
		if got := string(bytes.Join(r.writes, []byte("|"))) + r.unsendable; got != c.want {
			t.Errorf("%.50q gives %q, want %q", c.text, got, c.want)
		}
	}
}

func TestTheLastLineOfAFullCaptureCanBeFound(t *testing.T) {
	const events = capture.MaxBytes/len("data: x\n\n") - 10
	text := "HTTP/2 200\ncontent-type: text/event-stream\n\n" + strings.Repeat("data: x\n\n", events) + "lost\n"
	r := newReport(noWords, draft{text: text}.filled(), neverPause)
	if r.Events != events || !r.has(capture.BareLine) {
		t.Fatalf("%d events, and %v; %s", r.Events, r.Findings, r.refusal)
	}
	number := strings.Count(text, "\n")
	if rows := r.rows(r.indexOfLine(number)); len(rows) != 1 || rows[0].Raw != "lost" || rows[0].number != number {
		t.Errorf("line %d is %+v", number, rows)
	}
	if rows, last := len(r.rows(0)), len(r.events(events-3)); rows != rowsPerPage || last != 3 {
		t.Errorf("the first page has %d lines, and the last %d events", rows, last)
	}
}

func TestAnExampleSetsTheLearnersTextAside(t *testing.T) {
	own := draft{text: "data: caf\xe9\r\n", file: "saved.txt", split: atBytes, every: 3}.filled()
	var w work
	w.replace(own)
	w.pick("ids")
	w.pick("crlf")
	restored, ok := decodeWork(w.encode())
	if !ok || restored != w {
		t.Fatalf("%+v came back as %+v", w, restored)
	}
	if restored.pick(ownText); restored.draft != own {
		t.Errorf("the learner's text came back as %+v", restored.draft)
	}
}

func TestStoredWork(t *testing.T) {
	const version1 = `{"version":1,"example":"gone","draft":{"text":"ZGF0YQ==","end":"?","split":"bytes","every":-1}}`
	want := work{draft: draft{text: "data", split: atBytes}.filled(), own: draft{}.filled()}
	if w, ok := decodeWork(version1); !ok || w != want {
		t.Errorf("it opens as %+v", w)
	}
	for _, stored := range []string{"", "damaged", `{"version":2}`} {
		if _, ok := decodeWork(stored); ok {
			t.Errorf("%q opens", stored)
		}
	}
}
