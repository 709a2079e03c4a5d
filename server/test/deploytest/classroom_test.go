//go:build unix

package deploytest

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/classtest"
)

// classroom is a teacher's board and three learners, each in a browser of their own, with the lesson "reconnect".
type classroom struct {
	classtest.Class
	t                    *testing.T
	board                *browsertest.Tab
	laptop, phone, embed *browsertest.Tab
}

func control(name string) string { return "[data-control=" + name + "]" }

// holdClass has the learners join, vote and finish: one unaided, one with a hint, and one with Show me.
func holdClass(t *testing.T, site string) classroom {
	r := classroom{Class: classtest.New(t, site), t: t}
	r.Change(class.Change{Lessons: &[]string{"reconnect"}})
	r.board = open(t, site+"/teach/"+r.Code+"#"+r.Key)
	r.laptop, r.phone = open(t, site+"/join/"+r.Code), browsertest.Chromium.NewTab(t)
	r.phone.Viewport(390, 844)
	r.phone.Open(site + "/join/" + r.Code)
	r.embed = openSandboxed(t, site+"/embed/lessons/reconnect?class="+r.Code)

	for _, l := range []struct {
		page         *browsertest.Tab
		name, answer string
	}{{r.laptop, "Anna", "replay"}, {r.phone, "Борис", "nobody"}, {r.embed, "=1+1", "nobody"}} {
		l.page.Type(control("name"), l.name)
		l.page.Click(control("join"))
		if l.page != r.embed {
			l.page.Click("[data-onward=lesson]")
		}
		l.page.LessonState()
		l.page.Click("[data-answer=" + l.answer + "]")
		l.page.Click("[data-press=next]")
	}
	r.board.Wait("[data-answer=nobody][data-count='2']")
	r.board.WaitGone("[data-right=true]")
	r.board.Click(control("reveal"))

	r.embed.WaitText(".class-bar", "This browser will forget you")
	r.embed.Click("[data-task=none] [data-press=show]")
	r.phone.Click("[data-task=none] [data-press=hint]")
	r.board.WaitText("[data-learner]:nth-child(3)", "hint")
	solveByHand(r.laptop, r.phone)
	r.embed.SolveLesson()
	r.laptop.WaitText("[data-onward=lesson]", "Back to the class")
	return r
}

func openSandboxed(t *testing.T, url string) *browsertest.Tab {
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,">
			<iframe src="%s" sandbox="allow-scripts" width="900" height="700"></iframe>`, url)
	}))
	t.Cleanup(host.Close)
	frame := open(t, host.URL).Frame("iframe")
	frame.WaitFor("window.sselabFrame && document.readyState === 'complete'")
	frame.Click(control("start"))
	return frame
}

// solveByHand takes the pages through each move together, since a move mostly waits.
func solveByHand(pages ...*browsertest.Tab) {
	for _, press := range []string{
		"[data-task=none] [data-control=offline]",
		"[data-passed='1'] [data-control=reply]", control("reply"),
		"[data-passed='2'] [data-control=offline].undo",
		"[data-state=met] [data-press=next]",
		"[data-task=none] [data-choice=retry]",
		"[data-task=none] [data-button=end]",
		"[data-state=met] [data-press=next]",
	} {
		for _, p := range pages {
			p.Click(press)
		}
	}
}

func (r classroom) wantBoard() {
	p := r.board
	want := []string{
		"=1+1 1 of 1 chosen", "Anna 1 of 1 chosen", "Борис 1 of 1 chosen",
		"nobody 2 false", "browser 0 false", "replay 1 true",
	}
	p.WaitFor(`document.querySelector("[data-board=live]") && ` + browsertest.JS(strings.Join(want, "|")) + ` === [
		...[...document.querySelectorAll("[data-learner]")]
			.map((r) => r.cells[0].innerText + " " + r.cells[2].innerText),
		...[...document.querySelectorAll("[data-answer]")]
			.map(({dataset: d}) => d.answer + " " + d.count + " " + d.right),
	].join("|")`)
	p.WaitText("[data-tally=reconnect] td:last-child", "3")
}

// gradebook is the file that the board's button saves.
func (r classroom) gradebook() (text string) {
	r.board.Eval(`window.saved = null, URL.createObjectURL = (blob) => { saved = blob; return "" },
		HTMLAnchorElement.prototype.click = () => {}`, nil)
	r.board.Click(control("gradebook"))
	r.board.WaitFor("saved")
	r.board.Eval(`saved.arrayBuffer().then((b) => new TextDecoder("utf-8", {ignoreBOM: true}).decode(b))`, &text)
	return text
}

func (r classroom) wantGradebook(text string) {
	const joined, finishedAt = 1, 9
	table, marked := strings.CutPrefix(text, "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	must(r.t, err)
	var got []string
	for _, row := range rows[1:] {
		for _, column := range []int{joined, finishedAt} {
			_, err := time.Parse(time.DateTime, row[column])
			must(r.t, err)
			row[column] = "time"
		}
		got = append(got, strings.Join(row, "|"))
	}
	slices.Sort(got)
	want := []string{
		"'=1+1|time|1|0|0|0|0||yes|time|Nobody, so they are gone for good|no|no|yes",
		"Anna|time|1|1|1|0|0||yes|time|The server, once it is asked|yes|no|no",
		"Борис|time|1|1|0|0|0||yes|time|Nobody, so they are gone for good|no|yes|no",
	}
	if !marked || rows[0][0] != "Name" || !slices.Equal(got, want) {
		r.t.Errorf("the gradebook reads %q", text)
	}
}

// wantSameAfter checks the board and the gradebook on both sides of a crash, with no reload. The learners' pages
// send nothing again that was acknowledged, so what is there afterwards was stored.
func (r classroom) wantSameAfter(crash func()) {
	r.wantBoard()
	before := r.gradebook()
	r.wantGradebook(before)
	r.board.Eval(`new MutationObserver(() => { window.admitted ||= !!document.querySelector("[data-board=behind]") })
		.observe(document.body, {subtree: true, attributeFilter: ["data-board"]})`, nil)

	crash()
	r.board.WaitFor("window.admitted")
	r.wantBoard()
	if after := r.gradebook(); after != before {
		r.t.Errorf("the gradebook was\n%s\nand is now\n%s", before, after)
	}
	r.Join("Latecomer")
	r.board.WaitText("[data-board=live] [data-learner]", "Latecomer")
	for _, p := range []*browsertest.Tab{r.laptop, r.phone, r.embed} {
		p.Wait("[data-class-status=sent]")
	}
}

func TestTheBoardAndTheGradebookAreRightAfterSIGKILL(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serve(t, "--data", data)
	room := holdClass(t, s.URL)
	room.wantSameAfter(func() {
		s.kill()
		room.board.Wait("[data-board=behind]")
		serve(t, "--data", data, "--addr", s.addr)
	})
}

func TestTheBoardAndTheGradebookAreRightAfterTheTeachersReplicaIsKilled(t *testing.T) {
	t.Parallel()
	c := startCluster(t, "--metrics-addr", "127.0.0.1:0")
	holdClass(t, c.front.URL).wantSameAfter(func() {
		for _, r := range []replica{c.doomed, c.survivor} {
			metrics := connect(t, r.await(`msg="serving metrics" url=(\S+)`)).Call(http.MethodGet, "", "").Body
			if strings.Contains(metrics, "\nsselab_class_boards 1\n") {
				r.kill()
				return
			}
		}
		t.Fatal("neither replica has the board's stream")
	})
}
