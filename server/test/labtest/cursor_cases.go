package labtest

import (
	_ "embed"
	"encoding/json"
	"testing"

	"example.com/sselab/app/protocol"
)

//go:embed testdata/cursor.json
var cursorCases []byte

// CursorCase is one example of the cursor rule under the basic preset. After the replies, the reader
// connects with LastEventID, and gets either resync or the notifications with these ids.
type CursorCase struct {
	Replies []struct {
		Room  protocol.Room
		Count int
	}
	Reader      protocol.Reader
	LastEventID *string // nil for no header
	Resync      bool
	IDs         []uint64
}

// CursorCases returns the examples that every server of ours must pass.
func CursorCases(t testing.TB) []CursorCase {
	t.Helper()
	var file struct{ Cases []CursorCase }
	if err := json.Unmarshal(cursorCases, &file); err != nil || len(file.Cases) == 0 {
		t.Fatalf("%d cases: %v", len(file.Cases), err)
	}
	return file.Cases
}
