package protocol

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
)

// The workbench's stream says back the writes in its URL, since an EventSource can send no body.
// Like the control socket, it is private to our own frontend.
const (
	WorkbenchStream = "/workbench/stream"
	ParamWrites     = "writes"

	// With these limits the URL fits the 8 KiB that nginx allows by default.
	MaxWorkbenchBytes  = 4096
	MaxWorkbenchWrites = 256
)

// EncodeWrites returns the value of ParamWrites.
func EncodeWrites(writes [][]byte) string {
	parts := make([]string, len(writes))
	for i, w := range writes {
		parts[i] = base64.RawURLEncoding.EncodeToString(w)
	}
	return strings.Join(parts, ".")
}

// DecodeWrites reads the value of ParamWrites. Its errors never quote it.
func DecodeWrites(value string) (writes [][]byte, err error) {
	if n := strings.Count(value, ".") + 1; n > MaxWorkbenchWrites {
		return nil, fmt.Errorf("there are %d writes; the limit is %d", n, MaxWorkbenchWrites)
	}
	size := 0
	for part := range strings.SplitSeq(value, ".") {
		write, err := base64.RawURLEncoding.DecodeString(part)
		if err != nil || len(write) == 0 {
			return nil, errors.New(ParamWrites +
				" must be one or more writes in unpadded base64url, with dots between them")
		}
		writes, size = append(writes, write), size+len(write)
	}
	return writes, checkSize("the stream", size, MaxWorkbenchBytes)
}
