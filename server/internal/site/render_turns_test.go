package site

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

// deafClient blocks every Write until it is closed.
type deafClient struct {
	http.ResponseWriter
	closed chan struct{}
}

func (c deafClient) Write(body []byte) (int, error) {
	<-c.closed
	return len(body), nil
}

func TestFewPagesRenderAtOnceAndADeafClientHoldsNoTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			begun    atomic.Int64
			requests sync.WaitGroup
		)
		rendered, closed := make(chan struct{}), make(chan struct{})
		handler := make(renderTurns, 2).limit(func(w http.ResponseWriter, _ *http.Request) {
			begun.Add(1)
			<-rendered
			_, _ = w.Write([]byte("page"))
		})
		for range 10 {
			requests.Go(func() { handler(deafClient{nil, closed}, httptest.NewRequest(http.MethodGet, "/", nil)) })
		}
		synctest.Wait()
		atOnce := begun.Load()
		close(rendered)
		if synctest.Wait(); atOnce != 2 || begun.Load() != 10 {
			t.Errorf("%d rendered at once, and %d in all", atOnce, begun.Load())
		}
		close(closed)
		requests.Wait()
	})
}
