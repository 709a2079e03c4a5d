package audit

import (
	"slices"

	"example.com/sselab/app/protocol"
)

// judge brings a reader's verdict and activity up to date, at the end of a moment.
func (s *State) judge(r *Reader) {
	ahead := s.outlook(r)
	r.Activity = ahead.activity
	r.Wrong = s.differences(r)
	r.Verdict = r.verdict(ahead.pending)
	if latest := s.latestAttempt(r); latest != nil {
		r.Stream = latest.Number
	}
	if !ahead.pending && ahead.activity == Resting {
		s.markMissedBefore(r, s.nextSerial)
	}
	s.logFindings(r)
}

// verdict is the first case that fits. pending says that something on its way could still put the page right.
func (r *Reader) verdict(pending bool) Verdict {
	switch {
	case r.Counts.LeakedLive+r.Counts.LeakedReplay > 0:
		return Leaked
	case len(r.Wrong) == 0:
		return InSync
	case pending:
		return CatchingUp
	case r.Page.AsksSignIn, !r.Page.Scripted && (r.Page.Connection == protocol.Closed || r.resyncCoversLoss()):
		return Told
	}
	return Stale
}

// resyncCoversLoss says whether the page got a resync after each of its wrong tickets went wrong.
func (r *Reader) resyncCoversLoss() bool {
	cameLater := func(d Difference) bool { return r.changedAt[d.Room.Index()] > r.resyncAt }
	return r.resyncAt > 0 && !slices.ContainsFunc(r.Wrong, cameLater)
}

func (s *State) differences(r *Reader) []Difference {
	var wrong []Difference
	for _, truth := range s.Tickets {
		d := Difference{Room: truth.Room, Server: truth.Seq, Absent: true}
		for _, shown := range r.Page.Tickets {
			if shown.Room == truth.Room {
				d.Page, d.Absent = shown.Seq, false
			}
		}
		allowed := r.MayEnter(truth.Room)
		d.Unlawful = !allowed && !d.Absent
		if d.Unlawful || allowed && (d.Absent || d.Page != d.Server) {
			wrong = append(wrong, d)
		}
	}
	return wrong
}

// logFindings logs what the audit has found since the last moment.
func (s *State) logFindings(r *Reader) {
	if len(r.newlyMissed) > 0 {
		s.addEntry(Entry{At: s.Now, Count: 1, Finding: &Finding{Reader: r.Reader, Missed: r.newlyMissed}})
		r.newlyMissed = nil
	}
	if r.Verdict != CatchingUp && r.Verdict != r.logged {
		r.logged = r.Verdict
		finding := &Finding{Reader: r.Reader, Verdict: r.Verdict, Wrong: r.Wrong}
		s.addEntry(Entry{At: s.Now, Count: 1, Finding: finding})
	}
}
