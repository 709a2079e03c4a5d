package assistant

import (
	"encoding/json"
	"fmt"
	"strings"

	"example.com/sselab/app/protocol"
)

// Draft is one reply, as far as it has been written. Its events are numbered: start is 0, the tokens count from 1,
// and once the work has ended one more event says how. It is not safe for concurrent use.
type Draft struct {
	ID       string
	Status   protocol.DraftStatus
	Written  int // tokens
	Settings protocol.DraftSettings

	tokens []string
}

// New returns a draft of those tokens, of which none is written yet.
func New(id string, tokens []string, settings protocol.DraftSettings) Draft {
	return Draft{ID: id, Status: protocol.DraftWriting, Settings: settings, tokens: tokens}
}

// WriteToken returns the next token, or "" if they have all been written.
func (d *Draft) WriteToken() string {
	if d.Written == len(d.tokens) {
		return ""
	}
	d.Written++
	return d.tokens[d.Written-1]
}

// Ended says whether the work is over, in whichever way.
func (d *Draft) Ended() bool { return d.Status != protocol.DraftWriting }

// LastEvent is the number of the newest event.
func (d *Draft) LastEvent() int {
	if d.Ended() {
		return d.Written + 1
	}
	return d.Written
}

// Frame returns the event with that number as it goes on the wire.
func (d *Draft) Frame(number int) []byte {
	var frame []byte
	if d.Settings.DraftIDs {
		frame = fmt.Appendf(frame, "id: %d\n", number)
	}
	name, data := d.event(number)
	return fmt.Appendf(frame, "event: %s\n%s\n\n", name, data)
}

func (d *Draft) event(number int) (name, dataLines string) {
	switch {
	case number == 0:
		return protocol.EventStart, jsonData(protocol.DraftCreated{ID: d.ID})
	case number <= d.Written:
		return protocol.EventToken, tokenData(d.tokens[number-1], d.Settings.TokenFormat)
	case d.Status == protocol.DraftFailed:
		return protocol.EventError, jsonData(protocol.DraftFailure{Message: "the assistant is overloaded"})
	case d.Status == protocol.DraftCancelled:
		return protocol.EventCancelled, jsonData(usage{d.Written})
	}
	return protocol.EventDone, jsonData(usage{d.Written})
}

// usage is how many tokens a draft has cost.
type usage struct {
	Tokens int `json:"tokens"`
}

// tokenData puts a token on data lines. A parser drops one space after the colon, and a line break ends the line,
// so only the last two formats bring every token back as it was.
func tokenData(token, format string) string {
	switch format {
	case protocol.FormatRaw:
		return "data:" + token
	case protocol.FormatSpaced:
		return "data: " + token
	case protocol.FormatLines:
		return "data: " + strings.ReplaceAll(token, "\n", "\ndata: ")
	}
	return jsonData(protocol.DraftToken{Text: token})
}

func jsonData[T protocol.DraftCreated | protocol.DraftToken | protocol.DraftFailure | usage](value T) string {
	data, _ := json.Marshal(value)
	return "data: " + string(data)
}
