package site_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site"
	"example.com/sselab/server/internal/site/labapi"
)

func embedSite(t *testing.T, o site.Options) (get func(url string) *httptest.ResponseRecorder) {
	labs := lab.NewRegistry(lab.Config{})
	t.Cleanup(labs.Close)
	handler, err := site.New(labs, o)
	if err != nil {
		t.Fatal(err)
	}
	return func(url string) *httptest.ResponseRecorder {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, url, nil))
		return answer
	}
}

func TestAnEmbedShowsItsTextOrNamesItsMistake(t *testing.T) {
	get := embedSite(t, site.Options{})
	for url, want := range map[string]struct {
		status int
		text   string
	}{
		"/embed/lessons/restart?id=7":            {200, "browser remembers one number"},
		"/embed/playground?lang=ru":              {200, "Сломайте поток"},
		"/embed/playground?panels=logs":          {400, "It takes: strip, story"},
		"/embed/playground?theme=%22%3E%3Cblink": {400, "&lt;blink"},
		"/embed/lessons/restart?controls=reply":  {400, "It is for the playground"},
		"/embed/lessons/%22%3E%3Cblink":          {404, "open-response, blank-line"},
	} {
		answer := get(url)
		page := answer.Body.String()
		startable := strings.Contains(page, `data-control="start"`)
		if answer.Code != want.status || !strings.Contains(page, want.text) || startable != (want.status == 200) ||
			strings.Contains(page, "<blink") {
			t.Errorf("%s: %d\n%s", url, answer.Code, page)
		}
	}
}

func TestADownloadedPackagePointsAtTheSite(t *testing.T) {
	under := labapi.Options{BasePath: "/sse"}
	for want, o := range map[string]site.Options{
		"https://lab.test/sse":    {API: under},
		"https://example.edu/lab": {API: under, PublicURL: "https://example.edu/lab"},
	} {
		get := embedSite(t, o)
		file := get("https://lab.test/sse/embed/scorm.zip?lesson=window&lang=ru&theme=dark").Body.Bytes()
		archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
		if err != nil {
			t.Fatal(err)
		}
		if page, _ := fs.ReadFile(archive, "index.html"); !bytes.Contains(page,
			[]byte(want+`/embed/lessons/window?lang=ru\u0026theme=dark`)) {
			t.Errorf("%s is not in %s", want, page)
		}
		if answer := get("/sse/embed/scorm.zip?lesson=windows"); answer.Code != http.StatusNotFound {
			t.Errorf("an unknown lesson gave %d", answer.Code)
		}
	}
}
