package course

import (
	"bytes"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"example.com/sselab/app/lesson"
)

const maxLineBytes = 4096 // bounds the nesting, and with it the parser's time

// markdown writes no raw HTML and no script links even if vet misses them.
var markdown = goldmark.New(goldmark.WithExtensions(
	// The pages' security policy allows no style attribute.
	extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
))

// document is a parsed Markdown file.
type document struct {
	folder *folder
	file   string
	source []byte
	root   ast.Node
}

func (f *folder) parseMarkdown(file, source string) *document {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		if len(line) > maxLineBytes {
			f.report(Position{file, i + 1}, "the line is longer than %d bytes; break it up", maxLineBytes)
			lines[i] = "…"
		}
	}
	d := &document{folder: f, file: file, source: []byte(strings.Join(lines, "\n"))}
	d.root = markdown.Parser().Parse(text.NewReader(d.source))
	d.vet(d.root, 0)
	return d
}

var gluedHeading = regexp.MustCompile(`^#{2,3}[A-Za-z]`)

// vet refuses whatever could run script or load something from elsewhere, and a heading that would pass for text.
func (d *document) vet(n ast.Node, depth int) {
	refuse := func(message string) { d.folder.report(d.position(n), "%s", message) }
	if depth > maxDepth {
		refuse("lists, quotes or emphasis are nested too deeply; flatten them")
		return
	}
	switch n := n.(type) {
	case *ast.HTMLBlock, *ast.RawHTML:
		refuse("a lesson cannot hold HTML; write Markdown, and put a tag that you want to show in `backticks`")
	case *ast.Paragraph:
		if gluedHeading.Match(n.Lines().Value(d.source)) {
			refuse("this is not a heading yet; put a space after the # signs")
		}
	case *ast.Image:
		d.resolveImage(n)
	case *ast.Link:
		d.resolveLink(n)
	case *ast.AutoLink:
		d.vetLink(n, n.URL(d.source))
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		d.vet(child, depth+1)
	}
}

func (d *document) position(n ast.Node) Position {
	for n.Pos() < 0 && n.Parent() != nil {
		n = n.Parent()
	}
	return Position{d.file, 1 + bytes.Count(d.source[:min(max(n.Pos(), 0), len(d.source))], []byte("\n"))}
}

func (d *document) render(nodes ...ast.Node) lesson.HTML {
	var out bytes.Buffer
	for _, n := range nodes {
		_ = markdown.Renderer().Render(&out, d.source, n) // a buffer takes every write
	}
	return lesson.HTML(strings.TrimSpace(out.String()))
}

// inline renders what a paragraph or a heading holds, without its own tag.
func (d *document) inline(block ast.Node) lesson.HTML {
	var out bytes.Buffer
	for n := block.FirstChild(); n != nil; n = n.NextSibling() {
		_ = markdown.Renderer().Render(&out, d.source, n)
	}
	return lesson.HTML(strings.TrimSpace(out.String()))
}

var tags = regexp.MustCompile(`<[^>]*>`)

// plainText takes the markup out of what we rendered.
func plainText(h lesson.HTML) string {
	return html.UnescapeString(tags.ReplaceAllString(string(h), ""))
}
