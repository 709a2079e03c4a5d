// Package classtest is a client of the /classes routes, for tests. A request that is refused fails the test,
// unless it is sent with Try.
package classtest

import (
	"bytes"
	"crypto/tls"
	"encoding/csv"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/progress"
)

// patience is how long a test waits for a condition. It only has to be long enough for a very busy machine.
const patience = 30 * time.Second

// client keeps no connection, so that a server may be killed between requests, and takes a test's certificate.
var client = &http.Client{Transport: &http.Transport{
	DisableKeepAlives: true, ForceAttemptHTTP2: true,
	TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, //nolint:gosec // only ever a test's own server
}}

// Answer is a response that has been read.
type Answer struct {
	Status  int
	Header  http.Header
	Body    []byte
	Refusal class.Refusal // if the status is an error
}

// Try sends a request. A body that is not a string is sent as JSON. Headers come as names and values in turn.
func Try(t testing.TB, method, url, bearer string, body any, headers ...string) (a Answer) {
	t.Helper()
	text, isText := body.(string)
	if !isText && body != nil {
		encoded, _ := json.Marshal(body)
		text = string(encoded)
	}
	response := send(t, method, url, bearer, text, headers...)
	defer response.Body.Close()
	a.Status, a.Header = response.StatusCode, response.Header
	a.Body, _ = io.ReadAll(response.Body)
	if a.Status >= http.StatusBadRequest {
		_ = json.Unmarshal(a.Body, &a.Refusal)
	}
	return a
}

func send(t testing.TB, method, url, bearer, body string, headers ...string) *http.Response {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	if bearer != "" {
		request.Header.Set("Authorization", "Bearer "+bearer)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	return response
}

// Decode returns the body of an answer, which must be a success.
func Decode[T any](t testing.TB, a Answer) (value T) {
	t.Helper()
	if err := json.Unmarshal(a.Body, &value); err != nil || a.Status >= http.StatusMultipleChoices {
		t.Fatalf("got %d %s (%v)", a.Status, a.Body, err)
	}
	return value
}

// Class is a class as its teacher reaches it.
type Class struct {
	class.Created
	Site string // the front page's address, with no slash at the end
	t    testing.TB
}

// New makes a class.
func New(t testing.TB, site string) Class {
	t.Helper()
	created := Decode[class.Created](t, Try(t, http.MethodPost, site+"/classes", "", class.New{Title: "Networks"}))
	return Existing(t, site, created.Code, created.Key)
}

// Existing is a class that was made in some other way.
func Existing(t testing.TB, site, code, key string) Class {
	return Class{class.Created{Code: code, Key: key}, site, t}
}

// At is the same class through another replica, or through a server that has restarted.
func (c Class) At(site string) Class { return Existing(c.t, site, c.Code, c.Key) }

// URL is the address of a path below the class, such as "/board".
func (c Class) URL(path string) string { return c.Site + "/classes/" + c.Code + path }

// Try sends a request with the teacher's key.
func (c Class) Try(method, path string, body any) Answer {
	c.t.Helper()
	return Try(c.t, method, c.URL(path), c.Key, body)
}

// Board reads the board.
func (c Class) Board() class.Board {
	c.t.Helper()
	return Decode[class.Board](c.t, c.Try(http.MethodGet, "/board", nil))
}

// AwaitBoard reads the board until it is as wanted.
func (c Class) AwaitBoard(what string, wanted func(class.Board) bool) (board class.Board) {
	c.t.Helper()
	Await(c.t, what, func() bool { board = c.Board(); return wanted(board) })
	return board
}

// Change alters the class.
func (c Class) Change(change class.Change) class.Board {
	c.t.Helper()
	return Decode[class.Board](c.t, c.Try(http.MethodPatch, "", change))
}

// CSV reads a table such as "gradebook.csv?lang=ru". Each row is its cells by their headings.
func (c Class) CSV(name string) (rows []map[string]string) {
	c.t.Helper()
	a := c.Try(http.MethodGet, "/"+name, nil)
	table, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(a.Body, []byte("\ufeff")))).ReadAll()
	if err != nil || a.Status != http.StatusOK {
		c.t.Fatalf("%s: %d %s (%v)", name, a.Status, a.Body, err)
	}
	for _, cells := range table[1:] {
		row := map[string]string{}
		for i, heading := range table[0] {
			row[heading] = cells[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// Learner is one who has joined.
type Learner struct {
	class.Admission
	class Class
}

// Join adds a learner.
func (c Class) Join(name string) Learner {
	c.t.Helper()
	return c.Learner(Decode[class.Admission](c.t, c.TryJoin(class.Join{Name: name})))
}

// TryJoin asks for a place, with no secret.
func (c Class) TryJoin(join class.Join) Answer {
	c.t.Helper()
	return Try(c.t, http.MethodPost, c.URL("/learners"), "", join)
}

// Learner is one who was admitted before, as they reach the class at this address.
func (c Class) Learner(admission class.Admission) Learner { return Learner{admission, c} }

// Try sends a request with the learner's return code: POST checks in, and DELETE leaves.
func (l Learner) Try(method string, body any) Answer {
	l.class.t.Helper()
	return Try(l.class.t, method, l.class.URL("/me"), l.ReturnCode, body)
}

// CheckIn sends a check-in.
func (l Learner) CheckIn(in class.CheckIn) class.Standing {
	l.class.t.Helper()
	return Decode[class.Standing](l.class.t, l.Try(http.MethodPost, in))
}

// Report sends the results of one lesson.
func (l Learner) Report(lesson string, record progress.Record) {
	l.class.t.Helper()
	l.CheckIn(class.CheckIn{Progress: progress.Progress{lesson: record}})
}

// Await waits for a condition.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
