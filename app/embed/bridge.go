package embed

import (
	"fmt"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/session"
)

// maxEarlyActions may wait for the lab to start. The session takes no more at once.
const maxEarlyActions = 64

// Bridge joins a lab to the page that embeds it. It runs on the platform's thread, for as long as the page does.
type Bridge struct {
	Lab      *session.Session
	Progress *progress.Store
	Lesson   string // "" in the playground
	Steps    int    // of the lesson
	// Act carries out an action of the host's. Post sends the host a message, in JSON.
	Act  func(protocol.Action)
	Post func(message string)

	restored, started bool
	early             []protocol.Action
	verdicts          [2]audit.Verdict
	reported          progress.Record
}

// Receive takes a message from the host, in JSON. On an error nothing has changed.
func (b *Bridge) Receive(message string) error {
	r, err := parseRequest(message)
	switch {
	case err != nil:
		return err
	case r.action == nil:
		b.restored = true
		return b.Progress.Import(r.saved.Only(b.Lesson).Compact())
	case b.started:
		b.Act(*r.action)
	case len(b.early) == maxEarlyActions:
		return fmt.Errorf("at most %d actions can wait for the lab to start", maxEarlyActions)
	default:
		b.early = append(b.early, *r.action)
	}
	return nil
}

// Restored says whether the host has sent saved progress, and so keeps it.
func (b *Bridge) Restored() bool { return b.restored }

// Open begins to tell the host what happens.
func (b *Bridge) Open() {
	b.Lab.OnChange(func() {
		b.noticeStart()
		if b.Lab.Steady() { // a verdict may have changed during a pause
			b.reportVerdicts(b.Lab.Live())
		}
	})
	b.Lab.OnMoment(b.reportVerdicts)
	b.Progress.OnChange(b.reportProgress)
	b.reportProgress()
}

// noticeStart waits out the starting scenario and the opening of the streams, which the host's first action must not outrun.
func (b *Bridge) noticeStart() {
	if step, _ := b.Lab.Playing(); b.started || step > 0 || b.Lab.Status() != session.Live || !b.Lab.Steady() {
		return
	}
	b.started = true
	b.Post(encode(startedMessage{envelope{Version, "started"}}))
	b.reportVerdicts(b.Lab.Live())
	for _, a := range b.early {
		b.Act(a)
	}
	b.early = nil
}

// reportVerdicts says nothing of what a pause does to a page.
func (b *Bridge) reportVerdicts(s *audit.State) {
	if !b.started || b.Lab.Paused() {
		return
	}
	for i := range s.Readers {
		if r := &s.Readers[i]; r.Verdict != b.verdicts[i] {
			b.verdicts[i] = r.Verdict
			b.Post(encode(verdictMessage{envelope{Version, "verdict"}, r.Reader, r.Verdict}))
		}
	}
}

func (b *Bridge) reportProgress() {
	was, now := b.reported, b.Progress.Of(b.Lesson)
	if now == was {
		return
	}
	b.reported = now
	b.Post(encode(progressMessage{envelope{Version, "progress"}, b.Lesson, min(now.Step, b.Steps), b.Steps, b.Progress.All().Only(b.Lesson).Compact()}))
	if now.Done && !was.Done {
		b.Post(encode(completeMessage{envelope{Version, "complete"}, b.Lesson}))
	}
}
