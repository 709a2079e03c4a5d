package reader

import (
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

// listen reads a draft with an EventSource. The browser parses it, and reconnects whenever the response ends.
func (d *draftReader) listen(address string) {
	p := d.page
	d.record(protocol.DraftRead{Step: protocol.ReadRequested})
	d.state.Listening = true
	d.opened(p.answers.scope.EventSource(address, protocol.DraftEventTypes, platform.StreamHandlers{
		Open: func() {
			p.step(func() { d.record(protocol.DraftRead{Step: protocol.ReadHead, Status: statusOK}) })
		},
		Event: func(e protocol.Event) { p.step(func() { d.onSourceEvent(e) }) },
		Error: func(closedForGood bool) { p.step(func() { d.onSourceError(closedForGood) }) },
	}))
}

func (d *draftReader) onSourceEvent(e protocol.Event) {
	d.record(protocol.DraftRead{Step: protocol.ReadEvent, Event: &e})
	d.take(e)
	if d.lastEvent != e.Type {
		return
	}
	d.conclude(d.looksComplete(false))
	if d.settings.OnDone == protocol.OnDoneClose {
		d.close()
	}
}

func (d *draftReader) onSourceError(closedForGood bool) {
	if !closedForGood {
		d.record(protocol.DraftRead{Step: protocol.ReadEnded})
		d.state.Ends++
		return
	}
	d.record(protocol.DraftRead{Step: protocol.ReadGaveUp})
	d.close()
	d.conclude(d.state.Tokens > 0 && d.looksComplete(true))
}
