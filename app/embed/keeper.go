package embed

import (
	"encoding/json"
	"fmt"
	"time"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/progress"
)

// HostPatience is how long after Start a host has to send restore before it is told of progress that was found in
// the browser. On a shared computer that progress may be another learner's.
const HostPatience = 5 * time.Second

// Keeper decides whose progress an embed uses, and reports it to the host. It is the browser's until the host sends
// restore, and the host's from then on: a host knows who is learning, and a browser's storage does not.
type Keeper struct {
	Progress *progress.Store
	Lesson   string // "" in the playground
	Steps    int    // of the lesson
	// Post sends the host a message, in JSON.
	Post func(message string)

	opened     bool // the learner can see the lesson
	restored   bool // the host has sent restore
	unreadable bool // its last restore could not be read
	inherited  bool // the lesson began from what the browser had stored
	holding    bool // reports wait for HostPatience to pass
	reported   progress.Record
}

// Open begins to report, once the messages that came before Start have been received.
func (k *Keeper) Open(storage platform.Storage, clock platform.Platform) {
	k.opened = true
	if !k.restored {
		k.Progress.Open(storage)
		k.inherited = !k.Progress.Of(k.Lesson).IsZero()
	}
	if k.holding = k.inherited; k.holding {
		clock.After(HostPatience, k.stopHolding)
	}
	k.Progress.OnChange(k.report)
	k.report()
}

// Restore takes the saved field of the host's restore. Even one that cannot be read shows that the host keeps
// progress, so the browser's is given up.
func (k *Keeper) Restore(field json.RawMessage) error {
	saved, err := parseSaved(field)
	anotherLearner := k.restored && err == nil && len(saved) == 0
	startAfresh := !k.opened || k.inherited || anotherLearner
	k.restored, k.inherited, k.unreadable = true, false, err != nil
	k.Progress.Detach()
	if startAfresh {
		k.Progress.Clear()
	}
	k.holding = false
	if err != nil {
		return fmt.Errorf("its saved progress cannot be read: %w", err)
	}
	return k.Progress.Merge(saved.Only(k.Lesson))
}

// Unreadable says whether the host's last restore could not be read.
func (k *Keeper) Unreadable() bool { return k.unreadable }

func (k *Keeper) stopHolding() {
	k.holding = false
	k.report()
}

func (k *Keeper) report() {
	was, now := k.reported, k.Progress.Of(k.Lesson)
	if k.holding || now.Equal(was) {
		return
	}
	if k.reported = now; now.IsZero() {
		return // the host would store this over the progress that it is restoring
	}
	saved := progress.Progress{k.Lesson: now.Brief()}.Compact()
	k.Post(encode(progressMessage{envelope{Version, "progress"}, k.Lesson, min(now.Step, k.Steps), k.Steps, saved}))
	if now.Done && !was.Done {
		k.Post(encode(completeMessage{envelope{Version, "complete"}, k.Lesson}))
	}
}
