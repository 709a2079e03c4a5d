package classapi_test

import (
	"bytes"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/classes/store"
	"example.com/sselab/server/test/classtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestNothingIsOnDiskUntilAClassIsMade(t *testing.T) {
	s := serve(t, classes.Config{})
	must(t, s.service.CheckFolder())
	nowhere := classtest.Existing(t, s.URL, unknownCode, "key")
	wantRefusal(t, nowhere.TryJoin(class.Join{Name: "Alice"}), http.StatusNotFound, class.NoSuchClass)
	wantRefusal(t, nowhere.Try(remove, "", nil), http.StatusNotFound, class.NoSuchClass)
	classtest.Try(t, post, s.URL+"/classes", "", "not JSON")
	if _, err := os.Stat(s.config.Dir); !os.IsNotExist(err) {
		t.Errorf("the data folder exists: %v", err)
	}
}

func TestNamesAreErasedFromTheFiles(t *testing.T) {
	s := serve(t, classes.Config{})
	c := classtest.New(t, s.URL)
	joined := map[string]class.Admission{}
	for _, name := range []string{"Уходящая", "Removed One", "Old Name", "Stays Here"} {
		l := c.Join(name)
		l.Report(reconnect, predicted(reconnect, true, 0))
		l.Report(reconnect, finished(reconnect, true, progress.Hints))
		if joined[name] = l.Admission; !onDisk(s.config.Dir, name) {
			t.Fatalf("a search of the files does not find %q even now, so it would prove nothing", name)
		}
	}
	c.Learner(joined["Уходящая"]).Try(remove, nil)
	c = s.restart(c) // the rest are erased from files that this server did not write
	c.Try(remove, "/learners/"+joined["Removed One"].ID, nil)
	c.Try(patch, "/learners/"+joined["Old Name"].ID, class.Rename{Name: "New Name"})
	for _, name := range []string{"Уходящая", "Removed One", "Old Name"} {
		if onDisk(s.config.Dir, name) {
			t.Errorf("%q is still in the files", name)
		}
	}

	c = s.restart(c)
	board := c.Board()
	if !slices.Equal(names(board), []string{"New Name", "Stays Here"}) || tally(board, reconnect).Finished != 2 {
		t.Errorf("the board has %v and %+v", names(board), tally(board, reconnect))
	}
	late := class.CheckIn{Progress: progress.Progress{window: {Step: 1}}}
	wantRefusal(t, c.Learner(joined["Уходящая"]).Try(post, late), http.StatusGone, class.Removed)

	stream := c.Events("")
	if got := c.Try(remove, "", nil).Status; got != http.StatusNoContent {
		t.Errorf("deleting got %d", got)
	}
	if onDisk(s.config.Dir, c.Code) || onDisk(s.config.Dir, "Stays Here") || onDisk(s.config.Dir, "Networks") {
		t.Error("the class is still in the files")
	}
	stream.Await("")
	wantRefusal(t, c.Try(get, "/events", nil), http.StatusNotFound, class.NoSuchClass)
}

func TestAClassExpiresWithoutAnyoneAskingForIt(t *testing.T) {
	const day = 24 * time.Hour
	s := serve(t, classes.Config{})
	old := classtest.New(t, s.URL)
	old.Join("Last Term")
	s.wait(179 * day)
	young := classtest.New(t, s.URL)
	young.Join("This Term")
	old.Board()
	s.wait(day)
	wantRefusal(t, old.Try(get, "/board", nil), http.StatusNotFound, class.NoSuchClass)

	young = s.restart(young)
	classtest.Await(t, "the old class has left the files", func() bool { return !onDisk(s.config.Dir, "Last Term") })
	if got := names(young.Board()); len(got) != 1 {
		t.Errorf("the young class has %v", got)
	}
}

func TestASecondServerTakesAFolderOnlyOnceItIsFree(t *testing.T) {
	first := serve(t, classes.Config{})
	c := classtest.New(t, first.URL)
	second := serve(t, classes.Config{Dir: first.config.Dir})
	if err := second.service.CheckFolder(); !errors.Is(err, store.ErrFolderInUse) {
		t.Errorf("the second server says %v", err)
	}
	wantRefusal(t, c.At(second.URL).Try(get, "/board", nil), http.StatusServiceUnavailable, class.Unavailable)
	c.Join("Alice")
	first.stop()
	if got := names(c.At(second.URL).Board()); len(got) != 1 {
		t.Errorf("afterwards it has %v", got)
	}
}

// The class in testdata/format-1, a data folder that must stay readable. It expires in 2130.
const sampleCode, sampleKey, sampleReturnCode = "XAJPFJJR", "OJYGAGJ6KC7JK6W4AVGQXNCLXY", "7Y3MTPKE3FF6"

func sampleFolder(t *testing.T) string {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	return dir
}

func TestAFolderOfFormat1OpensWhole(t *testing.T) {
	s := serve(t, classes.Config{Dir: sampleFolder(t)})
	c := classtest.Existing(t, s.URL, sampleCode, sampleKey)
	board := c.Board()
	if board.Title != "Сети" || !board.Closed || board.Invitation.Lesson != window || len(board.Lessons) != 2 ||
		!tally(board, reconnect).Revealed || !slices.Equal(names(board), []string{"Boris B.", "Алиса"}) {
		t.Errorf("the board is %+v", board)
	}
	got := c.Learner(class.Admission{ReturnCode: sampleReturnCode}).CheckIn(class.CheckIn{Restore: true})
	record := got.Progress[reconnect]
	if got.Name != "Алиса" || record.FinishedAt != at(30) || record.First.At != at(1) ||
		record.Help() != progress.Hints || !got.Progress[progress.Editor].Drills["live"].Passed {
		t.Errorf("the learner has %+v", got)
	}
}

func TestAFolderOfANewerFormatIsLeftAlone(t *testing.T) {
	dir := sampleFolder(t)
	must(t, os.WriteFile(filepath.Join(dir, "sselab-format"), []byte("2\n"), 0o600))
	before := contents(t, dir)
	s := serve(t, classes.Config{Dir: dir})
	if err := s.service.CheckFolder(); !errors.Is(err, store.ErrNewerFormat) {
		t.Errorf("the server says %v", err)
	}
	wantRefusal(t, classtest.Try(t, post, s.URL+"/classes", "", nil), http.StatusServiceUnavailable, class.NewerFormat)
	if s.stop(); !slices.Equal(contents(t, dir), before) {
		t.Error("the files have changed")
	}
}

// A browser that is told that its class is gone stops sending results, and a backup could not bring those back.
func TestADamagedClassIsReportedAndNotTakenForADeletedOne(t *testing.T) {
	dir := sampleFolder(t)
	files := filepath.Join(dir, "jetstream", "$G", "streams", "KV_sselab-class-"+sampleCode)
	must(t, os.WriteFile(filepath.Join(files, "meta.inf"), nil, 0o600))
	var log bytes.Buffer
	s := serve(t, classes.Config{Dir: dir, Log: slog.New(slog.NewTextHandler(&log, nil))})
	must(t, s.service.CheckFolder())
	wantRefusal(t, classtest.Existing(t, s.URL, sampleCode, sampleKey).Try(get, "/board", nil),
		http.StatusServiceUnavailable, class.Unavailable)
	classtest.New(t, s.URL).Join("Alice")
	if s.stop(); strings.Count(log.String(), files) != 2 || !onDisk(files, "Алиса") {
		t.Errorf("the files must stay, and the log must name them at the start and on use; it reads %q", &log)
	}
}

func contents(t *testing.T, dir string) (all []string) {
	must(t, filepath.WalkDir(dir, func(path string, _ os.DirEntry, err error) error {
		content, _ := os.ReadFile(path)
		all = append(all, path, string(content))
		return err
	}))
	return all
}
