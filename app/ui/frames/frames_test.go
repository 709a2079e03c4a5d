package frames

import (
	"strings"
	"testing"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
	"example.com/sselab/web"
)

func TestEveryByteCanBeSeen(t *testing.T) {
	for raw, want := range map[string]string{
		"data: да\r\n":          `data: да\r\n`,
		"a\tb\x00":              `a\tb\x00`,
		"\uFEFFid":              `\xEF\xBB\xBFid`,
		"\xd0":                  `\xD0`,
		"\uFFFD":                "\uFFFD",
		"no\u00a0break\u202e":   `no\xC2\xA0break\xE2\x80\xAE`,
		"`code`":                `\x60code\x60`,
		strings.Repeat("я", 99): strings.Repeat("я", 40) + "…",
	} {
		if got := Excerpt(raw); got != want {
			t.Errorf("%q is spelled %s, want %s", raw, got, want)
		}
	}
}

func TestOneLineMakesFewElements(t *testing.T) {
	if n := len(Bytes(strings.Repeat("a\x00", 8000))); n > maxRuns+1 {
		t.Errorf("it makes %d", n)
	}
}

func TestEveryRuleIsWorded(t *testing.T) {
	const stream = "\uFEFF: c\nevent: e\nevent\ndata:  \xff\ndata\nid: 1\nid\nid: \x00\n" +
		"retry: 1\nretry: x\nData\n\uFEFFdata\nx\nid: 1 data: a\nevent: e \nid: 1\\n\n\n\ndata"
	for _, lang := range web.Langs() {
		catalog, err := web.Catalog(lang)
		if err != nil {
			t.Fatal(err)
		}
		rules, texts := map[eventstream.Rule]bool{}, map[string]bool{}
		for _, line := range eventstream.Explain([]byte(stream)) {
			text := Explain(catalog, line)
			if strings.ContainsAny(text, i18n.Missing+"{}") || texts[text] {
				t.Errorf("%s: %q has no words of its own: %s", lang, line.Raw, text)
			}
			rules[line.Rule], texts[text] = true, true
		}
		if len(rules) != len(eventstream.Rules) {
			t.Errorf("the stream shows only the rules %v", rules)
		}
	}
}
