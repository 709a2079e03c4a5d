package site

import (
	"example.com/sselab/app/bootstrap"
	"example.com/sselab/web"
)

// codePart is the styles and strings of the editor and the drills.
const codePart = "code"

// addParts routes the style sheet of each of web.Parts.
func (s *site) addParts() {
	s.partStyles = map[string]string{}
	for _, name := range web.Parts() {
		s.partStyles[name] = s.publish(name+".css", newAsset("text/css; charset=utf-8", web.PartStyles(name)))
	}
}

// usePart gives a document the styles and strings of one of web.Parts.
func (s *site) usePart(d document, name string) {
	d.Boot.Part = &bootstrap.Part{Name: name, Styles: s.partStyles[name], Strings: s.catalogs[d.Boot.Lang].Parts[name]}
}
