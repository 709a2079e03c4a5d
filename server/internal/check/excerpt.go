package check

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"

	"example.com/sselab/app/capture"
)

// shownHeaders are those that matter to a stream. Others, such as Set-Cookie, may hold a credential.
var shownHeaders = []string{
	"Content-Type", "Content-Length", "Content-Encoding", "Cache-Control", "X-Accel-Buffering", "Server", "Via",
	"Access-Control-Allow-Origin", "Access-Control-Allow-Credentials", "Access-Control-Allow-Headers",
	"Access-Control-Allow-Methods",
}

func (w *words) headExcerpt(r response) Excerpt {
	if !r.hasHead() {
		return Excerpt{Title: w.say("bytes.head"), Text: w.say("bytes.nothing")}
	}
	lines := []string{strings.TrimSpace(fmt.Sprintf("%s %d %s", r.protocol, r.status, http.StatusText(r.status)))}
	for _, name := range shownHeaders {
		if value := (capture.Head{Header: r.header}).Get(name); value != "" {
			lines = append(lines, name+": "+w.quote(value))
		}
	}
	return Excerpt{Title: w.say("bytes.head"), Text: strings.Join(lines, "\n")}
}

// excerpt shows a reader's bytes from an offset on, which must be the start of a line.
func (w *words) excerpt(title string, v view, start int) Excerpt {
	switch {
	case v.size == 0:
		return Excerpt{Title: title, Text: w.say("bytes.nothing")}
	case start >= len(v.raw):
		return Excerpt{Title: title, Text: w.say("bytes.not-kept")}
	}
	return Excerpt{Title: title, Text: w.spell(string(v.wholeLines()[min(start, len(v.wholeLines())):]))}
}

// frameExcerpt shows the frame of one event.
func (w *words) frameExcerpt(titleKey string, v view, e event) Excerpt {
	if e.end > len(v.raw) {
		return Excerpt{Title: w.say(titleKey), Text: w.say("bytes.not-kept")}
	}
	return Excerpt{Title: w.say(titleKey), Text: w.spell(string(v.raw[e.start:e.end]))}
}

// wholeLines is v.raw without a line that our own limit has cut, unless that is all there is.
func (v view) wholeLines() []byte {
	if end := bytes.LastIndexAny(v.raw, "\r\n"); v.size > len(v.raw) && end >= 0 {
		return v.raw[:end+1]
	}
	return v.raw
}

// linesAround shows the lines of a body from a little before the given one, which is counted from 1.
func (w *words) linesAround(body []byte, line int) Excerpt {
	const before = 6
	first := max(line-before, 1)
	for range first - 1 {
		_, body, _ = bytes.Cut(body, []byte("\n"))
	}
	return Excerpt{Title: w.say("bytes.from-line", number("line", first)), Text: w.spell(string(body))}
}
