package capture

import (
	"encoding/binary"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

// The files in testdata are what curl 7.88.1 wrote for this stream: i-* with -i, and v-* with -v and 2>&1.
const (
	sampleStream = "id: 1\ndata: Hello\n\nid: 2\ndata: привет\n\ndata: [DONE]\n\n"
	goodHead     = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nCache-Control: no-cache\r\n\r\n"
	verboseHead  = "< HTTP/2 200 \r\n< content-type: text/event-stream\r\n< cache-control: no-cache\r\n< \r\n"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func read(t *testing.T, file string) *Capture {
	t.Helper()
	c, err := Read([]byte(file))
	if err != nil {
		t.Fatalf("%v, for %q", err, file)
	}
	return c
}

func kindsOf(findings []Finding) (found []Kind) {
	for _, f := range findings {
		found = append(found, f.Kind)
	}
	return found
}

func asUTF16(text string, order binary.AppendByteOrder) string {
	var file []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		file = order.AppendUint16(file, unit)
	}
	return string(file)
}

func withLF(text string) string {
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}

func withCRLF(text string) string { return strings.ReplaceAll(withLF(text), "\n", "\r\n") }

var waysToSave = map[string]func(string) string{
	"as it is":   func(s string) string { return s },
	"pasted":     withLF,
	"CR":         func(s string) string { return strings.ReplaceAll(withLF(s), "\n", "\r") },
	"Notepad":    func(s string) string { return "\uFEFF" + withCRLF(s) },
	"PowerShell": func(s string) string { return asUTF16(withCRLF(s), binary.LittleEndian) },
	"big-endian": func(s string) string { return asUTF16(s, binary.BigEndian) },
	"trimmed":    func(s string) string { return strings.ReplaceAll(withLF(s), " \n", "\n") },
	"prompt": func(s string) string {
		return "me@host:~$ curl -N \\\n  -H 'Key: secret' localhost\n" + s + "me@host:~$ "
	},
}

func TestEveryFormOfCurlGivesTheSameStream(t *testing.T) {
	for _, name := range []string{
		"i", "i-http2", "i-redirect", "i-continue", "i-meter", "i-terminal",
		"v", "v-http2", "v-redirect", "v-continue", "v-meter", "v-buffered", "v-and-i", "v-terminal",
	} {
		for way, save := range waysToSave {
			c := read(t, save(sample(t, name)))
			if c.Head == nil || c.Head.Status != 200 || withLF(string(c.Body)) != sampleStream || c.Findings != nil {
				t.Errorf("%s, %s: head %v, body %q, findings %v", name, way, c.Head, c.Body, c.Findings)
			}
		}
	}
}

func TestFindingsNameTheLineOfTheFile(t *testing.T) {
	const damaged = "data: Hello\nHow are you?\nFine.\n\n"
	for file, line := range map[string]int{
		damaged:                                 2,
		strings.ReplaceAll(damaged, "\n", "\r"): 2,
		asUTF16(withCRLF(damaged), binary.LittleEndian): 2,
		goodHead + damaged:                           6,
		verboseHead + "{ [5 bytes data]\n" + damaged: 7,
	} {
		want := []Finding{{Kind: BareLine, Line: line, Count: 2, Quote: "How are you?"}}
		if got := read(t, file).Findings; !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", file, got, want)
		}
	}
}

func TestWhatCurlSaysIsNotTheServers(t *testing.T) {
	for file, want := range map[string][]Kind{
		sample(t, "i-dropped"):                                   {BrokenOff},
		sample(t, "v-cut"):                                       {Unfinished},
		sample(t, "v-stderr"):                                    {NoEvents},
		"data: a\n\n^C\n":                                        nil,
		"data: curl: (18) is a quotation\n\n":                    nil,
		"$ curl -N localhost\ndata: a\n\n":                       nil,
		verboseHead + "data: a{ [5 bytes data]\nb\n\n":           nil,
		verboseHead + "data: A list:\n* milk\n\n":                {MaybeCurlNote},
		goodHead + "data: A list:\n* milk\n\n":                   {BareLine},
		verboseHead + "data: a\n\n* Connection #0 left intact\n": {NoEndMarker},
		"data: a\n\nHTTP/1.1 200 OK\n\n":                         {BareLine},
	} {
		if got := kindsOf(read(t, file).Findings); !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", file, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const refused = "curl: (7) Failed to connect to localhost port 1\n"
	full := strings.Repeat("data: 8\n", MaxBytes/8)
	for file, want := range map[string]Reason{
		"":      Empty,
		refused: NoResponse,
		"*   Trying 127.0.0.1:1...\n> Authorization: secret\n": NoResponse,
		goodHead + "\x1f\x8b\x08":                              Gzipped,
		sample(t, "i-raw"):                                     Chunked,
		full + "\n":                                            TooLarge,
		full:                                                   "",
		asUTF16(full, binary.LittleEndian):                     "",
	} {
		var got Refusal
		if _, err := Read([]byte(file)); errors.As(err, &got) != (want != "") || got.Reason != want {
			t.Errorf("%.60q gives %v, want %q", file, err, want)
		}
	}
}

func TestALongCaptureIsReadInSteps(t *testing.T) {
	const events, steps = 10_000, 3
	pauses := 0
	c, err := ReadInSteps([]byte(strings.Repeat("data: x\n\n", events)), func() bool {
		pauses++
		return pauses < steps
	})
	if err != nil || pauses != steps || c.Events == 0 || c.Events >= events/2 {
		t.Errorf("told to stop at pause %d, it made %d and read %d events: %v", steps, pauses, c.Events, err)
	}
}

func TestACheckWithNoEvidenceIsNotJudged(t *testing.T) {
	for file, want := range map[string][]Check{
		"data: a\n\n":               {Framing},
		goodHead + sampleStream:     {Headers, Framing, Ending},
		"HTTP/2 401\n\n{\"a\":1}\n": {Headers},
	} {
		c := read(t, file)
		got := slices.DeleteFunc([]Check{Headers, Framing, Ending}, func(check Check) bool { return !c.Judged(check) })
		if !slices.Equal(got, want) {
			t.Errorf("%q is judged for %v, want %v", file, got, want)
		}
	}
}
