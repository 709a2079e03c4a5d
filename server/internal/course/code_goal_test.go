package course_test

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/sselab/app/drill"
	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/internal/course/rehearsal"
	"example.com/sselab/server/internal/examples"
)

var writeIDs = strings.Fields("write-listen write-load write-resync write-reopen write-watchdog write-all")

var englishComment = regexp.MustCompile(`// [A-Za-z ,']+\.?\n`)

func TestOneScriptGrowsIntoTheExamplePage(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, "ru"} {
		script, drills := "", 0
		for i, id := range writeIDs {
			code := builtIn(t).Lesson(id, lang).Variants[0].Goals[0].Code
			if i > 0 && code.Starter != script || len(code.Drills) <= drills {
				t.Errorf("%s/%s does not start from the solution before it, or has no new drill", lang, id)
			}
			for n, d := range code.Drills {
				if d.ID != drill.All()[n].ID {
					t.Errorf("%s has %s as drill %d", id, d.ID, n+1)
				}
			}
			if comment := englishComment.FindString(code.Starter); lang == "ru" && comment != "" {
				t.Errorf("%s has a comment that the examples do not translate: %s", id, comment)
			}
			script, drills = code.Solution, len(code.Drills)
		}
		if script != examples.Complete().In(lang)["client.js"] || drills != len(drill.All()) {
			t.Errorf("%s: the last solution is not client.js, or the last lesson lacks a drill", lang)
		}
	}
}

func TestOneScriptGrowsIntoTheExampleReader(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, "ru"} {
		script, drills := "", 0
		for i, goal := range builtIn(t).Lesson("write-answer", lang).Variants[0].Goals {
			if i > 0 && goal.Code.Starter != script || len(goal.Code.Drills) <= drills {
				t.Errorf("%s/%s does not start from the solution before it, or has no new drill", lang, goal.ID)
			}
			if comment := englishComment.FindString(goal.Code.Starter); lang == "ru" && comment != "" {
				t.Errorf("%s has a comment that the examples do not translate: %s", goal.ID, comment)
			}
			script, drills = goal.Code.Solution, len(goal.Code.Drills)
		}
		if script != examples.Complete().In(lang)["answer.js"] || drills != len(drill.Answers()) {
			t.Errorf("%s: the last solution is not answer.js, or the last goal lacks a drill", lang)
		}
	}
}

// codeLesson writes the lesson of docs/writing-code.md, with one piece of text replaced in whichever file has it.
func codeLesson(t *testing.T, from, to string) (dir string) {
	t.Helper()
	guide := read("../../../docs/writing-code.md")
	blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(guide, -1)
	files := map[string]string{
		"lesson.yaml": "version: 1\nanswer: a\n" + blocks[0][1], "burst.yaml": blocks[1][1],
		"starter.js": "// to do\n", "Solution.JS": "\ufeff// done\r\n",
		"en.md": "# T\nQ\n## predict\nP\n### answer a: A\nA\n### answer b: B\nB\n" +
			"## goal write: W\nW\n### drill burst: Forty replies at once\n### met\nM\n## takeaway\nT\n",
	}
	dir = filepath.Join(t.TempDir(), "code")
	for _, name := range slices.Sorted(maps.Keys(files)) {
		write(t, filepath.Join(dir, name), strings.Replace(files[name], from, to, 1))
	}
	return dir
}

func problemsOf(t *testing.T, dir string) (problems string) {
	t.Helper()
	c, err := course.LoadDir(dir)
	if err != nil {
		return err.Error()
	}
	synctest.Test(t, func(t *testing.T) { problems = rehearsal.Check(t.Context(), c).Error() })
	return problems
}

func TestCodeGoalOfTheGuideLoadsAndPassesTheCheck(t *testing.T) {
	dir := codeLesson(t, "", "")
	if problems := problemsOf(t, dir); problems != "" {
		t.Fatal(problems)
	}
	code := must(course.LoadDir(dir)).Lesson("code", i18n.English).Variants[0].Goals[0].Code
	burst := code.Drills[2]
	if code.Solution != "// done\n" || burst.Title != "Forty replies at once" || burst.Settings.Window != 10 ||
		len(burst.Steps) != 6 || burst.Steps[0].Await != drill.Start || burst.Steps[5].Await != drill.Right {
		t.Errorf("got %+v", code)
	}
}

func TestMistakesInACodeGoalAreNamed(t *testing.T) {
	const online = "  - {do: online, reader: alice}\n"
	for _, c := range []struct{ from, to, want string }{
		{"starter.js", "start.js", `there is no file "start.js"`},
		{"solution: solution.js", "solution: starter.js", "the same as the starter"},
		{"// to do", strings.Repeat("x", 65<<10), "larger than the 64 KiB"},
		{"live, drop", "live, dorp", `there is no drill "dorp"`},
		{"live, drop", "live, live", "listed twice"},
		{"    code:", "    checks: []\n    code:", "checks"},
		{"### drill burst: Forty replies at once\n", "", "### drill burst"},
		{online, "  - {do: reset}\n", "would end the script"},
		{online, "  - right\n  - start\n", "only actions may stand before it"},
		{online, "  - rihgt\n", "slow-read"},
		{online, "", "no page can pass the drill burst"},
	} {
		if got := problemsOf(t, codeLesson(t, c.from, c.to)); !strings.Contains(got, c.want) {
			t.Errorf("with %.40q: got %q, want %q", c.to, got, c.want)
		}
	}
}

func TestAnAuthorsDrillMayAskForAnAnswer(t *testing.T) {
	guide := read("../../../docs/writing-code.md")
	blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(guide, -1)
	burst, steps := blocks[1][1], blocks[2][1]
	for _, c := range []struct{ from, to, want string }{
		{"", "", ""},
		{"honest", "whole", "ends with the verdict incomplete"},
		{"steps:\n", "steps:\n  - reading\n", "step 1 waits for an answer"},
		{"- honest", "- start", "comes before start"},
	} {
		got := problemsOf(t, codeLesson(t, burst, strings.Replace(steps, c.from, c.to, 1)))
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("with %q: got %q, want %q", c.to, got, c.want)
		}
	}
}
