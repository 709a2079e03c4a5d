package check

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/i18n"
	"example.com/sselab/web"
)

func readMessages(t *testing.T, lang string) (messages map[string]string) {
	file, err := messageFiles.ReadFile("messages/" + lang + ".yaml")
	if err == nil {
		err = yaml.Unmarshal(file, &messages)
	}
	if err != nil {
		t.Fatal(err)
	}
	return messages
}

func TestBothLanguagesHaveTheSameMessagesAndArguments(t *testing.T) {
	english, russian := readMessages(t, "en"), readMessages(t, "ru")
	arguments := func(message string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+`).FindAllString(message, -1))))
	}
	site, err := web.Catalog(i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	for key, message := range english {
		other, translated := russian[key]
		if !translated || !slices.Equal(arguments(message), arguments(other)) ||
			strings.Count(message+other, "`")%2 != 0 {
			t.Errorf("%s: %q and %q do not match", key, message, other)
		}
		if site.Has(key) {
			t.Errorf("%s is in the browser's catalogue too", key)
		}
	}
	if len(english) != len(russian) {
		t.Errorf("there are %d English messages and %d Russian ones", len(english), len(russian))
	}
}

func TestTheCodeAndTheMessagesNameTheSameKeys(t *testing.T) {
	messages := readMessages(t, "en")
	own, _ := filepath.Glob("*.go")
	reports, _ := filepath.Glob("report/*")
	var source strings.Builder
	for _, name := range append(own, reports...) {
		if content, _ := os.ReadFile(name); !strings.HasSuffix(name, "_test.go") {
			source.Write(content)
		}
	}
	wording := regexp.MustCompile(`\.(say|because|pass|warn|fail|failWith|T)\(\s*"([\w.-]+\w)"`)
	for _, call := range wording.FindAllStringSubmatch(source.String(), -1) {
		function, key := call[1], call[2]
		needsCause := function == "warn" || strings.HasPrefix(function, "fail")
		if messages[key] == "" || needsCause && messages[key+".cause"] == "" {
			t.Errorf("%s has no message, or no cause", key)
		}
	}
	isComputed := regexp.MustCompile(`\.(doing|good-capture)$|^(fate|died)\.|^report\.(fail|pass|skipped|cause)$`)
	for key := range maps.Keys(messages) {
		if !isComputed.MatchString(key) &&
			!strings.Contains(source.String(), `"`+strings.TrimSuffix(key, ".cause")+`"`) {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestEveryCheckRunsOnceAndHasALessonAndARowInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/checking.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range checks {
		about := c.about()
		if _, err := fs.Stat(web.Lessons, "lessons/"+about.lesson); err != nil {
			t.Errorf("%s: %v", about.id, err)
		}
		row := regexp.MustCompile("(?m)^\\| `" + about.id + "` \\|.*\\| `" + about.lesson + "` \\|$")
		if !slices.Contains(runOrder, c) || len(runOrder) != len(checks) || !row.Match(manual) {
			t.Errorf("%s is not in runOrder, or docs/checking.md has no row with its lesson", about.id)
		}
	}
}

func TestOurTextIsQuotedEachWay(t *testing.T) {
	const content = "a \"b\"\n{{form}}"
	for template, want := range map[string]string{
		"{{text}}":         content,
		`{"t":{{json}}}`:   `{"t":"a \"b\"\n{{form}}"}`,
		`{"t":"{{json}}"}`: `{"t":"a \"b\"\n{{form}}"}`,
		"t={{form}}":       "t=a+%22b%22%0A%7B%7Bform%7D%7D",
	} {
		if got := fillBody(template, content); got != want {
			t.Errorf("%s: got %q, want %q", template, got, want)
		}
	}
}
