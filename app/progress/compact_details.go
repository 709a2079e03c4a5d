package progress

import (
	"strconv"
	"strings"
)

// Brief returns the record with one time for all its goals and drills, the latest that it holds. It still says what
// help was used, and its compact form is short enough for a whole course to fit SCORM's 4,096 characters.
func (r Record) Brief() Record {
	latest := r.latestTime()
	ifSet := func(t Time) Time { return Time(bits(t != 0)) * latest }
	r.Goals = mergeMaps(nil, r.Goals, func(_, g Goal) Goal {
		return Goal{HintAt: ifSet(g.HintAt), ShownAt: ifSet(g.ShownAt), MetAt: ifSet(g.MetAt), Own: g.Own}
	})
	r.Drills = mergeMaps(nil, r.Drills, func(_, d Drill) Drill {
		return Drill{Passed: d.Passed, Failing: d.Failing, At: latest}
	})
	return r
}

// timeRange returns the least and the greatest of the record's times. One that is not set counts as 0.
func (r Record) timeRange() (least, latest Time) {
	least, latest = min(r.FinishedAt, r.First.At), max(r.FinishedAt, r.First.At)
	for _, g := range r.Goals {
		least, latest = min(least, g.HintAt, g.ShownAt, g.MetAt), max(latest, g.HintAt, g.ShownAt, g.MetAt)
	}
	for _, d := range r.Drills {
		least, latest = min(least, d.At), max(latest, d.At)
	}
	return least, latest
}

func (r Record) latestTime() Time {
	_, latest := r.timeRange()
	return latest
}

// compactDetails writes each detail as a dot, a capital letter, and values with "_" between them:
//
//	.T latest                      the latest time in the record; every other time is given as seconds before it
//	.F time                        FinishedAt
//	.P answer, correct, time       First
//	.O step                        OldStep
//	.G flags+id, hint, shown, met  a goal; the flags are one digit, for hint 1, shown 2, met 4 and own 8
//	.D flags+id, time              a drill; the flags are passed 1 and failing 2
//
// Numbers are in base 36. A 0 is left empty, and empty values at the end are left out.
func (r Record) compactDetails() string {
	var out strings.Builder
	write := func(tag string, values ...string) {
		out.WriteString("." + tag + strings.TrimRight(strings.Join(values, "_"), "_"))
	}
	latest := r.latestTime()
	ago := func(t Time) string { return base36(Time(bits(t != 0)) * (latest - t)) }
	write("T", base36(latest))
	if r.FinishedAt != 0 {
		write("F", ago(r.FinishedAt))
	}
	if r.First.At != 0 {
		write("P", base36(r.First.Answer), base36(r.First.Correct), ago(r.First.At))
	}
	if r.OldStep != 0 {
		write("O", base36(r.OldStep))
	}
	for _, id := range sortedKeys(r.Goals) {
		g := r.Goals[id]
		flags := bits(g.HintAt != 0, g.ShownAt != 0, g.MetAt != 0, g.Own)
		write("G", strconv.FormatInt(flags, 36)+id, ago(g.HintAt), ago(g.ShownAt), ago(g.MetAt))
	}
	for _, id := range sortedKeys(r.Drills) {
		d := r.Drills[id]
		write("D", strconv.FormatInt(bits(d.Passed, d.Failing), 36)+id, ago(d.At))
	}
	return out.String()
}

// parseDetails reads what compactDetails wrote, split at its dots.
func (r *Record) parseDetails(details []string) (ok bool) {
	ok = true
	number := func(text string) int64 {
		n, err := strconv.ParseInt("0"+text, 36, 64)
		ok = ok && err == nil
		return n
	}
	var latest Time
	timeIf := func(flag int64, ago string) Time { return Time(bits(flag != 0)) * (latest - Time(number(ago))) }
	goals, drills := map[string]Goal{}, map[string]Drill{}
	for i, detail := range details {
		if detail == "" || (detail[0] == 'T') != (i == 0) {
			return false
		}
		var values [4]string
		values[0], values[1], _ = strings.Cut(detail[1:], "_")
		values[1], values[2], _ = strings.Cut(values[1], "_")
		values[2], values[3], _ = strings.Cut(values[2], "_")
		switch tag, first := detail[0], values[0]; {
		case tag == 'T':
			latest = Time(number(first))
		case tag == 'F':
			r.FinishedAt = timeIf(1, first)
		case tag == 'P':
			r.First = FirstAnswer{Answer: int(number(first)), Correct: int(number(values[1])), At: timeIf(1, values[2])}
		case tag == 'O':
			r.OldStep = int(number(first))
		case tag == 'G' && first != "":
			flags := number(first[:1])
			goals[first[1:]] = Goal{
				HintAt: timeIf(flags&1, values[1]), ShownAt: timeIf(flags&2, values[2]),
				MetAt: timeIf(flags&4, values[3]), Own: flags&8 != 0,
			}
			r.Goals = goals
		case tag == 'D' && first != "":
			flags := number(first[:1])
			drills[first[1:]] = Drill{Passed: flags&1 != 0, Failing: flags&2 != 0, At: timeIf(1, values[1])}
			r.Drills = drills
		default:
			return false
		}
	}
	return ok
}

// bits packs flags into a number, the first as 1, the second as 2, and so on.
func bits(flags ...bool) (n int64) {
	for i, set := range flags {
		if set {
			n |= 1 << i
		}
	}
	return n
}

func base36[N int | Time](n N) string {
	return strings.TrimPrefix(strconv.FormatInt(int64(n), 36), "0")
}
