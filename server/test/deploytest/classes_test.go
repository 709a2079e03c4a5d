//go:build unix

package deploytest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/check"
	"example.com/sselab/server/test/classtest"
	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/require"
)

var finishedLesson = progress.Record{Step: 3, Prediction: 1, Done: true}

// wantFinished checks that the gradebook has just these learners, each with one lesson finished.
func wantFinished(t *testing.T, c classtest.Class, count int) {
	t.Helper()
	rows := c.CSV("gradebook.csv")
	for _, row := range rows {
		if row["Class's lessons finished"] != "1" {
			t.Errorf("%s has finished %s lessons", row["Name"], row["Class's lessons finished"])
		}
	}
	if len(rows) != count {
		t.Errorf("the gradebook has %d learners, want %d", len(rows), count)
	}
}

func (r replica) stop() {
	r.t.Helper()
	must(r.t, r.Process.Signal(syscall.SIGTERM))
	if status := r.wait(); status != 0 {
		r.t.Errorf("it exited with status %d", status)
	}
}

func TestAClassSurvivesSIGKILLAndTheManualsBackup(t *testing.T) {
	first := serve(t)
	first.NewLab().Do(labtest.Set(`"ids":"durable"`), labtest.Reply(ticket17, 1))
	classtest.Try(t, http.MethodGet, first.URL+"/classes/AAAAAAAA", "", nil)
	if files, _ := os.ReadDir(first.Dir); len(files) != 0 {
		t.Errorf("before any class, the server has made %v", files)
	}
	data := filepath.Join(first.Dir, "sselab-data")
	c := classtest.New(t, first.URL)
	for i := range 20 {
		c.Join(fmt.Sprint("Learner ", i)).Report("reconnect", finishedLesson)
	}
	first.kill()

	second := serve(t, "--data", data)
	c = c.At(second.URL)
	wantFinished(t, c, 20)
	rival := launch(t, exec.Command(released(t), "--addr", "127.0.0.1:0", "--data", data))
	if status := rival.wait(); status != 1 || !strings.Contains(rival.output(), "another SSE Lab is using") {
		t.Errorf("a second server on the folder exited with %d", status)
	}
	beside := exec.Command(released(t), "--addr", "127.0.0.1:0")
	beside.Dir = first.Dir
	awaitReplica(launch(t, beside)).await("classes are not available") // with no flag, it still serves labs

	stream := c.Events("")
	second.stop()
	stream.Await("")
	if log := second.output(); strings.Contains(log, c.Key) || strings.Contains(log, "WARN") {
		t.Errorf("the log reads:\n%s", log)
	}
	commands := regexp.MustCompile("(?m)^(tar -czf .*)\n(.*)").FindStringSubmatch(
		strings.ReplaceAll(manual(t, "deploying.md"), "/var/lib/sselab", data))
	backups := t.TempDir()
	must(t, runIn(backups, "sh", "-c", commands[1]))
	must(t, os.RemoveAll(data))
	must(t, runIn(backups, "sh", "-c", commands[2]))
	wantFinished(t, c.At(serve(t, "--data", data).URL), 20)
}

// After a clean stop the store trusts an index, which is out of date by the time of the kill.
func TestASIGKILLAmidWritesKeepsWhatWasAcknowledgedAndBringsNoNameBack(t *testing.T) {
	data := t.TempDir()
	first := serve(t, "--data", data)
	c, deleted := classtest.New(t, first.URL), classtest.New(t, first.URL)
	renamed, removed := c.Join("Erased by a new name"), c.Join("Erased by removal")
	deleted.Join("Erased with the class")
	writers := make([]classtest.Learner, 8)
	for i := range writers {
		writers[i] = c.Join(strconv.Itoa(i))
	}
	first.stop()

	second := serve(t, "--data", data)
	c = c.At(second.URL)
	c.Try(http.MethodPatch, "/learners/"+renamed.ID, class.Rename{Name: "Vera"})
	c.Try(http.MethodDelete, "/learners/"+removed.ID, nil)
	deleted.At(second.URL).Try(http.MethodDelete, "", nil)
	var writing sync.WaitGroup
	acknowledged := make([]atomic.Int64, len(writers))
	for i, l := range writers {
		writing.Go(func() { passDrills(second, c.URL("/me"), l.ReturnCode, &acknowledged[i]) })
	}
	classtest.Await(t, "results are arriving", func() bool { return acknowledged[0].Load() >= 5 })
	second.kill()
	writing.Wait()

	kept := map[string]int64{}
	for _, row := range c.At(serve(t, "--data", data).URL).CSV("gradebook.csv") {
		kept[row["Name"]], _ = strconv.ParseInt(row["Drills passed"], 10, 64)
	}
	for i := range writers {
		if want := acknowledged[i].Load(); kept[strconv.Itoa(i)] < want {
			t.Errorf("learner %d had %d results acknowledged; the gradebook has %v", i, want, kept)
		}
	}
	if _, has := kept["Vera"]; !has || len(kept) != len(writers)+1 {
		t.Errorf("the gradebook has %v", kept)
	}
	if runIn(data, "grep", "-r", "Vera", ".") != nil || runIn(data, "grep", "-r", "Erased", ".") == nil {
		t.Error("the files must have the new name, and none of the erased ones")
	}
}

// passDrills reports one new drill after another, until a request fails.
func passDrills(r replica, url, returnCode string, acknowledged *atomic.Int64) {
	for ; ; acknowledged.Add(1) {
		drills := map[string]progress.Drill{fmt.Sprint("drill-", acknowledged.Load()): {Passed: true}}
		body, _ := json.Marshal(class.CheckIn{Progress: progress.Progress{progress.Editor: {Drills: drills}}})
		request, _ := http.NewRequest(http.MethodPost, url, bytes.NewReader(body))
		request.Header.Set("Authorization", "Bearer "+returnCode)
		response, err := r.Client.Do(request)
		if err != nil {
			return
		}
		if _ = response.Body.Close(); response.StatusCode != http.StatusOK {
			return
		}
	}
}

func TestTheBoardOutlivesItsReplica(t *testing.T) {
	cluster := startCluster(t)
	c := classtest.New(t, cluster.doomed.URL)
	board, stream := c.Board(), c.Events("")
	alice := c.At(cluster.survivor.URL).Join("Alice")
	stream.Await(class.EventChanged)
	alice.Report("reconnect", finishedLesson)
	last := stream.Await(class.EventChanged)
	c.Join("Boris").Report("reconnect", finishedLesson)

	cluster.doomed.kill()
	stream.Await("")
	c = c.At(cluster.front.URL)
	stream = classtest.OpenStream(t, c.URL("/events?ticket="+board.Ticket), "", "Last-Event-ID", last.ID)
	if first := stream.Next(); first.Name != class.EventResync {
		t.Errorf("through nginx, the board's stream began with %+v", first)
	}
	c.Join("Vera").Report("reconnect", finishedLesson)
	stream.Await(class.EventChanged)
	wantFinished(t, c, 3)
	for _, r := range []replica{cluster.doomed, cluster.survivor} {
		if files, _ := os.ReadDir(r.Dir); len(files) != 0 {
			t.Errorf("with --nats, a replica has made %v", files)
		}
	}
}

// Each learner who joins causes one event, so that is how the checker publishes.
func TestTheBoardsStreamPassesOurOwnCheck(t *testing.T) {
	require.Long(t)
	data := t.TempDir()
	s := serve(t, "--data", data)
	c := classtest.New(t, s.URL)
	s.stop()

	events, _ := url.Parse(c.URL("/events"))
	learners, _ := url.Parse(c.URL("/learners"))
	limits := check.DefaultLimits
	limits.WindowEvents, limits.Load, limits.Hurry = 300, labtest.Patience, time.Hour
	limits.Late = 3 * time.Second // under the heartbeat's period, which would flush a buffer, and far over a busy write
	report, err := check.Run(t.Context(), check.Config{
		URL: events, Header: http.Header{"Authorization": {"Bearer " + c.Key}}, Origin: "https://page.test",
		Publish: learners, PublishBody: `{"name":{{json}}}`, Limits: limits, Skip: []string{"slow-reader"},
		Run: fmt.Sprintf("exec '%s' --addr %s --data '%s'", released(t), s.addr, data),
	})
	must(t, err)
	// The stream never ends, and has no text that could be changed or private. Its events are too small to fill
	// a socket in a short test, so package classapi tests a slow reader.
	cannotRun := map[string]bool{"ending": true, "payload": true, "access": true, "slow-reader": true}
	for _, r := range report.Results {
		if r.Outcome != check.Pass && (r.Outcome != check.Skipped || !cannotRun[r.ID]) {
			t.Error(r.Outcome, r.ID, r.Message)
		}
		t.Log(r.Outcome, r.ID, r.Message)
	}
}
