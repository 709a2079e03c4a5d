package lab

import (
	"bytes"
	"compress/gzip"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/app/protocol"
)

const compressAlice = `{"do":"compress","reader":"alice"}`

// body is a socket that keeps exactly the bytes that it is given.
type body struct {
	bytes   []byte
	headers []protocol.Header
}

func (b *body) Put(more []byte) bool { b.bytes = append(b.bytes, more...); return true }
func (b *body) Flush() error         { return nil }
func (b *body) End(last []byte)      { b.Put(last) }

func (b *body) isGzip() bool {
	return slices.Contains(b.headers, protocol.Header{Name: "Content-Encoding", Value: "gzip"})
}

// notifications counts those that a client can decode so far. The error is nil if the gzip is whole.
func (b *body) notifications() (n int, err error) {
	text := b.bytes
	if b.isGzip() {
		unpacked, failed := gzip.NewReader(bytes.NewReader(b.bytes))
		if failed != nil {
			return 0, failed
		}
		text, err = io.ReadAll(unpacked)
	}
	return strings.Count(string(text), "event: notification"), err
}

func (r rig) openBody(acceptsGzip bool) *body {
	r.t.Helper()
	a := attempt(protocol.FromOutside, "")
	a.AcceptsGzip = acceptsGzip
	stream, err := r.Connect(r.t.Context(), a)
	if err != nil {
		r.t.Fatal(err)
	}
	b := &body{headers: stream.Headers()}
	stream.Attach(b)
	return b
}

func TestGzipHoldsAnEventOnlyFromAClientThatAcceptsItWhenNobodyFlushes(t *testing.T) {
	for _, c := range []struct {
		settings         string
		accepts, gzipped bool
		arrives          int
	}{
		{`"gzip":"hold"`, false, false, 1},
		{`"gzip":"hold"`, true, true, 0},
		{`"noBuffer":true`, true, true, 0},
		{`"gzip":"flush"`, true, true, 1},
		{`"gzip":"no-transform"`, true, false, 1},
	} {
		r := newRig(t, Config{})
		r.do(set(c.settings), compressAlice)
		b := r.openBody(c.accepts)
		r.do(reply17)
		if n, _ := b.notifications(); n != c.arrives || b.isGzip() != c.gzipped {
			t.Errorf("%+v: %d arrived, with %v", c, n, b.headers)
		}
	}
}

func TestAGzippedBodyIsOneValidMemberAndSmallerThanItsText(t *testing.T) {
	r := newRig(t, Config{})
	r.do(compressAlice)
	b := r.openBody(true)
	r.do(`{"do":"reply","room":"ticket-17","count":200}`)
	if n, _ := b.notifications(); n < 140 || len(b.bytes) > protocol.GzipBlockBytes/2 {
		t.Errorf("a full block let %d through, in %d bytes", n, len(b.bytes))
	}
	r.do(reply17, set(`"gzip":"flush"`), reply17, dropAlice)
	if n, err := b.notifications(); n != 202 || err != nil {
		t.Errorf("got %d: %v", n, err)
	}
}

func TestGzippedStreamsTakeNoMoreMemoryThanTheBudgetCounts(t *testing.T) {
	first := newRig(t, Config{})
	first.do(set(`"gzip":"flush"`), compressAlice)
	first.openBody(true) // the process's one deflater exists from here on
	const labs = 100
	heap := heapBytes()
	for i := range labs {
		r := first.another("greedy-" + strconv.Itoa(i))
		r.do(set(`"gzip":"flush"`), compressAlice)
		for range 4 {
			r.openBody(true)
		}
		r.do(reply17, set(`"gzip":"hold"`), `{"do":"reply","room":"ticket-17","count":100}`)
	}
	counted := first.registry.Stats().Bytes
	if used := heapBytes() - heap; counted < labs*4*10_000 || used > counted+labs*labBytes {
		t.Errorf("the labs take %d bytes, and the budget counts %d", used, counted)
	}
}

func TestAPlayedCurlReplacesTheLastAndKeepsNoLabAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Config{IdleTime: time.Minute})
		curl := `{"do":"curl","reader":"alice"}`
		r.do(curl, curl, offline, curl, curl, online, reply17)
		if subscribers := r.report().Subscribers; len(subscribers) != 1 || subscribers[0].Frames != 0 {
			t.Errorf("got %+v", subscribers)
		}
		r.do(`{"do":"logout","reader":"alice"}`)
		if err := r.try(curl); codeOf(err) != protocol.RefusedSignedOut {
			t.Errorf("signed out, curl got %v", err)
		}
		time.Sleep(5 * time.Minute)
		if r.registry.Find("first-lab") != nil {
			t.Error("the lab has outlived its idle time")
		}
	})
}
