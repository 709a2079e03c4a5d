package lab

import (
	"math/rand/v2"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/broker"
)

const (
	// memberBytes is a member with its subscriber, and their places in the lists.
	memberBytes = 160
	// membersPerReply is how many members make a reply cost as much again, since each is offered it.
	membersPerReply = 50
	// maxDoublings caps a member's backoff.
	maxDoublings = 2
	// stormSeed is the same for every storm, so that a link and a second run show the same one.
	stormSeed = 1
)

// crowd is the desk's other customers. Each is a subscriber of a real broker, with no socket, goroutine or timer:
// during a storm, one timer brings in all who are due in each slot. The limit of a slot is for them alone.
type crowd struct {
	members []member
	report  protocol.Crowd

	began  time.Time // of the latest storm
	random *rand.Rand
	timer  *time.Timer
}

// member is one page of the crowd. It is the broker's Client.
type member struct {
	node       *node
	subscriber *broker.Subscriber // nil while it is out
	dueMs      int                // when it tries next, from the start of the storm
	refusals   int
}

func (s *state) checkCrowd(size int) error {
	return s.budget.checkBytes(size*memberBytes - s.crowd.bytes())
}

// gatherCrowd replaces the crowd with one of that size, which is connected already.
func (s *state) gatherCrowd(size int) {
	c := &s.crowd
	c.disconnect()
	*c = crowd{members: make([]member, size), report: protocol.Crowd{Size: size}}
	for i := range c.members {
		c.connect(&c.members[i], s.cluster.nodes)
	}
	s.recordCrowd()
}

// beginStorm follows a restart: every member has lost its stream in the same instant.
func (s *state) beginStorm() {
	c := &s.crowd
	if len(c.members) == 0 {
		return
	}
	c.report = protocol.Crowd{Size: len(c.members), Storming: true}
	c.began, c.random = time.Now(), rand.New(rand.NewPCG(stormSeed, 0))
	for i := range c.members {
		c.members[i] = member{dueMs: c.wait(&s.settings, 0)}
	}
	s.recordCrowd()
	s.awaitSlot()
}

// wait is a page's rule for how many milliseconds to let pass before it tries again.
func (c *crowd) wait(settings *protocol.Settings, refusals int) int {
	ms := settings.CrowdWaitMs
	if settings.CrowdBackoff {
		ms <<= min(refusals, maxDoublings)
	}
	if settings.CrowdJitter {
		ms = c.random.IntN(ms)
	}
	return ms
}

// awaitSlot plays the next slot when its time is over.
func (s *state) awaitSlot() {
	c := &s.crowd
	end := c.began.Add(time.Duration(c.report.Played+1) * protocol.SlotMs * time.Millisecond)
	var timer *time.Timer
	timer = s.lab.stepAfter(time.Until(end), func() {
		if c.timer == timer { // it may have fired just as it was stopped
			s.playSlot()
		}
	})
	c.timer = timer
}

// playSlot connects as many of the members who are due as the server can take, and refuses the others.
func (s *state) playSlot() {
	c := &s.crowd
	slot := &c.report.Slots[c.report.Played]
	c.report.Played++
	endMs := c.report.Played * protocol.SlotMs
	for i := range c.members {
		switch m := &c.members[i]; {
		case m.subscriber != nil || m.dueMs >= endMs:
		case slot.Accepted < protocol.SlotCapacity:
			slot.Accepted++
			c.connect(m, s.cluster.nodes)
		default:
			slot.Refused++
			m.refusals++
			m.dueMs = max(m.dueMs+c.wait(&s.settings, m.refusals), endMs)
		}
	}
	c.report.Storming = c.report.Out() > 0 && c.report.Played < protocol.StormSlots
	if slot.Attempts() > 0 || !c.report.Storming {
		s.recordCrowd()
	}
	if c.timer = nil; c.report.Storming {
		s.awaitSlot()
	}
}

func (s *state) recordCrowd() {
	if s.trace.on {
		s.trace.record(protocol.CrowdFact(s.crowd.report))
	}
}

// connect subscribes a member to the node whose turn it is.
func (c *crowd) connect(m *member, nodes []*node) {
	m.node = nodes[c.report.Connected%len(nodes)]
	m.subscriber, _ = m.node.Subscribe(m, "", false)
	m.subscriber.StopKeepalive() // no proxy stands in its way
	m.Changed()
	c.report.Connected++
}

// disconnect takes every member off its broker, and ends any storm.
func (c *crowd) disconnect() {
	stopTimer(&c.timer)
	for i := range c.members {
		if m := &c.members[i]; m.subscriber != nil {
			m.node.Unsubscribe(m.subscriber)
			m.node, m.subscriber = nil, nil
		}
	}
	c.report.Connected, c.report.Storming = 0, false
}

func (c *crowd) bytes() int { return len(c.members) * memberBytes }

// weigh returns how many replies to a lab with no crowd are as much work as these.
func (c *crowd) weigh(replies int) int { return replies * (1 + len(c.members)/membersPerReply) }

// MayEnter implements broker.Client. The desk's three tickets belong to the readers.
func (*member) MayEnter(protocol.Room) bool { return false }

// Slow implements broker.Client.
func (*member) Slow() bool { return false }

// HardCap implements broker.Client.
func (*member) HardCap() int { return streamHardCap }

// Changed implements broker.Client. A member takes every frame at once.
func (m *member) Changed() {
	for m.subscriber != nil && m.subscriber.Peek() != nil {
		m.subscriber.Pop()
	}
}

// Offered implements broker.Client.
func (*member) Offered(uint64, bool) {}
