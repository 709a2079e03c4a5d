//go:build unix

package deploytest

import (
	"io"
	"net/http"
	"testing"
	"unicode/utf8"

	"example.com/sselab/server/test/labtest"
)

func TestADraftsFaultsReachTheClientBehindNginx(t *testing.T) {
	l := startNginx(t, []replica{serveAsDocumented(t)}).NewLab()
	l.Do(labtest.Set(`"tokenMs":1000`), `{"do":"split","reader":"alice","letters":true}`)
	post := func() *http.Response {
		response, err := l.Send(http.MethodPost, l.Path+"/alice/drafts", `{"room":"ticket-17","lang":"ru"}`,
			"Authorization: Bearer "+l.Sessions.Of(alice))
		must(t, err)
		return response
	}

	// The draft takes a minute, so a read that ends inside a letter shows that nginx has not waited for the rest.
	split, chunk := post(), make([]byte, 1<<16)
	defer split.Body.Close()
	n, err := split.Body.Read(chunk)
	if err != nil || utf8.Valid(chunk[:n]) {
		t.Errorf("the first read gives %q, %v", chunk[:n], err)
	}
	location := split.Header.Get("Location")
	route := location[len("/sse"):]
	if got := l.Call(http.MethodDelete, route, "", l.Cookie(alice)); got.Status != http.StatusNoContent {
		t.Errorf("DELETE %s: %+v", location, got)
	}

	l.Do(labtest.Set(`"tokenMs":5`), `{"do":"cut","reader":"alice","after":5,"abrupt":true}`)
	broken := post()
	defer broken.Body.Close()
	if body, err := io.ReadAll(broken.Body); err == nil {
		t.Errorf("an abrupt cut ends cleanly, after %q", body)
	}
}
