package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/sselab/app/progress"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

const storedProgress = `localStorage["` + progress.StorageKey + `"]`

// savedBy presses a button, and returns the file that the browser then saves.
func savedBy(t *testing.T, p *browsertest.Tab, button, name string) (path string) {
	t.Helper()
	dir := t.TempDir()
	p.DevTools("Page.setDownloadBehavior", browsertest.Params{"behavior": "allow", "downloadPath": dir}, nil)
	p.Click(button)
	path = filepath.Join(dir, name)
	p.Until(name+" to be saved", func() bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	})
	return path
}

func importProgress(p *browsertest.Tab, path, outcome string) {
	var input struct{ Result struct{ ObjectID string } }
	p.Wait("[data-progress=import]:enabled")
	p.DevTools("Runtime.evaluate", browsertest.Params{"expression": `document.querySelector(".transfer input")`},
		&input)
	p.DevTools("DOM.setFileInputFiles", browsertest.Params{"objectId": input.Result.ObjectID, "files": []string{path}},
		nil)
	p.Wait("[data-import=" + outcome + "]")
}

func TestProgressIsExportedAndImported(t *testing.T) {
	t.Parallel()
	p, site := visit(t, "/lessons/restart")
	solveTwiceInTwoTabs(p, site)
	p.Click("[data-dialog=progress]")
	exported := savedBy(t, p, "[data-progress=export]", "sselab-progress.json")
	whole, err := os.ReadFile(exported)
	if err != nil {
		t.Fatal(err)
	}

	wantFirstFacts(t, whole)

	elsewhere := browsertest.Chromium.NewTab(t)
	openRunning(elsewhere, site.URL+"/lessons")
	watching := elsewhere.NewSibling()
	openRunning(watching, site.URL+"/")
	importText := func(text, outcome string) {
		path := filepath.Join(t.TempDir(), "progress.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		importProgress(elsewhere, path, outcome)
	}
	importText(string(whole[:len(whole)-4]), "damaged")
	importText(strings.Replace(string(whole), `"version": 1`, `"version": 2`, 1), "newer")
	importText(string(whole)+strings.Repeat(" ", 4*progress.MaxBytes), "large")
	if elsewhere.Is(storedProgress) || elsewhere.Count("[data-status=done]") > 0 {
		t.Error("a refused import changed the progress")
	}

	importProgress(elsewhere, exported, "imported")
	watching.Wait("[data-lesson-link=restart][data-status=done]")
	elsewhere.Click("[data-lesson-link=restart][data-status=done]")
	elsewhere.Wait("[data-state=finished]")
}

func TestDamagedStoredProgressIsReplacedOnlyOnRequest(t *testing.T) {
	t.Parallel()
	const damaged = "sselab1~window.3.1"
	p, site := visit(t, "/")
	p.Eval(storedProgress+" = "+browsertest.JS(damaged), nil)
	p.Open(site.URL + "/lessons/restart")
	p.Wait("[data-keeping=damaged]")
	reachBreak(p)
	if saved, err := os.ReadFile(savedBy(t, p, "[data-progress=rescue]",
		"sselab-progress-unread.txt")); string(saved) != damaged {
		t.Errorf("the copy holds %q, %v", saved, err)
	}
	p.Click("[data-progress=overwrite]")
	p.WaitGone("[data-keeping]")
	p.Open(site.URL + "/lessons")
	p.Wait("[data-lesson-link=restart][data-status=begun]")
}

func TestLessonWorksWithStorageBlocked(t *testing.T) {
	for _, b := range require.Sample(1,
		browsertest.Chromium.WithFlags("--disable-local-storage"),
		// storage goes with cookies
		browsertest.Firefox.WithPrefs(browsertest.Params{"network.cookie.cookieBehavior": 2}),
	) {
		t.Run(b.Name, func(t *testing.T) {
			t.Parallel()
			site, p := browsertest.Serve(t, browsertest.Options{}), b.NewTab(t)
			p.Open(site.URL + "/")
			p.WaitText("[data-keeping=blocked]", "will not be kept")
			p.Open(site.URL + "/lessons/blank-line")
			p.Wait("[data-keeping=blocked]")
			p.SolveLesson()
			p.WaitText("[data-dialog=progress]", "1 of ")
		})
	}
}
