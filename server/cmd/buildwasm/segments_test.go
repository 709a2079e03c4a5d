package main

import (
	"errors"
	"testing"
)

// moduleWithData has a data section between two other sections.
func moduleWithData(data string) []byte {
	start := appendSized([]byte("\x00asm\x01\x00\x00\x00\x01\x02hi\x0b"), []byte(data))
	return append(start, "\x00\x03bye"...)
}

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	// The linker does not sort its segments by address.
	got, err := joinSegments(moduleWithData("\x02" + "\x00\x41\x06\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"))
	want := moduleWithData("\x01" + "\x00\x41\x00\x0b\x07\x00ab\x00\x00\x00c")
	if err != nil || string(got) != string(want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestDataInAnotherLayoutStopsTheBuild(t *testing.T) {
	for name, data := range map[string]string{
		"passive":   "\x01" + "\x01\x02ab",
		"cut short": "\x01" + "\x00\x41\x04\x0b\x09ab",
	} {
		if _, err := joinSegments(moduleWithData(data)); !errors.Is(err, errUnknownLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
