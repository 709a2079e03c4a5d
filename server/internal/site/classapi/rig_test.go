package classapi_test

import (
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/internal/site/classapi"
	"example.com/sselab/server/test/classtest"
	"example.com/sselab/web"
)

const (
	get, post, patch, remove = http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete

	reconnect, window = "reconnect", "window" // two lessons
)

func TestMain(m *testing.M) {
	// The NATS server's clock for its caches stops a moment after the last server.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/nats-io/nats-server/v2/server/ats.Register.func1"))
}

var lessons = sync.OnceValue(func() *course.Source {
	source, err := course.Open("")
	if err != nil {
		panic(err)
	}
	return source
})

// server is the class routes of one replica. Its clock stands still until the test moves it.
type server struct {
	URL     string
	service *classes.Service
	config  classes.Config
	elapsed atomic.Int64
	handler http.Handler
	t       *testing.T
	http    *httptest.Server
}

var noon = time.Date(2030, time.March, 4, 12, 0, 0, 0, time.UTC)

func serve(t *testing.T, config classes.Config) *server {
	if config.Dir == "" {
		config.Dir = filepath.Join(t.TempDir(), "data")
	}
	s := &server{config: config, t: t}
	s.config.Now = func() time.Time { return noon.Add(time.Duration(s.elapsed.Load())) }
	s.start()
	t.Cleanup(s.stop)
	return s
}

func (s *server) start() {
	s.service = classes.New(s.config)
	api := &classapi.API{
		Classes: s.service, Lessons: lessons(),
		AddressOf: func(*http.Request) string { return "https://lab.example.edu/sse" },
		CatalogFor: func(r *http.Request) *i18n.Catalog {
			catalog, err := web.Catalog(i18n.Lang(r.FormValue("lang")))
			if err != nil {
				catalog, _ = web.Catalog(i18n.English)
			}
			return catalog
		},
	}
	api.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	mux := http.NewServeMux()
	api.Route(mux)
	s.handler, s.http = mux, httptest.NewServer(mux)
	s.URL = s.http.URL
}

func (s *server) stop() {
	s.service.Close()
	s.http.Close()
}

// restart returns the class as it is reached afterwards.
func (s *server) restart(c classtest.Class) classtest.Class {
	s.stop()
	s.start()
	return c.At(s.URL)
}

func (s *server) wait(d time.Duration) { s.elapsed.Add(int64(d)) }

func wantRefusal(t *testing.T, a classtest.Answer, status int, code class.RefusalCode) {
	t.Helper()
	if a.Status != status || a.Refusal.Code != code || a.Refusal.Message == "" {
		t.Errorf("got %d %s, want %d %s", a.Status, a.Body, status, code)
	}
}

// onDisk says whether any file below a folder has the text, in its content or its name.
func onDisk(dir, text string) (found bool) {
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		content, _ := os.ReadFile(path) // a folder, or a file that has just gone, has none
		found = found || bytes.Contains(append(content, path...), []byte(text))
		return nil
	})
	return found
}

func names(board class.Board) (all []string) {
	for _, l := range board.Learners {
		all = append(all, l.Name)
	}
	slices.Sort(all)
	return all
}

func tally(board class.Board, id string) class.LessonTally {
	return board.Tallies[slices.IndexFunc(board.Tallies, func(t class.LessonTally) bool { return t.ID == id })]
}

// answers returns the right answer to a lesson's question, and a wrong one.
func answers(id string, lang i18n.Lang) (right, wrong *lesson.Answer) {
	l := lessons().Course().Lesson(id, lang)
	right = l.Prediction.Answer(l.Variants[0].Answer)
	other := slices.IndexFunc(l.Prediction.Answers, func(a lesson.Answer) bool { return a.ID != right.ID })
	return right, &l.Prediction.Answers[other]
}

// predicted is the record of a prediction that was made that many minutes after noon.
func predicted(id string, right bool, minute int) progress.Record {
	l := lessons().Course().Lesson(id, i18n.English)
	number := func(a *lesson.Answer) int { return l.Record(&l.Variants[0], lesson.Place{Answer: a.ID}).Prediction }
	correct, chosen := answers(id, i18n.English)
	if right {
		chosen = correct
	}
	return progress.Record{Step: 1, Prediction: number(chosen),
		First: progress.FirstAnswer{Answer: number(chosen), Correct: number(correct), At: at(minute)}}
}

// finished is the record of a lesson that was finished at 12:30, with the same help on each goal.
func finished(id string, right bool, help progress.Help) progress.Record {
	record, goal := predicted(id, right, 1), progress.Goal{MetAt: at(30), Own: help != progress.ShowMe}
	if help == progress.Hints {
		goal.HintAt = at(10)
	}
	if help == progress.ShowMe {
		goal.ShownAt = at(10)
	}
	record.Done, record.FinishedAt, record.Goals = true, at(30), map[string]progress.Goal{}
	for _, g := range lessons().Course().Lesson(id, i18n.English).Variants[0].Goals {
		record.Goals[g.ID] = goal
		record.Step++
	}
	return record
}

func at(minute int) progress.Time { return progress.At(noon.Add(time.Duration(minute) * time.Minute)) }

// call makes a request with no socket, for tests that make thousands. They all come from one address.
func (s *server) call(method, path, bearer, body string) (status int) {
	return s.answer(method, path, bearer, body).Code
}

func (s *server) answer(method, path, bearer, body string) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(s.t.Context(), method, path, strings.NewReader(body))
	request.RemoteAddr = "127.0.0.1:1"
	request.Header.Set("Authorization", "Bearer "+bearer)
	response := httptest.NewRecorder()
	s.handler.ServeHTTP(response, request)
	return response
}
