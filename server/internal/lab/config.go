package lab

import (
	"cmp"
	"log/slog"
	"time"

	"example.com/sselab/app/protocol"
)

// Config holds the limits. A field left zero takes its default.
type Config struct {
	MaxLabs           int
	MaxLabsPerAddress int
	MaxStreamsPerLab  int
	// MaxConnections is for the whole process. Past it, a lab still gets as many as one learner needs.
	MaxConnections   int
	MaxDurable       int
	IdleTime         time.Duration
	ActionsPerSecond int
	MaxMessageBytes  int
	History          int
	// BudgetBytes is for the queues, traces, journals and chat text of all labs together.
	BudgetBytes int64
	NATSURL     string
	// Log gets panics and the failures of NATS. Nil stands for slog.Default.
	Log *slog.Logger
}

// WithDefaults fills in what is not set.
func (c Config) WithDefaults() Config {
	c.MaxLabs = cmp.Or(c.MaxLabs, 5000)
	c.MaxLabsPerAddress = cmp.Or(c.MaxLabsPerAddress, 2500)
	c.MaxStreamsPerLab = cmp.Or(c.MaxStreamsPerLab, 16)
	c.MaxConnections = cmp.Or(c.MaxConnections, 15000)
	c.MaxDurable = cmp.Or(c.MaxDurable, 500)
	c.IdleTime = cmp.Or(c.IdleTime, 15*time.Minute)
	c.ActionsPerSecond = cmp.Or(c.ActionsPerSecond, 200)
	c.MaxMessageBytes = cmp.Or(c.MaxMessageBytes, protocol.MaxTextBytes)
	c.History = cmp.Or(c.History, 100)
	c.BudgetBytes = cmp.Or(c.BudgetBytes, 128<<20)
	return c
}

// What things take in memory, with the Go runtime's overhead.
const (
	labBytes        = 48 << 10 // with its fair share of the budget
	connectionBytes = 12 << 10
	frameBytes      = 120 // a notification on the wire
	frameOverhead   = 80  // a queued frame, besides its bytes
	factOverhead    = 48
	entryBytes      = 96  // in a memory journal
	durableBytes    = 256 // in NATS
)

// MemoryLimit is the size that a process with these limits should keep to.
// Under a cap of 1 GiB, the defaults leave room for the kernel's socket buffers.
func (c Config) MemoryLimit() int64 {
	const floor = 64 << 20 // the runtime, NATS and requests in progress
	return floor + c.BudgetBytes + int64(c.MaxLabs)*labBytes + int64(c.MaxConnections)*connectionBytes
}

// Lessons make a lab leak and queue on purpose. These limits keep that from harming the process.
const (
	streamHardCap   = 1 << 20   // bytes queued for one stream
	leakedHardCap   = 128 << 10 // and for a subscriber whose stream has ended
	maxLeaked       = 64
	maxChats        = 8
	maxDelayedReads = 16
	traceCap        = 4 << 20 // bytes of facts that the page has not acknowledged

	// What a lab may still have when the process is at its budget, so that a quiet one works beside greedy ones.
	fairBytes       = 32 << 10
	fairConnections = 5
	// overBudgetHardCap applies in a lab that is past its share: a stream that keeps up goes on, and any other ends.
	overBudgetHardCap = 1 << 10
	// freeEntries is the default window. It is part of labBytes, so the budget does not count it.
	freeEntries = 100
)
