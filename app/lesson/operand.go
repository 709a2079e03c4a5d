package lesson

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// operand is one side of a comparison: a measure of the lab or of a reader, or a constant.
type operand struct {
	name    string // as it is written, without the word "new"
	isNew   bool
	measure Measure
	reader  int
}

// baseline gives the value that a count had when counting began.
type baseline func(*operand) int

// sinceReset counts from the last reset of the lab.
func sinceReset(*operand) int { return 0 }

// parseMeasure reads "published", "ids", "alice.missed", or one of those after the word "new".
func parseMeasure(words []string) (o operand, err error) {
	o.name, o.isNew = words[len(words)-1], len(words) > 1
	if o.measure, o.reader, err = findMeasure(o.name); err == nil && o.isNew && !o.measure.Count {
		err = errors.New(o.name + " is not a count, so it cannot be new; remove the word new")
	}
	return o, err
}

func constant(value int) operand {
	return operand{measure: Measure{read: func(*audit.State, *audit.Reader) int { return value }}}
}

func findMeasure(written string) (_ Measure, reader int, _ error) {
	list, name := LabMeasures, written
	if who, rest, found := strings.Cut(name, "."); found {
		if reader = protocol.Reader(who).Index(); reader < 0 {
			return Measure{}, 0, fmt.Errorf("unknown reader %.40q; write alice or boris", who)
		}
		list, name = ReaderMeasures, rest
	} else if setting, err := protocol.FindSetting(name); err == nil {
		return settingMeasure(setting), 0, nil
	}
	names := make([]string, len(list))
	for i, m := range list {
		if names[i] = m.Name; m.Name == name {
			return m, reader, nil
		}
	}
	if name == written {
		names = append(names, "a setting's name", "or a reader's measure such as alice.verdict")
	}
	return Measure{}, 0, fmt.Errorf("unknown measure %.40q; use one of %s", written, strings.Join(names, ", "))
}

// total is the measure as the audit has it, which for a count is since the last reset.
func (o *operand) total(s *audit.State) int { return o.measure.read(s, &s.Readers[o.reader]) }

func (o *operand) value(s *audit.State, base baseline) int {
	if o.measure.Count {
		return max(o.total(s)-base(o), 0) // a replay can take back a miss
	}
	return o.total(s)
}

// format writes a value of the measure as an author would.
func (o *operand) format(value int) string {
	if value >= 0 && value < len(o.measure.Words) {
		return o.measure.Words[value]
	}
	return strconv.Itoa(value)
}
