package scorm

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/web"
)

func packageOf(t *testing.T, lessons ...*lesson.Lesson) Package {
	catalog, err := web.Catalog(i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	return Package{Site: "https://example.edu/sse", Catalog: catalog, Lessons: lessons}
}

func TestManifestDescribesTheFilesAndKeepsATitleAsText(t *testing.T) {
	const title = `</title></script><b> & "ids" + 'Ы'`
	file, err := packageOf(t, &lesson.Lesson{Summary: lesson.Summary{ID: "mine", Title: title}}).Zip()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	var manifest struct {
		XMLName xml.Name `xml:"http://www.imsproject.org/xsd/imscp_rootv1p1p2 manifest"`
		Version string   `xml:"metadata>schemaversion"`
		Item    struct {
			Resource string `xml:"identifierref,attr"`
			Title    string `xml:"title"`
		} `xml:"organizations>organization>item"`
		Resource struct {
			ID    string `xml:"identifier,attr"`
			Type  string `xml:"http://www.adlnet.org/xsd/adlcp_rootv1p2 scormtype,attr"`
			Href  string `xml:"href,attr"`
			Files []struct {
				Href string `xml:"href,attr"`
			} `xml:"file"`
		} `xml:"resources>resource"`
	}
	text, _ := fs.ReadFile(archive, "imsmanifest.xml")
	err = xml.Unmarshal(text, &manifest)
	r := manifest.Resource
	if err != nil || manifest.Version != "1.2" || manifest.Item.Title != title || manifest.Item.Resource != r.ID ||
		r.Type != "sco" || len(r.Files) != len(archive.File)-1 {
		t.Fatalf("%v: %+v", err, manifest)
	}
	for _, listed := range r.Files {
		if _, err := fs.Stat(archive, listed.Href); err != nil {
			t.Error(err)
		}
	}
	page, _ := fs.ReadFile(archive, r.Href)
	if !bytes.Contains(page, []byte("https://example.edu/sse/embed/lessons/mine?lang=en")) ||
		bytes.Contains(page, []byte("<b>")) {
		t.Errorf("the page is %s", page)
	}
}

func TestTheCourseFitsSuspendDataWithRoomToGrowAndMoreIsRefused(t *testing.T) {
	builtIn, err := course.Load("")
	if err != nil {
		t.Fatal(err)
	}
	lessons, err := Choose(builtIn, i18n.English, nil)
	if err != nil {
		t.Fatal(err)
	}
	p := packageOf(t, lessons...)
	p.OwnGoals = true
	t.Logf("%d lessons take at most %d characters", len(lessons), p.longestSuspendData())
	growTo := func(count int) error {
		for len(p.Lessons) < count {
			another := *builtIn.Lesson("restart", i18n.English)
			another.ID = fmt.Sprint("one-more-", len(p.Lessons))
			p.Lessons = append(p.Lessons, &another)
		}
		_, err := p.Zip()
		return err
	}
	if err := growTo(max(48, len(lessons)+5)); err != nil {
		t.Error(err)
	}
	t.Logf("%d lessons take at most %d characters", len(p.Lessons), p.longestSuspendData())
	if err := growTo(100); err == nil || !strings.Contains(err.Error(), "4096") {
		t.Errorf("got %v", err)
	}
}
