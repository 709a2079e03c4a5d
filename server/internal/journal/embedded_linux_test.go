package journal

import (
	"errors"
	"log/slog"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestEmbeddedNATSStartsOnceDescriptorsAreBack(t *testing.T) {
	var log strings.Builder
	s := NewStore("", 1, time.Hour, slog.New(slog.NewTextHandler(&log, nil)))
	defer s.Close()
	t.Setenv("TMPDIR", t.TempDir())

	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		t.Fatal(err)
	}
	lowered := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Max: limit.Max})
	_, refusal := s.Open(5)
	if err := errors.Join(lowered, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit)); err != nil {
		t.Fatal(err)
	}
	if refusal == nil || strings.Contains(refusal.Error(), "--nats") || strings.Contains(refusal.Error(), "/") {
		t.Fatalf("with no descriptors: %v", refusal)
	}
	if !strings.Contains(log.String(), "Can't start JetStream") {
		t.Errorf("the log does not name the cause: %s", &log)
	}
	mustOpen(t, s, 5).Close()
}
