package glossary

import (
	"html"
	"strings"
)

// ElementID is the id of the popover that holds the term's definition.
func (t *Term) ElementID() string { return "term-" + t.ID }

// Button wraps markup in a button that opens the term's definition.
func (t *Term) Button(markup string) string {
	return `<button type="button" class="term" popovertarget="` + t.ElementID() + `">` + markup + `</button>`
}

// unmarked are the elements in which no term is marked. A code element is marked only as a whole.
var unmarked = []string{"pre", "a", "code"}

// MarkHTML turns the first use of each term into a button that opens its definition. The markup must be a Markdown
// renderer's, in which every < begins a tag.
func (b *Block) MarkHTML(markup string) string {
	var out strings.Builder
	write := func(text string, t *Term) {
		if t != nil {
			text = t.Button(text)
		}
		out.WriteString(text)
	}
	for markup != "" {
		end := strings.IndexByte(markup, '<')
		if end < 0 {
			end = len(markup)
		}
		for _, piece := range b.Split(markup[:end]) {
			write(piece.Text, piece.Term)
		}
		var element string
		element, markup = cutElement(markup[end:])
		if code, isCode := strings.CutPrefix(element, "<code>"); isCode {
			write(element, b.Code(strings.TrimSuffix(code, "</code>")))
		} else {
			write(element, nil)
		}
	}
	return out.String()
}

// cutElement takes off the tag that the markup begins with or, if it opens an unmarked element, the whole element.
func cutElement(markup string) (element, rest string) {
	end := ">"
	for _, name := range unmarked {
		if strings.HasPrefix(markup, "<"+name+">") || strings.HasPrefix(markup, "<"+name+" ") {
			end = "</" + name + ">"
		}
	}
	_, rest, _ = strings.Cut(markup, end)
	return markup[:len(markup)-len(rest)], rest
}

// Definitions is the markup of a popover for each term. A term that a definition uses opens its own from there.
func (g *Glossary) Definitions() string {
	var out strings.Builder
	terms := g.Terms()
	for i := range terms {
		t := &terms[i]
		parts := strings.Split(html.EscapeString(t.Means), "`")
		for code := 1; code < len(parts); code += 2 {
			parts[code] = "<code>" + parts[code] + "</code>"
		}
		block := Block{glossary: g, Found: []*Term{t}}
		out.WriteString(`<p popover class="definition" id="` + t.ElementID() + `"><dfn>` + html.EscapeString(t.Name) +
			`</dfn> ` + block.MarkHTML(strings.Join(parts, "")) + `</p>`)
	}
	return `<div class="definitions">` + out.String() + `</div>`
}
