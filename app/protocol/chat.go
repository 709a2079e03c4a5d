package protocol

// Operator is the author of every reply.
const Operator = "operator"

// Message is one line of a room's chat.
type Message struct {
	ID     string `json:"messageId"`
	Seq    uint64 `json:"seq"`
	Author string `json:"author"`         // Operator or a Reader
	Text   string `json:"text,omitempty"` // empty for a reply with no text: the page words it
}

// ChatUp is a message that a page sends to its room.
type ChatUp struct {
	Ref     int    `json:"ref"` // comes back in the acknowledgement
	Text    string `json:"text"`
	Key     string `json:"key,omitempty"`     // a second message with this key is not stored
	LoseAck bool   `json:"loseAck,omitempty"` // the lab plays the network and drops the acknowledgement
}

// ChatDown is what a room sends. The first one carries the history, even an empty one.
type ChatDown struct {
	Messages []Message `json:"messages,omitempty"`
	Ack      *ChatAck  `json:"ack,omitempty"`
}

// ChatAck answers one ChatUp.
type ChatAck struct {
	Ref       int    `json:"ref"`
	Seq       uint64 `json:"seq,omitempty"`
	Duplicate bool   `json:"duplicate,omitempty"` // the key was known, so nothing was stored
	Error     string `json:"error,omitempty"`     // why the message was refused, in English
	// Refusal is set with Error, for a page to word.
	Refusal *Refusal `json:"refusal,omitempty"`
}
