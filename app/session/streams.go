package session

// Streams is how many of the browser's connections the lab needs for its streams: one for each reader, for each
// extra tab, and for each answer that is being read. A suspended lab still counts those that it will take back.
// An idle one needs none.
func (s *Session) Streams() int {
	if s.Status() == Idle {
		return 0
	}
	streams := 0
	for i := range s.Live().Readers {
		page := &s.Live().Readers[i].Page
		if streams += 1 + page.Tabs; page.Answer.Busy {
			streams++
		}
	}
	return streams
}
