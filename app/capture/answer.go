package capture

import (
	"cmp"
	"encoding/json"
	"strings"

	"example.com/sselab/app/eventstream"
)

// Joined is the text that a page gets by appending the events one to another, as it does with a model's answer.
type Joined struct {
	Text   string
	Pieces int    // how many events gave some of it
	Path   string // where in each event's JSON the text was, such as "delta.text"; "" if the data is the text
}

// answer follows a stream's events as parts of one answer: its text, and how it ends.
type answer struct {
	plain, tokens textBuilder
	hasJSON       bool
	fromModel     bool    // the JSON has the shape of a model's API, so the stream is meant to end
	complete      bool    // an event said so, and no text came after it
	failure       Finding // an error after which nothing but an end marker or a heartbeat came
}

type textBuilder struct {
	strings.Builder
	pieces int
	path   string
}

func (b *textBuilder) add(text, path string) {
	b.WriteString(text)
	b.pieces, b.path = b.pieces+1, cmp.Or(b.path, path)
}

func (a *answer) joined() Joined {
	b := &a.tokens
	if b.pieces == 0 && !a.hasJSON {
		b = &a.plain
	}
	return Joined{Text: b.String(), Pieces: b.pieces, Path: b.path}
}

func (a *answer) read(event eventstream.Event, line int) {
	var p payload
	isJSON := p.read(event.Data)
	a.hasJSON = a.hasJSON || isJSON
	switch {
	case isErrorName(event.Type) || isErrorName(p.Type) || p.hasError():
		a.failure = Finding{Line: line, Count: 1, Quote: cmp.Or(p.errorMessage(), event.Data)}
		return
	case isHeartbeatName(event.Type) || isHeartbeatName(p.Type):
		return
	}
	text, path := p.token()
	if text != "" {
		a.tokens.add(text, path)
		a.fromModel = a.fromModel || len(p.Choices) > 0 || len(p.Candidates) > 0 || p.Delta.text != ""
	}
	switch {
	case isEndName(event.Type) || isEndName(p.Type) || isEndData(event.Data) || p.finishes():
		a.complete = true
	case !isJSON:
		a.plain.add(event.Data, "")
		a.complete, a.failure = false, Finding{}
	case text != "":
		a.complete, a.failure = false, Finding{}
	case !a.complete: // after the end, JSON with no text is a footnote, such as the count of tokens
		a.failure = Finding{}
	}
}

func isErrorName(name string) bool {
	return strings.EqualFold(name, "error") || name == "response.failed"
}

func isHeartbeatName(name string) bool {
	return name == "ping" || name == "heartbeat" || name == "keepalive"
}

func isEndName(name string) bool {
	switch strings.ToLower(name) {
	case "done", "end", "close", "complete", "completed", "finish", "finished", "stop", "eof",
		"message_stop", "message_end", "response.completed", "response.incomplete":
		return true
	}
	return false
}

// isEndData is strict, since "done" or "end" may well be a word of the answer.
func isEndData(data string) bool { return data == "[DONE]" || data == "[END]" || data == "DONE" }

// payload has the members in which streaming APIs put a token, an error and the end.
type payload struct {
	Type  string
	Error json.RawMessage
	Done  bool

	Choices []struct {
		Delta        textMember
		Text         string
		FinishReason string `json:"finish_reason"`
	}
	Candidates []struct {
		Content      struct{ Parts []struct{ Text string } }
		FinishReason string
	}
	Delta, Token, Text, Content, Response, Message textMember

	whole string // the data, if it is one JSON string
}

// read says whether the data is a JSON object or string.
func (p *payload) read(data string) bool {
	switch data = strings.TrimSpace(data); {
	case strings.HasPrefix(data, `"`):
		return json.Unmarshal([]byte(data), &p.whole) == nil
	case strings.HasPrefix(data, "{"):
		// A member of another type than ours is skipped, and the others are still read.
		_, broken := json.Unmarshal([]byte(data), p).(*json.SyntaxError) //nolint:errorlint // It is never wrapped.
		return !broken
	}
	return false
}

func (p *payload) token() (text, path string) {
	switch {
	case len(p.Choices) > 0 && p.Choices[0].Text != "":
		return p.Choices[0].Text, "choices[0].text"
	case len(p.Choices) > 0:
		return p.Choices[0].Delta.text, "choices[0].delta" + p.Choices[0].Delta.inner
	case len(p.Candidates) > 0:
		var all strings.Builder
		for _, part := range p.Candidates[0].Content.Parts {
			all.WriteString(part.Text)
		}
		return all.String(), "candidates[0].content.parts[].text"
	case p.Delta.text != "":
		return p.Delta.text, "delta" + p.Delta.inner
	case strings.HasSuffix(p.Type, ".done"): // it repeats the text of the deltas before it
		return "", ""
	case p.Token.text != "":
		return p.Token.text, "token" + p.Token.inner
	case p.Text.text != "":
		return p.Text.text, "text" + p.Text.inner
	case p.Content.text != "":
		return p.Content.text, "content" + p.Content.inner
	case p.Response.text != "":
		return p.Response.text, "response" + p.Response.inner
	case p.Message.inner != "":
		return p.Message.text, "message" + p.Message.inner
	}
	return p.whole, "JSON.parse(data)"
}

func (p *payload) finishes() bool {
	return p.Done || len(p.Choices) > 0 && p.Choices[0].FinishReason != "" ||
		len(p.Candidates) > 0 && p.Candidates[0].FinishReason != ""
}

func (p *payload) hasError() bool {
	switch string(p.Error) {
	case "", "null", "false", "0", `""`, "{}", "[]":
		return false
	}
	return true
}

func (p *payload) errorMessage() string {
	var inner struct{ Message string }
	if json.Unmarshal(p.Error, &inner) != nil {
		_ = json.Unmarshal(p.Error, &inner.Message)
	}
	return cmp.Or(inner.Message, p.Message.text)
}

// textMember is a JSON member that holds text: a string, or an object with one as its content or text.
type textMember struct{ text, inner string }

// UnmarshalJSON implements json.Unmarshaler. A member of any other shape holds no text, which is no error.
func (m *textMember) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &m.text)
	}
	var object struct{ Content, Text string }
	switch _ = json.Unmarshal(data, &object); {
	case object.Content != "":
		*m = textMember{object.Content, ".content"}
	case object.Text != "":
		*m = textMember{object.Text, ".text"}
	}
	return nil
}
