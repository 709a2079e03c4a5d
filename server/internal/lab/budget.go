package lab

import (
	"time"

	"example.com/sselab/app/protocol"
)

// charge brings the process's totals up to date with this lab.
func (l *Lab) charge() {
	connected := len(l.streams) - l.leaked + len(l.chats)
	if l.control != nil {
		connected++
	}
	if was := l.connected.Swap(int64(connected)); was > 0 && connected == 0 {
		l.touch() // idle time counts from when the last client left
	}
	bytes, connections := l.queuedBytes+l.trace.bytes+l.desk.Bytes()+l.journalBytes(), connected+l.leaked
	if bytes != l.chargedBytes || connections != l.chargedConnections {
		l.registry.bytes.Add(int64(bytes - l.chargedBytes))
		l.registry.connections.Add(int64(connections - l.chargedConnections))
		l.chargedBytes, l.chargedConnections = bytes, connections
	}
}

func (l *Lab) journalBytes() int {
	kept := func(n node) int {
		first, seq := n.log.Bounds()
		return int(seq + 1 - first)
	}
	switch {
	case l.closed:
		return 0
	case l.durableJournal() != nil:
		return max(0, kept(l.nodes[0])-freeEntries) * durableBytes
	}
	entries := 0
	for _, n := range l.nodes {
		entries += kept(n)
	}
	return max(0, entries-freeEntries) * entryBytes
}

func (r *Registry) overBudget(more int) bool {
	return r.bytes.Load()+int64(more) > r.config.BudgetBytes
}

// squeezed says whether that many bytes more would leave both the lab past its fair share and the process past its budget.
func (l *Lab) squeezed(more int) bool {
	return l.chargedBytes+more > fairBytes && l.registry.overBudget(more)
}

func (l *Lab) affordBytes(more int) error {
	if more > 0 && l.squeezed(more) {
		return l.registry.limit(errMemoryBudget)
	}
	return nil
}

func (l *Lab) spareConnection() bool {
	return l.chargedConnections < fairConnections || l.registry.connections.Load() < int64(l.registry.config.MaxConnections)
}

func (l *Lab) affordConnection() error {
	if !l.spareConnection() {
		return l.registry.limit(errTooManyConnections)
	}
	return nil
}

// affordAction charges the rate limit. A long burst costs more than one reply.
func (l *Lab) affordAction(replies int) error {
	if !l.limiter.AllowN(time.Now(), min(1+replies/100, l.limiter.Burst())) {
		return l.registry.limit(overLimit(protocol.RefusedTooFast, l.registry.config.ActionsPerSecond,
			"too many actions: a lab takes %d a second; slow down and try again"))
	}
	return nil
}

func (l *Lab) checkText(text string) error {
	return protocol.CheckText(text, l.registry.config.MaxMessageBytes)
}
