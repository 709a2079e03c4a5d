// Package experiment keeps the record of what was done to a lab, and works out how to do it again under other
// settings. Sharing, Run it again and putting a lab back after a reload all read this one record.
package experiment

import (
	"reflect"
	"slices"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// Experiment is a run from a reset lab on.
type Experiment struct {
	script.Script
	// Outcome is how the run's causes left the readers. It is nil unless they came to rest
	// before any setting changed, since a fix can heal a page by itself.
	Outcome *Outcome
}

// TooLong says that the experiment has more steps than a record keeps, so it cannot be repeated.
func (e Experiment) TooLong() bool { return len(e.Steps) > script.MaxSteps }

// Outcome is how a finished run left the readers.
type Outcome struct {
	Settings protocol.Settings
	Readers  protocol.PerReader[ReaderOutcome]
	// LeakedSubscribers is a harm to the server, which no reader's verdict shows.
	LeakedSubscribers int
	Crowd             protocol.Crowd
}

// ReaderOutcome is how a finished run left one reader.
type ReaderOutcome struct {
	Verdict audit.Verdict
	Counts  audit.Counts
	Answer  AnswerOutcome
}

// AnswerOutcome is how a finished run left the answer on one reader's page.
type AnswerOutcome struct {
	Verdict     audit.AnswerVerdict
	Paid, Shown int // tokens
}

// Comparison is two finished runs of the same causes.
type Comparison struct{ Before, After Outcome }

// OutcomeOf returns how the readers have ended up, or nil while one of them is not at rest.
func OutcomeOf(s *audit.State) *Outcome {
	if !s.AtRest() {
		return nil
	}
	o := &Outcome{Settings: s.Settings, LeakedSubscribers: s.LeakedSubscribers(), Crowd: s.Crowd}
	for i := range s.Readers {
		r := &s.Readers[i]
		answer := AnswerOutcome{r.Answer.Verdict, r.Answer.Paid, r.Page.Answer.Tokens}
		o.Readers[i] = ReaderOutcome{r.Verdict, r.Counts, answer}
	}
	return o
}

// Compare sets two finished runs side by side. Where a setting changed in the course of a run,
// Before shows the last value in which it differed from After, so the two never look more alike than they were.
func Compare(before, after Experiment) *Comparison {
	c := &Comparison{Before: *before.Outcome, After: *after.Outcome}
	c.Before.Settings = c.After.Settings
	was, now := settingsAtCauses(before.Script), settingsAtCauses(after.Script)
	for i := range min(len(was), len(now)) {
		c.Before.Settings = c.Before.Settings.With(now[i].Diff(was[i]))
	}
	return c
}

// settingsAtCauses lists the settings that were in force at each cause.
func settingsAtCauses(s script.Script) (list []protocol.Settings) {
	settings := s.Settings
	for _, step := range s.Steps {
		if settings = settings.After(step.Action); step.IsCause() {
			list = append(list, settings)
		}
	}
	return list
}

// SameCauses says whether two lists of steps do the same things to a lab in the same order, settings and waits aside.
// Three replies in a row to one room are the same as one reply with a count of three.
func SameCauses(a, b []script.Step) bool { return slices.EqualFunc(causes(a), causes(b), sameAction) }

// BeginsWith says whether whole does all that start does, and perhaps more after it. It compares as SameCauses does.
func BeginsWith(whole, start []script.Step) bool {
	all, first := causes(whole), causes(start)
	return len(first) <= len(all) && slices.EqualFunc(all[:len(first)], first, sameAction)
}

// causes lists the actions that are causes, with each counted reply written out.
func causes(steps []script.Step) (list []protocol.Action) {
	for _, step := range steps {
		switch a := step.Action; {
		case a.Do == protocol.Reply:
			a.Count = 0
			list = append(list, slices.Repeat([]protocol.Action{a}, step.Action.Replies())...)
		case a.Do == protocol.Stop: // its count of tokens is only a wait
			list = append(list, protocol.Action{Do: a.Do, Reader: a.Reader})
		case step.IsCause():
			list = append(list, a)
		}
	}
	return list
}

func sameAction(a, b protocol.Action) bool { return reflect.DeepEqual(a, b) }
