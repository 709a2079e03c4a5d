package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
)

// lessonsCommand runs in virtual time, since check plays solutions at a learner's pace.
func lessonsCommand(t *testing.T, args ...string) (status int, output string) {
	t.Helper()
	var out strings.Builder
	synctest.Test(t, func(t *testing.T) { status = run(t.Context(), append([]string{"lessons"}, args...), &out, &out) })
	return status, out.String()
}

func TestLessonsCheckPlaysWhatNewWrote(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"", "", "ok  first: A server with no memory"},
		{"minutes: 3", "minutes: 0", "lesson.yaml:4: minutes must be"},
		{"window: 100", "window: 0",
			"lesson.yaml:23: the solution does not meet check 2, where alice.replayed >= 1 fails (it is 0)"},
		{"alice.away == true, alice.waiting >= 1]\n      - alice.verdict == told", "window == 0]\n      - window == 0",
			"lesson.yaml:13: doing nothing meets this goal"},
		{"settings: [window]", "settings: [ids]",
			"lesson.yaml:23: the solution changes window, and the learner cannot"},
		{"controls: [reply, offline]", "controls: [reply]",
			"lesson.yaml:13: the solution does offline, and the learner cannot"},
		{"retryMs: 1000", "retryMs: 30000",
			"lesson.yaml:13: the solution does not get to its end: a step waits for more than 10s"},
		{"      - again", "      - again\n    wrong: [[{do: set, settings: {window: 1}}, again]]",
			"route 1 under wrong meets this goal"},
		{"      - {do: reply, room: ticket-17}", "      - {do: inject, reader: alice, text: x}",
			"alice has no open stream"},
	} {
		dir := filepath.Join(t.TempDir(), "first")
		if status, out := lessonsCommand(t, "new", dir); status != 0 {
			t.Fatal(out)
		}
		path := filepath.Join(dir, "lesson.yaml")
		plan, _ := os.ReadFile(path)
		if err := os.WriteFile(path, []byte(strings.Replace(string(plan), c.old, c.new, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		if status, out := lessonsCommand(t, "check", filepath.Dir(dir)); !strings.Contains(out, c.want) ||
			(status == 0) != (c.old == "") {
			t.Errorf("want %q; got status %d and\n%s", c.want, status, out)
		}
	}
}

func TestLessonsKeyCoversTheCourseAndOwnLessons(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "first")
	lessonsCommand(t, "new", dir)
	status, key := lessonsCommand(t, "key", "--lang", "ru", "--lessons", dir)
	for _, want := range []string{
		`<li class="right"><span>Ничего, пока id не станет больше 3</span>`,
		"<li>ids: epoch</li><li>Повторить опыт</li>",
		"<li>отключить Алису</li>", "<strong>Сбросить счётчик</strong>",
		"<code>dead-link</code>", `<section lang="en" id="first">`,
	} {
		if !strings.Contains(key, want) {
			t.Errorf("the key lacks %s", want)
		}
	}
	builtIn, _ := filepath.Glob("../../../web/lessons/*/lesson.yaml")
	sections := strings.Count(key, "<section")
	if status != 0 || sections != len(builtIn)+1 || strings.Contains(key, "⟦") {
		t.Errorf("got status %d and %d lessons", status, sections)
	}
}

func TestLessonsCommandExplainsItsMisuse(t *testing.T) {
	for args, want := range map[string]string{
		"chek": "new, check or key", "new": "name one folder", "check a b": "name one folder",
		"key --lang xx": "--lang en or", "key mine": "--lessons FOLDER",
	} {
		if status, out := lessonsCommand(t, strings.Fields(args)...); status != 2 || !strings.Contains(out, want) {
			t.Errorf("%s: got status %d and %s", args, status, out)
		}
	}
}
