package capture

import (
	"slices"
	"strings"
)

// This file knows the text that curl and a terminal mix into a capture. curl writes its own text to standard error
// whenever it likes, so in a merged file it may begin in the middle of one of the server's lines.

// curlNotes begin the notes that curl -v writes once the body has started.
var curlNotes = []string{
	"* Connection #", "* Connection state changed", "* Closing connection", "* closing connection",
	"* shutting down connection", "* TLSv1.", "* old SSL session", "* OpenSSL SSL_read", "* schannel:",
	"* Operation timed out", "* transfer closed", "* HTTP/2 stream", "* Recv failure", "* Failure writing",
	"* Failed writing", "* Leftovers after chunking", "* We are completely uploaded", "* upload completely sent",
}

// brokenOffErrors are curl's errors for a response that stopped short. Its own time limit, 28, is not among them.
var brokenOffErrors = []string{"curl: (18)", "curl: (56)", "curl: (92)"}

const (
	meterTitle      = "% Total    % Received"
	meterSubtitle   = "Dload  Upload"
	meterWidth      = 78
	meterCharacters = " 0123456789.:-kMGTPdh"
)

func opensVerbose(line string) bool {
	return hasAnyPrefix(line, "< HTTP/", "*   Trying ", "* Connected to ", "* Could not resolve ")
}

// withoutCommand drops a first line such as "$ curl -N URL", and the next prompt. They are copied from a terminal
// along with the output.
func withoutCommand(lines []fileLine) []fileLine {
	if len(lines) == 0 || isField(lines[0].content()) {
		return lines
	}
	prompt, arguments, found := strings.Cut(lines[0].content(), "curl")
	prompt = strings.TrimSpace(prompt)
	afterPrompt := prompt == "" || strings.ContainsAny(prompt[len(prompt)-1:], "$%#>")
	if !found || !afterPrompt || !hasAnyPrefix(arguments, " ", ".exe ") {
		return lines
	}
	for len(lines) > 1 && strings.HasSuffix(lines[0].content(), `\`) {
		lines = lines[1:]
	}
	if last := len(lines) - 1; last > 0 && prompt != "" && strings.HasSuffix(lines[last].content(), prompt) {
		if rest := strings.TrimSuffix(lines[last].content(), prompt); rest == "" || rest == "^C" {
			lines = lines[:last]
		}
	}
	return lines[1:]
}

// withoutMeter drops the progress meter, which curl draws unless it is given -s.
func withoutMeter(lines []fileLine) []fileLine {
	title := slices.IndexFunc(preamble(lines), func(l fileLine) bool {
		return isField(l.text) || strings.Contains(l.text, meterTitle)
	})
	if title < 0 || isField(lines[title].text) {
		return lines
	}
	kept, lastMeter := lines[:title], -1
	for i, line := range lines[title+1:] {
		if i == 0 && strings.Contains(line.text, meterSubtitle) {
			continue
		}
		// Each redraw starts with CR, which a text box or PowerShell turns into a line end.
		if isMeter(line.text) {
			if line.text = "\r" + line.text; len(kept) > 0 {
				previous := &kept[len(kept)-1]
				previous.text = strings.TrimSuffix(strings.TrimSuffix(previous.text, "\n"), "\r")
			}
		}
		if text := cutRedraws(line.text); text != line.text {
			line.text, lastMeter = text, len(kept)
		}
		kept = append(kept, line)
	}
	// curl ends its last redraw with a line end of its own.
	if lastMeter >= 0 && kept[lastMeter].content() == "" {
		kept[lastMeter].text = ""
	}
	return slices.DeleteFunc(kept, func(l fileLine) bool { return l.text == "" })
}

func cutRedraws(line string) string {
	parts := strings.Split(line, "\r")
	for i, part := range parts[1:] {
		if isMeter(part) {
			parts[i+1] = part[meterWidth:]
		} else {
			parts[i+1] = "\r" + part
		}
	}
	return strings.Join(parts, "")
}

func isMeter(text string) bool {
	return len(text) >= meterWidth && strings.Trim(text[:meterWidth], meterCharacters) == "" &&
		strings.Contains(text[:meterWidth], ":")
}

// cutCurlError drops curl's last word, such as "curl: (18) transfer closed", or the ^C that stopped it.
func (t *transcript) cutCurlError(lines []fileLine) []fileLine {
	last := len(lines) - 1
	if last > 0 && lines[last].content() == "" {
		last--
	}
	if last < 0 {
		return lines
	}
	text := lines[last].content()
	if text == "^C" {
		return lines[:last]
	}
	at := strings.LastIndex(text, "curl: (")
	// Inside a finished event, the same words are the server's.
	if at < 0 || at > 0 && last < len(lines)-1 {
		return lines
	}
	t.curlError, lines[last].text = text[at:], text[:at]
	if hasAnyPrefix(t.curlError, brokenOffErrors...) {
		t.findings.add(BrokenOff, 0, t.curlError)
	}
	return lines[:last+1]
}

// withoutNotes drops curl -v's notes from the body.
func (t *transcript) withoutNotes(lines []fileLine) []fileLine {
	kept := lines[:0]
	for _, line := range lines {
		switch at := noteAt(line.text); {
		case at >= 0:
			t.readNote(line.text[at:])
			line.text = line.text[:at]
		case strings.HasPrefix(line.text, "* "):
			// Other versions of curl have other notes, but a list in a model's answer looks just the same.
			if len(kept) > 0 {
				t.findings.add(MaybeCurlNote, line.number, line.content())
			}
			continue
		}
		if line.text != "" {
			kept = append(kept, line)
		}
	}
	return kept
}

func (t *transcript) readNote(note string) {
	switch {
	case strings.Contains(note, "left intact"):
		t.end = Ended
	case hasAnyPrefix(note, "* transfer closed", "* Recv failure") && t.findings.find(BrokenOff) == nil:
		t.findings.add(BrokenOff, 0, strings.TrimSpace(note[1:]))
	}
}

// noteAt returns where one of curl's notes begins in a line, or -1.
func noteAt(line string) int {
	if strings.HasSuffix(strings.TrimRight(line, " \r\n"), " bytes data]") {
		return max(strings.LastIndex(line, "{ ["), strings.LastIndex(line, "} ["))
	}
	if at := strings.LastIndex(line, "* "); at >= 0 && hasAnyPrefix(line[at:], curlNotes...) {
		return at
	}
	return -1
}
