// Package capture reads a saved event stream, as curl writes it, and finds what is wrong with it. The workbench and
// `sselab check` both use it, so they give the same findings.
package capture

import (
	"bytes"
	"encoding/binary"
	"sort"
	"strconv"
	"strings"
	"unicode/utf16"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
)

const (
	// MaxBytes is the longest capture, as UTF-8.
	MaxBytes = 1 << 20
	// MaxFileBytes is the longest file that can hold one: UTF-16 takes two bytes a letter, and two for its mark.
	MaxFileBytes = 2*MaxBytes + 2
)

// Form says what a capture holds besides the stream.
type Form string

// The forms.
const (
	Plain   Form = "plain"   // the body alone
	Include Form = "include" // curl -i: the response's head, then the body
	Verbose Form = "verbose" // curl -v: curl's notes, the request and the head, mixed with the body
)

// Capture is a saved response, and what was found in it.
type Capture struct {
	Form     Form
	Head     *Head  // of the last response, after any redirect; nil in a plain capture
	Body     []byte // without anything that curl added
	Lines    int    // how many the body has
	Events   int    // how many the body dispatches
	Findings []Finding
	Joined   Joined

	origins []origin
	judged  map[Check]bool
}

// origin says that the body, from an offset on, comes from a line of the file.
type origin struct{ offset, line int }

// Read reads a capture and judges it. The findings come worst first. An error is always a Refusal.
func Read(file []byte) (*Capture, error) { return ReadInSteps(file, neverPause) }

// ReadInSteps is Read for a caller that shares its thread with a page. It calls pause after every few KiB. If pause
// returns false it stops early, and the result must be thrown away.
func ReadInSteps(file []byte, pause func() bool) (*Capture, error) {
	text, err := Decode(file)
	if err != nil {
		return nil, err
	}
	t := readTranscript(text)
	if err := t.refusal(); err != nil {
		return nil, err
	}
	c := &Capture{Form: t.form, Head: t.head, Body: t.body, origins: t.origins, judged: map[Check]bool{}}
	if c.Head != nil {
		c.judged[Headers] = true
		c.Findings = JudgeHead(*c.Head)
		if encoding := c.Head.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
			c.Findings = append(c.Findings, Finding{Kind: Compressed, Quote: encoding})
		}
	}
	if c.HasStream() {
		c.judgeBody(t, pause)
	}
	sortFindings(c.Findings)
	return c, nil
}

func (c *Capture) judgeBody(t *transcript, pause func() bool) {
	body := readBody(string(c.Body), c.LineAt, pause)
	c.Lines, c.Events, c.Joined = body.lines, body.events, body.answer.joined()
	c.Findings = append(append(c.Findings, body.findings(t.end)...), t.findings...)
	c.judged[Framing] = len(c.Body) > 0
	c.judged[Ending] = body.answer.complete
	for _, f := range c.Findings {
		c.judged[f.Check()] = true
	}
}

// Judged says whether the capture holds what a check needs. One that does not has neither passed nor failed.
func (c *Capture) Judged(check Check) bool { return c.judged[check] }

// HasStream says whether the body is there to be read as events. That of any status but 200 is an error page or a
// redirect's stub.
func (c *Capture) HasStream() bool { return c.Head == nil || c.Head.Status == statusOK }

// LineAt returns the number of the file's line that holds a byte of the body.
func (c *Capture) LineAt(offset int) int {
	after := sort.Search(len(c.origins), func(i int) bool { return c.origins[i].offset > offset })
	return c.origins[max(after-1, 0)].line
}

// OffsetOfLine returns where the body goes on from a line of the file, or the body's length if it has ended by then.
func (c *Capture) OffsetOfLine(number int) int {
	if at := sort.Search(len(c.origins), func(i int) bool { return c.origins[i].line >= number }); at < len(c.origins) {
		return c.origins[at].offset
	}
	return len(c.Body)
}

// Decode returns the text of a file. Windows PowerShell's `>` writes UTF-16 with a byte order mark. Any other file
// keeps its bytes, since one that is not UTF-8 is a finding. An error is always a Refusal.
func Decode(file []byte) (string, error) {
	if len(file) > MaxFileBytes {
		return "", Refusal{Reason: TooLarge}
	}
	var text string
	switch {
	case bytes.HasPrefix(file, []byte("\xff\xfe")):
		text = decodeUTF16(file[2:], binary.LittleEndian)
	case bytes.HasPrefix(file, []byte("\xfe\xff")):
		text = decodeUTF16(file[2:], binary.BigEndian)
	default:
		text = string(file)
	}
	if len(text) > MaxBytes {
		return "", Refusal{Reason: TooLarge}
	}
	return text, nil
}

func decodeUTF16(file []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(file)/2)
	for i := range units {
		units[i] = order.Uint16(file[2*i:])
	}
	return string(utf16.Decode(units))
}

// Reason is why a file cannot be judged.
type Reason string

// The reasons.
const (
	TooLarge   Reason = "too-large"
	Empty      Reason = "empty"
	NoResponse Reason = "no-response" // curl never got one
	Gzipped    Reason = "gzipped"     // saved without --compressed
	Chunked    Reason = "chunked"     // saved with --raw
)

// Refusal is the error for a file that cannot be judged.
type Refusal struct {
	Reason Reason
	Quote  string // curl's own message, for NoResponse
}

func (r Refusal) Error() string { return "the capture cannot be read: " + string(r.Reason) }

// Text says why, and what to do. Backticks mark code.
func (r Refusal) Text(c *i18n.Catalog) string {
	text := c.T("capture.refusal." + string(r.Reason))
	if r.Quote != "" {
		text += " " + c.T("capture.curl-said", i18n.S("quote", eventstream.Excerpt(r.Quote)))
	}
	return text
}

func (t *transcript) refusal() error {
	switch {
	case t.head == nil && (t.form == Verbose || len(t.body) == 0 && t.curlError != ""):
		return Refusal{Reason: NoResponse, Quote: t.curlError}
	case t.head == nil && len(t.body) == 0:
		return Refusal{Reason: Empty}
	case t.head != nil && t.head.Status != statusOK:
		return nil
	case bytes.HasPrefix(t.body, []byte("\x1f\x8b")):
		return Refusal{Reason: Gzipped}
	case t.head != nil && strings.EqualFold(t.head.Get("Transfer-Encoding"), "chunked") && startsWithChunk(t.body):
		return Refusal{Reason: Chunked}
	}
	return nil
}

func startsWithChunk(body []byte) bool {
	size, rest, _ := bytes.Cut(body, []byte("\n"))
	_, err := strconv.ParseUint(string(bytes.TrimSpace(size)), 16, 32)
	return err == nil && isField(string(rest))
}
