package protocol

import (
	"encoding/hex"
	"slices"
	"strconv"
)

// Usage describes one action. It is a row of Vocabulary.
type Usage struct {
	Verb   Verb
	On     Target
	Fields []Field // in the order in which JSON and the form show them

	Menu Menu // where the playground lists its form; with none, it has no form
	Rank Rank
	// UndoneBy is the action that this one's control sends while this one is in force. It has no control of its own.
	UndoneBy Verb
	// Silences says that nothing reaches the page while the fault is on. The sequence diagram stresses that.
	Silences bool

	rule    func(Action) error  // what no single field can check
	variant func(Action) string // see Action.Variant
}

// Target is what an action acts on.
type Target uint8

// The targets.
const (
	OnServer Target = iota
	OnLink          // the package link has a Fault for it, or lifts them
	OnPage          // the reader's page carries it out
)

// Usage returns the action's row, or an empty one for an unknown verb.
func (a Action) Usage() Usage {
	usage, _ := FindUsage(a.Do)
	return usage
}

// Takes says whether the action has a field of that name.
func (u Usage) Takes(field string) bool {
	return slices.ContainsFunc(u.Fields, func(f Field) bool { return f.Name == field })
}

// FindUsage looks a verb up.
func FindUsage(verb Verb) (Usage, error) {
	if i := slices.IndexFunc(Vocabulary, func(u Usage) bool { return u.Verb == verb }); i >= 0 {
		return Vocabulary[i], nil
	}
	verbs := make([]Verb, len(Vocabulary))
	for i, u := range Vocabulary {
		verbs[i] = u.Verb
	}
	return Usage{}, NewRefusal(RefusedUnknownAction, badValue("", string(verb)),
		"unknown action %s; the actions are %s", quote(string(verb)), join(verbs))
}

// Check reports, as a *Refusal, what is wrong with an action that was built in code.
func (a Action) Check() error {
	usage, err := FindUsage(a.Do)
	if err != nil {
		return err
	}
	for _, f := range usage.Fields {
		if f.Optional && f.empty(&a) {
			continue
		}
		if err := f.check(&a); err != nil {
			return err
		}
	}
	if usage.rule != nil {
		return usage.rule(a)
	}
	return nil
}

const refusals = "204, or from 400 to 599"

var statusField = newField("status", refusals, func(a *Action) *int { return &a.Status }, isZero, checkStatus)

func checkStatus(status int) error {
	if status != 204 && (status < 400 || status > 599) {
		return NewRefusal(RefusedBadStatus, badValue("status", strconv.Itoa(status)),
			"status must be %s, not %d", refusals, status)
	}
	return nil
}

func checkSay(a Action) error {
	if a.Text == "" {
		return NewRefusal(RefusedEmpty, RefusalDetails{Field: "text"}, "text must not be empty")
	}
	return nil
}

func checkInject(a Action) error {
	const rule = "inject takes either text or chunksHex, and it must not be empty"
	switch {
	case a.Text == "" && len(a.ChunksHex) == 0:
		return NewRefusal(RefusedEmpty, RefusalDetails{Field: "text"}, rule)
	case a.Text != "" && len(a.ChunksHex) > 0:
		return malformed("chunksHex", rule)
	}
	return nil
}

func checkChunks(chunks []string) error {
	if len(chunks) > MaxChunks {
		details := RefusalDetails{Field: "chunksHex", Size: len(chunks), Limit: MaxChunks}
		return NewRefusal(RefusedTooManyChunks, details,
			"chunksHex has %d chunks; the limit is %d", len(chunks), MaxChunks)
	}
	size := 0
	for i, h := range chunks {
		if _, err := hex.DecodeString(h); err != nil || h == "" {
			return NewRefusal(RefusedBadHex, badValue("chunksHex", h),
				"chunksHex[%d] must be one or more pairs of hex digits, not %s", i, quote(h))
		}
		size += len(h) / 2
	}
	return checkSize("chunksHex", size, MaxInjectBytes)
}

// VariantOff is the variant of an action whose values lift its fault, or take a right away.
const VariantOff = ".off"

// variantIf gives an action that variant when the condition holds.
func variantIf(variant string, holds func(Action) bool) func(Action) string {
	return func(a Action) string {
		if holds(a) {
			return variant
		}
		return ""
	}
}

func proxyVariant(a Action) string {
	switch {
	case a.BufferBytes > 0 && a.IdleTimeoutMs > 0:
		return ".both"
	case a.IdleTimeoutMs > 0:
		return ".idle"
	case a.BufferBytes == 0:
		return VariantOff
	}
	return ""
}
