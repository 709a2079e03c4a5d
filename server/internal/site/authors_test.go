package site

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/server/internal/course"
)

// author has the starter as the lesson "mine", and a site that serves it.
type author struct {
	t   *testing.T
	dir string
	get client
}

func withAuthor(t *testing.T, test func(author)) {
	synctest.Test(t, func(t *testing.T) {
		a := author{t: t, dir: t.TempDir()}
		if err := course.WriteStarter(filepath.Join(a.dir, "mine")); err != nil {
			t.Fatal(err)
		}
		a.get = newClient(t, Options{LessonsDir: a.dir})
		test(a)
	})
}

func (a author) save(name, content string) {
	if err := os.WriteFile(filepath.Join(a.dir, "mine", name), []byte(content), 0o600); err != nil {
		a.t.Fatal(err)
	}
	time.Sleep(time.Second) // on the test's own clock
}

// edit puts a paragraph under the lesson's title.
func (a author) edit(paragraph string) {
	text, err := os.ReadFile(filepath.Join(a.dir, "mine", "en.md"))
	if err != nil {
		a.t.Fatal(err)
	}
	title, rest, _ := strings.Cut(string(text), "\n")
	_, rest, _ = strings.Cut(rest, "\n## ")
	a.save("en.md", title+"\n\n"+paragraph+"\n\n## "+rest)
}

func (a author) want(path string, texts ...string) {
	a.t.Helper()
	page := a.get(path).Body.String()
	for _, text := range texts {
		if text, unwanted := strings.CutPrefix(text, "!"); strings.Contains(page, text) == unwanted {
			a.t.Errorf("%s: has %q is %v", path, text, unwanted)
		}
	}
}

func TestAnEditIsServedAndAMistakeIsShownBesideTheLastGoodVersion(t *testing.T) {
	withAuthor(t, func(a author) {
		a.edit("The first edit.")
		a.want("/lessons/mine", "The first edit.", `!data-notice="mistakes"`)
		a.edit("See [this](lesson:nowhere).")
		a.want("/lessons/mine", "The first edit.", "en.md:3: there is no lesson", "!"+a.dir)
		a.want("/embed/lessons/mine", "The first edit.", "!there is no lesson")
		a.edit("See [this](lesson:restart).")
		a.want("/lessons/mine", `href="./restart?lang=en"`, `!data-notice="mistakes"`)
	})
}

func TestALessonShowsTablesAndOnlyItsOwnImages(t *testing.T) {
	withAuthor(t, func(a author) {
		a.save("My Flow.SVG", "<svg/>")
		a.save("unused.png", "private")
		a.edit("![The flow](<my flow.svg>)\n\n| a | b |\n|---|--:|\n| 1 | 2 |")
		a.want("/lessons/mine", `<img src="./mine/images/my%20flow.svg" alt="The flow">`, `<td align="right">2`)
		for _, root := range []string{"/lessons", "/embed/lessons"} {
			image := a.get(root + "/mine/images/my%20flow.svg")
			if image.Body.String() != "<svg/>" ||
				!strings.HasPrefix(image.Header().Get("Content-Security-Policy"), "sandbox") {
				t.Errorf("got %q with %v", image.Body, image.Header())
			}
		}
		for _, name := range []string{"unused.png", "lesson.yaml"} {
			if status := a.get("/lessons/mine/images/" + name).Code; status != http.StatusNotFound {
				t.Errorf("%s: got %d", name, status)
			}
		}
		a.save("huge.png", strings.Repeat("x", 4<<20+1))
		for text, want := range map[string]string{
			"![x](../other/x.png)": "from elsewhere", "![x](absent.png)": "has no image",
			"![x](lesson.yaml)": "not an image",
			"![](unused.png)":   "no description", "![x](huge.png)": "more than 4 MiB",
		} {
			a.edit(text)
			a.want("/lessons/mine", want)
		}
	})
}

func TestAnyStepCanBePreviewed(t *testing.T) {
	withAuthor(t, func(a author) {
		a.want("/lessons/mine", `!"preview"`)
		a.want("/lessons/mine?step=fix", `"goals":1}`, "step=takeaway")
		a.want("/lessons/mine?step=takeaway", `"goals":2}`)
		a.want("/lessons/mine?step=%22nonsense", `"place":{}`, "!nonsense")
		a.want("/lessons/incident?step=fix&variant=gave-up", `"place":{"variant":"gave-up","answer":"gave-up"}`)
	})
}

func TestSymptomsAreReadAndSearchedWithNoScript(t *testing.T) {
	a := author{t: t, get: newClient(t, Options{})}
	a.want("/symptoms", `id="cors"`, `id="sleep"`, `href="/lessons/half-open?lang=en"`, "</html>", "!<script", "!⟦")
	a.want("/symptoms?lang=ru", "Мой поток сломан", "</html>", "!⟦")
	a.want("/symptoms?q=events+come+twice", `id="twice"`, `!id="cors"`, `id="checklist"`)
	a.want("/symptoms?q=%22%3E%3Cxyzzy", "No complaint matches", `id="cors"`, "!<xyzzy")
}
