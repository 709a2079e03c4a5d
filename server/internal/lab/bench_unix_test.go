//go:build unix

package lab

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/labtest"
)

// BenchmarkTrickSplicedJSON encodes the message that follows one reply.
func BenchmarkTrickSplicedJSON(b *testing.B) {
	r := newRig(b, Config{})
	r.open(protocol.FromPage, "")
	p := r.page()
	r.do(reply17)
	down := p.next()
	var (
		facts [][]byte
		plain struct {
			protocol.ControlDown
			Facts []json.RawMessage `json:"facts"`
		}
	)
	for _, f := range down.Facts {
		encoded, _ := json.Marshal(f)
		facts, plain.Facts = append(facts, encoded), append(plain.Facts, encoded)
	}
	down.Facts, plain.ControlDown = nil, down

	repeat := func(encode func()) time.Duration {
		return labtest.CPUTime(func() {
			for range 20_000 {
				encode()
			}
		})
	}
	var with, without time.Duration
	for b.Loop() {
		with += repeat(func() { encodeWithFacts(new(bytes.Buffer), down, facts) })
		without += repeat(func() { _, _ = json.Marshal(plain) })
	}
	b.ReportMetric(float64(with)/float64(without), "cpu-ratio")
}
