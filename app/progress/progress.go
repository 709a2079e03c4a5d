// Package progress is how far a learner has come, and the forms in which that is kept and carried.
package progress

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Editor is the id under which progress keeps the drills of the editor that stands outside the lessons.
// No lesson can have it.
const Editor = "_client"

// Limits, far above any real course.
const (
	MaxBytes    = 1 << 20 // with room for every script of the course at its largest
	MaxLessons  = 1000
	maxIDLength = 64
	maxNumber   = 999
	maxDetails  = 256 // goals in one lesson, and drills
)

// Why progress could not be read.
var (
	ErrDamaged  = errors.New("this is not SSE Lab progress, or it is damaged")
	ErrNewer    = errors.New("this progress was saved by a newer SSE Lab")
	ErrTooLarge = fmt.Errorf("progress holds at most %d lessons and %d KiB", MaxLessons, MaxBytes>>10)
)

// Progress holds records by lesson id, also of lessons that this site does not have.
type Progress map[string]Record

// Merge returns the further of the two in every lesson, with the earliest facts: see Record.Merge.
func (p Progress) Merge(other Progress) Progress {
	merged := Progress{}
	maps.Copy(merged, mergeMaps(p, other, Record.Merge))
	return merged
}

// Equal says whether the two hold the same facts.
func (p Progress) Equal(other Progress) bool { return maps.EqualFunc(p, other, Record.Equal) }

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

// Check refuses progress that is past a limit, or that could not be written down and read back.
func (p Progress) Check() error {
	if len(p) > MaxLessons {
		return ErrTooLarge
	}
	for id, r := range p {
		if !validID(id) {
			return fmt.Errorf("%w: %.64q is not a lesson's id", ErrDamaged, id)
		}
		if err := r.check(); err != nil {
			return fmt.Errorf("%w: in %q, %w", ErrDamaged, id, err)
		}
	}
	return nil
}

func (r Record) check() error {
	numbers := []int{r.Step, r.Prediction, r.OldStep, r.First.Answer, r.First.Correct}
	least, latest := r.timeRange()
	switch {
	case slices.Min(numbers) < 0 || slices.Max(numbers) > maxNumber:
		return fmt.Errorf("steps and answers must be from 0 to %d", maxNumber)
	case least < 0 || latest > maxTime:
		return errors.New("a time is out of range")
	case max(len(r.Goals), len(r.Drills)) > maxDetails:
		return fmt.Errorf("there are more than %d goals or drills", maxDetails)
	}
	for _, id := range append(sortedKeys(r.Goals), sortedKeys(r.Drills)...) {
		if !validID(id) || strings.Contains(id, "_") {
			return fmt.Errorf("%.64q is not the id of a goal or a drill", id)
		}
	}
	return nil
}

func validID(id string) bool {
	return id != "" && len(id) <= maxIDLength && !strings.ContainsFunc(id, outsideID)
}

func outsideID(c rune) bool {
	return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_", c)
}

func checkVersion(version, newest int) error {
	switch {
	case version > newest:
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
		err = p.Check()
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}
