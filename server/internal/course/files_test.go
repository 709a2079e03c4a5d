package course_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/course"
)

const versionOne = "testdata/version-1"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(path string) string { return string(must(os.ReadFile(path))) }

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// newStarter writes the starter as the lesson "mine", and returns its folder.
func newStarter(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mine")
	if err := course.WriteStarter(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestVersionOneLessonOpensForEver(t *testing.T) {
	c := must(course.LoadDir(versionOne))
	l := c.Lesson("every-key", i18n.English)
	old, wait := l.Variants[0], l.Variants[1].Goals[0]
	for what, pair := range map[string][2]any{
		"summary": {l.Summary,
			lesson.Summary{ID: "every-key", Section: "network", Minutes: 7, Title: "Every key & heading", Lang: "en"}},
		"answers":  {old.Answer + " " + l.Variants[1].Answer, "lost late"},
		"label":    {l.Prediction.Answers[0].Label, lesson.HTML("It was <code>lost</code>")},
		"button":   {old.Goals[0].Buttons[0].Label, "Two replies: one each"},
		"hints":    {old.Goals[0].Hints, []lesson.HTML{"<p>First.</p>", "<p>Second.</p>"}},
		"settings": {[]any{wait.Settings.Window, wait.Settings.RetryMs, wait.Settings.IDs}, []any{3, 500, "epoch"}},
		"set-ups":  {[]int{len(old.Goals[0].Setup), len(wait.Setup)}, []int{2, 1}},
		"again":    {[]any{old.Goals[1].Rerun, len(old.Goals[1].Solution)}, []any{true, 6}},
		"code":     {textOf(l.Takeaway.Listings[0].Code), "source.close();\n"},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("%s: got %v, want %v", what, pair[0], pair[1])
		}
	}
	eachVariant(t, c, func(t *testing.T, s sitting) { s.walk(t, usualLag, showMe) })
}

func TestFilesAsEditorsSaveThemReadLikeCleanOnes(t *testing.T) {
	asJSON := func(dir string) string {
		return string(must(json.Marshal(must(course.LoadDir(dir)).Lesson("every-key", i18n.English))))
	}
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	for name, save := range map[string]func(string) string{
		"CRLF and BOM": func(s string) string { return "\ufeff" + crlf(s) },
		"CR":           func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"UTF-16": func(s string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(s)))
		},
		"trailing spaces": func(s string) string { return strings.ReplaceAll(s, "\n", "  \n") },
		"no-break spaces": strings.NewReplacer("\n  ", "\n\u00a0\u00a0", "# ", "#\u00a0", "\n- ", "\n-\u00a0",
			"minutes: ", "minutes:\u00a0").Replace,
		"document marks":  func(s string) string { return strings.Replace(s, "version: 1", "---\nversion: 1", 1) },
		"blank lines":     func(s string) string { return "\n\n" + s + "\n\n" },
		"no last newline": strings.TrimSpace,
		"capitals":        strings.NewReplacer("## goal", "## Goal", "### hint", "### HINT", "true", "True").Replace,
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			for _, file := range []string{"lesson.yaml", "en.md"} {
				write(t, filepath.Join(dir, "Every-Key", strings.ToUpper(file)),
					save(read(filepath.Join(versionOne, "every-key", file))))
			}
			write(t, filepath.Join(dir, "Thumbs.db"), "\x00")
			write(t, filepath.Join(dir, "slides", "one.txt"), "")
			if got, want := asJSON(dir), asJSON(versionOne); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestEachMistakeIsReportedWithItsLineAndRemedy(t *testing.T) {
	const plan, text = "lesson.yaml", "en.md"
	// Each mistake replaces the first old with new. It is reported at the line where new begins, or where at does.
	for _, c := range []struct{ file, old, new, at, want string }{
		{plan, "version: 1", "version: 2\nnovelty: true", "", "upgrade sselab"},
		{plan, "version: 1\n", "", "minutes", "begin the file with version: 1"},
		{plan, "minutes: 3", "minuets: 3", "", `unknown key "minuets"; the keys here are version,`},
		{plan, "minutes: 3", "minutes: few", "", "from 1 to 120"},
		{plan, "minutes: 3", "minutes: 3\nminutes: 4", "minutes: 4", "given twice"},
		{plan, "minutes: 3", "minutes: a: b", "", "not valid YAML"},
		{plan, "    solution:", "     solution:", "", "not valid YAML"},
		{plan, "alice.waiting >= 1]", "alice.waiting >= 1", "", "close every bracket"},
		{plan, "goals:", "---\ngoals:", "", "remove the --- above it"},
		{plan, "{do: offline, reader: alice}", "{do:offline, reader:alice}", "", "put a space after the colon"},
		{plan, "minutes: 3", "minutes: &a 3\norder: *a", "order", "aliases"},
		{plan, "minutes: 3", "minutes: " + strings.Repeat("[", 40) + strings.Repeat("]", 40), "",
			"nested more than 16"},
		{plan, "minutes: 3", "panels: [" + strings.Repeat("log, ", 101) + "]", "", "the limit is 100"},
		{plan, "minutes: 3", "section: misc", "", "use one of stream,"},
		{plan, "minutes: 3", "go: broker/cursor.go find", "", "quote one of locate"},
		{plan, "minutes: 3", "go: ../../go.mod main", "", "name a file under server/internal/"},
		{plan, "minutes: 3", "examples: server.mjs sned", "", "quote one of HEARTBEAT_MS,"},
		{plan, "answer: resync", "answer: maybe", "", `has no "### answer maybe`},
		{plan, "window: 0", "window: 5000", "", "from 0 to 1000"},
		{plan, "{do: reply, room: ticket-17}", "{do: reply, room: ticket-9}", "", "one of ticket-17,"},
		{plan, "{do: reply, room: ticket-17}", "{do: reset}", "", "give values under settings"},
		{plan, "{do: offline, reader: alice}", "offline", "      - offline", "write one as {do: reply"},
		{plan, "[reply, offline]", "[reply, unplug]", "", "use one of reply,"},
		{plan, "controls: [reply, offline]", "buttons: [big]", "", "add it to the lesson's buttons"},
		{plan, "settings: [window]", "settings: {window: 5}", "", "give values under start"},
		{plan, "alice.verdict == told", "alice.verdict=told", "", "with spaces between"},
		{plan, "alice.verdict == told", "alice.verdict == sad", "", "one of in-sync,"},
		{plan, "alice.verdict == told", "alice.mood == told", "", "use one of verdict,"},
		{plan, "alice.verdict == told", "carol.verdict == told", "", "write alice or boris"},
		{plan, "alice.verdict == told", "new alice.verdict == told", "", "remove the word new"},
		{plan, "alice.verdict == told", "alice.missed >= some", "", "a whole number"},
		{plan, "      - again", strings.Repeat("      - again\n", 45) + "      - again # too many", "",
			"more than 200 steps"},
		{text, "# A server with no memory\n", "", "\n", "the title is missing"},
		{text, "## takeaway", "#### takeaway", "# A server", `add "## takeaway"`},
		{text, "Make Alice", "###hint\nMake Alice", "", "put a space after the # signs"},
		{text, "### hint", "### hnit", "", "misspelt"},
		{text, "## goal fix: Fix it", "## goal fix", "", "no words for the learner"},
		{text, "- It is replayed\n", "", "### checks\n\n- A notification waits for her\n\n", "write one line for each"},
		{text, "There is nowhere to replay it from.", "", "### answer replay", "no text under this heading"},
		{text, "Make Alice", "<script>alert(1)</script>\nMake", "", "cannot hold HTML"},
		{text, "Make Alice", "Make\n<img src=x onerror=alert(1)> Alice", "<img", "cannot hold HTML"},
		{text, "Make Alice", "![x](https://example.com/x.png)", "", "cannot load an image"},
		{text, "Make Alice", "[x](javascript:alert(1))", "", "begins with https://"},
		{text, "Make Alice", "[x](JaVa&#83;cript:alert(1))", "", "begins with https://"},
		{text, "Make Alice", "<data:text/html,x>", "", "begins with https://"},
		{text, "Make Alice", strings.Repeat(">", 40), "", "nested too deeply"},
		{text, "Make Alice", strings.Repeat("[", 5000), "", "break it up"},
		{text, "Make Alice", "\xcf\xf0\xe8", "", "save the file again with the encoding UTF-8"},
	} {
		t.Run(c.want, func(t *testing.T) {
			dir := newStarter(t)
			path := filepath.Join(dir, c.file)
			clean := read(path)
			spoilt := strings.Replace(clean, c.old, c.new, 1)
			write(t, path, spoilt)
			offset := strings.Index(clean, c.old)
			if c.at != "" {
				offset = strings.Index(spoilt, c.at)
			}
			first := 1 + strings.Count(spoilt[:offset], "\n")
			last := first
			if c.at == "" {
				last += strings.Count(c.new, "\n")
			}
			_, err := course.LoadDir(dir)
			problems, _ := errors.AsType[course.Problems](err)
			if len(problems) != 1 || problems[0].File != path || problems[0].Line < first || problems[0].Line > last ||
				!strings.Contains(problems[0].Message, c.want) {
				t.Errorf("want one mistake, at %s:%d; got:\n%v", c.file, first, err)
			}
		})
	}
}

func TestFolderThatIsNoLessonSaysWhy(t *testing.T) {
	for want, spoil := range map[string]func(dir string){
		"lesson.yaml is missing": func(dir string) {
			_ = os.Rename(filepath.Join(dir, "lesson.yaml"), filepath.Join(dir, "lesson.yaml.txt"))
		},
		"no text; add en.md":       func(dir string) { _ = os.Remove(filepath.Join(dir, "en.md")) },
		"rename the file to ru.md": func(dir string) { write(t, filepath.Join(dir, "ru.md.txt"), "# Урок") },
		"larger than 128 KiB": func(dir string) {
			write(t, filepath.Join(dir, "en.md"), strings.Repeat("word\n", 30_000))
		},
		"version is missing":      func(dir string) { write(t, filepath.Join(dir, "lesson.yaml"), "") },
		"small Latin letters":     func(dir string) { _ = os.Rename(dir, dir+" copy") },
		"holds no lesson":         func(dir string) { _ = os.RemoveAll(dir) },
		"cannot read the lessons": func(dir string) { _ = os.RemoveAll(filepath.Dir(dir)) },
	} {
		dir := newStarter(t)
		spoil(dir)
		if _, err := course.Load(filepath.Dir(dir)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLessonWithAMisnamedPlanSaysSoInItsOwnFolder(t *testing.T) {
	dir := newStarter(t)
	_ = os.Rename(filepath.Join(dir, "lesson.yaml"), filepath.Join(dir, "lesson.yml"))
	if _, err := course.LoadDir(dir); err == nil || !strings.Contains(err.Error(), "lesson.yaml is missing") {
		t.Errorf("got %v", err)
	}
}

func TestMarkupInCodeStaysText(t *testing.T) {
	dir := newStarter(t)
	path := filepath.Join(dir, "en.md")
	write(t, path, strings.Replace(read(path), "This server",
		"`<script>` &lt;b&gt; [a](https://example.com/\"onclick=\"x)", 1))
	got := must(course.LoadDir(dir)).Lesson("mine", i18n.English).Question
	want := `<p><code>&lt;script&gt;</code> &lt;b&gt; <a href="https://example.com/%22onclick=%22x" target="_blank" ` +
		`rel="noopener noreferrer">a</a>`
	if !strings.HasPrefix(string(got), want) {
		t.Errorf("got %s", got)
	}
}

func TestOwnLessonsJoinTheCourseOrReplaceOneInPlace(t *testing.T) {
	dir := filepath.Dir(newStarter(t))
	if err := course.WriteStarter(filepath.Join(dir, "window")); err != nil {
		t.Fatal(err)
	}
	plan := filepath.Join(dir, "window", "lesson.yaml")
	write(t, plan, read(plan)+"section: recovery\n")
	got, want := must(course.Load(dir)).Summaries("ru"), builtIn(t).Summaries("ru")

	starter := lesson.Summary{ID: "window", Section: "recovery", Minutes: 3, Title: "A server with no memory",
		Lang: i18n.English}
	want[slices.IndexFunc(want, func(s lesson.Summary) bool { return s.ID == "window" })] = starter
	starter.ID, starter.Section = "mine", "extra"
	if want = append(want, starter); !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}

func TestStarterOverwritesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mine")
	write(t, filepath.Join(dir, "en.md"), "a week of work")
	if err := course.WriteStarter(dir); err == nil || read(filepath.Join(dir, "en.md")) != "a week of work" ||
		len(must(os.ReadDir(dir))) != 1 {
		t.Errorf("got %v", err)
	}
}

func FuzzLessonFiles(f *testing.F) {
	f.Add(read("starter/lesson.yaml"), read("starter/en.md"))
	f.Add(read(versionOne+"/every-key/lesson.yaml"), read(versionOne+"/every-key/en.md"))
	f.Fuzz(func(t *testing.T, plan, text string) {
		dir := filepath.Join(t.TempDir(), "mine")
		write(t, filepath.Join(dir, "lesson.yaml"), plan)
		write(t, filepath.Join(dir, "en.md"), text)
		c, err := course.LoadDir(dir)
		if err != nil {
			return
		}
		l := c.Lesson("mine", i18n.English)
		l.Pick("", "http/1.1", 0)
		l.Pick("", "h2", 0)
		if err := json.Unmarshal(must(json.Marshal(l)), new(lesson.Lesson)); err != nil {
			t.Errorf("the page could not read a lesson that loaded: %v", err)
		}
	})
}
