// Package scorm writes a SCORM 1.2 package whose one page shows hosted lessons in a frame, and reports them to the LMS.
package scorm

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	files "embed"
	"encoding/xml"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"time"

	"example.com/sselab/app/embed"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/web"
)

// Package is a choice of lessons on one site.
type Package struct {
	Site string // its address, sub-path included
	// Options are those of each lesson's embed. With OwnGoals, the score counts only goals met without Show me.
	embed.Options
	Catalog *i18n.Catalog
	Lessons []*lesson.Lesson
}

// Choose returns the named lessons in the order given, or the whole course for no names.
func Choose(c *course.Course, lang i18n.Lang, ids []string) ([]*lesson.Lesson, error) {
	var all []string
	for _, l := range c.Summaries(lang) {
		all = append(all, l.ID)
	}
	if len(ids) == 0 {
		ids = all
	}
	var chosen []*lesson.Lesson
	for _, id := range ids {
		if !slices.Contains(all, id) {
			return nil, fmt.Errorf("there is no lesson %.64q; the lessons are %s", id, strings.Join(all, ", "))
		}
		if !slices.ContainsFunc(chosen, func(l *lesson.Lesson) bool { return l.ID == id }) {
			chosen = append(chosen, c.Lesson(id, lang))
		}
	}
	return chosen, nil
}

// Zip returns the package's file. The same package always gives the same bytes.
func (p Package) Zip() ([]byte, error) {
	if need := p.longestSuspendData(); need > MaxSuspendData {
		return nil, fmt.Errorf("progress in these %d lessons can take %d characters, "+
			"and SCORM keeps %d; split them among several packages",
			len(p.Lessons), need, MaxSuspendData)
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range []struct {
		name    string
		content []byte
	}{
		{"imsmanifest.xml", append([]byte(xml.Header), p.fill("imsmanifest.xml")...)},
		{"index.html", p.fill("index.html")},
		{"player.js", web.Script("scorm.js")},
	} {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file.name, Method: zip.Deflate,
			Modified: time.Date(2001, 10, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = w.Write(file.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// entry is a lesson as the package's script sees it.
type entry struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	URL   string `json:"url"`
}

//go:embed imsmanifest.xml index.html
var sources files.FS

var templates = template.Must(template.ParseFS(sources, "*"))

func (p Package) fill(name string) []byte {
	title := p.Catalog.T("embed.scorm.course")
	if len(p.Lessons) == 1 {
		title = p.Lessons[0].Title
	}
	identity := sha256.New()
	entries := make([]entry, len(p.Lessons))
	for i, l := range p.Lessons {
		frame := embed.Embed{Site: p.Site, Lesson: l.ID, Lang: p.Catalog.Lang, Options: p.Options}
		entries[i] = entry{l.ID, l.Title, frame.URL()}
		fmt.Fprintln(identity, l.ID)
	}
	var out bytes.Buffer
	_ = templates.ExecuteTemplate(&out, name, struct {
		*i18n.Catalog
		ID, Title, Theme string
		OwnGoals         bool
		Lessons          []entry
	}{p.Catalog, fmt.Sprintf("sselab-%x", identity.Sum(nil)[:8]), title, p.Theme, p.OwnGoals, entries})
	return out.Bytes()
}
