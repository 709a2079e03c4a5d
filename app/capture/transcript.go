package capture

import (
	"slices"
	"strconv"
	"strings"
)

// transcript is a capture taken apart: the response, and what curl said about it.
type transcript struct {
	form      Form
	head      *Head
	body      []byte
	origins   []origin
	end       End
	curlError string
	findings  tally
}

// fileLine is a line of the file with its line end, or what is left of it once curl's own text is gone.
type fileLine struct {
	text   string
	number int
}

// terminalStyles is how curl puts a header's name in bold.
var terminalStyles = strings.NewReplacer("\x1b[1m", "", "\x1b[0m", "")

// content is the line without its end, or the marks that an editor or a terminal adds.
func (l fileLine) content() string {
	return strings.TrimRight(strings.TrimPrefix(l.text, "\uFEFF"), " \r\n")
}

func readTranscript(text string) *transcript {
	lineEnd := "\n"
	if !strings.Contains(text, lineEnd) {
		lineEnd = "\r"
	}
	lines := make([]fileLine, 0, strings.Count(text, lineEnd)+1)
	for line := range strings.SplitAfterSeq(text, lineEnd) {
		if line != "" {
			lines = append(lines, fileLine{line, len(lines) + 1})
		}
	}
	lines = withoutMeter(withoutCommand(lines))

	t := &transcript{}
	var headAt int
	t.form, headAt = recognise(lines)
	lines = t.cutCurlError(lines)
	switch t.form {
	case Verbose:
		lines = t.readHeads(t.withoutNotes(t.readVerboseHead(lines))) // -v with -i prints the head again
	case Include:
		lines = t.readHeads(lines[min(headAt, len(lines)):])
	case Plain:
	}
	t.joinBody(lines)
	return t
}

// recognise looks at what comes before the stream's first field. headAt is where the head of curl -i begins.
func recognise(lines []fileLine) (form Form, headAt int) {
	for i, line := range preamble(lines) {
		text := line.content()
		if _, ok := parseStatus(text); ok {
			return Include, i
		}
		if opensVerbose(text) {
			return Verbose, 0
		}
		if isField(text) {
			break
		}
	}
	return Plain, 0
}

// preamble is as far as it is worth looking for the start of curl's own text.
func preamble(lines []fileLine) []fileLine {
	const mostLines = 1000
	return lines[:min(len(lines), mostLines)]
}

func isField(line string) bool { return hasAnyPrefix(line, "data:", "event:", "id:", "retry:", ":") }

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// parseStatus reads a line such as "HTTP/1.1 200 OK" or "HTTP/2 200".
func parseStatus(line string) (status int, ok bool) {
	if !strings.HasPrefix(line, "HTTP/") {
		return 0, false
	}
	_, rest, _ := strings.Cut(line, " ")
	code, _, _ := strings.Cut(rest, " ")
	status, err := strconv.Atoi(code)
	return status, err == nil && status >= 100 && status <= 999
}

func newHead(status int) *Head { return &Head{Status: status, Header: map[string][]string{}} }

func (h Head) addLine(line string) {
	if name, value, ok := strings.Cut(terminalStyles.Replace(line), ":"); ok {
		name = strings.ToLower(name)
		h.Header[name] = append(h.Header[name], strings.TrimSpace(value))
	}
}

// readHeads reads the heads that curl -i prints, and returns the rest. The last one counts: those before it are
// a proxy's answer, 100 Continue or redirects.
func (t *transcript) readHeads(lines []fileLine) []fileLine {
	for len(lines) > 0 {
		status, ok := parseStatus(lines[0].content())
		if !ok {
			break
		}
		t.head = newHead(status)
		for lines = lines[1:]; len(lines) > 0; {
			text := lines[0].content()
			if strings.HasPrefix(text, "data:") {
				return lines // the blank line after the head was lost in copying
			}
			if lines = lines[1:]; text == "" {
				break
			}
			t.head.addLine(text)
		}
	}
	return lines
}

// readVerboseHead reads the last head that curl -v prints, and returns the rest. All that comes before it is dropped,
// so the request's credentials reach no finding.
func (t *transcript) readVerboseHead(lines []fileLine) []fileLine {
	var rest []fileLine
	for i, line := range lines {
		if text, received := strings.CutPrefix(line.content(), "< "); received {
			if status, ok := parseStatus(text); ok {
				t.head, rest = newHead(status), lines[i+1:]
			}
		}
	}
	for i, line := range rest {
		text := line.content()
		if text == "<" {
			return rest[i+1:]
		}
		if isField(text) {
			return rest[i:]
		}
		if header, ok := strings.CutPrefix(text, "< "); ok {
			t.head.addLine(header)
		}
	}
	return nil
}

// joinBody puts the body together, and notes which line of the file each part came from.
// A lone CR counts as a line end, as it does in an editor.
func (t *transcript) joinBody(lines []fileLine) {
	loneCRs := 0
	note := func(offset, number int) { t.origins = append(t.origins, origin{offset, number + loneCRs}) }
	t.origins = make([]origin, 0, len(lines))
	for _, line := range lines {
		note(len(t.body), line.number)
		for i := range len(line.text) - 1 {
			if line.text[i] == '\r' && line.text[i+1] != '\n' {
				loneCRs++
				note(len(t.body)+i+1, line.number)
			}
		}
		t.body = append(t.body, line.text...)
	}
}
