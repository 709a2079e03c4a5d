// Package eventstream reads text/event-stream by the rules of the HTML standard, and can say which rule applied to
// each line.
package eventstream

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"
)

const bom = "\xef\xbb\xbf"

// Event is what a browser dispatches.
type Event struct {
	Type        string
	Data        string
	LastEventID string
}

// Parser reads one response, in chunks that may be split anywhere. The zero value is ready, and a copy is independent.
type Parser struct {
	line    *rope // so far; it has no line end yet
	afterCR bool  // an LF that comes next belongs to the last line end
	begun   bool  // the first line, which alone may have a BOM, is done

	data          *rope // the event's lines so far
	eventType, id string
	lastEventID   string
	retry         int
	hasRetry      bool
}

// NewParser returns a parser for a reconnection, which begins with the cursor that the last one left.
func NewParser(lastEventID string) Parser { return Parser{id: lastEventID, lastEventID: lastEventID} }

// LastEventID is the cursor that the browser would send now.
func (p *Parser) LastEventID() string { return p.lastEventID }

// Retry is the reconnection time, if the stream has set one.
func (p *Parser) Retry() (ms int, ok bool) { return p.retry, p.hasRetry }

// Feed reads a chunk and returns the events that it completes.
func (p *Parser) Feed(chunk []byte) (events []Event) {
	for len(chunk) > 0 {
		if p.afterCR && chunk[0] == '\n' {
			chunk, p.afterCR = chunk[1:], false
			continue
		}
		end := bytes.IndexAny(chunk, "\r\n")
		if end < 0 {
			p.line, p.afterCR = p.line.with(string(chunk)), false
			break
		}
		if line := p.interpret(p.line.join("") + string(chunk[:end])); line.Rule == Dispatch {
			events = append(events, line.Event)
		}
		p.line, p.afterCR, chunk = nil, chunk[end] == '\r', chunk[end+1:]
	}
	return events
}

func (p *Parser) interpret(raw string) Line {
	line := Line{Raw: raw}
	if !p.begun {
		raw, line.BOM = strings.CutPrefix(raw, bom)
		p.begun = true
	}
	if raw == "" {
		line.Rule, line.Event = p.dispatch()
		return line
	}
	field, value, _ := strings.Cut(decode(raw), ":")
	line.Field, line.Value = field, strings.TrimPrefix(value, " ")
	line.Rule = p.setField(line.Field, line.Value)
	return line
}

func (p *Parser) setField(field, value string) Rule {
	switch field {
	case "":
		return Comment
	case "event":
		p.eventType = value
		return SetType
	case "data":
		p.data = p.data.with(value)
		return AppendData
	case "id":
		return p.setID(value)
	case "retry":
		ms, err := strconv.ParseUint(value, 10, 63)
		if err != nil {
			return BadRetry
		}
		p.retry, p.hasRetry = int(ms), true
		return SetRetry
	}
	return UnknownField
}

func (p *Parser) setID(value string) Rule {
	if strings.Contains(value, "\x00") {
		return BadID
	}
	if p.id = value; value == "" {
		return ClearID
	}
	return SetID
}

func (p *Parser) dispatch() (Rule, Event) {
	p.lastEventID = p.id
	event := Event{Type: p.eventType, Data: p.data.join("\n"), LastEventID: p.id}
	empty := p.data == nil
	p.eventType, p.data = "", nil
	if empty {
		return NothingToDispatch, Event{}
	}
	if event.Type == "" {
		event.Type = "message"
	}
	return Dispatch, event
}

// decode turns bytes into text. A browser may put another number of U+FFFD where they are not UTF-8.
func decode(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	return string([]rune(raw))
}
