package coding

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/sandbox"
	"example.com/sselab/app/ui/kit"
)

const (
	editorID = "code-editor"
	indent   = "  "
	// maxNumbered is above the lines of any script that fits the limit and is not mostly blank.
	maxNumbered = 5000
)

// editor is a textarea with line numbers. The textarea owns its text, so that a render never moves the caret,
// and every edit of ours goes through the browser's own commands, so that it can be undone.
type editor struct {
	app.Compo
	kit.View
	Desk   *Desk
	MayRun bool

	shown    string // the saved code that the textarea was last known to hold
	numbered int    // how many line ends the gutter was last drawn for
	// tabIndents is set by typing or a click, and cleared by Escape. So Tab passes through an editor that it led into.
	tabIndents bool
}

func (e *editor) CompoID() string { return e.Desk.Place }

func (e *editor) OnMount(app.Context) { e.showSaved() }

// OnUpdate follows code that has come from another tab or an import.
func (e *editor) OnUpdate(ctx app.Context) {
	if e.shown != e.Desk.source() {
		e.showSaved()
	}
	// A long paste scrolls the text before the gutter has the numbers to scroll to.
	if lines := strings.Count(e.shown, "\n"); lines != e.numbered {
		e.numbered = lines
		ctx.Defer(func(app.Context) { alignGutter() })
	}
}

func (e *editor) showSaved() {
	e.shown, e.Desk.oversize = e.Desk.source(), false
	textarea().Set("value", e.shown)
	if e.Desk.undoable { // that has ended the browser's history of the text
		e.Desk.undoable = false
		e.Refresh()
	}
}

func (e *editor) Render() app.UI {
	var text app.UI = app.Pre().Class("text").TabIndex(0).Text(e.Desk.Starter)
	if !app.IsServer {
		text = app.Textarea().ID(editorID).Class("text").DataSet("control", "code").Wrap("off").
			Aria("label", e.T("code.editor")).Aria("describedby", editorID+"-keys").
			Attr("spellcheck", "false").Attr("autocapitalize", "off").
			Attr("autocomplete", "off").Attr("autocorrect", "off").
			On("beforeinput", e.beforeInput).OnInput(e.onInput).OnKeyDown(e.onKey).OnScroll(e.onScroll).
			OnClick(func(app.Context, app.Event) { e.tabIndents = true }).
			OnBlur(func(app.Context, app.Event) { e.tabIndents = false })
	}
	return app.Div().Body(
		app.Div().Class("editor").Body(e.gutter(), text),
		app.P().ID(editorID+"-keys").Class("note keys").Text(e.T("code.keys")),
	)
}

func (e *editor) gutter() app.UI {
	lines, marked := min(strings.Count(e.Desk.source(), "\n")+1, maxNumbered), e.Desk.problemLine()
	numbers := func(from, to int) string {
		var out strings.Builder
		for n := max(from, 1); n <= min(to, lines); n++ {
			out.WriteString(strconv.Itoa(n) + "\n")
		}
		return out.String()
	}
	return app.Div().Class("gutter").Aria("hidden", "true").Body(app.Div().Body(
		app.Span().Text(numbers(1, marked-1)),
		app.Mark().Text(numbers(marked, marked)),
		app.Span().Text(numbers(marked+1, lines)),
	))
}

func (e *editor) onScroll(ctx app.Context, _ app.Event) {
	ctx.PreventUpdate()
	alignGutter()
}

func alignGutter() {
	if area := textarea(); area.Truthy() {
		area.Get("previousElementSibling").Set("scrollTop", area.Get("scrollTop"))
	}
}

// beforeInput turns a huge paste away before the browser has to lay it out.
func (e *editor) beforeInput(ctx app.Context, event app.Event) {
	if data := event.Get("data"); data.Type() == app.TypeString && len(data.String()) > sandbox.MaxSourceBytes {
		event.PreventDefault()
		e.Desk.refused = true
		return
	}
	ctx.PreventUpdate()
}

func (e *editor) onInput(ctx app.Context, event app.Event) {
	ctx.PreventUpdate() // a browser may send an event for each line that is inserted
	e.Refresh()
	d, text := e.Desk, editorText()
	d.undoable = event.Get("inputType").String() != "historyUndo" ||
		app.Window().Get("document").Call("queryCommandEnabled", "undo").Bool()
	if d.refused, d.oversize = false, len(text) > sandbox.MaxSourceBytes; !d.oversize {
		e.shown = text
		e.Progress.SaveCode(d.Place, text, e.Platform.Now())
	}
}

func (e *editor) onKey(ctx app.Context, event app.Event) {
	key, shift := event.Get("key").String(), event.Get("shiftKey").Bool()
	command := event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool()
	switch {
	case key == "Enter" && command && e.MayRun:
		event.PreventDefault()
		e.Desk.run()
		return
	case key == "Escape":
		e.tabIndents = false
	case command, key == "Shift", event.Get("altKey").Bool(), event.Get("isComposing").Bool():
	case key == "Tab" && e.tabIndents:
		event.PreventDefault()
		apply(selection().indented(shift))
	case key == "Enter":
		event.PreventDefault()
		e.tabIndents = true
		apply(selection().newLine())
	case key != "Tab":
		e.tabIndents = true
	}
	ctx.PreventUpdate()
}

func textarea() app.Value { return app.Window().GetElementByID(editorID) }

func editorText() string { return textarea().Get("value").String() }

// A browser counts a selection in UTF-16 units, and an edit counts in bytes.
func unitsIn(text string) int { return len(utf16.Encode([]rune(text))) }

func selection() selected {
	area, text := textarea(), editorText()
	units := utf16.Encode([]rune(text))
	offset := func(name string) int { return len(string(utf16.Decode(units[:area.Get(name).Int()]))) }
	return selected{text, offset("selectionStart"), offset("selectionEnd")}
}

func apply(e edit) {
	area, text := textarea(), editorText()
	if text[e.from:e.to] == e.insert {
		return
	}
	from := unitsIn(text[:e.from])
	area.Call("focus")
	area.Call("setSelectionRange", from, unitsIn(text[:e.to]))
	if e.insert == "" {
		command("delete", "")
	} else {
		command("insertText", e.insert)
	}
	if e.selects {
		area.Call("setSelectionRange", from, from+unitsIn(e.insert))
	}
}

func command(name, text string) { app.Window().Get("document").Call("execCommand", name, false, text) }

func replaceAll(text string) {
	apply(edit{to: len(editorText()), insert: text})
	selectLine(0)
}

// selectLine selects a line, from 1, and brings it into view. Line 0 is the start of the text.
func selectLine(number int) {
	area, lines := textarea(), strings.SplitAfter(editorText(), "\n")
	number = min(number, len(lines))
	area.Call("focus")
	endOf := func(line int) int { return unitsIn(strings.Join(lines[:max(line, 0)], "")) }
	area.Call("setSelectionRange", endOf(number-1), endOf(number))
	area.Set("scrollLeft", 0)
	area.Set("scrollTop", area.Get("scrollHeight").Int()*number/len(lines)-area.Get("clientHeight").Int()/2)
}
