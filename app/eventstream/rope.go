package eventstream

import (
	"slices"
	"strings"
)

// rope is a text in parts, the newest first. Nil is the empty one. Adding a part copies nothing, so a long line or
// event takes linear time, and changes nothing, so copies of a Parser can share one.
type rope struct {
	part    string
	earlier *rope
}

func (r *rope) with(part string) *rope { return &rope{part, r} }

func (r *rope) join(separator string) string {
	if r != nil && r.earlier == nil {
		return r.part
	}
	var parts []string
	for ; r != nil; r = r.earlier {
		parts = append(parts, r.part)
	}
	slices.Reverse(parts)
	return strings.Join(parts, separator)
}
