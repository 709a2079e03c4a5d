package protocol

// The verbs.
const (
	Reply     Verb = "reply"
	Set       Verb = "set"
	Preset    Verb = "preset"
	Restart   Verb = "restart"
	Drop      Verb = "drop"
	Offline   Verb = "offline"
	Online    Verb = "online"
	Throttle  Verb = "throttle"
	Reset     Verb = "reset"
	Blackhole Verb = "blackhole"
	Refuse    Verb = "refuse"
	Proxy     Verb = "proxy"
	Delay     Verb = "delay"
	Fail      Verb = "fail"
	Inject    Verb = "inject"
	Access    Verb = "access"
	Logout    Verb = "logout"
	Login     Verb = "login"
	Reload    Verb = "reload"
	Say       Verb = "say"
	Tabs      Verb = "tabs"
	Compress  Verb = "compress"
	Curl      Verb = "curl"
	Reopen    Verb = "reopen"
	Gather    Verb = "crowd"
)

// Vocabulary describes every action, once. Validation, the JSON form, the playground's menus and forms, the controls
// that lessons and embeds may offer, the narration and the manual's tests all read it.
// Traffic meets a link's faults in the order of their rows. docs/contributing.md says how to add one.
var Vocabulary = append([]Usage{
	{Verb: Reply, Menu: MenuValues, Rank: First, Fields: []Field{
		roomField.inForm(string(Ticket17)),
		countField(1, MaxReplies).optional().inForm("1000"),
		textField(MaxTextBytes).optional(),
	}},
	{Verb: Set, Menu: MenuValues, Fields: []Field{settingsField}},
	{Verb: Preset, Rank: Last, Fields: []Field{
		choiceField("name", func(a *Action) *string { return &a.Name }, PresetBasic, PresetProduction),
	}},
	{Verb: Restart, Menu: MenuValues},
	{Verb: Drop, On: OnLink, Menu: MenuLink, Fields: []Field{readerField}},
	{Verb: Offline, On: OnLink, Menu: MenuLink, Rank: First, UndoneBy: Online, Silences: true,
		Fields: []Field{readerField}},
	{Verb: Online, On: OnLink, Menu: MenuLink, Rank: Last, Fields: []Field{readerField}},
	{Verb: Throttle, On: OnLink, Menu: MenuValues, Rank: First, Fields: []Field{
		readerField,
		numberField("bytesPerSecond", Range{Max: 100_000_000}, func(a *Action) *int { return &a.BytesPerSecond }).
			inForm("2000"),
	}, variant: variantIf(VariantOff, func(a Action) bool { return a.BytesPerSecond == 0 })},
	{Verb: Reset},
	{Verb: Blackhole, On: OnLink, Menu: MenuLink, Silences: true, Fields: []Field{readerField}},
	{Verb: Refuse, On: OnLink, Menu: MenuLink, Fields: []Field{
		readerField,
		statusField.inForm("502"),
		flagField("lasting", func(a *Action) *bool { return &a.Lasting }).optional(),
	}, variant: variantIf(".lasting", func(a Action) bool { return a.Lasting })},
	{Verb: Proxy, On: OnLink, Menu: MenuLink, Fields: []Field{
		readerField,
		numberField("bufferBytes", Range{Max: 65536}, func(a *Action) *int { return &a.BufferBytes }).
			optional().inForm("4096"),
		numberField("idleTimeoutMs", Range{Min: 100, Max: hourMs, OrZero: true},
			func(a *Action) *int { return &a.IdleTimeoutMs }).optional().inForm("0"),
	}, variant: proxyVariant},
	{Verb: Compress, On: OnLink, Menu: MenuLink, Fields: []Field{readerField}},
	{Verb: Delay, On: OnLink, Menu: MenuLink, Fields: []Field{
		readerField,
		numberField("ms", Range{Max: minuteMs}, func(a *Action) *int { return &a.Ms }).inForm("4000"),
	}, variant: variantIf(VariantOff, func(a Action) bool { return a.Ms == 0 })},
	{Verb: Fail, On: OnLink, Menu: MenuLink, Fields: []Field{readerField}},
	{Verb: Inject, Menu: MenuLink, Fields: []Field{
		readerField,
		textField(MaxInjectBytes).optional().inForm("data: hello\n\n").as(LinesInput),
		chunksField.optional(),
	}, rule: checkInject},
	{Verb: Access, Menu: MenuRights, Fields: []Field{
		readerField,
		roomField.inForm(string(Ticket21)),
		flagField("allow", func(a *Action) *bool { return &a.Allow }),
	}, variant: variantIf(VariantOff, func(a Action) bool { return !a.Allow })},
	{Verb: Logout, Menu: MenuRights, UndoneBy: Login, Fields: []Field{readerField}},
	{Verb: Login, Fields: []Field{readerField}},
	{Verb: Reload, On: OnPage, Menu: MenuPage, Fields: []Field{
		readerField,
		numberField("pauseMs", Range{Max: minuteMs}, func(a *Action) *int { return &a.PauseMs }).
			optional().inForm("4000"),
	}, variant: variantIf(".pause", func(a Action) bool { return a.PauseMs > 0 })},
	{Verb: Say, On: OnPage, Menu: MenuPage, Rank: Last, Fields: []Field{
		readerField,
		roomField.inForm(string(Ticket17)),
		textField(MaxTextBytes).inForm("Hello"),
		stringField("key", MaxKeyBytes, func(a *Action) *string { return &a.Key }).
			optional().inForm("false").as(KeyInput),
		flagField("loseAck", func(a *Action) *bool { return &a.LoseAck }).optional().inForm("true"),
	}, rule: checkSay},
	{Verb: Tabs, On: OnPage, Menu: MenuPage, Fields: []Field{readerField, countField(0, MaxTabs).inForm("5")},
		variant: variantIf(VariantOff, func(a Action) bool { return a.Count == 0 })},
	{Verb: Reopen, On: OnPage, Menu: MenuPage, Fields: []Field{
		readerField,
		numberField("behind", Range{Min: 1, Max: MaxBehind}, func(a *Action) *int { return &a.Count }).inForm("2"),
	}},
	{Verb: Curl, Menu: MenuLink, Fields: []Field{
		readerField,
		flagField("compressed", func(a *Action) *bool { return &a.Compressed }).optional().inForm("false"),
	}, variant: variantIf(".compressed", func(a Action) bool { return a.Compressed })},
	{Verb: Gather, Menu: MenuCrowd, Fields: []Field{
		numberField("size", Range{Max: MaxCrowd}, func(a *Action) *int { return &a.Count }).inForm("300"),
	}, variant: variantIf(VariantOff, func(a Action) bool { return a.Count == 0 })},
}, draftVocabulary...)
