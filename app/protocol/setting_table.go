package protocol

import (
	"slices"
	"strconv"
)

// Setting describes one field of Settings. Values are handled as text: "5", "true", "epoch".
// Exactly one of the accessors is set.
type Setting struct {
	Name    string
	Choices []string // every allowed value; nil for a number
	Range   Range    // for a number

	number func(*Settings) *int
	flag   func(*Settings) *bool
	word   func(*Settings) *string
}

// SettingTable lists every setting.
var SettingTable = []Setting{
	numberSetting("window", Range{Max: 1000}, func(s *Settings) *int { return &s.Window }),
	wordSetting("ids", func(s *Settings) *string { return &s.IDs }, IDsCounter, IDsEpoch, IDsDurable),
	flagSetting("cursorEvents", func(s *Settings) *bool { return &s.CursorEvents }),
	wordSetting("onResync", func(s *Settings) *string { return &s.OnResync }, OnResyncLabel, OnResyncRefetch),
	wordSetting("snapshot", func(s *Settings) *string { return &s.Snapshot }, SnapshotBefore, SnapshotAfter),
	wordSetting("merge", func(s *Settings) *string { return &s.Merge }, MergeOverwrite, MergeBySeq),
	wordSetting("slowReader", func(s *Settings) *string { return &s.SlowReader }, SlowClose, SlowQueue, SlowGrow, SlowSkip),
	numberSetting("bufferBytes", Range{Min: 256, Max: 65536}, func(s *Settings) *int { return &s.BufferBytes }),
	numberSetting("keepaliveMs", Range{Min: 250, Max: hourMs, OrZero: true}, func(s *Settings) *int { return &s.KeepaliveMs }),
	numberSetting("retryMs", Range{Max: hourMs}, func(s *Settings) *int { return &s.RetryMs }),
	flagSetting("watchdog", func(s *Settings) *bool { return &s.Watchdog }),
	wordSetting("onClosed", func(s *Settings) *string { return &s.OnClosed }, OnClosedStay, OnClosedReopen),
	wordSetting("accessCheck", func(s *Settings) *string { return &s.AccessCheck }, AccessAlways, AccessLiveOnly, AccessNever),
	wordSetting("sessionCheck", func(s *Settings) *string { return &s.SessionCheck }, SessionConnect, SessionContinuous),
	flagSetting("cleanup", func(s *Settings) *bool { return &s.Cleanup }),
	flagSetting("noBuffer", func(s *Settings) *bool { return &s.NoBuffer }),
	numberSetting("nodes", Range{Min: 1, Max: 2}, func(s *Settings) *int { return &s.Nodes }),
}

func numberSetting(name string, r Range, at func(*Settings) *int) Setting {
	return Setting{Name: name, Range: r, number: at}
}

func flagSetting(name string, at func(*Settings) *bool) Setting {
	return Setting{Name: name, Choices: []string{"false", "true"}, flag: at}
}

func wordSetting(name string, at func(*Settings) *string, choices ...string) Setting {
	return Setting{Name: name, Choices: choices, word: at}
}

// FindSetting looks a setting up by name.
func FindSetting(name string) (Setting, error) {
	if i := slices.IndexFunc(SettingTable, func(s Setting) bool { return s.Name == name }); i >= 0 {
		return SettingTable[i], nil
	}
	names := make([]string, len(SettingTable))
	for i, s := range SettingTable {
		names[i] = s.Name
	}
	return Setting{}, NewRefusal(RefusedUnknownSetting, badValue("", name),
		"unknown setting %s; the settings are %s", quote(name), join(names))
}

// Get returns the setting's value in s.
func (d Setting) Get(s Settings) string {
	switch {
	case d.number != nil:
		return strconv.Itoa(*d.number(&s))
	case d.flag != nil:
		return strconv.FormatBool(*d.flag(&s))
	}
	return *d.word(&s)
}

// Check says what is wrong with a value, if anything.
func (d Setting) Check(value string) error {
	if d.number == nil {
		return checkChoice(d.Name, value, d.Choices)
	}
	n, err := strconv.Atoi(value)
	if err != nil {
		return d.Range.refuse(d.Name, value, quote(value))
	}
	return d.Range.check(d.Name, n)
}

func (d Setting) put(s *Settings, value string) {
	switch {
	case d.number != nil:
		*d.number(s), _ = strconv.Atoi(value)
	case d.flag != nil:
		*d.flag(s) = value == "true"
	default:
		*d.word(s) = value
	}
}
