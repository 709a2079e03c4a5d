package protocol

import "encoding/hex"

// Verb is what an action does.
type Verb string

// Action is one thing done to a lab. Each verb takes only the fields that Vocabulary gives it.
// Its JSON form is strict: see ParseAction.
type Action struct {
	Do             Verb
	Reader         Reader
	Room           Room
	Count          int // for Reply, 0 stands for 1
	Text           string
	Settings       Patch
	Name           string
	BytesPerSecond int
	Status         int
	BufferBytes    int
	IdleTimeoutMs  int
	Ms             int
	ChunksHex      []string
	Allow          bool
	PauseMs        int
	Key            string
	Lasting        bool
	LoseAck        bool
	Compressed     bool
	AfterTokens    int
	Abrupt         bool
	Lines          bool
	Letters        bool
	ChunkBytes     int
}

// Replies is how many messages a Reply stores.
func (a Action) Replies() int { return max(a.Count, 1) }

// Chunks returns the writes of a valid Inject.
func (a Action) Chunks() [][]byte {
	if a.Text != "" {
		return [][]byte{[]byte(a.Text)}
	}
	chunks := make([][]byte, len(a.ChunksHex))
	for i, h := range a.ChunksHex {
		chunks[i], _ = hex.DecodeString(h)
	}
	return chunks
}

// ForPage says whether the reader's page carries the action out, and not the server.
func (a Action) ForPage() bool { return a.Usage().On == OnPage }

// Variant is the suffix of the keys that word this action, such as ".off". It is empty for the usual wording.
func (a Action) Variant() string {
	if variant := a.Usage().variant; variant != nil {
		return variant(a)
	}
	return ""
}
