// Package progress is how far a learner has come, and the forms in which that is kept and carried.
package progress

import (
	"errors"
	"fmt"
	"maps"
	"strings"
)

// Version is the format that this program writes, and the newest that it reads.
const Version = 1

// Limits, far above any real course.
const (
	MaxBytes    = 1 << 20 // with room for every script of the course at its largest
	MaxLessons  = 1000
	maxIDLength = 64
	maxNumber   = 999
)

// Why progress could not be read.
var (
	ErrDamaged  = errors.New("this is not SSE Lab progress, or it is damaged")
	ErrNewer    = errors.New("this progress was saved by a newer SSE Lab")
	ErrTooLarge = fmt.Errorf("progress holds at most %d lessons and %d KiB", MaxLessons, MaxBytes>>10)
)

// Record is the furthest that a learner has come in one lesson.
type Record struct {
	// Step is how many steps are behind: the prediction, then each goal.
	Step int `json:"step"`
	// Prediction is the answer that was chosen first, from 1, or 0.
	Prediction int  `json:"prediction,omitempty"`
	Done       bool `json:"done,omitempty"`
}

// Progress holds records by lesson id, also of lessons that this site does not have.
type Progress map[string]Record

// Merge returns the further of the two in every lesson. Where both have a prediction, p's stands.
func (p Progress) Merge(other Progress) Progress {
	merged := Progress{}
	maps.Copy(merged, p)
	for id, theirs := range other {
		r := merged[id]
		r.Step, r.Done = max(r.Step, theirs.Step), r.Done || theirs.Done
		if r.Prediction == 0 {
			r.Prediction = theirs.Prediction
		}
		merged[id] = r
	}
	return merged
}

// Only returns the records of those lessons.
func (p Progress) Only(ids ...string) Progress {
	some := Progress{}
	for _, id := range ids {
		if r, ok := p[id]; ok {
			some[id] = r
		}
	}
	return some
}

// Done counts the finished lessons.
func (p Progress) Done() (count int) {
	for _, r := range p {
		if r.Done {
			count++
		}
	}
	return count
}

func (p Progress) check() error {
	if len(p) > MaxLessons {
		return ErrTooLarge
	}
	for id, r := range p {
		if id == "" || len(id) > maxIDLength || strings.ContainsFunc(id, outsideID) {
			return fmt.Errorf("%w: %.64q is not a lesson's id", ErrDamaged, id)
		}
		if min(r.Step, r.Prediction) < 0 || max(r.Step, r.Prediction) > maxNumber {
			return fmt.Errorf("%w: the step and prediction of %q must be from 0 to %d", ErrDamaged, id, maxNumber)
		}
	}
	return nil
}

func outsideID(c rune) bool {
	return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_", c)
}

func checkVersion(version int) error {
	switch {
	case version > Version:
		return ErrNewer
	case version < 1:
		return fmt.Errorf("%w: it has no version", ErrDamaged)
	}
	return nil
}

func trim(text string) string { return strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")) }

func isCompact(text string) bool { return strings.HasPrefix(text, compactMark) }

// Parse reads what Export or Compact wrote.
func Parse(text string) (Progress, error) {
	if len(text) > MaxBytes {
		return nil, ErrTooLarge
	}
	text = trim(text)
	parse := parseFile
	if isCompact(text) {
		parse = parseCompact
	}
	p, err := parse(text)
	if err == nil {
		err = p.check()
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}
