package capture

import (
	"encoding/binary"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
	"example.com/sselab/web"
)

func catalog(t testing.TB, lang i18n.Lang) *i18n.Catalog {
	t.Helper()
	c, err := web.Catalog(lang)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEverythingHasItsWords(t *testing.T) {
	for _, lang := range web.Langs() {
		c := catalog(t, lang)
		texts := []string{Unproven(c), WhySkipped(c, Headers), WhySkipped(c, Framing), WhySkipped(c, Ending)}
		for _, k := range kinds {
			f := Finding{Kind: k.kind, Count: 2}
			texts = append(texts, f.Text(c), f.Advice(c))
		}
		for _, reason := range []Reason{TooLarge, Empty, NoResponse, Gzipped, Chunked} {
			texts = append(texts, Refusal{reason, "curl: (7)"}.Text(c))
		}
		for _, text := range texts {
			if strings.ContainsAny(text, i18n.Missing+"{") {
				t.Errorf("%s: %s", lang, text)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	names, _ := filepath.Glob("testdata/*.txt")
	for _, name := range names {
		f.Add([]byte(sample(f, strings.TrimSuffix(filepath.Base(name), ".txt"))))
	}
	for _, c := range bodyCases {
		f.Add([]byte(c.body))
	}
	f.Add([]byte(asUTF16(goodHead+sampleStream, binary.LittleEndian)))
	english := catalog(f, i18n.English)

	f.Fuzz(func(t *testing.T, file []byte) {
		c, err := Read(file)
		if err != nil {
			if !errors.As(err, new(Refusal)) {
				t.Fatalf("%v is no Refusal", err)
			}
			return
		}
		if !slices.IsSortedFunc(c.Findings, func(a, b Finding) int { return int(b.Severity() - a.Severity()) }) {
			t.Errorf("the worst is not first: %v", c.Findings)
		}
		for _, finding := range c.Findings {
			text := finding.Text(english)
			if strings.ContainsFunc(text, unicode.IsControl) || strings.Count(text, "`")%2 != 0 {
				t.Errorf("the server's bytes are not just text in %q", text)
			}
		}
		if c.HasStream() {
			checkAgainstParser(t, c)
		}
	})
}

func checkAgainstParser(t *testing.T, c *Capture) {
	t.Helper()
	var parser eventstream.Parser
	if want := len(parser.Feed(c.Body)); c.Events != want {
		t.Errorf("%d events, and the parser dispatches %d", c.Events, want)
	}
	failed := len(c.Findings) > 0 && c.Findings[0].Severity() == Failure
	for _, line := range eventstream.Explain(c.Body) {
		lost := line.Rule == eventstream.UnknownField || line.Waiting && line.Rule == eventstream.AppendData
		if lost && !failed {
			t.Errorf("%q is lost, and nothing fails: %v", line.Raw, c.Findings)
		}
	}
}
