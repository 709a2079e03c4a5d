package protocol

// The verbs about streamed answers.
const (
	Draft Verb = "draft"
	Stop  Verb = "stop"
	Split Verb = "split"
	Cut   Verb = "cut"
	Crash Verb = "crash"
)

// MenuDrafts lists the actions and the settings about streamed answers.
const MenuDrafts Menu = "drafts"

const (
	// MaxFaultToken is the last token after which a fault can strike. Every draft is longer, so a fault always does.
	MaxFaultToken = 40
	// MaxStopToken is above the length of any draft.
	MaxStopToken = 1000
)

func afterField(least, most int) Field {
	return numberField("after", Range{Min: least, Max: most}, func(a *Action) *int { return &a.AfterTokens })
}

// draftVocabulary is part of Vocabulary. Its faults strike at a place in the text and never at a time,
// so an experiment ends the same way on any machine.
var draftVocabulary = []Usage{
	{Verb: Draft, On: OnPage, Menu: MenuDrafts, Fields: []Field{readerField, roomField.inForm(string(Ticket17))}},
	{Verb: Stop, On: OnPage, Menu: MenuDrafts, Fields: []Field{readerField, afterField(1, MaxStopToken).optional()}},
	{Verb: Split, On: OnLink, Menu: MenuDrafts, Fields: []Field{
		readerField,
		flagField("lines", func(a *Action) *bool { return &a.Lines }).optional().inForm("true"),
		flagField("letters", func(a *Action) *bool { return &a.Letters }).optional().inForm("false"),
		numberField("bytes", Range{Max: 4096}, func(a *Action) *int { return &a.ChunkBytes }).optional(),
	}, variant: variantIf(VariantOff, func(a Action) bool { return !a.Lines && !a.Letters && a.ChunkBytes == 0 })},
	{Verb: Cut, On: OnLink, Menu: MenuDrafts, Fields: []Field{
		readerField,
		afterField(0, MaxFaultToken).inForm("20"),
		flagField("abrupt", func(a *Action) *bool { return &a.Abrupt }).optional().inForm("false"),
	}, variant: variantIf(".abrupt", func(a Action) bool { return a.Abrupt })},
	{Verb: Crash, Menu: MenuDrafts, Fields: []Field{readerField, afterField(1, MaxFaultToken).inForm("20")}},
}
