package lab

import (
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/desk"
)

// Do applies a valid action. If it is refused, nothing has changed.
func (l *Lab) Do(a protocol.Action) error {
	return l.request(func() error { return l.do(a) })
}

func (l *Lab) do(a protocol.Action) error {
	if refusal := l.affordAction(a.Count); refusal != nil {
		return refusal
	}
	if l.trace.on {
		l.record(protocol.Fact{Kind: protocol.KindAction, Action: new(a)})
	}
	refusal := l.apply(a)
	if refusal != nil {
		l.trace.dropOpen()
		return refusal
	}
	l.registry.actions.Add(1)
	return nil
}

func (l *Lab) apply(a protocol.Action) error {
	switch a.Do {
	case protocol.Reply:
		if refusal := l.checkText(a.Text); refusal != nil {
			return refusal
		}
		return l.store(a.Room, desk.Message{Author: protocol.Operator, Text: a.Text}, a.Replies())
	case protocol.Set, protocol.Preset:
		return l.configure(l.settings.After(a))
	case protocol.Restart:
		l.restartNodes(l.durableJournal())
	case protocol.Reset:
		return l.reset()
	case protocol.Inject:
		return l.inject(a)
	case protocol.Access:
		l.changeRights(a.Reader, a.Room, a.Allow)
	case protocol.Logout:
		l.signOut(a.Reader)
	case protocol.Login:
		l.reader(a.Reader).signedOut = false
		l.recordReader(a.Reader)
	case protocol.Say:
		return l.checkSay(a)
	case protocol.Reload, protocol.Tabs: // the page acts on the fact
	default:
		return l.changeLink(a)
	}
	return nil
}

func (l *Lab) changeLink(a protocol.Action) error {
	r := l.reader(a.Reader)
	if a.Do == protocol.Delay && r.delayed >= maxDelayedReads {
		return l.registry.limit(errTooManyDelays)
	}
	hers := func(s *Stream) bool { return s.reader == a.Reader && s.open() }
	switch a.Do {
	case protocol.Drop, protocol.Offline, protocol.Refuse:
		l.endStreams(hers, protocol.Reason(a.Do))
	case protocol.Online:
		l.endStreams(func(s *Stream) bool { return hers(s) && r.link.Swallows(&s.conn) }, protocol.ReasonOnline)
	default:
	}
	r.link.Apply(a)
	l.recordReader(a.Reader)
	for _, s := range l.streamsWhere(hers) {
		s.linkChanged(a.Do)
	}
	if a.Do == protocol.Online {
		for _, s := range l.streamsWhere(func(s *Stream) bool { return s.reader == a.Reader && s.held() }) {
			s.admit()
		}
	}
	return nil
}

func (l *Lab) inject(a protocol.Action) error {
	streams := l.streamsWhere(func(s *Stream) bool { return s.reader == a.Reader && s.open() && s.subscriber.Finishing == "" })
	if len(streams) == 0 {
		return errNoStream(a.Reader)
	}
	chunks, size := a.Chunks(), 0
	for _, chunk := range chunks {
		size += len(chunk) + frameOverhead
	}
	if refusal := l.affordBytes(size); refusal != nil {
		return refusal
	}
	for _, chunk := range chunks {
		frame := &broker.Frame{Kind: broker.Raw, Bytes: chunk}
		for _, s := range streams {
			s.subscriber.Send(frame)
		}
	}
	return nil
}

func (l *Lab) checkSay(a protocol.Action) error {
	if refusal := l.mayRead(a.Reader, a.Room); refusal != nil {
		return refusal
	}
	return l.checkText(a.Text)
}

func (l *Lab) reset() error {
	var shared *numberedJournal
	if l.durableJournal() != nil {
		var refusal error
		if shared, refusal = l.openDurable(l.settings.Window); refusal != nil {
			return refusal
		}
	}
	l.endStreams((*Stream).open, protocol.ReasonReset)
	for _, s := range l.streamsWhere((*Stream).held) {
		s.endHold()
	}
	l.stopNodes(nil)
	l.closeChats(func(*Chat) bool { return true })
	l.desk = desk.New(l.registry.config.History)
	for i := range l.readers {
		l.readers[i] = reader{delayed: l.readers[i].delayed}
	}
	l.startNodes(shared)
	l.resets++
	l.recordSnapshot(protocol.ReasonReset)
	return nil
}
