package workbench

import (
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/capture"
)

const (
	textID = "bench-text"

	// A browser lays out all of a textarea at once, and every key explains the text again. So a text past these limits
	// is kept outside the box, which shows its start.
	maxEditableBytes = 128 << 10
	maxEditableLines = 4000
	maxTypedLines    = 20
	previewBytes     = 4 << 10
)

func fitsTextBox(text string) bool {
	return len(text) <= maxEditableBytes &&
		max(strings.Count(text, "\n"), strings.Count(text, "\r")) <= maxEditableLines
}

// textBox owns its text, so that a render never moves the caret.
func (s *Screen) textBox() app.UI {
	return app.Textarea().ID(textID).Rows(12).Aria("label", s.T("bench.text")).
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocomplete", "off").
		DataSet("preview", !fitsTextBox(s.work.draft.text)).
		On("beforeinput", s.beforeInput).
		OnInput(func(app.Context, app.Event) { s.readText() })
}

func textarea() app.Value { return app.Window().GetElementByID(textID) }

func (s *Screen) showText() {
	text := s.work.draft.text
	if !fitsTextBox(text) {
		text = text[:letterStart(text, previewBytes)] + "…"
	}
	textarea().Set("value", text)
}

func (s *Screen) readText() { s.setText(textarea().Get("value").String()) }

func (s *Screen) setText(text string) {
	d := s.work.draft
	d.text, d.file = text, ""
	s.work.replace(d)
	s.changed()
	if !fitsTextBox(text) {
		s.showText()
	}
}

// beforeInput takes a long paste before the browser can lay it out, and lets only a paste replace a preview.
func (s *Screen) beforeInput(ctx app.Context, e app.Event) {
	inserted := ""
	if data := e.Get("data"); data.Type() == app.TypeString {
		inserted = data.String()
	}
	previewing := !fitsTextBox(s.work.draft.text)
	// Chromium takes what a phone's keyboard pastes as typing, with an input event and a layout for each line.
	typesManyLines := e.Get("inputType").String() == "insertText" && strings.Count(inserted, "\n") > maxTypedLines
	if !previewing && !typesManyLines && fitsTextBox(inserted) {
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
	if inserted = strings.ReplaceAll(inserted, "\r\n", "\n"); !previewing {
		inserted = withSelectionReplaced(inserted)
	}
	switch {
	case len(inserted) > capture.MaxBytes:
		s.rejected = capture.Refusal{Reason: capture.TooLarge}.Text(s.Catalog)
	case previewing && !strings.Contains(inserted, "\n"):
		s.rejected = s.T("bench.preview.locked")
	default:
		s.setText(inserted)
		s.showText()
	}
}

func withSelectionReplaced(inserted string) string {
	area := textarea()
	units := utf16.Encode([]rune(area.Get("value").String())) // a browser counts a selection in these
	before, after := units[:area.Get("selectionStart").Int()], units[area.Get("selectionEnd").Int():]
	return string(utf16.Decode(before)) + inserted + string(utf16.Decode(after))
}

func (s *Screen) insertMark() {
	area := textarea()
	caret := area.Get("selectionEnd").Int()
	area.Call("setRangeText", cutMark, caret, caret, "end")
	area.Call("focus")
	s.readText()
}

func (s *Screen) clear() {
	s.work.replace(draft{}.filled())
	s.changed()
	s.showText()
	textarea().Call("focus")
}
