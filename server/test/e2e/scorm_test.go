package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/test/browsertest"
)

// scormRecord is what an LMS keeps of one learner, as scorm-again commits it.
type scormRecord struct {
	SuspendData string `json:"suspend_data"`
	Core        struct {
		Status   string `json:"lesson_status,omitempty"`
		Location string `json:"lesson_location,omitempty"`
		Score    struct {
			Raw string `json:"raw,omitempty"`
		} `json:"score"`
	} `json:"core"`
	Interactions map[string]scormInteraction `json:"interactions,omitempty"`
}

type scormInteraction struct {
	ID       string                  `json:"id"`
	Type     string                  `json:"type"`
	Response string                  `json:"student_response"`
	Result   string                  `json:"result"`
	Correct  map[string]scormPattern `json:"correct_responses"`
}

type scormPattern struct {
	Pattern string `json:"pattern"`
}

// lms plays a package with scorm-again, a SCORM runtime that is not ours.
type lms struct {
	url    string
	mu     sync.Mutex
	record scormRecord
}

const lmsPage = `<!doctype html><link rel="icon" href="data:,"><script>%s</script><script>
	window.API = new Scorm12API({lmsCommitUrl: "/commit", logLevel: 5});
	API.loadFromJSON({cmi: %s});
	window.refused = [];
	const set = API.LMSSetValue.bind(API);
	API.LMSSetValue = (name, value) => { const answer = set(name, value);
		if (answer !== "true") refused.push(name); return answer; };
</script><iframe src="/package/index.html" width="900" height="640"></iframe>`

func serveLMS(t *testing.T, packageURL string) *lms {
	runtime := npmFile(t, "scorm-again/dist/scorm12.min.js")
	response, err := http.Get(packageURL)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	file, _ := io.ReadAll(response.Body)
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	l, mux := &lms{}, http.NewServeMux()
	mux.HandleFunc("GET /package/{name}", func(w http.ResponseWriter, r *http.Request) {
		content, _ := fs.ReadFile(archive, r.PathValue("name"))
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(r.URL.Path)))
		_, _ = w.Write(content)
	})
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprintf(w, lmsPage, runtime, browsertest.JS(l.learner()))
	})
	mux.HandleFunc("POST /commit", func(w http.ResponseWriter, r *http.Request) {
		var commit struct{ CMI scormRecord }
		if json.NewDecoder(r.Body).Decode(&commit) == nil {
			l.keep(commit.CMI)
		}
		fmt.Fprint(w, `{"result":true,"errorCode":0}`)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	l.url = server.URL
	return l
}

func (l *lms) keep(r scormRecord) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.record = r
}

func (l *lms) learner() scormRecord {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.record
}

func startInPlayer(p *browsertest.Tab) (player, lesson *browsertest.Tab) {
	p.WaitFor(`document.readyState === "complete" && frames[0].document.querySelector("iframe[src]")`)
	player = p.Frame("iframe")
	return player, coursePage{player}.start("iframe[src]")
}

func TestSCORMPackageRecordsCompletionAndResumes(t *testing.T) {
	t.Parallel()
	lab, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	link := lab.At("localhost") + "/embed/scorm.zip?lesson=restart"
	l := serveLMS(t, link)

	p.Open(l.url)
	_, lesson := startInPlayer(p)
	for lesson.LessonState() != "met" {
		lesson.SolveStep()
	}
	p.Until("the first goal is recorded", func() bool {
		return strings.Contains(l.learner().SuspendData, "restart:2:2.")
	})
	if r := l.learner(); r.Core.Status != "incomplete" || r.Core.Score.Raw != "" {
		t.Errorf("halfway, the LMS has %+v", r)
	}
	if lesson.Is(`localStorage.getItem("sselab.progress")`) {
		t.Error("the browser keeps the progress too, so a resume would prove nothing")
	}

	p.Reload()
	player, lesson := startInPlayer(p)
	lesson.Wait("[data-step=fix][data-state=working]")
	lesson.WaitText("a.new-tab", "(not recorded)")
	lesson.SolveLesson()
	p.Until("completion is recorded", func() bool {
		r := l.learner()
		return r.Core.Status == "completed" && r.Core.Score.Raw == "100"
	})
	if !p.Is("refused.length === 0") || player.Count("[role=alert]:not([hidden])") > 0 {
		player.Fatalf("the runtime refused a call")
	}

	// The next learner sits down at the same tab.
	l = serveLMS(t, link)
	p.Open(l.url)
	if _, lesson = startInPlayer(p); lesson.LessonState() != "predicting" || l.learner().Core.Status != "incomplete" {
		lesson.Fatalf("a new learner has inherited progress: %+v", l.learner())
	}
}

func TestSCORMCourseOpensWhereTheLearnerLeftIt(t *testing.T) {
	t.Parallel()
	lab, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	l := serveLMS(t, lab.At("localhost")+"/embed/scorm.zip")
	// LMSs hold records like this one, so it must stay readable.
	saved := scormRecord{SuspendData: "1 window:1:sselab1~window.3.1.1~~ resync:1:sselab1~resync.3.2.1~~ " +
		"restart:0:sselab1~restart.1.1.0~~"}
	saved.Core.Location = "resync"
	l.keep(saved)

	p.Open(l.url)
	player := p.Frame("iframe")
	lessons := len(builtInCourse(t).Summaries(i18n.English))
	player.WaitText("output", fmt.Sprintf("2 of %d done", lessons))
	player.Wait(`iframe[src*="/lessons/resync"]`)
	p.Eval("window.before = history.length", nil)
	player.Click("nav button")
	coursePage{player}.start(`iframe[src*="/lessons/restart"]`).Wait("[data-step=break]")
	p.Until("the old prediction is reported", func() bool { return l.learner().Interactions["0"].ID == "restart" })
	upgraded := "2" + strings.Replace(saved.SuspendData[1:], "restart:0:", "restart:2:", 1)
	if r := l.learner(); r.Core.Location != "restart" || r.Core.Score.Raw != fmt.Sprint(200/lessons) ||
		r.SuspendData != upgraded || !p.Is("history.length === before") {
		t.Errorf("the LMS has %+v, or the history has grown", r)
	}

	p.Open(l.url + "/package/index.html")
	p.WaitText("#unreported:not([hidden])", "not being recorded")
}

func TestSCORMLeavesProgressOfAnotherFormatAsItIs(t *testing.T) {
	t.Parallel()
	lab, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	l := serveLMS(t, lab.At("localhost")+"/embed/scorm.zip?lesson=restart")
	saved := scormRecord{SuspendData: "3 something:0:newer"}
	saved.Core.Status, saved.Core.Score.Raw = "completed", "100"
	l.keep(saved)

	p.Open(l.url)
	p.Frame("iframe").Wait("#unreadable:not([hidden])")
	saved.Core.Location = "restart"
	p.Until("the visit is recorded", func() bool { return l.learner().Core.Location != "" })
	if r := l.learner(); r.SuspendData != saved.SuspendData || r.Core != saved.Core {
		t.Errorf("the LMS has %+v", r)
	}

	p.Eval(`API.on("LMSSetValue.cmi.core.session_time", (_, time) => window.spent = time)`, nil)
	p.Eval(`document.querySelector("iframe").remove()`, nil)
	p.WaitFor(`/^\d\d:\d\d:\d\d$/.test(window.spent) && API.isTerminated() && refused.length === 0`)
}
