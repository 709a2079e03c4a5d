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

	Basic, Production string // its value in each preset

	Menu Menu
	Rank Rank
	// Inactive, if set, says that other settings keep this one from having its effect.
	// The string setting.NAME.unarmed then explains it.
	Inactive func(Settings) bool

	number func(*Settings) *int
	flag   func(*Settings) *bool
	word   func(*Settings) *string
}

var flagChoices = []string{"false", "true"}

// SettingTable describes every setting, once. Validation, the presets, the playground's menus, the options of lessons
// and embeds and the manual's tests all read it. docs/contributing.md says how to add one.
var SettingTable = append([]Setting{
	{Name: "window", Menu: MenuCursor, Basic: "100", Production: "100",
		Range: Range{Max: 1000}, number: func(s *Settings) *int { return &s.Window }},
	{Name: "ids", Menu: MenuCursor, Rank: First, Basic: IDsCounter, Production: IDsEpoch,
		Choices: []string{IDsCounter, IDsEpoch, IDsDurable},
		word:    func(s *Settings) *string { return &s.IDs }},
	{Name: "cursorEvents", Menu: MenuCursor, Basic: "false", Production: "true",
		Choices: flagChoices, flag: func(s *Settings) *bool { return &s.CursorEvents }},
	{Name: "onResync", Menu: MenuRereads, Basic: OnResyncLabel, Production: OnResyncRefetch,
		Choices: []string{OnResyncLabel, OnResyncRefetch},
		word:    func(s *Settings) *string { return &s.OnResync }},
	{Name: "snapshot", Menu: MenuRereads, Basic: SnapshotBefore, Production: SnapshotAfter,
		Choices: []string{SnapshotBefore, SnapshotAfter},
		word:    func(s *Settings) *string { return &s.Snapshot }},
	{Name: "merge", Menu: MenuRereads, Basic: MergeOverwrite, Production: MergeBySeq,
		Choices: []string{MergeOverwrite, MergeBySeq},
		word:    func(s *Settings) *string { return &s.Merge }},
	{Name: "slowReader", Menu: MenuMemory, Basic: SlowClose, Production: SlowQueue,
		Choices: []string{SlowClose, SlowQueue, SlowGrow, SlowSkip},
		word:    func(s *Settings) *string { return &s.SlowReader }},
	{Name: "bufferBytes", Menu: MenuMemory, Basic: "16384", Production: "16384",
		Range: Range{Min: 256, Max: 65536}, number: func(s *Settings) *int { return &s.BufferBytes }},
	{Name: "keepaliveMs", Menu: MenuNetwork, Basic: "15000", Production: "15000",
		Range:  Range{Min: 250, Max: hourMs, OrZero: true},
		number: func(s *Settings) *int { return &s.KeepaliveMs }},
	{Name: "retryMs", Menu: MenuNetwork, Basic: "0", Production: "1000",
		Range: Range{Max: hourMs}, number: func(s *Settings) *int { return &s.RetryMs }},
	{Name: "watchdog", Menu: MenuNetwork, Basic: "false", Production: "true",
		Choices: flagChoices, flag: func(s *Settings) *bool { return &s.Watchdog },
		Inactive: func(s Settings) bool { return s.Watchdog && !s.WatchdogArmed() }},
	{Name: "onClosed", Menu: MenuNetwork, Basic: OnClosedStay, Production: OnClosedReopen,
		Choices: []string{OnClosedStay, OnClosedReopen},
		word:    func(s *Settings) *string { return &s.OnClosed }},
	{Name: "accessCheck", Menu: MenuRights, Basic: AccessAlways, Production: AccessAlways,
		Choices: []string{AccessAlways, AccessLiveOnly, AccessNever},
		word:    func(s *Settings) *string { return &s.AccessCheck }},
	{Name: "sessionCheck", Menu: MenuRights, Basic: SessionConnect, Production: SessionContinuous,
		Choices: []string{SessionConnect, SessionContinuous},
		word:    func(s *Settings) *string { return &s.SessionCheck }},
	{Name: "cleanup", Menu: MenuMemory, Basic: "true", Production: "true",
		Choices: flagChoices, flag: func(s *Settings) *bool { return &s.Cleanup }},
	{Name: "noBuffer", Menu: MenuNetwork, Basic: "false", Production: "true",
		Choices: flagChoices, flag: func(s *Settings) *bool { return &s.NoBuffer }},
	{Name: "nodes", Menu: MenuCursor, Basic: "1", Production: "1",
		Range: Range{Min: 1, Max: 2}, number: func(s *Settings) *int { return &s.Nodes }},
	{Name: "gzip", Menu: MenuNetwork, Basic: GzipHold, Production: GzipNoTransform,
		Choices: []string{GzipHold, GzipFlush, GzipNoTransform},
		word:    func(s *Settings) *string { return &s.Gzip }},
	{Name: "onNotify", Menu: MenuRereads, Basic: OnNotifyReread, Production: OnNotifyReread,
		Choices: []string{OnNotifyReread, OnNotifyCount, OnNotifyCountOnce},
		word:    func(s *Settings) *string { return &s.OnNotify }},
	{Name: "crowdWaitMs", Menu: MenuCrowd, Basic: "1000", Production: "1000",
		Range: Range{Min: SlotMs, Max: StormMs}, number: func(s *Settings) *int { return &s.CrowdWaitMs }},
	{Name: "crowdBackoff", Menu: MenuCrowd, Basic: "false", Production: "true",
		Choices: flagChoices, flag: func(s *Settings) *bool { return &s.CrowdBackoff }},
	{Name: "crowdJitter", Menu: MenuCrowd, Basic: "false", Production: "true",
		Choices: flagChoices, flag: func(s *Settings) *bool { return &s.CrowdJitter }},
}, draftSettingTable...)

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
