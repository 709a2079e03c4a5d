//go:build unix

package deploytest

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
)

func manual(t *testing.T, page string) string { return readFile(t, root+"/docs/"+page) }

// blockPair is two fenced blocks of the manual, one right after the other.
type blockPair struct{ first, second string }

// pairs finds the fenced blocks of one language that a block of another follows. It returns both of each pair.
func pairs(t *testing.T, page, first, second string) (found []blockPair) {
	pattern := regexp.MustCompile("```" + first + "\n([^`]*)```\n+```" + second + "\n([^`]*)```")
	for _, match := range pattern.FindAllStringSubmatch(manual(t, page), -1) {
		found = append(found, blockPair{match[1], match[2]})
	}
	if len(found) == 0 || len(found) != strings.Count(manual(t, page), "```"+first+"\n") {
		t.Fatalf("in %s, each %s block must have its %s block; found %d", page, first, second, len(found))
	}
	return found
}

func TestTheCurlExamplesPrintWhatTheManualSays(t *testing.T) {
	need(t, "curl")
	s, dir := serve(t), t.TempDir()
	for _, example := range pairs(t, "api.md", "sh", "text") {
		// Each example is its own shell, which hands its variables on in a file.
		// That file is replaced in one step, since the shell may be killed while it writes.
		commands := strings.ReplaceAll(example.first, "http://127.0.0.1:8080", s.URL)
		cmd := exec.Command(need(t, "bash"), "-eac",
			"touch variables; . ./variables\n"+commands+"declare -p LAB KEY >next; mv next variables")
		cmd.Dir, cmd.Env = dir, append(cmd.Environ(), "no_proxy=*")
		shell := launch(t, cmd)
		shell.await("^" + strings.ReplaceAll(regexp.QuoteMeta(example.second), "…", `[^"]+`) + `\s*$`)
		if strings.Contains(commands, "curl -N") {
			shell.kill()
		} else if shell.wait() != 0 {
			t.Fatal("the example failed")
		}
	}
}

func TestTheManualHasEveryActionAndSetting(t *testing.T) {
	page := manual(t, "api.md")
	for _, usage := range protocol.Vocabulary {
		row := regexp.MustCompile("\n\\| `" + string(usage.Verb) + "` \\|.*").FindString(page)
		for _, field := range usage.Fields {
			if !strings.Contains(row, "`"+field.Name+"`") {
				t.Errorf("the row of %s lacks %s", usage.Verb, field.Name)
			}
		}
		for _, c := range widget.Controls {
			lastColumn := row[strings.LastIndex(row, " | ")+1:]
			if c.Sends(usage.Verb) != strings.Contains(lastColumn, "`"+string(c)+"`") {
				t.Errorf("the row of %s is wrong about the control %s", usage.Verb, c)
			}
		}
		if row == "" {
			t.Errorf("no row for %s", usage.Verb)
		}
	}
	for _, s := range protocol.SettingTable {
		row := fmt.Sprintf("| `%s` | %s | %s |", s.Name, s.Get(protocol.Basic()), s.Get(protocol.Production()))
		if !strings.Contains(page, row) {
			t.Errorf("no row %s", row)
		}
	}
}
