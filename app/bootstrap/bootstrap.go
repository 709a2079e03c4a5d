// Package bootstrap is what the server tells the frontend about the document that it starts in.
package bootstrap

import (
	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
)

// Screen is what a document shows.
type Screen string

// The screens.
const (
	Home       Screen = "home"
	Playground Screen = "playground"
	Workbench  Screen = "workbench"
	Client     Screen = "client"
	Lessons    Screen = "lessons"
	Lesson     Screen = "lesson"
	Join       Screen = "join"
	Teach      Screen = "teach"
	Missing    Screen = "missing"
)

// Data travels in the document as JSON, so that the server and the browser render from the same data.
type Data struct {
	Screen Screen    `json:"kind"`
	Lang   i18n.Lang `json:"lang"`
	// Base is the sub-path that everything is served under: "" or "/like/this".
	Base string `json:"base"`
	// Path is the document's own path below Base.
	Path string `json:"path"`
	// PublicURL is the address for links that leave the site, Base included; "" means the document's own.
	PublicURL string `json:"publicUrl,omitempty"`
	// Course lists every lesson, in order.
	Course []lesson.Summary `json:"course"`
	// Lesson is set on a lesson's screen.
	Lesson *lesson.Lesson `json:"lesson,omitempty"`
	// LearningPath is the id of the lesson.Path that the address names, or "".
	LearningPath string `json:"learningPath,omitempty"`
	// Preview is set when an author has opened the lesson at a step.
	Preview *Preview `json:"preview,omitempty"`
	// Mistakes are those in an author's lesson files, which keep their latest edit from being served.
	Mistakes []string `json:"mistakes,omitempty"`
	// Glossary is set on the screens that show a lab or list lessons.
	Glossary []glossary.Term `json:"glossary,omitempty"`
	// Starter is the code that /client begins with.
	Starter string `json:"starter,omitempty"`
	// Part is set on a screen that needs styles and strings beyond the site's.
	Part *Part `json:"part,omitempty"`
	// Class is set on the screens of classes.
	Class *Class `json:"class,omitempty"`
	// Embed is set when the document is for another site's frame.
	Embed *Embed `json:"embed,omitempty"`
}

// Part is the styles and strings that only some screens download.
type Part struct {
	Name    string            `json:"name"`
	Styles  string            `json:"styles"` // the path of a style sheet
	Strings map[string]string `json:"strings"`
}

// Preview opens a lesson at a place, and saves no progress.
type Preview struct {
	Place lesson.Place `json:"place"`
	Steps []string     `json:"steps"` // the ids of all that the lesson has
}
