package embed

import (
	"encoding/json"
	"fmt"
	"time"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/progress"
)

// HostPatience is how long after Start an embed waits for restore before it does anything about progress that it
// found in the browser.
const HostPatience = 5 * time.Second

// toldKey, followed by a lesson's id, is where a browser keeps the saved string that a host last heard, for as long as
// that host has never sent restore.
const toldKey = "sselab.told "

// Keeper decides whose progress an embed uses, and reports it to the host. It is the browser's until the host sends
// restore, and the host's from then on: a host knows who is learning, and a browser's storage does not.
//
// On a shared computer the browser's progress may be another learner's, and no wait is long enough for every host's
// restore. So the Keeper repeats unasked only what it has already told a host that never restored. Anything else
// that it finds is held back until the learner claims it, or finishes the lesson.
type Keeper struct {
	Progress *progress.Store
	Lesson   string // "" in the playground
	Steps    int    // of the lesson
	// Report is the lesson's, and gives the messages their details. It may be nil.
	Report func(progress.Record) progress.Report
	// Post sends the host a message, in JSON.
	Post func(message string)
	// OnQuestion is called when Asking becomes true, OnFirstRestore before the host's first restore takes effect,
	// and OnNewLearner when the host says that the learner has changed. Any may be nil.
	OnQuestion, OnFirstRestore, OnNewLearner func()

	storage    platform.Storage // nil until the learner can see the lesson
	restored   bool             // the host has sent restore
	unreadable bool             // its last restore could not be read
	inherited  progress.Record  // what the browser had stored, while the lesson goes on from that
	holding    bool             // the host has not been told of inherited
	waited     bool             // HostPatience has passed
	reported   progress.Record
}

// Open begins to report, once the messages that came before Start have been received.
func (k *Keeper) Open(storage platform.Storage, clock platform.Platform) {
	k.storage = storage
	if k.restored {
		k.rememberTold("")
	} else {
		k.Progress.Open(storage)
		k.inherited = k.Progress.Of(k.Lesson)
	}
	if k.holding = !k.inherited.IsZero(); k.holding {
		told := storage.Get(toldKey+k.Lesson) == k.saved(k.inherited) // read now, before another frame moves on
		clock.After(HostPatience, func() { k.stopWaiting(told) })
	}
	k.Progress.OnChange(k.report)
	k.report()
}

// Restore takes the saved field of the host's restore. Even one that cannot be read shows that the host keeps
// progress, so the browser's is given up.
func (k *Keeper) Restore(field json.RawMessage) error {
	if !k.restored && k.OnFirstRestore != nil {
		k.OnFirstRestore()
	}
	saved, err := parseSaved(field)
	opened := k.storage != nil
	anotherLearner := opened && k.restored && err == nil && len(saved) == 0
	k.restored, k.unreadable = true, err != nil
	if opened {
		k.rememberTold("")
	}
	if anotherLearner && k.OnNewLearner != nil {
		k.OnNewLearner()
	}
	if !opened || !k.inherited.IsZero() || anotherLearner {
		k.Disown()
	}
	k.Progress.Detach()
	if err != nil {
		return fmt.Errorf("its saved progress cannot be read: %w", err)
	}
	return k.Progress.Merge(saved.Only(k.Lesson))
}

// Unreadable says whether the host's last restore could not be read.
func (k *Keeper) Unreadable() bool { return k.unreadable }

// Asking says that the learner should be asked whether the browser's progress is theirs. Claim and Disown answer.
func (k *Keeper) Asking() bool { return k.holding && k.waited }

// Claim tells the host of the browser's progress.
func (k *Keeper) Claim() {
	k.holding = false
	k.report()
}

// Disown begins the lesson afresh, and leaves the browser's storage as it is from now on.
func (k *Keeper) Disown() {
	k.Progress.Detach()
	k.Progress.Clear()
	k.inherited, k.holding = progress.Record{}, false
}

// Unkept says that neither the browser nor the host keeps the progress, since the learner has disowned the browser's.
func (k *Keeper) Unkept() bool { return k.waited && k.inherited.IsZero() && !k.restored }

func (k *Keeper) stopWaiting(alreadyTold bool) {
	k.waited, k.holding = true, k.holding && !alreadyTold
	if k.report(); k.holding && k.OnQuestion != nil {
		k.OnQuestion()
	}
}

// rememberTold writes nothing that is there already, so a host that always restores leaves no trace in the storage.
func (k *Keeper) rememberTold(saved string) {
	if k.storage.Get(toldKey+k.Lesson) != saved {
		_ = k.storage.Set(toldKey+k.Lesson, saved) // without it, the learner is asked
	}
}

func (k *Keeper) saved(r progress.Record) string {
	return progress.Progress{k.Lesson: r.Brief()}.Compact()
}

func (k *Keeper) report() {
	was, now := k.reported, k.Progress.Of(k.Lesson)
	if k.waited && now.Done && !k.inherited.Done {
		k.holding = false // whoever began the lesson, this learner has finished it
	}
	if k.holding || now.Equal(was) {
		return
	}
	if k.reported = now; now.IsZero() {
		return // the host would store this over the progress that it is restoring
	}
	saved := k.saved(now)
	if !k.restored && !k.Unkept() {
		k.rememberTold(saved)
	}
	var details *progress.Report
	if k.Report != nil {
		details = new(k.Report(now))
	}
	step := min(now.Step, k.Steps)
	k.Post(encode(progressMessage{envelope{Version, "progress"}, k.Lesson, step, k.Steps, saved, details}))
	if now.Done && !was.Done {
		k.Post(encode(completeMessage{envelope{Version, "complete"}, k.Lesson, details}))
	}
}
