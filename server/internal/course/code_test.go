package course_test

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/examples"
)

// testedFiles are the examples that server/test/examplestest runs. Add a file here only with a test there.
var testedFiles = strings.Fields(`client.js answer.js watch.js counter.js send.js tabs.js nginx.conf
	server.mjs desk.mjs drafts.mjs assistant.mjs gzip.mjs server.go desk.go drafts.go assistant.go gzip.go`)

var anyTag = regexp.MustCompile(`<[^>]*>`)

func textOf(markup lesson.HTML) string {
	return html.UnescapeString(anyTag.ReplaceAllString(string(markup), ""))
}

func TestTakeawaysQuoteOnlyTestedExamples(t *testing.T) {
	sources := map[i18n.Lang]examples.Files{}
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		if sources[l.Lang] == nil {
			sources[l.Lang] = examples.Complete().In(l.Lang)
		}
		tabs := map[lesson.CodeTab]bool{}
		for _, listing := range l.Takeaway.Listings {
			tabs[listing.Tab] = true
			code := textOf(listing.Code)
			if !slices.Contains(testedFiles, listing.File) {
				t.Fatalf("this is not from a tested example; quote it with the key examples:\n%s", code)
			}
			source := sources[l.Lang][listing.File]
			for line := range strings.Lines(code) {
				if !strings.Contains(source, line) {
					t.Errorf("%s has no line %q", listing.File, line)
				}
			}
			if strings.Count(code, "{") != strings.Count(code, "}") {
				t.Errorf("a quotation is cut short:\n%s", code)
			}
		}
		if !tabs[lesson.BrowserTab] || !tabs[lesson.NodeTab] || !tabs[lesson.GoTab] {
			t.Errorf("want code for the browser, Node and Go, and got %v", tabs)
		}
	})
}

// A block in a lesson's text would be code that nothing runs, unless it shows bytes that the lesson really sends.
func TestProseShowsNoCodeOfItsOwn(t *testing.T) {
	block := regexp.MustCompile(`(?s)<pre>.*?</pre>`)
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		var sent []protocol.Action
		for _, v := range l.Variants {
			for _, g := range v.Goals {
				for _, b := range g.Buttons {
					sent = append(sent, b.Actions...)
				}
			}
		}
		for _, text := range prose(l) {
			for _, found := range block.FindAllString(string(text), -1) {
				shown := textOf(lesson.HTML(found))
				if !slices.ContainsFunc(sent, func(a protocol.Action) bool { return strings.Contains(a.Text, shown) }) {
					t.Errorf("no button sends this, and no test runs it:\n%s", shown)
				}
			}
		}
	})
}

func TestCommentsFollowTheLessonsLanguage(t *testing.T) {
	comment := regexp.MustCompile(`<span class="comment">.*?</span>`)
	cyrillic := regexp.MustCompile(`\p{Cyrillic}`)
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for _, listing := range l.Takeaway.Listings {
			comments := strings.Join(comment.FindAllString(string(listing.Code), -1), "\n")
			russian := cyrillic.MatchString(comments)
			if comments == "" || l.Lang == "ru" && !russian || l.Lang == i18n.English && russian {
				t.Errorf("%s has the comments %q", listing.File, comments)
			}
		}
	})
}
