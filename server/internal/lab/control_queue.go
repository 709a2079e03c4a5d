package lab

import (
	"bytes"
	"encoding/json"
	"sync"
	"time"

	"example.com/sselab/app/protocol"
)

// maxControlMessage keeps a page from decoding too much in one task.
const maxControlMessage = 24 << 10

// control is what is waiting to go down a page's control socket: the trace's facts, and replies among them.
type control struct {
	trace     *trace
	wake      chan struct{}
	closeCode int // set when the lab lets go of the page
	greeted   bool
	sent      uint64 // the number of the last fact sent
	replies   []reply
	acked     chan struct{} // closed at the next acknowledgement; nil while nobody waits for one
	answered  chan struct{} // signalled when an answer is queued

	// Only the goroutine that calls Next touches these.
	message *bytes.Buffer // the last one, from messageBuffers
	pause   time.Duration // to make before the next one
}

// messageBuffers saves garbage, and unlike a buffer for each page costs nothing while a page is quiet.
var messageBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (c *control) releaseMessage() {
	if c.message != nil {
		c.message.Reset()
		messageBuffers.Put(c.message)
		c.message = nil
	}
}

// reply is the echo of a mark, or the answer to an action. It is sent after all the facts of its step.
type reply struct {
	mark   uint64
	answer *protocol.Answer

	placed bool   // its step has finished
	after  uint64 // the number of the last fact at that time
}

func (c *control) queueAnswer(answer protocol.Answer) {
	c.replies = append(c.replies, reply{answer: &answer})
	signal(c.answered)
}

func (c *control) acknowledge(ack uint64) {
	c.trace.forget(min(ack, c.sent))
	if c.acked != nil {
		close(c.acked)
		c.acked = nil
	}
}

func (c *control) nextAck() <-chan struct{} {
	if c.acked == nil {
		c.acked = make(chan struct{})
	}
	return c.acked
}

// afterStep places the step's replies after its facts, and wakes the socket if there is anything to send.
func (c *control) afterStep() {
	last := c.trace.last()
	for i := range c.replies {
		if r := &c.replies[i]; !r.placed {
			r.after, r.placed = last, true
		}
	}
	if !c.greeted || c.sent < last || len(c.replies) > 0 {
		signal(c.wake)
	}
}

// nextMessage returns nil if there is nothing to send. The first message is sent even if it is empty.
func (c *control) nextMessage() []byte {
	facts := c.takeFacts()
	down, replied := protocol.ControlDown{Now: c.trace.now(), UpTo: c.sent}, false
	for len(c.replies) > 0 && c.replies[0].after <= c.sent {
		if r := c.replies[0]; r.answer != nil {
			down.Answers = append(down.Answers, *r.answer)
		} else {
			down.Mark = r.mark
		}
		c.replies, replied = c.replies[1:], true
	}
	if len(facts) == 0 && !replied && c.greeted {
		return nil
	}
	c.greeted = true
	c.message, _ = messageBuffers.Get().(*bytes.Buffer)
	encodeWithFacts(c.message, down, facts)
	return c.message.Bytes()
}

// takeFacts returns as many unsent facts as make one message, and none that follows the next reply.
func (c *control) takeFacts() [][]byte {
	t := c.trace
	c.sent = max(c.sent, t.acked)
	limit := t.last()
	if len(c.replies) > 0 {
		limit = c.replies[0].after
	}
	from := c.sent
	for size := 0; c.sent < limit && size < maxControlMessage; c.sent++ {
		size += len(t.encoded[c.sent-t.acked]) + len(",")
	}
	return t.encoded[from-t.acked : c.sent-t.acked]
}

// encodeWithFacts splices facts that are JSON already into the message. docs/performance.md says why.
func encodeWithFacts(message *bytes.Buffer, down protocol.ControlDown, facts [][]byte) {
	_ = json.NewEncoder(message).Encode(down)
	message.Truncate(message.Len() - len("}\n"))
	before := `,"facts":[`
	for _, fact := range facts {
		message.WriteString(before)
		message.Write(fact)
		before = ","
	}
	if len(facts) > 0 {
		message.WriteByte(']')
	}
	message.WriteByte('}')
}
