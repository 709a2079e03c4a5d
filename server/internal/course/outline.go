package course

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// part is a heading of a lesson's text, such as "## goal fix: Fix it", with all that stands under it.
type part struct {
	kind, id string
	heading  ast.Node
	label    string // what follows the colon, in Markdown
	blocks   []ast.Node
	parts    []*part

	doc  *document
	at   Position
	used bool
}

// outline divides a text by its headings: the title, then the second and third levels.
func (f *folder) outline(file, source string) *part {
	doc := f.parseMarkdown(file, source)
	root := &part{doc: doc, at: Position{file, 1}}
	section, current := root, root
	for block := doc.root.FirstChild(); block != nil; block = block.NextSibling() {
		heading, isHeading := block.(*ast.Heading)
		if !isHeading || heading.Level > 3 {
			current.blocks = append(current.blocks, block)
			continue
		}
		words := strings.TrimSpace(string(heading.Lines().Value(doc.source)))
		if heading.Level == 1 && root.heading == nil && current == root {
			root.heading, root.label, root.at = heading, words, doc.position(heading)
			continue
		}
		key, label, _ := strings.Cut(words, ":")
		kind, id, _ := strings.Cut(strings.Join(strings.Fields(strings.ToLower(key)), " "), " ")
		current = &part{kind: kind, id: id, heading: heading, label: strings.TrimSpace(label), doc: doc,
			at: doc.position(heading)}
		if heading.Level == 3 {
			section.parts = append(section.parts, current)
		} else {
			root.parts, section = append(root.parts, current), current
		}
	}
	return root
}

func (p *part) fail(format string, args ...any) { p.doc.folder.report(p.at, format, args...) }

// all returns the parts of one kind.
func (p *part) all(kind string) (found []*part) {
	for _, sub := range p.parts {
		if sub.kind == kind {
			sub.used = true
			found = append(found, sub)
		}
	}
	return found
}

// find returns a part, or nil.
func (p *part) find(kind, id string) *part {
	i := slices.IndexFunc(p.parts, func(sub *part) bool { return sub.kind == kind && sub.id == id })
	if i < 0 {
		return nil
	}
	p.parts[i].used = true
	return p.parts[i]
}

// need returns a part. If it is missing it says how to write its heading, and returns one that says no more.
func (p *part) need(kind, id, heading string) *part {
	if found := p.find(kind, id); found != nil {
		return found
	}
	p.fail("a heading is missing; add %q and its text", heading)
	return &part{doc: &document{folder: &folder{}}}
}

// reportUnused finds the headings that nothing asked for.
func (p *part) reportUnused() {
	for _, sub := range p.parts {
		if sub.used {
			sub.reportUnused()
			continue
		}
		sub.fail("the heading %.60q is repeated, misspelt, or names nothing in %s; correct or remove it, "+
			"or write #### for a heading of your own",
			strings.TrimSpace(sub.kind+" "+sub.id), planFile)
	}
}

// items returns the items of the list that the part consists of.
func (p *part) items() (items []ast.Node) {
	for _, block := range p.blocks {
		if block.Kind() != ast.KindList {
			p.doc.folder.report(p.doc.position(block), "only a list may stand under %q; begin each line with a hyphen",
				p.kind)
			continue
		}
		for item := block.FirstChild(); item != nil; item = item.NextSibling() {
			if item.ChildCount() != 1 {
				p.doc.folder.report(p.doc.position(item), "each item under %q is one line of text; make this one so",
					p.kind)
				continue
			}
			items = append(items, item.FirstChild())
		}
	}
	return items
}
