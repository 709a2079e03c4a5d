package inspect

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// searchedLines is how many lines at each end of the body are searched for terms. A burst only repeats them.
const searchedLines = 12

// newWords lists the terms in the headers and bytes. They cannot open their definitions inside a list box.
func (w *Wire) newWords() app.UI {
	var texts []string
	for _, line := range w.head {
		texts = append(texts, line.text)
	}
	from, to := w.pager.window(w.count(bodyPart))
	for row := from; row < to; row++ {
		if row < from+searchedLines || row >= to-searchedLines {
			line := w.line(bodyPart, row)
			texts = append(texts, line.tag, line.text)
		}
	}
	texts = append(texts, w.T("curl.label"))
	return w.NewWords(w.Glossary.Block().Uses(strings.Join(texts, " · ")))
}
