package broker

import "time"

// RestartKeepalive starts the subscriber's timer afresh, at the present setting.
func (b *Broker) RestartKeepalive(s *Subscriber) {
	s.StopKeepalive()
	period := time.Duration(b.settings.KeepaliveMs) * time.Millisecond
	if period == 0 {
		return
	}
	var timer *time.Timer
	timer = b.after(period, func() {
		if s.keepalive == timer { // it may have fired just as it was stopped
			b.keepAlive(s)
			timer.Reset(period)
		}
	})
	s.keepalive = timer
}

// keepAlive keeps proxies from taking a quiet stream for a dead one. A comment does that much.
// A cursor event also reaches the page's script, and keeps its cursor inside the window.
func (b *Broker) keepAlive(s *Subscriber) {
	s.Ticks++
	s.client.Changed()
	switch n := len(s.queue); {
	case n > 0 && s.queue[n-1].Kind == Keepalive: // the last one is still waiting
	case b.settings.CursorEvents:
		s.Send(b.cursorFrame())
	default:
		s.Send(keepaliveFrame)
	}
}

// HasTimer says whether a keepalive timer is running.
func (s *Subscriber) HasTimer() bool { return s.keepalive != nil }

// StopKeepalive stops that timer, if it is running.
func (s *Subscriber) StopKeepalive() {
	if s.keepalive != nil {
		s.keepalive.Stop()
		s.keepalive = nil
	}
}
