package protocol

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Limits of the vocabulary.
const (
	MaxReplies     = 1000
	MaxTextBytes   = 4096  // a reply or a chat message
	MaxKeyBytes    = 128   // an idempotency key
	MaxInjectBytes = 16384 // one inject action, all chunks together
	MaxChunks      = 256
	MaxTabs        = 14
	MaxBehind      = 100 // notifications by which the saved cursor of a reopen is old

	minuteMs = 60_000
	hourMs   = 60 * minuteMs
)

// Range is the values that a number may take.
type Range struct {
	Min    int  `json:"min"`
	Max    int  `json:"max"`
	OrZero bool `json:"orZero,omitempty"` // 0 is allowed too, and means off
}

func (r Range) String() string {
	text := fmt.Sprintf("a whole number from %d to %d", r.Min, r.Max)
	if r.OrZero {
		return "0 (off) or " + text
	}
	return text
}

// Has says whether n is allowed.
func (r Range) Has(n int) bool { return r.Min <= n && n <= r.Max || r.OrZero && n == 0 }

func (r Range) check(name string, n int) error {
	if r.Has(n) {
		return nil
	}
	return r.refuse(name, strconv.Itoa(n), strconv.Itoa(n))
}

// refuse turns down a value that is not in the range. shown is how the message writes it.
func (r Range) refuse(name, value, shown string) *Refusal {
	details := badValue(name, value)
	details.Range = r
	return NewRefusal(RefusedOutOfRange, details, "%s must be %s, not %s", name, r, shown)
}

func checkChoice[T ~string](name string, value T, choices []T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	details := badValue(name, string(value))
	details.Choices = plainStrings(choices)
	return NewRefusal(RefusedNotAChoice, details, "%s must be one of %s, not %s",
		name, join(choices), quote(string(value)))
}

// CheckText refuses the text of a message if it has more than limit bytes.
func CheckText(text string, limit int) error { return checkSize("text", len(text), limit) }

func checkSize(name string, size, limit int) error {
	if size > limit {
		details := RefusalDetails{Field: name, Size: size, Limit: limit}
		return NewRefusal(RefusedTooLong, details, "%s has %d bytes; the limit is %d", name, size, limit)
	}
	return nil
}

func join[T ~string](words []T) string { return strings.Join(plainStrings(words), ", ") }

func plainStrings[T ~string](words []T) []string {
	plain := make([]string, len(words))
	for i, w := range words {
		plain[i] = string(w)
	}
	return plain
}

// quote repeats the caller's text in an error, short and escaped.
func quote(text string) string { return fmt.Sprintf("%.40q", text) }
