package labapi

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"
)

func TestAWriteThatAnHTTP2ClientDoesNotReadIsCutOff(t *testing.T) {
	flushed := make(chan error, 1)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		s := &responseSocket{w: w, control: http.NewResponseController(w)}
		_ = s.Flush()
		s.Put(make([]byte, 8<<20)) // more than the client's window
		flushed <- s.flush(time.Millisecond)
	}))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()

	response, err := server.Client().Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if err := <-flushed; !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("the write ended with %v", err)
	}
}
