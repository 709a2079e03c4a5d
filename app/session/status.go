package session

import "example.com/sselab/app/control"

// Status is how the session stands with its lab.
type Status int

// The statuses.
const (
	Idle          Status = iota
	Starting             // there is no lab to show yet
	Live                 // the lab takes actions
	Restoring            // the experiment is being played again, to put the lab back as it was
	Reconnecting         // the server is out of reach; the session keeps trying
	Suspended            // the pages have given up their streams
	Full                 // the server has no room for a new lab; the session keeps asking
	SocketBlocked        // HTTP reaches the lab and a WebSocket does not
)

var statusOfClient = map[control.Status]Status{
	control.Closed: Idle, control.Starting: Starting, control.Up: Live,
	control.Reconnecting: Reconnecting, control.Full: Full, control.SocketBlocked: SocketBlocked,
}

// Status says how the session stands.
func (s *Session) Status() Status {
	switch status, r := statusOfClient[s.client.Status()], &s.restore; {
	case r.suspended:
		return Suspended
	case status != Live || r.target == nil:
		return status
	case len(r.target.Current().Steps) > 0 && !s.player.Replaying():
		return Restoring
	}
	return Starting
}
