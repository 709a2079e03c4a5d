package web

import (
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"example.com/sselab/app/i18n"
)

// The rule must sort numbers into the same groups as the Unicode CLDR data in x/text does.
func mustAgreeWithCLDR(t *testing.T, lang i18n.Lang, rule i18n.Plural) {
	t.Helper()
	ours, theirs := map[plural.Form]int{}, map[int]plural.Form{}
	for n := range 2000 {
		got, want := rule.Form(n), plural.Cardinal.MatchPlural(language.Make(string(lang)), n, 0, 0, 0, 0)
		if _, seen := ours[want]; !seen {
			ours[want] = got
		}
		if _, seen := theirs[got]; !seen {
			theirs[got] = want
		}
		if ours[want] != got || theirs[got] != want {
			t.Fatalf("%s: %d takes form %d, along with numbers that CLDR sets apart from it", lang, n, got+1)
		}
	}
}

func TestPluralRulesAgreeWithCLDR(t *testing.T) {
	for _, lang := range Langs() {
		mustAgreeWithCLDR(t, lang, catalog(t, lang).Plural)
	}
	for lang, conditions := range map[i18n.Lang][]string{
		"ja": {},
		"fr": {"n = 0, 1"},
		"pl": {"n=1", "n%10 = 2..4  and  n%100 != 12,13,14"},
		"lv": {"n % 10 = 0 or n % 100 = 11..19", "n % 10 = 1"},
		"ar": {"n = 0", "n = 1", "n = 2", "n % 100 = 3..10", "n % 100 = 11..99"},
	} {
		rule, err := pluralTable(conditions)
		if err != nil || rule.Forms() != len(conditions)+1 {
			t.Fatalf("%s has %d forms: %v", lang, rule.Forms(), err)
		}
		mustAgreeWithCLDR(t, lang, rule)
	}
}

func TestCountedWordsTakeTheirFormsInOrder(t *testing.T) {
	russian := catalog(t, "ru")
	russian.Strings["k"] = "{n|поток|потока|потоков}"
	for n, want := range map[int]string{0: "потоков", 1: "поток", 11: "потоков", 21: "поток", 1004: "потока"} {
		if got := russian.T("k", i18n.N("n", n)); got != want {
			t.Errorf("%d: got %s, want %s", n, got, want)
		}
	}
}

func TestAMistakeInAPluralRuleIsNamed(t *testing.T) {
	for _, mistake := range []string{"n == 1", "n % 1000 = 1", "n = 100", "v = 0", "n ="} {
		_, err := pluralTable([]string{"n = 0..99 or " + mistake})
		if err == nil || !strings.Contains(err.Error(), `"`+mistake+`"`) {
			t.Errorf("%s: got %v", mistake, err)
		}
	}
}
