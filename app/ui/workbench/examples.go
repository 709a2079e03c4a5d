package workbench

import (
	"cmp"
	"slices"
)

// example is a draft with a point to make. The catalogue has its title and the point.
type example struct {
	name string
	draft
}

var examples = []example{
	{"frames", draft{text: ": open\n\nid: 1\nevent: notification\ndata: {\"roomId\":\"ticket-17\"}\n\n" +
		"data: two lines,\ndata: one event\n\nid: 2\ndata: no blank line follows\n"}},
	{"one-newline", draft{text: "data: first\ndata: second\ndata: third\n", split: atLines}},
	{"pretty-json", draft{text: "data: {\n  \"id\": 1,\n  \"text\": \"hello\"\n}\n\n"}},
	{"forged", draft{text: "event: chat\ndata: Boris says: hi\n\n" +
		"id: 999\nevent: logout\ndata: Boris typed this too\n\n"}},
	{"ids", draft{text: "id: 7\ndata: has an id\n\ndata: keeps it\n\nid:\ndata: has none\n\n"}},
	{"no-data", draft{text: "event: ping\n\n: keepalive\n\nevent: ping\ndata:\n\n"}},
	{"typos", draft{text: "Data: capital\ndata : space\n data: indent\nretry: 5s\ndata:tight\ndata:  two spaces\n\n"}},
	{"own-names", draft{text: "event: error\ndata: not a lost connection\n\nevent: open\ndata: nor a new one\n\n"}},
	{"split", draft{text: "da✂ta: привет\n\n", split: atBytes, every: 3}},
	{"crlf", draft{text: "data: one\\x0D✂\\x0Adata: two\n\n", end: crlf, escapes: true}},
	{"bytes", draft{text: "\\xEF\\xBB\\xBFid: 1\ndata: caf\\xE9\n\n" +
		"\\xEF\\xBB\\xBFdata: lost\ndata: kept\n\n", escapes: true}},
	{"nul", draft{text: "id: 1\ndata: first\n\nid: a\\x00b\ndata: second\n\n", escapes: true}},
	{"chat-chunks", draft{text: chatOpening + chatToken(" and on its way.") +
		chatChunk(`{}`, `"stop"`) + "data: [DONE]\n\n"}},
	{"named-events", draft{text: messageOpening + messageToken(" and on its way.") +
		typedEvent("content_block_stop", `,"index":0`) +
		typedEvent("message_delta", `,"delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":3}`) +
		typedEvent("message_stop", "")}},
	{"late-error", draft{text: "HTTP/1.1 200 OK\nContent-Type: text/event-stream\nCache-Control: no-cache\n\n" +
		messageOpening + typedEvent("error", `,"error":{"type":"overloaded_error","message":"Try again later"}`)}},
	{"cut-answer", draft{text: chatOpening}},
	{"raw-tokens", draft{text: "data:Your\n\ndata: refund\n\ndata: is ready.\n\nThank\n\ndata: you.\n\n"}},
}

// exampleLessons names the lesson for each example that is a sound stream, and so has no finding to link to one.
var exampleLessons = map[string]string{
	"split": "chunks", "crlf": "chunks", "chat-chunks": "post-stream", "named-events": "post-stream",
}

// exampleNamed returns the example with a name, if there is one.
func exampleNamed(name string) (example, bool) {
	at := slices.IndexFunc(examples, func(e example) bool { return e.name == name })
	if at < 0 {
		return example{}, false
	}
	return examples[at], true
}

// filled gives what an example leaves unsaid its usual value.
func (d draft) filled() draft {
	d.end, d.split, d.every = cmp.Or(d.end, lf), cmp.Or(d.split, atMarks), cmp.Or(d.every, 8)
	return d
}
