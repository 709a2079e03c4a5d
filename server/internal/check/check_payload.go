package check

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"example.com/sselab/app/eventstream"
)

// payload fails if text with line breaks, blank lines, leading spaces or non-ASCII letters comes back changed.
type payload struct{}

func (payload) about() about {
	return about{id: "payload", lesson: "whitespace", needs: []need{needStream, needEvents, needText}}
}

func needText(s *session) error {
	if s.flow.identity != byMarker {
		return s.because("payload.no-text")
	}
	return nil
}

// payloadSamples each follow a marker, and end in a letter: a server may trim what it is given. The first is plain and
// the longest, and shows whether the server sends texts whole at all.
var payloadSamples = []struct{ messageKey, text string }{
	{"", " plain text of the same length"},
	{"payload.line-break", " one\ntwo"},
	{"payload.blank-line", " one\n\ntwo"},
	{"payload.leading-space", " one\n  two\n three"},
	{"payload.carriage-return", " one\r\ntwo\rthree"},
	{"payload.non-ascii", " é Жук 漢字 🙂 z"},
}

func (payload) run(ctx context.Context, s *session) (Result, error) {
	r, err := s.subscribe(ctx, readerOptions{reconnects: true})
	if err != nil {
		return Result{}, err
	}
	var refused error
	for i, sample := range payloadSamples {
		marker, err := s.publisher.publish(ctx, sample.text)
		if errors.As(err, new(refusal)) && i > 0 {
			refused = s.because("payload.refused", text("why", err.Error()))
			continue
		} else if err != nil {
			return Result{}, err
		}
		if err := s.catchUp(ctx, r); err != nil {
			return Result{}, err
		}
		s.await(ctx, s.Limits.Late, func() bool { return r.view().hasMarker(marker) })
		v := r.view()
		at := slices.IndexFunc(v.events, func(e event) bool { return e.marker == marker })
		if at < 0 || v.events[at].end > len(v.raw) {
			return Result{}, s.because("payload.not-seen")
		}
		sent, data := s.publisher.text(marker, sample.text), dataWith(v, marker)
		switch {
		case slices.ContainsFunc(data, func(d string) bool { return carries(d, sent) }):
		case i == 0:
			return Result{}, s.because("payload.no-text")
		default:
			result := s.fail(sample.messageKey, text("sent", s.quote(sent)), text("got", s.quote(data[0])))
			if sample.messageKey == "payload.non-ascii" {
				result.Lesson = "chunks"
			}
			return result.withBytes(s.excerpt(s.say("bytes.reader"), v, v.events[at].start)), nil
		}
	}
	return s.pass("payload.good"), refused
}

// dataWith returns the data of each kept event that carries a marker.
func dataWith(v view, marker int) (data []string) {
	for _, e := range v.events {
		if e.marker == marker && e.end <= len(v.raw) {
			var parser eventstream.Parser
			for _, dispatched := range parser.Feed(v.raw[e.start:e.end]) {
				data = append(data, dispatched.Data)
			}
		}
	}
	return data
}

var jsonEscapes = regexp.MustCompile(`(\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])+`)

// carries says whether data holds a text: raw, in JSON, in JSON inside JSON, or percent-encoded. The format has no way
// to send a raw carriage return, so a line feed may stand for one.
func carries(data, sent string) bool {
	unescape := func(escaped string) string {
		return jsonEscapes.ReplaceAllStringFunc(escaped, func(run string) (plain string) {
			_ = json.Unmarshal([]byte(`"`+run+`"`), &plain)
			return plain
		})
	}
	oneLineEnd := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	percentDecoded, _ := url.QueryUnescape(data)
	for _, reading := range []string{data, unescape(data), unescape(unescape(data)), percentDecoded} {
		if strings.Contains(oneLineEnd.Replace(reading), oneLineEnd.Replace(sent)) {
			return true
		}
	}
	return false
}
