package lab

import (
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/desk"
)

// configure moves the lab to new settings. They apply to open streams too.
func (s *state) configure(next protocol.Settings, work *journalWork) {
	was := s.settings
	s.settings = next
	s.trace.record(protocol.SettingsFact(next))

	var durable *durableJournal
	if next.IDs == protocol.IDsDurable {
		if durable = s.cluster.durable; durable == nil {
			durable = work.takeOpened()
		}
	}
	if next.Window != was.Window && next.IDs == was.IDs {
		s.cluster.resize(next.Window)
	}
	if next.IDs != was.IDs || next.Nodes != was.Nodes {
		s.restartNodes(durable)
		return
	}
	if next.Window != was.Window {
		s.trace.record(protocol.ResizedFact(s.cluster.report()))
	}
	for _, st := range s.streams.where((*stream).isOpen) {
		if next.KeepaliveMs != was.KeepaliveMs {
			st.node.RestartKeepalive(st.subscriber)
		}
		if next.RetryMs != was.RetryMs {
			st.node.SendRetry(st.subscriber)
		}
		st.Changed()
	}
}

// restartNodes plays a restart of the server's process. Only the durable journal, if there is one, survives it.
func (s *state) restartNodes(durable *durableJournal) {
	s.replaceNodes(protocol.ReasonRestart, durable)
	s.trace.record(protocol.RestartedFact(s.cluster.report()))
	s.beginStorm()
}

// replaceNodes ends the open streams, and starts new brokers. Leaked subscribers go with the old ones.
func (s *state) replaceNodes(why protocol.Reason, durable *durableJournal) {
	for _, st := range s.streams.where((*stream).isOpen) {
		st.end(why)
	}
	for _, st := range s.streams.where((*stream).isLeaked) {
		st.unsubscribe()
	}
	s.drafts.endStreams(why, func(*draft) bool { return true })
	s.crowd.disconnect()
	s.cluster.stop(durable)
	s.cluster.start(&s.settings, durable, s.lab.stepAfter)
}

// reset makes everything new but the settings.
func (s *state) reset(work *journalWork) {
	var durable *durableJournal
	if s.cluster.durable != nil {
		durable = work.takeOpened()
	}
	s.replaceNodes(protocol.ReasonReset, durable)
	for _, st := range s.streams.where((*stream).isHeld) {
		st.endHold()
	}
	s.chats.close(everyChat)
	s.desk = desk.New(s.lab.registry.config.History)
	for i := range s.readers {
		s.readers[i] = reader{delayedReads: s.readers[i].delayedReads} // those requests are still waiting
	}
	s.crowd = crowd{}
	s.drafts.close()
	s.resets++
	s.recordSnapshot(protocol.ReasonReset)
}
