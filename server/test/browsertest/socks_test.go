package browsertest

import (
	"bytes"
	"io"
	"net"
	"strings"
	"testing"
)

func TestTheProxyRefusesAndReportsAnotherHost(t *testing.T) {
	var w watch
	browser, proxy := net.Pipe()
	go relay(proxy, &w)
	_, _ = io.WriteString(browser, "\x04\x01\x00\x50\x00\x00\x00\x01\x00fonts.example\x00")
	answer, _ := io.ReadAll(browser)
	if problems, _ := w.report(); !bytes.Equal(answer, socksRefused) || !strings.Contains(problems, "fonts.example") {
		t.Errorf("it answered %x, and reported %q", answer, problems)
	}
}
