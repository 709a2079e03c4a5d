package eventstream

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func message(data, id string) Event { return Event{Type: "message", Data: data, LastEventID: id} }

var cases = []struct {
	name, stream string
	events       []Event
	rules        string // of each line; a star marks one that waits for its blank line
	cursor       string
}{
	{"a whole frame", "id: 1\nevent: note\ndata: a\n\n", []Event{{"note", "a", "1"}}, "id event data dispatch", "1"},
	{"lines of data", "data: a\ndata\ndata: b\n\n", []Event{message("a\n\nb", "")}, "data data data dispatch", ""},
	{"empty data", "data:\n\n", []Event{message("", "")}, "data dispatch", ""},
	{"one space is dropped", "data:  a: b \n\n", []Event{message(" a: b ", "")}, "data dispatch", ""},
	{"every line end", "data:a\rdata:b\r\ndata:c\n\r", []Event{message("a\nb\nc", "")}, "data data data dispatch", ""},
	{"LF then CR is two line ends", "data:a\n\rdata:b\r\r", []Event{message("a", ""), message("b", "")},
		"data dispatch data dispatch", ""},
	{"a comment", ": hi\n\n", nil, "comment no-data", ""},
	{"a name does not outlive its frame", "event: a\n\ndata: b\n\n", []Event{message("b", "")},
		"event no-data data dispatch", ""},
	{"the last name wins", "event: a\nevent: b\ndata: c\n\n", []Event{{"b", "c", ""}}, "event event data dispatch", ""},
	{"an id alone moves the cursor", "id: 4\n\n", nil, "id no-data", "4"},
	{"an id stays", "id: 4\n\ndata: a\n\n", []Event{message("a", "4")}, "id no-data data dispatch", "4"},
	{"an empty id", "id: 4\n\nid\ndata: a\n\n", []Event{message("a", "")}, "id no-data id-empty data dispatch", ""},
	{"an id with NUL", "id: 4\nid: \x00\ndata: a\n\n", []Event{message("a", "4")}, "id id-null data dispatch", "4"},
	{"cut before the blank line", "id: 1\n\nid: 2\n: c\nretry: 5\ndata: a\n", nil,
		"id no-data id* comment retry data*", "1"},
	{"cut inside a line", "data: a\n\ndata: b", []Event{message("a", "")}, "data dispatch unfinished*", ""},
	{"bad retries", "retry: 5s\nretry: +5\nretry: -5\nretry: 1_0\nretry:  5\nretry\n", nil,
		strings.TrimSpace(strings.Repeat("retry-bad ", 6)), ""},
	{"near misses", "Data: a\ndata : a\n data: a\n \n\n", nil, "unknown unknown unknown unknown no-data", ""},
	{"only the first BOM", bom + "data: a\n\n" + bom + "data: b\n\n", []Event{message("a", "")},
		"data dispatch unknown no-data", ""},
	{"a BOM before a blank line", bom + "\n", nil, "no-data", ""},
	{"broken UTF-8", "data: caf\xe9\n\n", []Event{message("caf\uFFFD", "")}, "data dispatch", ""},
}

func TestCases(t *testing.T) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			var p Parser
			if got := p.Feed([]byte(c.stream)); !slices.Equal(got, c.events) || p.LastEventID() != c.cursor {
				t.Errorf("got %q and the cursor %q, want %q and %q", got, p.LastEventID(), c.events, c.cursor)
			}
			var rules []string
			for _, line := range Explain([]byte(c.stream)) {
				if line.Waiting {
					line.Rule += "*"
				}
				rules = append(rules, string(line.Rule))
			}
			if got := strings.Join(rules, " "); got != c.rules {
				t.Errorf("the rules are %q, want %q", got, c.rules)
			}
		})
	}
}

// sameState compares the parsers' unfinished texts, and not the parts that those came in.
func sameState(a, b Parser) bool {
	same := a.line.join("") == b.line.join("") && reflect.DeepEqual(a.data, b.data)
	a.line, a.data, b.line, b.data = nil, nil, nil, nil
	return same && a == b
}

// checkWrites holds for any bytes, however they are split.
func checkWrites(t *testing.T, writes [][]byte) {
	t.Helper()
	stream := bytes.Join(writes, nil)
	var whole, parted Parser
	want := whole.Feed(stream)
	var got []Event
	for _, w := range writes {
		got = append(got, parted.Feed(w)...)
	}
	if !slices.Equal(got, want) || !sameState(parted, whole) {
		t.Fatalf("%q gives %q and %+v, but in one write %q and %+v", writes, got, parted, want, whole)
	}

	lines, pieces := Cut(writes)
	if explained := Events(lines); !slices.Equal(explained, want) {
		t.Fatalf("%q is explained as %q, but dispatches %q", stream, explained, want)
	}
	byLine, byWrite := make([]string, len(lines)), make([]string, len(writes))
	for _, piece := range pieces {
		if piece.OpensWrite != (byWrite[piece.Write] == "") {
			t.Fatalf("in %q, %+v is wrong about opening its write", writes, piece)
		}
		byLine[piece.Line] += piece.Bytes
		byWrite[piece.Write] += piece.Bytes
	}
	if !slices.EqualFunc(byLine, lines, func(text string, line Line) bool { return text == line.Raw+line.End }) ||
		!slices.EqualFunc(byWrite, writes, func(text string, w []byte) bool { return text == string(w) }) ||
		strings.Join(byLine, "") != string(stream) {
		t.Fatalf("the pieces of %q do not add up: %+v", writes, pieces)
	}
}

func randomWrites(stream []byte, seed uint64) (writes [][]byte) {
	random := rand.New(rand.NewPCG(seed, 0))
	for len(stream) > 0 {
		n := min(random.IntN(6), len(stream))
		writes, stream = append(writes, stream[:n]), stream[n:]
	}
	return writes
}

func TestAnySplitGivesTheSameEvents(t *testing.T) {
	for _, c := range cases {
		stream := []byte(c.stream)
		for i := range stream {
			for j := i; j < len(stream); j++ {
				checkWrites(t, [][]byte{stream[:i], stream[i:j], stream[j:]})
			}
		}
		checkWrites(t, slices.Collect(slices.Chunk(stream, 1)))
	}
}

func FuzzParser(f *testing.F) {
	for i, c := range cases {
		f.Add([]byte(c.stream), uint64(i))
	}
	f.Fuzz(func(t *testing.T, stream []byte, seed uint64) {
		checkWrites(t, randomWrites(stream, seed))
		for _, e := range Events(Explain(stream)) {
			if e.Type == "" || strings.ContainsAny(e.Type, "\r\n") || strings.Contains(e.Data, "\r") ||
				strings.ContainsAny(e.LastEventID, "\r\n\x00") {
				t.Fatalf("%q dispatches %q, which no browser could", stream, e)
			}
		}
	})
}

func TestALongEventIsNotCopiedForEachLine(t *testing.T) {
	stream := []byte(strings.Repeat("data: 8\n", 8<<10) + "\n")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	events := new(Parser).Feed(stream)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; len(events) != 1 || used > 50*uint64(len(stream)) {
		t.Errorf("%d bytes gave %d events, and took %d bytes of memory", len(stream), len(events), used)
	}
}
