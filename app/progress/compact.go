package progress

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	compactMark = "sselab"
	compactEnd  = "~" // shows that nothing was cut off
	// A line is of version 1, which every release reads, unless one of its records has details.
	plainVersion, detailedVersion = 1, 2
)

// Compact returns the progress as one short line that needs no escaping in a URL, JSON or XML.
// It has no space or colon, which SCORM packages put between such lines.
//
//	sselab1~restart.3.2.1~window.1.1.0~~
//
// After the version come id.step.prediction.done for each lesson, and then its details: see compactDetails.
func (p Progress) Compact() string {
	var records strings.Builder
	version := plainVersion
	for _, id := range sortedKeys(p) {
		r, details := p[id], ""
		if r.hasDetails() {
			version, details = detailedVersion, r.compactDetails()
		}
		fmt.Fprintf(&records, "%s.%d.%d.%d%s~", id, r.Step, r.Prediction, bits(r.Done), details)
	}
	return compactMark + strconv.Itoa(version) + "~" + records.String() + compactEnd
}

func parseCompact(text string) (Progress, error) {
	head, body, _ := strings.Cut(strings.TrimPrefix(text, compactMark), "~")
	version, _ := strconv.Atoi(head)
	if err := checkVersion(version, detailedVersion); err != nil {
		return nil, err
	}
	p := Progress{}
	for body != compactEnd {
		record, rest, closed := strings.Cut(body, "~")
		fields := strings.Split(record, ".")
		if !closed || len(fields) < 4 || len(fields) > 4 && version == plainVersion {
			return nil, ErrDamaged
		}
		step, stepErr := strconv.Atoi(fields[1])
		prediction, predictionErr := strconv.Atoi(fields[2])
		done, doneErr := strconv.ParseBool(fields[3])
		r := Record{Step: step, Prediction: prediction, Done: done}
		if stepErr != nil || predictionErr != nil || doneErr != nil || !r.parseDetails(fields[4:]) {
			return nil, ErrDamaged
		}
		p[fields[0]], body = r, rest
	}
	return p, nil
}
