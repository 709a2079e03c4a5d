package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeaderSize = 8
	dataSectionID  = 11
	// A segment starts with "memory 0, i32.const", and the address that follows ends with opEnd.
	segmentStart = "\x00\x41"
	opEnd        = "\x0b"
)

var errUnknownLayout = errors.New("the WebAssembly is not laid out as joinSegments expects")

// joinSegments returns the module with its data as one segment. Go's linker cuts the runs of zeros out of the data,
// which leaves 100,000 segments, each with its address. Zeros compress to almost nothing, and addresses do not.
// Memory starts out as zeros, so it ends up the same either way. See docs/performance.md.
func joinSegments(module []byte) ([]byte, error) {
	in := wasmReader{rest: module}
	out := slices.Clone(in.take(wasmHeaderSize))
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		section := in.take(in.number())
		if id == dataSectionID && in.err == nil {
			section, in.err = joinedData(section)
		}
		out = appendSized(binary.AppendUvarint(out, id), section)
	}
	return out, in.err
}

// joinedData rewrites a data section as one segment at address 0.
func joinedData(section []byte) ([]byte, error) {
	in := wasmReader{rest: section}
	var memory []byte
	for left := in.number(); left > 0 && in.err == nil; left-- {
		in.expect(segmentStart)
		address := int(in.number())
		in.expect(opEnd)
		data := in.take(in.number())
		if missing := address + len(data) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[address:], data)
	}
	const oneSegmentAtZero = "\x01" + segmentStart + "\x00" + opEnd
	return appendSized([]byte(oneSegmentAtZero), memory), in.err
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// wasmReader remembers a failure in err, so that its caller checks once.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) take(size uint64) []byte {
	if size > uint64(len(r.rest)) {
		r.err = errUnknownLayout
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}

// number reads LEB128, which for a number that is not negative is Go's varint.
func (r *wasmReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.err = errUnknownLayout
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *wasmReader) expect(code string) {
	if string(r.take(uint64(len(code)))) != code {
		r.err = errUnknownLayout
	}
}
