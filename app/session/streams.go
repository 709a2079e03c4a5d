package session

// Streams is how many of the browser's connections the lab needs for its streams: one for each reader, and one for
// each extra tab. A suspended lab still counts those that it will take back. An idle one needs none.
func (s *Session) Streams() int {
	if s.Status() == Idle {
		return 0
	}
	streams := 0
	for i := range s.Live().Readers {
		streams += 1 + s.Live().Readers[i].Page.Tabs
	}
	return streams
}
