package workbench

// These build examples in the shape of two large APIs, with only the members that a reader needs.
// Both openings stop at a point where the text already reads as a whole answer.

var chatOpening = chatChunk(`{"role":"assistant"}`, "null") +
	chatToken("Your") + chatToken(" refund") + chatToken(" is approved")

var messageOpening = typedEvent("message_start", `,"message":{"id":"msg_1","role":"assistant"}`) +
	typedEvent("content_block_start", `,"index":0,"content_block":{"type":"text","text":""}`) +
	typedEvent("ping", "") + messageToken("Your refund") + messageToken(" is approved")

func chatChunk(delta, finishReason string) string {
	return `data: {"choices":[{"index":0,"delta":` + delta + `,"finish_reason":` + finishReason + "}]}\n\n"
}

func chatToken(text string) string { return chatChunk(`{"content":"`+text+`"}`, "null") }

// typedEvent repeats its name as the type in its data, before the other members.
func typedEvent(name, members string) string {
	return "event: " + name + "\ndata: " + `{"type":"` + name + `"` + members + "}\n\n"
}

func messageToken(text string) string {
	return typedEvent("content_block_delta", `,"index":0,"delta":{"type":"text_delta","text":"`+text+`"}`)
}
