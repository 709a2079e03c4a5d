package classes

import (
	"cmp"
	"log/slog"
	"time"
)

// DefaultDir is the data folder of a server that was not given one, below its working folder.
const DefaultDir = "sselab-data"

// Limits that no flag changes.
const (
	maxBoards = 16 // open streams, for one class on one replica
	// A learner who has left keeps a nameless key. This many times MaxLearners may ever have joined.
	maxTurnover     = 5
	maxResultsBytes = 64 << 10 // for one learner, as stored

	// Wrong codes and keys from one address. The burst is five typos each for a hall of 300.
	guessBurst    = 1500
	guessInterval = time.Second
	// guesserWait hides how long a class took to look up from an address that has no guess left.
	guesserWait = 200 * time.Millisecond

	// The check-ins of one learner, and the changes of one teacher.
	requestBurst    = 50
	requestInterval = 100 * time.Millisecond

	// BudgetBytes bounds the classes that one replica has in memory.
	BudgetBytes = 128 << 20
)

const (
	storeTimeout = 10 * time.Second // for all that one request asks of the store
	tendEvery    = 5 * time.Second
	forgetAfter  = 5 * time.Minute
	sweepEvery   = 10 * time.Minute
)

// Config is what an operator decides about classes. WithDefaults fills in what is left out.
type Config struct {
	Dir     string // the data folder, unless there is a NATSURL
	NATSURL string
	Secret  string // if it is set, making a class needs it

	Lifetime          time.Duration
	MaxClasses        int
	ClassesPerAddress int // in a day
	MaxLearners       int // in one class

	Log *slog.Logger
	Now func() time.Time
}

// WithDefaults returns the configuration with every gap filled.
func (c Config) WithDefaults() Config {
	c.Dir = cmp.Or(c.Dir, DefaultDir)
	c.Lifetime = cmp.Or(c.Lifetime, 180*24*time.Hour)
	c.MaxClasses = cmp.Or(c.MaxClasses, 500)
	c.ClassesPerAddress = cmp.Or(c.ClassesPerAddress, 50)
	c.MaxLearners = cmp.Or(c.MaxLearners, 1000)
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	if c.Now == nil {
		c.Now = time.Now
	}
	return c
}
