package reader

import (
	"encoding/json"
	"net/url"
	"path"
	"strconv"
	"strings"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

const (
	// maxAnswerBytes bounds the text of a page that gets the same answer again and again.
	maxAnswerBytes = 8 << 10
	// maxDraftRequests bounds what piles up when the user keeps asking and the browser has no free connection.
	maxDraftRequests = 8
)

// answers is the page's dealings with the assistant.
type answers struct {
	scope    *platform.Scope // holds every request and timer, also those of an answer that is no longer shown
	shown    *draftReader    // nil until the user asks
	asked    int
	requests int // open ones
}

// draftReader gets one answer, under the settings that the page had when the user asked for it.
type draftReader struct {
	page     *Page
	settings protocol.DraftSettings
	state    protocol.PageAnswer
	text     strings.Builder // the states that the page records share its bytes

	draftID   string // known once the POST has been answered
	cursor    string // the id of the last event that the page has taken
	lastEvent string // the type of the event that ended the draft, once it has come
	stopAfter int    // tokens, or 0

	abort     func() // closes the open request or EventSource; nil when there is none
	retry     platform.Timer
	fruitless int // retries in a row that brought no new event
}

// Draft asks the assistant for a reply. It first stops the answer that is in progress, if there is one.
func (p *Page) Draft(room protocol.Room) {
	p.step(func() {
		if p.answers.requests >= maxDraftRequests {
			return
		}
		if p.answers.shown != nil {
			p.answers.shown.stop()
		}
		p.answers.asked++
		d := &draftReader{page: p, settings: p.Settings.DraftSettings, state: protocol.PageAnswer{
			Label: p.Label + "-a" + strconv.Itoa(p.answers.asked), Room: room, Mark: protocol.MarkReading,
		}}
		p.answers.shown = d
		d.record(protocol.DraftRead{Step: protocol.ReadAsked})
		if d.settings.DraftClient == protocol.ClientEventSource {
			query := url.Values{protocol.ParamRoom: {string(room)}, protocol.ParamPage: {d.state.Label}}
			d.listen(p.url("/drafts", query))
		} else {
			d.post()
		}
	})
}

// StopDraft presses Stop once the answer in progress has brought that many tokens, which may be at once.
func (p *Page) StopDraft(afterTokens int) {
	p.step(func() {
		switch d := p.answers.shown; {
		case d == nil:
		case d.state.Heard >= afterTokens:
			d.stop()
		default:
			d.stopAfter = afterTokens
		}
	})
}

func (a *answers) state() protocol.PageAnswer {
	if a.shown == nil {
		return protocol.PageAnswer{}
	}
	state := a.shown.state
	state.Text, state.Busy, state.Waiting = a.shown.text.String(), a.requests > 0, a.shown.retry.Running()
	return state
}

func (d *draftReader) record(read protocol.DraftRead) {
	read.Label = d.state.Label
	d.page.record(protocol.DraftReadFact(read))
}

// take acts on one event of the draft, whoever parsed it.
func (d *draftReader) take(e protocol.Event) {
	if e.LastEventID != "" && e.LastEventID != d.cursor {
		d.cursor, d.fruitless = e.LastEventID, 0
	}
	switch e.Type {
	case protocol.EventToken:
		d.takeToken(e.Data)
	case protocol.EventError:
		var failure protocol.DraftFailure
		if d.heedsErrors() && json.Unmarshal([]byte(e.Data), &failure) == nil {
			d.state.Error = failure.Message
		}
		d.lastEvent = e.Type
	case protocol.EventDone, protocol.EventCancelled:
		d.lastEvent = e.Type
	}
}

func (d *draftReader) takeToken(data string) {
	token := protocol.DraftToken{Text: data}
	if d.settings.TokenFormat == protocol.FormatJSON && json.Unmarshal([]byte(data), &token) != nil {
		return // half a line: a real page catches the exception, and goes on
	}
	d.show(token.Text)
	d.state.Tokens++
	if d.state.Heard++; d.state.Heard == d.stopAfter {
		d.stop()
	}
}

func (d *draftReader) show(text string) {
	if d.text.Len() < maxAnswerBytes {
		d.text.WriteString(text)
	}
}

func (d *draftReader) heedsErrors() bool {
	return d.settings.DraftEnd == protocol.EndNoError || d.settings.DraftEnd == protocol.EndDoneEvent
}

// looksComplete is the page's opinion of an answer whose stream is over.
func (d *draftReader) looksComplete(broken bool) bool {
	switch d.settings.DraftEnd {
	case protocol.EndAny:
		return true
	case protocol.EndClean:
		return !broken
	case protocol.EndNoError:
		return !broken && (d.lastEvent == "" || d.lastEvent == protocol.EventDone)
	}
	return d.lastEvent == protocol.EventDone
}

// conclude marks an answer that is still being read.
func (d *draftReader) conclude(complete bool) {
	if d.state.Mark != protocol.MarkReading {
		return
	}
	if d.state.Mark = protocol.MarkIncomplete; complete {
		d.state.Mark = protocol.MarkComplete
	}
	d.record(protocol.DraftRead{Step: protocol.ReadMarked, Mark: d.state.Mark})
}

// stop is the Stop button. It also closes an EventSource that goes on after the answer has been marked.
func (d *draftReader) stop() {
	if d.state.Mark != protocol.MarkReading {
		if d.state.Listening {
			d.record(protocol.DraftRead{Step: protocol.ReadStopped})
			d.close()
		}
		return
	}
	d.state.Mark = protocol.MarkStopped
	d.record(protocol.DraftRead{Step: protocol.ReadStopped})
	d.retry.Stop()
	// Until the POST is answered, the page has no id to cancel by. So it keeps the request, and goes on at the head.
	if awaitsID := d.abort != nil && d.draftID == "" && !d.state.Listening; !awaitsID || !d.cancels() {
		d.closeAndCancel()
	}
}

func (d *draftReader) cancels() bool { return d.settings.OnStop == protocol.OnStopCancel }

func (d *draftReader) closeAndCancel() {
	d.close()
	if d.cancels() && d.draftID != "" {
		d.fetch(d.request("DELETE", "/drafts/"+d.draftID), func(platform.Head) { d.close() }, nil)
	}
}

// opened notes a new request or EventSource, and how to close it.
func (d *draftReader) opened(abort func()) {
	d.abort = abort
	d.page.answers.requests++
}

func (d *draftReader) close() {
	if d.abort != nil {
		d.abort()
		d.abort, d.state.Listening = nil, false
		d.page.answers.requests--
	}
}

// request signs in with a header, which fetch can send and EventSource cannot.
func (d *draftReader) request(method, route string) platform.Request {
	query := url.Values{protocol.ParamPage: {d.state.Label}}
	return platform.Request{Method: method, URL: d.page.Root + route + "?" + query.Encode(), Bearer: d.page.Bearer}
}

// post starts a draft, and so pays for one.
func (d *draftReader) post() {
	twoStep, isRetry := d.settings.DraftClient == protocol.ClientTwoStep, d.draftID != ""
	d.draftID = ""
	order, _ := json.Marshal(protocol.DraftOrder{Room: d.state.Room, Lang: d.page.Lang})
	request := d.request("POST", "/drafts")
	request.Body, request.Headers = string(order), []protocol.Header{{Name: "Content-Type", Value: "application/json"}}
	if twoStep {
		request.Headers = append(request.Headers, protocol.Header{Name: "Accept", Value: "application/json"})
	}
	d.fetch(request, func(head platform.Head) {
		if head.Location != "" {
			d.draftID = path.Base(head.Location)
		}
		switch {
		case d.state.Mark == protocol.MarkStopped:
			d.closeAndCancel()
		case d.draftID == "": // the server may have begun a draft all the same, so another POST could pay twice
			d.close()
			d.conclude(false)
		case twoStep:
			d.close()
			d.listen(d.page.url("/drafts/"+d.draftID, url.Values{protocol.ParamPage: {d.state.Label}}))
		case isRetry: // the new draft is another text
			d.text.Reset()
			d.state.Tokens = 0
		}
	}, d.newBodyReader())
}
