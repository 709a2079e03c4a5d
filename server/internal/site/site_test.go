package site

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site/labapi"
)

// client asks a site for a path, with pairs of header and value.
type client func(path string, headers ...string) *httptest.ResponseRecorder

func newClient(t *testing.T, o Options) client {
	t.Helper()
	labs := lab.NewRegistry(lab.Config{})
	t.Cleanup(labs.Close)
	handler, err := New(labs, o)
	if err != nil {
		t.Fatal(err)
	}
	return func(path string, headers ...string) *httptest.ResponseRecorder {
		r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		for i := 0; i < len(headers); i += 2 {
			r.Header.Set(headers[i], headers[i+1])
		}
		handler.ServeHTTP(w, r)
		return w
	}
}

func TestTheWebAssemblyIsPrecompressedAndCachedByHash(t *testing.T) {
	get := newClient(t, Options{})
	link := regexp.MustCompile(`/assets/[0-9a-f]{16}/app\.wasm`).FindString(get("/playground").Body.String())
	encodings := map[string]string{"gzip, deflate, br": "br", "gzip": "gzip", "br;q=0, GZIP": "gzip", "": ""}
	for accept, want := range encodings {
		h := get(link, "Accept-Encoding", accept).Header()
		if h.Get("Content-Encoding") != want || h.Get("Content-Type") != "application/wasm" ||
			!strings.Contains(h.Get("Cache-Control"), "immutable") || h.Get("Vary") != "Accept-Encoding" {
			t.Errorf("accepting %q got %v", accept, h)
		}
	}
	unpacked, err := io.ReadAll(brotli.NewReader(get(link, "Accept-Encoding", "br").Body))
	if plain := get(link).Body.Bytes(); err != nil || !bytes.Equal(unpacked, plain) ||
		!bytes.HasPrefix(plain, []byte("\x00asm")) {
		t.Errorf("the forms differ, or are no WebAssembly: %v", err)
	}
	if stale := get("/assets/0000000000000000/app.wasm"); stale.Code != http.StatusNotFound ||
		stale.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("another hash got %d, %v", stale.Code, stale.Header())
	}
}

func TestLanguageFollowsTheLinkThenTheChoiceThenTheBrowser(t *testing.T) {
	get := newClient(t, Options{})
	for _, c := range []struct{ query, cookie, browser, want string }{
		{"", "", "", "en"},
		{"", "", "ru-RU,ru;q=0.9,en;q=0.8", "ru"},
		{"", "", "de, en;q=0.5, ru;q=0.7", "ru"},
		{"", "sselab-lang=en", "ru", "en"},
		{"?lang=RU", "sselab-lang=en", "en", "ru"},
		{"?lang=xx", "sselab-lang=ru", "en", "ru"},
	} {
		body := get("/"+c.query, "Cookie", c.cookie, "Accept-Language", c.browser).Body.String()
		if !strings.Contains(body, `<html lang="`+c.want+`"`) {
			t.Errorf("%+v got %.60s", c, body)
		}
	}
}

func TestEveryPageStaysUnderItsBaseAndPolicy(t *testing.T) {
	get := newClient(t, Options{API: labapi.Options{BasePath: "/sse"}})
	links := regexp.MustCompile(`(?:href|src|data-wasm|data-catalog)="([^"#?]+)`)
	for _, path := range []string{
		"/", "/playground", "/workbench", "/lessons", "/lessons/restart", "/embed/playground", "/embed/lessons/restart",
	} {
		page := get("/sse" + path)
		policy, body := page.Header().Get("Content-Security-Policy"), page.Body.String()
		if page.Code != http.StatusOK || !strings.Contains(policy, "default-src 'none'") ||
			strings.Contains(policy, "unsafe-inline") {
			t.Errorf("%s got %d under %q", path, page.Code, policy)
		}
		if strings.Contains(body, ` disabled="false"`) || strings.Contains(body, ` hidden="false"`) {
			t.Errorf("%s has a false attribute, which HTML reads as true", path)
		}
		for _, link := range links.FindAllStringSubmatch(body, -1) {
			if code := get(link[1]).Code; !strings.HasPrefix(link[1], "/sse/") || code != http.StatusOK {
				t.Errorf("%s links to %s, which gets %d", path, link[1], code)
			}
		}
	}
	if to := get("/sse").Header().Get("Location"); to != "/sse/" {
		t.Errorf("the bare base leads to %q", to)
	}
}

func TestAnUnknownPathIsAPageThatKeepsItAsText(t *testing.T) {
	get := newClient(t, Options{})
	for _, path := range []string{
		"/robots.txt", "/app-worker.js", "/lessons/none", `/%3C/script%3E%3Cimg%20src=x%3E%22`,
	} {
		if page := get(path); page.Code != http.StatusNotFound ||
			!strings.Contains(page.Body.String(), "no such page") || strings.Contains(page.Body.String(), "<img") {
			t.Errorf("%s got %d: %s", path, page.Code, page.Body)
		}
	}
}
