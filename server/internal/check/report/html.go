package report

import (
	_ "embed"
	"html/template"
	"io"
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/check"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Funcs(template.FuncMap{
	"pieces": pieces, "lessonURL": lessonURL,
}).Parse(pageSource))

type page struct {
	*check.Report
	Subject, Summary  string
	Attention, Others []check.Result
}

// fateMarks keep the strip readable without its colours.
var fateMarks = map[check.Fate]string{
	check.Earlier: "○", check.Delivered: "●", check.Lost: "✕", check.Repeated: "●●", check.Reordered: "⇄",
}

func (p page) T(key string) string                { return p.Words.T(key) }
func (p page) Label(outcome check.Outcome) string { return p.Words.T("report." + string(outcome)) }
func (p page) Events(n int) string                { return p.Words.T("report.events", i18n.N("n", n)) }
func (p page) Fate(fate check.Fate) string {
	return fateMarks[fate] + " " + p.Words.T("fate."+string(fate))
}

// piece is a part of a message: plain text, or code that stood between backticks.
type piece struct {
	Text   string
	IsCode bool
}

func pieces(message string) (all []piece) {
	for i, text := range strings.Split(message, "`") {
		all = append(all, piece{text, i%2 == 1})
	}
	return all
}

// HTML writes one page that loads nothing and runs no script, with the strip and the bytes of each failure.
func HTML(w io.Writer, r *check.Report) error {
	p := page{Report: r, Subject: subject(r), Summary: summary(r)}
	for _, result := range r.WorstFirst() {
		if needsAttention(result) {
			p.Attention = append(p.Attention, result)
		} else {
			p.Others = append(p.Others, result)
		}
	}
	return pageTemplate.Execute(w, p)
}
