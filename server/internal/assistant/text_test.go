package assistant

import (
	"strings"
	"testing"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/protocol"
)

// The lessons need every text to be long enough for any fault, and to have all that a careless reader loses.
func TestEveryTextCanShowEveryHarm(t *testing.T) {
	for lang := range texts() {
		for _, room := range protocol.Rooms {
			seen := map[string]bool{}
			for earlier := range 3 {
				tokens := Tokens(lang, room, earlier)
				text := strings.Join(tokens, "")
				hasEmoji := strings.ContainsFunc(text, func(r rune) bool { return r > 0xFFFF })
				if len(tokens) <= protocol.MaxFaultToken+5 || seen[tokens[0]] || !hasEmoji ||
					!strings.Contains(text, "\n\n• ") || !strings.HasPrefix(tokens[1], " ") {
					t.Errorf("%s, %s: %d tokens: %q", lang, room, len(tokens), tokens)
				}
				seen[tokens[0]] = true
			}
		}
	}
}

func TestAnUnknownLanguageGetsEnglish(t *testing.T) {
	for lang, want := range map[string]string{"": "Hello", "de": "Hello", "RU": "Здравствуйте"} {
		if got := Tokens(lang, protocol.Ticket17, 0)[0]; got != want {
			t.Errorf("%q begins with %q", lang, got)
		}
	}
}

func TestWhatEachFormatLoses(t *testing.T) {
	for format, want := range map[string]string{
		protocol.FormatRaw:    "Hithere.Bye",
		protocol.FormatSpaced: "Hi there.Bye",
		protocol.FormatLines:  "Hi there.\n\nBye",
	} {
		d := New("id", []string{"Hi", " there.", "\n\n", "Bye"}, protocol.DraftSettings{TokenFormat: format})
		var parser eventstream.Parser
		var got strings.Builder
		for d.WriteToken() != "" {
			for _, e := range parser.Feed(d.Frame(d.LastEvent())) {
				got.WriteString(e.Data)
			}
		}
		if got.String() != want {
			t.Errorf("%s gives %q, want %q", format, got.String(), want)
		}
	}
}
