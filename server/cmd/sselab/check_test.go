package main

import (
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func checkCommand(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Setenv("LC_ALL", "C")
	var out, errs strings.Builder
	status = run(t.Context(), append([]string{"check"}, args...), &out, &errs)
	return status, out.String(), errs.String()
}

func TestCheckTakesCurlsFlagsAndWritesItsReports(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		got := fmt.Sprintln(
			r.Method,
			r.Header.Get("Authorization"),
			r.Header.Get("Cookie"),
			r.Header.Get("Content-Type"),
			string(body),
		)
		if want := "POST Bearer letmein a=b application/json {\"q\":1}\n"; got != want {
			t.Errorf("the request is %q", got)
		}
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprint(w, "data: one\n\nevent: error\ndata: overloaded\n\n")
	}))
	defer server.Close()
	dir := t.TempDir()
	status, stdout, stderr := checkCommand(
		t,
		"-H",
		"authorization:Bearer letmein",
		server.URL,
		"-b",
		"a=b",
		"--data",
		`{"q":1}`,
		"--only",
		"Ending,framing",
		"--json",
		dir+"/r.json",
		"--junit",
		dir+"/r.xml",
		"--html",
		dir+"/r.html",
	)
	if status != 1 || !strings.Contains(stdout, "\n\nFAIL  ending ") || !strings.Contains(stderr, "[2/2] ending") {
		t.Errorf("status %d:\n%s%s", status, stderr, stdout)
	}
	for _, name := range []string{"r.json", "r.xml", "r.html"} {
		if content, err := os.ReadFile(filepath.Join(dir, name)); !strings.Contains(string(content), "overloaded") {
			t.Errorf("%s: %v, %s", name, err, content)
		}
	}
}

func TestCheckReadsACaptureInEitherLanguage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "capture.txt")
	if err := os.WriteFile(path, []byte("data: Hello\n\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if status, stdout, _ := checkCommand(t, path); status != 0 || !strings.Contains(stdout, "pass  framing") {
		t.Errorf("status %d:\n%s", status, stdout)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	stdin := os.Stdin
	os.Stdin = file
	defer func() { os.Stdin = stdin; _ = file.Close() }()
	if status, stdout, _ := checkCommand(
		t,
		"-",
		"--lang",
		"RU",
	); status != 0 ||
		!strings.Contains(stdout, "выдаст 1 событие") {
		t.Errorf("status %d:\n%s", status, stdout)
	}
	if status, _, stderr := checkCommand(
		t,
		path,
		"--json",
		path,
	); status != 2 ||
		!strings.Contains(stderr, "overwrite") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestCheckNamesAMistakeWithoutRepeatingACredential(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	server.Close()
	for args, want := range map[string]string{
		"":                                   "needs one URL or file",
		"URL -H Authorization: S3CRET":       "quote a value",
		"URL -H S3CRET":                      "-H number 1 must be",
		"URL -H":                             "needs an argument: -H;",
		"localhost:3000/e?token=S3CRET":      "starts with http://",
		"localhost:3000/e --heavy":           "--heavy needs an address",
		"ws://127.0.0.1/?token=S3CRET":       "needs an address such as",
		"URL --publish /p?key=S3CRET":        "--publish needs an address",
		"URL --only resum":                   `no check "resum"; the checks are headers,`,
		"URL --publish-body x":               "need --publish",
		"URL --run true --restart true":      "leave out --restart",
		"URL -X G(T":                         "-X must be",
		"URL --origin example.com":           "an origin such as",
		"URL --lang xx":                      "must be en or ru",
		"URL --html no/such/folder/out.html": "there is no folder",
		"URL?token=S3CRET":                   "Is the server running",
	} {
		status, stdout, stderr := checkCommand(t, strings.Fields(strings.ReplaceAll(args, "URL", server.URL))...)
		if status != 2 || stdout != "" || !strings.Contains(stderr, want) || strings.Contains(stderr, "S3CRET") {
			t.Errorf("%s: status %d, %q, %q", args, status, stdout, stderr)
		}
	}
}

func TestTheManualHasEveryFlagOfCheck(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/checking.md")
	if err != nil {
		t.Fatal(err)
	}
	new(checkOptions).newFlagSet(new(checkFlags)).VisitAll(func(f *flag.Flag) {
		if !strings.Contains(string(manual), "`"+dashed(f.Name)) {
			t.Errorf("docs/checking.md lacks %s", dashed(f.Name))
		}
	})
}
