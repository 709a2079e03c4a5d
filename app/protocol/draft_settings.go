package protocol

// Values of the settings about streamed answers.
const (
	ClientFetch       = "fetch"
	ClientEventSource = "eventsource"
	ClientTwoStep     = "two-step"

	ParserNone     = "none"
	ParserPerChunk = "per-chunk"
	ParserBuffered = "buffered"

	DecoderPerChunk  = "per-chunk"
	DecoderStreaming = "streaming"

	FormatRaw    = "raw"
	FormatSpaced = "spaced"
	FormatLines  = "lines"
	FormatJSON   = "json"

	EndAny       = "any-end"
	EndClean     = "clean-end"
	EndNoError   = "no-error"
	EndDoneEvent = "done-event"

	OnCutStay   = "stay"
	OnCutRepost = "repost"
	OnCutResume = "resume"

	OnDoneStay  = "stay"
	OnDoneClose = "close"

	AfterDoneEmpty     = "empty"
	AfterDoneNoContent = "no-content"

	OnStopClose  = "close"
	OnStopCancel = "cancel"

	OnDisconnectContinue = "continue"
	OnDisconnectCancel   = "cancel"
)

// DraftSettings are the settings about streamed answers. A draft and an answer keep those with which they began.
type DraftSettings struct {
	TokenMs      int    `json:"tokenMs"`
	DraftClient  string `json:"draftClient"`
	DraftParser  string `json:"draftParser"`
	DraftDecoder string `json:"draftDecoder"`
	TokenFormat  string `json:"tokenFormat"`
	DraftEnd     string `json:"draftEnd"`
	OnCut        string `json:"onCut"`
	DraftIDs     bool   `json:"draftIds"`
	OnDone       string `json:"onDone"`
	AfterDone    string `json:"afterDone"`
	OnStop       string `json:"onStop"`
	OnDisconnect string `json:"onDisconnect"`
}

// draftSettingTable is part of SettingTable.
var draftSettingTable = []Setting{
	{Name: "tokenMs", Menu: MenuDrafts, Rank: Last, Basic: "50", Production: "50",
		Range: Range{Min: 5, Max: 1000}, number: func(s *Settings) *int { return &s.TokenMs }},
	{Name: "draftClient", Menu: MenuDrafts, Basic: ClientFetch, Production: ClientFetch,
		Choices: []string{ClientEventSource, ClientTwoStep, ClientFetch},
		word:    func(s *Settings) *string { return &s.DraftClient }},
	{Name: "draftParser", Menu: MenuDrafts, Basic: ParserPerChunk, Production: ParserBuffered,
		Choices: []string{ParserNone, ParserPerChunk, ParserBuffered},
		word:    func(s *Settings) *string { return &s.DraftParser }},
	{Name: "draftDecoder", Menu: MenuDrafts, Basic: DecoderPerChunk, Production: DecoderStreaming,
		Choices: []string{DecoderPerChunk, DecoderStreaming},
		word:    func(s *Settings) *string { return &s.DraftDecoder }},
	{Name: "tokenFormat", Menu: MenuDrafts, Basic: FormatRaw, Production: FormatJSON,
		Choices: []string{FormatRaw, FormatSpaced, FormatLines, FormatJSON},
		word:    func(s *Settings) *string { return &s.TokenFormat }},
	{Name: "draftEnd", Menu: MenuDrafts, Basic: EndAny, Production: EndDoneEvent,
		Choices: []string{EndAny, EndClean, EndNoError, EndDoneEvent},
		word:    func(s *Settings) *string { return &s.DraftEnd }},
	{Name: "onCut", Menu: MenuDrafts, Basic: OnCutRepost, Production: OnCutResume,
		Choices: []string{OnCutStay, OnCutRepost, OnCutResume},
		word:    func(s *Settings) *string { return &s.OnCut }},
	{Name: "draftIds", Menu: MenuDrafts, Basic: "false", Production: "true",
		Choices: flagChoices, flag: func(s *Settings) *bool { return &s.DraftIDs }},
	{Name: "onDone", Menu: MenuDrafts, Basic: OnDoneStay, Production: OnDoneClose,
		Choices: []string{OnDoneStay, OnDoneClose},
		word:    func(s *Settings) *string { return &s.OnDone }},
	{Name: "afterDone", Menu: MenuDrafts, Basic: AfterDoneEmpty, Production: AfterDoneNoContent,
		Choices: []string{AfterDoneEmpty, AfterDoneNoContent},
		word:    func(s *Settings) *string { return &s.AfterDone }},
	{Name: "onStop", Menu: MenuDrafts, Basic: OnStopClose, Production: OnStopCancel,
		Choices: []string{OnStopClose, OnStopCancel},
		word:    func(s *Settings) *string { return &s.OnStop }},
	{Name: "onDisconnect", Menu: MenuDrafts, Basic: OnDisconnectContinue, Production: OnDisconnectContinue,
		Choices: []string{OnDisconnectContinue, OnDisconnectCancel},
		word:    func(s *Settings) *string { return &s.OnDisconnect }},
}
