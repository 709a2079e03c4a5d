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
	"example.com/sselab/app/progress"
	"example.com/sselab/web"
)

// MaxSuspendData is all that SCORM 1.2 keeps of a learner's place.
const MaxSuspendData = 4096

// Package is a choice of lessons on one site.
type Package struct {
	Site    string // its address, sub-path included
	Theme   string
	Catalog *i18n.Catalog
	Lessons []lesson.Summary
}

// Choose returns the named lessons in the order given, or all of them for no names.
func Choose(all []lesson.Summary, ids []string) ([]lesson.Summary, error) {
	if len(ids) == 0 {
		return all, nil
	}
	var chosen []lesson.Summary
	for _, id := range ids {
		i := slices.IndexFunc(all, func(l lesson.Summary) bool { return l.ID == id })
		if i < 0 {
			return nil, unknownLesson(id, all)
		}
		if !slices.Contains(chosen, all[i]) {
			chosen = append(chosen, all[i])
		}
	}
	return chosen, nil
}

func unknownLesson(id string, all []lesson.Summary) error {
	ids := make([]string, len(all))
	for i, l := range all {
		ids[i] = l.ID
	}
	return fmt.Errorf("there is no lesson %.64q; the lessons are %s", id, strings.Join(ids, ", "))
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

// longestSuspendData follows the format in web/js/scorm.js: a version, then " id:done:saved" for each lesson.
func (p Package) longestSuspendData() int {
	size := len("1")
	for _, l := range p.Lessons {
		size += len(" "+l.ID+":1:") + len(progress.Progress{l.ID: {Step: 999, Prediction: 999}}.Compact())
	}
	return size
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
		frame := embed.Embed{Site: p.Site, Lesson: l.ID, Lang: p.Catalog.Lang, Options: embed.Options{Theme: p.Theme}}
		entries[i] = entry{l.ID, l.Title, frame.URL()}
		fmt.Fprintln(identity, l.ID)
	}
	var out bytes.Buffer
	_ = templates.ExecuteTemplate(&out, name, struct {
		*i18n.Catalog
		ID, Title, Theme string
		Lessons          []entry
	}{p.Catalog, fmt.Sprintf("sselab-%x", identity.Sum(nil)[:8]), title, p.Theme, entries})
	return out.Bytes()
}
