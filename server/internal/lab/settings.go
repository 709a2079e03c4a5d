package lab

import "example.com/sselab/app/protocol"

// configure moves the lab to new settings. They apply to open streams too.
func (l *Lab) configure(next protocol.Settings) error {
	was := l.settings
	shared, refusal := l.journalFor(next)
	if refusal != nil {
		return refusal
	}
	l.settings = next
	l.record(protocol.Fact{Kind: protocol.KindSettings, Settings: &next})

	if next.IDs != was.IDs || next.Nodes != was.Nodes {
		l.restartNodes(shared)
		return nil
	}
	if next.Window != was.Window {
		for _, log := range l.distinctJournals() {
			if !log.durable {
				_ = log.Resize(next.Window) // memory does not fail
			}
		}
		l.record(protocol.Fact{Kind: protocol.KindResized, Brokers: l.brokerStates()})
	}
	for _, s := range l.streamsWhere((*Stream).open) {
		if next.KeepaliveMs != was.KeepaliveMs {
			s.node.RestartKeepalive(s.subscriber)
		}
		if next.RetryMs != was.RetryMs {
			s.node.SendRetry(s.subscriber)
		}
		s.Changed()
	}
	return nil
}

// journalFor does the part of a change that can fail: it returns the durable journal, if next has one, at its new size.
func (l *Lab) journalFor(next protocol.Settings) (*numberedJournal, error) {
	shared := l.durableJournal()
	switch {
	case next.IDs != protocol.IDsDurable:
		return nil, nil
	case shared == nil:
		return l.openDurable(next.Window)
	case next.Window != l.settings.Window:
		if err := shared.Resize(next.Window); err != nil {
			return nil, l.registry.journalRefusal(err)
		}
	}
	return shared, nil
}
