package assistant

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/textdiff"
	"example.com/sselab/app/ui/kit"
)

// span shows a stretch of either text. Each mark has a shape as well as a colour.
func (p *Panel) span(s textdiff.Span) app.UI {
	element := app.Span().DataSet("mark", s.Mark)
	if s.Mark == textdiff.Same {
		return element.Text(s.Text)
	}
	text := s.Text
	if s.Mark == textdiff.Lost { // a highlighted line break has no width
		text = strings.ReplaceAll(text, "\n", "↵\n")
	}
	return element.Title(p.T("assistant.mark." + string(s.Mark))).Text(text)
}

var legendOrder = []textdiff.Mark{textdiff.Broken, textdiff.Extra, textdiff.Repeated, textdiff.Lost, textdiff.Unshown}

// legend explains the marks that are in sight. While a draft is being written, its end is only on its way.
func (p *Panel) legend(c textdiff.Comparison, verdict audit.AnswerVerdict) app.UI {
	marks := slices.DeleteFunc(slices.Clone(legendOrder), func(m textdiff.Mark) bool {
		return !c.Has(m) || m == textdiff.Unshown && verdict == audit.Writing
	})
	return app.Ul().Class("row plain-list").Hidden(len(marks) == 0).Aria("label", p.T("assistant.legend")).
		Body(kit.Each(marks, func(m textdiff.Mark) app.UI {
			return app.Li().Body(app.Span().DataSet("mark", m).Text(p.T("assistant.mark." + string(m))))
		})...)
}
