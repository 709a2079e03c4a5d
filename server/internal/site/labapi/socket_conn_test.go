package labapi

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
)

func TestAWriteThatTimesOutInTheMiddleOfAChunkEndsInACut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		labs := lab.NewRegistry(lab.Config{})
		defer labs.Close()
		if _, err := labs.Create("id", "address"); err != nil {
			t.Fatal(err)
		}
		stream, err := labs.Find("id").Connect(t.Context(), lab.Attempt{Reader: protocol.Alice, StatusOf: statusOf})
		if err != nil {
			t.Fatal(err)
		}
		server, client := net.Pipe()
		go serveConn(server, http.Header{}, stream)

		_, _ = client.Read(make([]byte, 1024)) // the head
		begun := make([]byte, len("8\r\n: o"))
		_, _ = io.ReadFull(client, begun)
		time.Sleep(writeTimeout + endTimeout/2)
		rest, _ := io.ReadAll(client)
		whole := "8\r\n: open\n\n\r\n0\r\n\r\n"
		if got := string(begun) + string(rest); !strings.HasPrefix(whole, got) {
			t.Errorf("got %q", got)
		}
	})
}
