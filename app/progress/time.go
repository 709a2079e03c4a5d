package progress

import "time"

// maxTime is late in the year 4453, and has seven digits in base 36.
const maxTime Time = 36*36*36*36*36*36*36 - 1

// Time is a moment by the learner's clock, in Unix seconds. 0 means never, or not known. In JSON it is RFC 3339 text.
type Time int64

// At converts a clock's reading. However wrong the clock, the result is a time that can be stored.
func At(t time.Time) Time { return min(max(Time(t.Unix()), 1), maxTime) }

// Time is the moment in UTC.
func (t Time) Time() time.Time { return time.Unix(int64(t), 0).UTC() }

// MarshalText implements encoding.TextMarshaler.
func (t Time) MarshalText() ([]byte, error) { return t.Time().MarshalText() }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Time) UnmarshalText(text []byte) error {
	var parsed time.Time
	err := parsed.UnmarshalText(text)
	*t = Time(parsed.Unix())
	return err
}

// earliest passes over a time that is 0.
func earliest(a, b Time) Time {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}
