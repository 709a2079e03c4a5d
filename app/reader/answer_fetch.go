package reader

import (
	"time"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

const (
	firstDraftRetry = 250 * time.Millisecond
	maxDraftRetries = 4

	// The frontend does without net/http.
	methodGet             = "GET"
	statusTooManyRequests = 429
	statusServerError     = 500
)

// fetch sends a request. onHead must close it unless the body is a draft's stream, whose chunks go to onChunk.
func (d *draftReader) fetch(request platform.Request, onHead func(platform.Head), onChunk func([]byte)) {
	p := d.page
	requested := protocol.DraftRead{Step: protocol.ReadRequested, Method: request.Method}
	if request.Method == methodGet {
		requested.Text = d.cursor
	}
	d.record(requested)
	d.opened(p.answers.scope.FetchStream(request, platform.BodyHandlers{
		Head: func(head platform.Head) {
			p.step(func() {
				d.record(protocol.DraftRead{Step: protocol.ReadHead, Method: request.Method, Status: head.Status})
				onHead(head)
			})
		},
		Chunk: func(chunk []byte) { p.step(func() { onChunk(chunk) }) },
		End:   func(broken bool) { p.step(func() { d.onBodyEnd(broken) }) },
	}))
}

// newBodyReader returns what turns the chunks of one response into text, and the text into events.
// Half a letter or half an event from a response that was cut must not join the next, so each gets its own.
func (d *draftReader) newBodyReader() func(chunk []byte) {
	decode := d.page.Platform.NewTextDecoder()
	var parser eventstream.Parser
	return func(chunk []byte) {
		text := decode(chunk, d.settings.DraftDecoder == protocol.DecoderStreaming)
		d.record(protocol.DraftRead{Step: protocol.ReadChunk, Bytes: chunk, Text: text})
		switch d.settings.DraftParser {
		case protocol.ParserNone:
			d.show(text)
			return
		case protocol.ParserPerChunk: // it takes the end of a chunk for the end of an event
			parser, text = eventstream.Parser{}, text+"\n\n"
		}
		for _, e := range parser.Feed([]byte(text)) {
			if d.state.Mark == protocol.MarkReading {
				d.take(protocol.Event(e))
			}
		}
	}
}

func (d *draftReader) onBodyEnd(broken bool) {
	step := protocol.ReadEnded
	if broken {
		step = protocol.ReadBroke
	}
	d.record(protocol.DraftRead{Step: step})
	d.close()
	d.state.Ends++
	if complete := d.looksComplete(broken); complete || d.lastEvent != "" {
		d.conclude(complete)
		return
	}
	d.retryLater()
}

// retryLater follows a cut. Nobody reconnects a fetch but the page.
func (d *draftReader) retryLater() {
	if d.settings.OnCut == protocol.OnCutStay || d.fruitless == maxDraftRetries {
		d.conclude(false)
		return
	}
	again := d.resume
	if d.settings.OnCut == protocol.OnCutRepost {
		again = d.post
	}
	d.retry.Reset(d.page.answers.scope, firstDraftRetry<<d.fruitless, func() { d.page.step(again) })
	d.fruitless++
}

// resume asks for the rest of the same draft. With no cursor to send, it gets all of it again.
func (d *draftReader) resume() {
	request := d.request(methodGet, "/drafts/"+d.draftID)
	if d.cursor != "" {
		request.Headers = []protocol.Header{{Name: "Last-Event-ID", Value: d.cursor}}
	}
	d.fetch(request, func(head platform.Head) {
		if head.Status == statusOK {
			return
		}
		d.close()
		if head.Status == 0 || head.Status == statusTooManyRequests || head.Status >= statusServerError {
			d.retryLater()
		} else {
			d.conclude(false)
		}
	}, d.newBodyReader())
}
