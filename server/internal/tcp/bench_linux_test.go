package tcp

import (
	"io"
	"net"
	"os"
	"os/exec"
	"testing"
	"time"

	"example.com/sselab/server/test/labtest"
)

// echoClientVariable makes the test binary a client of that address. In the server's own process,
// the client's pauses would wake the runtime, which is the very cost that the benchmark is after.
const echoClientVariable = "SSELAB_TEST_ECHO_CLIENT"

func TestMain(m *testing.M) {
	if addr := os.Getenv(echoClientVariable); addr != "" {
		sendPacedMessages(addr)
		return
	}
	m.Run()
}

func sendPacedMessages(addr string) {
	client, err := net.Dial("tcp", addr)
	if err != nil {
		panic(err)
	}
	defer client.Close()
	message := make([]byte, 200)
	for range 300 {
		_, _ = client.Write(message)
		_, _ = io.ReadFull(client, message)
		time.Sleep(time.Millisecond)
	}
}

// BenchmarkTrickRawSocketCalls echoes small messages that have pauses between them, as a server does for a class.
func BenchmarkTrickRawSocketCalls(b *testing.B) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	defer listener.Close()
	var with, without time.Duration
	for b.Loop() {
		for range 3 {
			with += echoOneClient(b, Direct(listener))
			without += echoOneClient(b, listener)
		}
	}
	b.ReportMetric(float64(with)/float64(without), "cpu-ratio")
}

func echoOneClient(b *testing.B, listener net.Listener) time.Duration {
	client := exec.CommandContext(b.Context(), os.Args[0])
	client.Env = append(client.Environ(), echoClientVariable+"="+listener.Addr().String())
	if err := client.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() { _ = client.Wait() }()
	server, err := listener.Accept()
	if err != nil {
		b.Fatal(err)
	}
	defer server.Close()
	plain := struct{ io.ReadWriter }{server} // otherwise io.Copy would splice
	return labtest.CPUTime(func() { _, _ = io.Copy(plain, plain) })
}
