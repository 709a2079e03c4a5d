package protocol

import "encoding/json"

// Values of the settings that are a choice.
const (
	IDsCounter = "counter"
	IDsEpoch   = "epoch"
	IDsDurable = "durable"

	OnResyncLabel   = "label"
	OnResyncRefetch = "refetch"

	SnapshotBefore = "before"
	SnapshotAfter  = "after"

	MergeOverwrite = "overwrite"
	MergeBySeq     = "by-seq"

	SlowClose = "close"
	SlowQueue = "queue"
	SlowGrow  = "grow"
	SlowSkip  = "skip"

	OnClosedStay   = "stay"
	OnClosedReopen = "reopen"

	AccessAlways   = "always"
	AccessLiveOnly = "live-only"
	AccessNever    = "never"

	SessionConnect    = "connect"
	SessionContinuous = "continuous"

	GzipHold        = "hold"
	GzipFlush       = "flush"
	GzipNoTransform = "no-transform"

	OnNotifyReread    = "reread"
	OnNotifyCount     = "count"
	OnNotifyCountOnce = "count-once"
)

// The presets.
const (
	PresetBasic      = "basic"
	PresetProduction = "production"
)

// Settings are a lab's choices, for its broker and for its readers' pages.
type Settings struct {
	Window       int    `json:"window"`
	IDs          string `json:"ids"`
	CursorEvents bool   `json:"cursorEvents"`
	OnResync     string `json:"onResync"`
	Snapshot     string `json:"snapshot"`
	Merge        string `json:"merge"`
	SlowReader   string `json:"slowReader"`
	BufferBytes  int    `json:"bufferBytes"`
	KeepaliveMs  int    `json:"keepaliveMs"`
	RetryMs      int    `json:"retryMs"`
	Watchdog     bool   `json:"watchdog"`
	OnClosed     string `json:"onClosed"`
	AccessCheck  string `json:"accessCheck"`
	SessionCheck string `json:"sessionCheck"`
	Cleanup      bool   `json:"cleanup"`
	NoBuffer     bool   `json:"noBuffer"`
	Nodes        int    `json:"nodes"`
	Gzip         string `json:"gzip"`
	OnNotify     string `json:"onNotify"`
	CrowdWaitMs  int    `json:"crowdWaitMs"`
	CrowdBackoff bool   `json:"crowdBackoff"`
	CrowdJitter  bool   `json:"crowdJitter"`

	DraftSettings
}

// UnmarshalJSON gives its basic value to a setting that is absent, as the newer ones are from what an older
// release stored.
func (s *Settings) UnmarshalJSON(data []byte) error {
	type fields Settings // without this method
	*s = basic
	return json.Unmarshal(data, (*fields)(s))
}

// Basic is where a lab starts: a first SSE server, weaknesses included.
func Basic() Settings { return basic }

// Production has every fix on.
func Production() Settings { return production }

var basic, production = presets()

func presets() (basic, production Settings) {
	for _, d := range SettingTable {
		d.put(&basic, d.Basic)
		d.put(&production, d.Production)
	}
	return basic, production
}

// After returns the settings as a valid action leaves them.
func (s Settings) After(a Action) Settings {
	switch {
	case a.Do == Set:
		return s.With(a.Settings)
	case a.Do == Preset && a.Name == PresetProduction:
		return Production()
	case a.Do == Preset:
		return Basic()
	}
	return s
}

// WatchdogArmed says whether the page can tell a dead stream from a quiet one.
// Script never sees a comment, so that takes cursor events, sent at some interval.
func (s Settings) WatchdogArmed() bool {
	return s.Watchdog && s.CursorEvents && s.KeepaliveMs > 0
}
