package course

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

const (
	lessonScheme  = "lesson:"
	maxImageBytes = 4 << 20 // all of one lesson's together
)

var imageTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg",
	".gif": "image/gif", ".webp": "image/webp", ".svg": "image/svg+xml",
}

// Image is a picture that a lesson shows.
type Image struct {
	ContentType string
	Content     []byte
}

// Image returns one of a lesson's images by the name in its address. No other file of its folder can be had.
func (c *Course) Image(lessonID, name string) (image Image, found bool) {
	if i := slices.IndexFunc(c.entries, func(e *entry) bool { return e.id == lessonID }); i >= 0 {
		image, found = c.entries[i].images[name]
	}
	return image, found
}

// references are what a lesson's texts point at.
type references struct {
	lessons map[string]Position // by id, where each is first linked
	images  map[string]Image    // by path within the folder
}

// resolveLink turns lesson:ID into that lesson's address. It is relative, so that it holds under any base path.
func (d *document) resolveLink(link *ast.Link) {
	id, isLesson := strings.CutPrefix(string(link.Destination), lessonScheme)
	if !isLesson {
		d.vetLink(link, link.Destination)
		return
	}
	if _, known := d.folder.lessons[id]; !known {
		d.folder.lessons[id] = d.position(link)
	}
	link.Destination = []byte("./" + id + "?lang=" + string(d.folder.lang))
}

// vetLink opens a link apart, so that the learner keeps the lab.
func (d *document) vetLink(n ast.Node, address []byte) {
	if !bytes.HasPrefix(address, []byte("https://")) && !bytes.HasPrefix(address, []byte("http://")) {
		d.folder.report(d.position(n), "cannot link to %.60q; give a full address that begins with https://, "+
			"or a lesson as lesson:restart", address)
	}
	n.SetAttributeString("target", []byte("_blank"))
	n.SetAttributeString("rel", []byte("noopener noreferrer"))
}

// resolveImage reads an image from the lesson's folder, and gives it the address at which the site serves it.
func (d *document) resolveImage(image *ast.Image) {
	f, at := d.folder, d.position(image)
	name, _ := url.PathUnescape(string(image.Destination))
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	contentType := imageTypes[strings.ToLower(path.Ext(name))]
	switch {
	case !fs.ValidPath(name) || strings.Contains(name, ":") || strings.Count(name, "/") > 1:
		f.report(at, "a lesson cannot load an image from elsewhere; put it in the lesson's folder, and give its name")
	case contentType == "":
		f.report(at, "%.60q is not an image; use PNG, JPEG, GIF, WebP or SVG", name)
	case !image.HasChildren():
		f.report(at, "the image has no description for those who cannot see it; write one: ![what it shows](%s)", name)
	default:
		f.readImage(at, name, contentType)
	}
	image.Destination = []byte("./" + f.id + "/images/" + (&url.URL{Path: name}).EscapedPath())
}

func (f *folder) readImage(at Position, name, contentType string) {
	if _, known := f.images[name]; known {
		return
	}
	room := maxImageBytes
	for _, other := range f.images {
		room -= len(other.Content)
	}
	inside, _ := fs.Sub(f.files, path.Dir(name))
	file, err := inside.Open(findFile(inside, path.Base(name)))
	if err != nil {
		f.report(at, "the lesson's folder has no image %.60q; add it, or correct the name", name)
		return
	}
	defer func() { _ = file.Close() }()
	switch content, err := io.ReadAll(io.LimitReader(file, int64(room)+1)); {
	case err != nil:
		f.report(at, "%v", err)
	case len(content) > room:
		f.report(at, "with %.60q the lesson's images come to more than %d MiB; shrink them", name, maxImageBytes>>20)
	default:
		f.images[name] = Image{contentType, content}
	}
}

// brokenLinks reports the entries' links to lessons that are neither among them nor among the others.
func brokenLinks(entries, others []*entry) (problems Problems) {
	all := slices.Concat(entries, others)
	for _, e := range entries {
		for id, at := range e.lessons {
			if !slices.ContainsFunc(all, func(other *entry) bool { return other.id == id }) {
				message := fmt.Sprintf("there is no lesson %.40q to link to; use the name of a lesson's folder", id)
				problems = append(problems, Problem{at, message})
			}
		}
	}
	slices.SortFunc(problems, func(a, b Problem) int { return strings.Compare(a.String(), b.String()) })
	return problems
}
