package labapi_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"testing"

	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/labtest"
)

// BenchmarkTrickHijackedStream weighs idle HTTP/1.1 streams, taken out of net/http and left in it.
func BenchmarkTrickHijackedStream(b *testing.B) {
	var with, without float64
	for b.Loop() {
		with += bytesPerStream(b, func(w http.ResponseWriter) http.ResponseWriter { return w })
		without += bytesPerStream(b, func(w http.ResponseWriter) http.ResponseWriter { return noHijack{w} })
	}
	b.ReportMetric(with/without, "memory-ratio")
}

type noHijack struct{ http.ResponseWriter }

func (w noHijack) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (noHijack) Hijack() (net.Conn, *bufio.ReadWriter, error) { return nil, nil, http.ErrNotSupported }

func bytesPerStream(b *testing.B, wrap func(http.ResponseWriter) http.ResponseWriter) float64 {
	const streams = 500
	labs := lab.NewRegistry(lab.Config{MaxStreamsPerLab: streams})
	api := labapi.New(labs, labapi.Options{})
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		api.ServeHTTP(wrap(w), r)
	}))
	defer web.Close()
	defer labs.Drain(b.Context())
	defer labs.Close()
	l := labtest.Server{T: b, URL: web.URL, Client: web.Client()}.NewLab()

	before := memoryInUse()
	for range streams {
		conn, err := net.Dial("tcp", web.Listener.Addr().String())
		if err != nil {
			b.Fatal(err)
		}
		defer conn.Close()
		fmt.Fprintf(conn, "GET %s/alice/events HTTP/1.1\r\nHost: lab\r\n%s\r\n\r\n", l.Path, l.Cookie(alice))
		if _, err := conn.Read(make([]byte, 1)); err != nil {
			b.Fatal(err)
		}
	}
	return (memoryInUse() - before) / streams
}

func memoryInUse() float64 {
	runtime.GC()
	runtime.GC() // a sync.Pool outlives one collection
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc + stats.StackInuse)
}
