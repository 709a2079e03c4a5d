package capture

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sselab/app/eventstream"
)

// End is what is known of how a response ended.
type End int

// The ends.
const (
	EndUnknown End = iota // a file that does not say
	Ended                 // the server ended it
	StillOpen             // the reader hung up, perhaps halfway through an event, so the tail is not judged
)

// JudgeBody finds, worst first, what a browser would drop from a stream, and how a finite one ends.
func JudgeBody(body []byte, end End) []Finding {
	number := 0
	findings := readBody(string(body), func(int) int { number++; return number }, neverPause).findings(end)
	sortFindings(findings)
	return findings
}

// SaysComplete says whether a stream closes with an end marker, such as [DONE] or an event named done.
func SaysComplete(body []byte) bool {
	return readBody(string(body), func(int) int { return 1 }, neverPause).answer.complete
}

// bodyReader gathers evidence in one pass, and keeps no list of lines.
type bodyReader struct {
	found  tally
	frame  frame
	answer answer
	lines  int
	events int
	hasIDs bool

	hasField  bool    // some line is one that a browser knows
	firstText Finding // the first line that is not blank
	// A server that writes "data:" with no space loses the space with which a value begins.
	hasTightData bool
	spacedData   tally
}

// frame is what has come since the last blank line.
type frame struct {
	start          Finding // its first line that needs a blank line to take effect
	name           Finding
	hasID, hasJSON bool
	dataLines      int
}

const bytesPerStep = 4 << 10

func neverPause() bool { return true }

// readBody calls numberAt once for each line, in order, with its offset.
func readBody(body string, numberAt func(offset int) int, pause func() bool) *bodyReader {
	r, offset, pausedAt := &bodyReader{}, 0, -bytesPerStep
	for line := range eventstream.Lines(body) {
		if offset-pausedAt >= bytesPerStep {
			if pausedAt = offset; !pause() {
				break
			}
		}
		r.readLine(line, numberAt(offset))
		r.lines++
		offset += len(line.Raw) + len(line.End)
	}
	return r
}

func (r *bodyReader) readLine(line eventstream.Line, number int) {
	here := Finding{Line: number, Count: 1, Quote: line.Raw}
	blank := strings.TrimSpace(strings.TrimPrefix(line.Raw, "\uFEFF")) == ""
	if r.firstText.Line == 0 && !blank {
		r.firstText = here
	}
	if line.Rule != eventstream.Unfinished && !utf8.ValidString(line.Raw) {
		r.found.add(NotUTF8, number, fromBrokenByte(line.Raw))
	}
	if kind, slipped := slipKinds[line.Slip()]; slipped {
		r.found.add(kind, number, line.Raw)
	}
	switch line.Rule {
	case eventstream.Dispatch, eventstream.NothingToDispatch:
		r.endFrame(line)
	case eventstream.UnknownField:
		r.readUnknown(line, number, blank)
	case eventstream.Unfinished:
		text := strings.TrimPrefix(line.Raw, "\uFEFF")
		r.hasField = r.hasField || isField(text)
		if r.frame.start.Line == 0 && !blank && !strings.HasPrefix(text, ":") {
			r.frame.start = here
		}
	default:
		r.hasField = true
		r.readField(line, here)
	}
}

var slipKinds = map[eventstream.Slip]Kind{
	eventstream.EscapedBreak: EscapedBreak, eventstream.RunOn: RunOn, eventstream.SpacedName: SpacedName,
}

// fromBrokenByte starts a line shortly before its first byte that is not UTF-8, so that an excerpt shows that byte.
func fromBrokenByte(line string) string {
	const context = 12
	at := 0
	for {
		letter, size := utf8.DecodeRuneInString(line[at:])
		if letter == utf8.RuneError && size <= 1 {
			break
		}
		at += size
	}
	if before := []rune(line[:at]); len(before) > context {
		return "…" + string(before[len(before)-context:]) + line[at:]
	}
	return line
}

func (r *bodyReader) readUnknown(line eventstream.Line, number int, blank bool) {
	kind := BareLine
	switch mistake := line.Mistake(); {
	case mistake == eventstream.LateBOM:
		kind = LateBOM
	case blank:
		kind = FalseBlank
	case mistake == eventstream.NearMiss:
		kind, r.hasField = MisspeltField, true
	}
	r.found.add(kind, number, line.Raw)
}

func (r *bodyReader) readField(line eventstream.Line, here Finding) {
	f := &r.frame
	if f.start.Line == 0 && slices.Contains(framedRules, line.Rule) {
		f.start = here
	}
	repeated := false
	switch line.Rule {
	case eventstream.BadID:
		r.found.add(BadID, here.Line, line.Raw)
	case eventstream.BadRetry:
		r.found.add(BadRetry, here.Line, line.Raw)
	case eventstream.SetType:
		repeated, f.name = f.name.Line != 0 && f.dataLines > 0, here
	case eventstream.SetID:
		repeated, f.hasID, r.hasIDs = f.hasID && f.dataLines > 0, true, true
	case eventstream.AppendData:
		isJSON := strings.HasPrefix(line.Value, `{"`) && strings.HasSuffix(line.Value, "}")
		repeated = f.hasJSON && isJSON
		f.hasJSON = isJSON && (f.hasJSON || f.dataLines == 0)
		f.dataLines++
		r.readSpacing(line, here.Line)
	default:
	}
	if repeated {
		r.found.add(Merged, here.Line, line.Raw)
	}
}

// framedRules are those that take effect only at the blank line.
var framedRules = []eventstream.Rule{
	eventstream.SetType, eventstream.AppendData, eventstream.SetID, eventstream.ClearID,
}

func (r *bodyReader) readSpacing(line eventstream.Line, number int) {
	if MayLoseSpace(line) {
		r.spacedData.add(EatenSpace, number, line.Raw)
	} else if line.Value != "" && !startsLikeJSON(line.Value) {
		r.hasTightData = true
	}
}

// MayLoseSpace says whether a line is one of those that an EatenSpace finding counts. A space before JSON is no loss.
func MayLoseSpace(line eventstream.Line) bool {
	return line.Rule == eventstream.AppendData && line.SpaceDropped() && !startsLikeJSON(line.Value)
}

func startsLikeJSON(value string) bool { return hasAnyPrefix(value, "{", "[", `"`) }

func (r *bodyReader) endFrame(line eventstream.Line) {
	if line.Rule == eventstream.Dispatch {
		r.events++
		r.answer.read(line.Event, r.frame.start.Line)
	} else if name := r.frame.name; name.Line != 0 {
		r.found.add(NameOnly, name.Line, name.Quote)
	}
	r.frame = frame{}
}

func (r *bodyReader) findings(end End) []Finding {
	if !r.hasField && r.firstText.Line != 0 && (end != StillOpen || len(r.found) > 0) {
		return []Finding{r.firstText.as(NotAStream)}
	}
	found := r.found
	if r.hasTightData {
		found = append(found, r.spacedData...)
	}
	// Where a line break is missing, what follows from that would only suggest other causes.
	if found.find(EscapedBreak) != nil || found.find(RunOn) != nil {
		return slices.DeleteFunc(found, func(f Finding) bool { return f.Kind == NameOnly || f.Kind == BadRetry })
	}
	if end == StillOpen {
		return found
	}
	switch unfinished := r.frame.start; {
	case r.events == 0 && r.frame.dataLines > 1:
		found = append(found, unfinished.as(NoBlankLine))
	case unfinished.Line != 0:
		found = append(found, unfinished.as(Unfinished))
	case r.events == 0:
		found = append(found, Finding{Kind: NoEvents})
	}
	// A stream with ids may end on purpose, for the browser to resume it. A model's answer is finite in any file.
	finite := end == Ended && !r.hasIDs || r.answer.fromModel
	switch {
	case r.answer.failure.Line != 0:
		found = append(found, r.answer.failure.as(EndsInError))
	case finite && r.events > 0 && !r.answer.complete && r.frame.start.Line == 0:
		found = append(found, Finding{Kind: NoEndMarker})
	}
	return found
}

func (f Finding) as(kind Kind) Finding {
	f.Kind = kind
	return f
}
