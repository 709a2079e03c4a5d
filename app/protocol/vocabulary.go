package protocol

import (
	"encoding/hex"
	"slices"
	"strconv"
)

// Usage says which fields a verb takes.
type Usage struct {
	Verb   Verb
	Fields []Field
	rule   func(Action) error // what no single field can check
}

// Vocabulary lists every action.
var Vocabulary = []Usage{
	{Verb: Reply, Fields: []Field{roomField, countField(1, MaxReplies).optional(), textField(MaxTextBytes).optional()}},
	{Verb: Set, Fields: []Field{settingsField}},
	{Verb: Preset, Fields: []Field{choiceField("name", func(a *Action) *string { return &a.Name }, PresetBasic, PresetProduction)}},
	{Verb: Restart},
	{Verb: Drop, Fields: []Field{readerField}},
	{Verb: Offline, Fields: []Field{readerField}},
	{Verb: Online, Fields: []Field{readerField}},
	{Verb: Throttle, Fields: []Field{readerField, numberField("bytesPerSecond", Range{Max: 100_000_000}, func(a *Action) *int { return &a.BytesPerSecond })}},
	{Verb: Reset},
	{Verb: Blackhole, Fields: []Field{readerField}},
	{Verb: Refuse, Fields: []Field{readerField, statusField}},
	{Verb: Proxy, Fields: []Field{
		readerField,
		numberField("bufferBytes", Range{Max: 65536}, func(a *Action) *int { return &a.BufferBytes }).optional(),
		numberField("idleTimeoutMs", Range{Min: 100, Max: hourMs, OrZero: true}, func(a *Action) *int { return &a.IdleTimeoutMs }).optional(),
	}},
	{Verb: Delay, Fields: []Field{readerField, numberField("ms", Range{Max: minuteMs}, func(a *Action) *int { return &a.Ms })}},
	{Verb: Inject, Fields: []Field{readerField, textField(MaxInjectBytes).optional(), chunksField.optional()}, rule: checkInject},
	{Verb: Access, Fields: []Field{readerField, roomField, flagField("allow", func(a *Action) *bool { return &a.Allow })}},
	{Verb: Logout, Fields: []Field{readerField}},
	{Verb: Login, Fields: []Field{readerField}},
	{Verb: Reload, Fields: []Field{readerField, numberField("pauseMs", Range{Max: minuteMs}, func(a *Action) *int { return &a.PauseMs }).optional()}},
	{Verb: Say, Fields: []Field{
		readerField, roomField, textField(MaxTextBytes),
		stringField("key", MaxKeyBytes, func(a *Action) *string { return &a.Key }).optional(),
		flagField("loseAck", func(a *Action) *bool { return &a.LoseAck }).optional(),
	}, rule: checkSay},
	{Verb: Tabs, Fields: []Field{readerField, countField(0, MaxTabs)}},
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

var statusField = newField("status", refusals, func(a *Action) *int { return &a.Status }, isZero, func(status int) error {
	if status != 204 && (status < 400 || status > 599) {
		return NewRefusal(RefusedBadStatus, badValue("status", strconv.Itoa(status)),
			"status must be %s, not %d", refusals, status)
	}
	return nil
})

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
		return NewRefusal(RefusedTooManyChunks, details, "chunksHex has %d chunks; the limit is %d", len(chunks), MaxChunks)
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
