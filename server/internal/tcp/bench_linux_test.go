package tcp

import (
	"io"
	"net"
	"testing"
	"time"

	"example.com/sselab/server/test/labtest"
)

// BenchmarkTrickRawSocketCalls echoes small messages with pauses between them, as a class does to a server.
func BenchmarkTrickRawSocketCalls(b *testing.B) {
	direct := echoing(b, func(c *net.TCPConn) net.Conn { return &conn{c, Raw(c)} })
	ordinary := echoing(b, func(c *net.TCPConn) net.Conn { return c })
	var with, without time.Duration
	for b.Loop() {
		for range 10 {
			with += labtest.CPUTime(direct)
			without += labtest.CPUTime(ordinary)
		}
	}
	b.ReportMetric(float64(with)/float64(without), "cpu-ratio")
}

// echoing returns a function that makes 100 round trips over a connection, both ends of which are wrapped.
func echoing(b *testing.B, wrap func(*net.TCPConn) net.Conn) func() {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		b.Fatal(err)
	}
	defer listener.Close()
	dialled, dialErr := net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
	accepted, acceptErr := listener.AcceptTCP()
	if dialErr != nil || acceptErr != nil {
		b.Fatal(dialErr, acceptErr)
	}
	b.Cleanup(func() { _, _ = dialled.Close(), accepted.Close() })
	client, server := wrap(dialled), wrap(accepted)
	go func() { _, _ = io.Copy(struct{ io.Writer }{server}, struct{ io.Reader }{server}) }() // hides splice
	message := make([]byte, 200)
	return func() {
		for range 100 {
			_, _ = client.Write(message)
			_, _ = io.ReadFull(client, message)
			time.Sleep(time.Millisecond)
		}
	}
}
