// Package assistant shows the draft on a reader's page beside the one that the server wrote.
package assistant

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/textdiff"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
)

// Panel is one reader's answer. For tests and host pages, its element carries data-assistant (the reader),
// data-answer-verdict, data-marked (what the page calls it), data-paid and data-shown (tokens).
type Panel struct {
	app.Compo
	kit.View
	Reader protocol.Reader
	// Audit adds the verdict, and marks the differences. Blind leaves only what the reader sees.
	Audit, Blind bool

	texts    texts
	compared textdiff.Comparison // of texts
}

type texts struct{ written, shown string }

// CompoID implements app.CompoIdentifier.
func (p *Panel) CompoID() string { return string(p.Reader) }

// Render implements app.Composer.
func (p *Panel) Render() app.UI {
	r := p.Lab.View().Reader(p.Reader)
	verdict := cmp.Or(r.Answer.Verdict, audit.NoAnswer)
	c := p.comparison(texts{r.Answer.Written, r.Page.Answer.Text})
	title := p.About(p.Reader, "assistant.title")
	card := app.Section().Class("card assistant").Aria("label", title).
		DataSet("assistant", p.Reader).DataSet("answer-verdict", verdict).
		DataSet("marked", cmp.Or(r.Page.Answer.Mark, "none")).
		DataSet("paid", r.Answer.Paid).DataSet("shown", r.Page.Answer.Tokens)
	judged := p.Audit && verdict != audit.NoAnswer
	if judged {
		card.DataSet("tone", kit.AnswerTone(verdict))
	}
	return card.Body(
		app.Div().Class("row assistant-head").Body(
			app.H2().Body(p.Defined(title)...),
			app.Span().Class("row").Body(kit.Each(p.faults(r), func(text string) app.UI {
				return app.Span().Class("badge warn fault").Body(p.Defined(text)...)
			})...),
			app.Span().Class("push").Role("status").
				Body(kit.When(judged, func() app.UI { return p.AnswerVerdict(verdict) })),
		),
		app.Div().Class("assistant-sides").Body(
			p.pageSide(r, c.Shown),
			kit.When(!p.Blind, func() app.UI { return p.serverSide(r, c.Written) }),
		),
		app.Div().Class("row note assistant-foot").Body(
			p.legend(c, verdict),
			app.P().Class("scripted").Body(p.Defined(p.T("assistant.scripted"))...),
		),
	)
}

// comparison is worked out again only when a text has changed.
func (p *Panel) comparison(now texts) textdiff.Comparison {
	if !p.Audit {
		return textdiff.Unmarked(now.written, now.shown)
	}
	if now != p.texts {
		p.texts, p.compared = now, textdiff.Compare(now.written, now.shown)
	}
	return p.compared
}

// faults names what the lab does, or is about to do, to this reader's drafts.
func (p *Panel) faults(r *audit.Reader) (names []string) {
	if p.Blind {
		return nil
	}
	if r.Link.Offline {
		names = append(names, p.T("fault.offline"))
	}
	for _, a := range r.Link.Others {
		if a.Usage().Menu == protocol.MenuDrafts {
			names = append(names, p.T("fault."+string(a.Do), narrate.Values(p.Env, &a)...))
		}
	}
	if r.CrashAfter > 0 {
		names = append(names, p.T("fault.crash", i18n.N("after", r.CrashAfter)))
	}
	return names
}
