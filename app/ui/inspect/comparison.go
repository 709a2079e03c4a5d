package inspect

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/experiment"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

const maxTallies = 3

// tallies are the counts worth comparing, the most telling first.
var tallies = []struct {
	name string
	of   func(audit.Counts) int
}{
	{"leaked", func(c audit.Counts) int { return c.LeakedLive + c.LeakedReplay }},
	{"missed", func(c audit.Counts) int { return c.Missed }},
	{"repeated", func(c audit.Counts) int { return c.Repeated }},
	{"repeats-skipped", func(c audit.Counts) int { return c.RepeatsSkipped }},
	{"resyncs", func(c audit.Counts) int { return c.Resyncs }},
	{"replayed", func(c audit.Counts) int { return c.Replayed }},
	{"back", func(c audit.Counts) int { return c.WentBack }},
	{"stored", func(c audit.Counts) int { return c.Stored }},
	{"reconnects", func(c audit.Counts) int { return c.Retries + c.Reopens + c.Watchdogs }},
	{"received", func(c audit.Counts) int { return c.Received }},
}

// Comparison shows both outcomes of a repeated experiment, or nothing.
type Comparison struct {
	app.Compo
	kit.View
	// AnswersOnly leaves out the verdicts on the readers' tickets.
	AnswersOnly bool
}

// Render implements app.Composer.
func (c *Comparison) Render() app.UI {
	runs := c.Lab.Comparison()
	if runs == nil {
		return app.Section().Hidden(true)
	}
	return app.Section().Class("card comparison").Hidden(false).Aria("label", c.T("compare.title")).Body(
		c.outcome("before", runs.Before, runs.After),
		c.outcome("after", runs.After, runs.Before),
		kit.Button("✕", "dismiss", c.Lab.DismissComparison).Class("quiet small").DataSet("run", "dismiss").
			Aria("label", c.T("kit.dismiss")).Title(c.T("kit.dismiss")),
	)
}

func (c *Comparison) outcome(side string, this, other experiment.Outcome) app.UI {
	ofTickets := protocol.Readers[:]
	if c.AnswersOnly {
		ofTickets = nil
	}
	return app.Div().DataSet("outcome", side).Body(
		app.Div().Class("row").Body(
			app.Strong().Text(c.T("compare."+side)), c.settings(side, this.Settings, other.Settings)),
		c.answers(this, other),
		app.Ul().Class("plain-list").Hidden(c.AnswersOnly).Body(kit.Each(ofTickets, func(r protocol.Reader) app.UI {
			reader := this.Readers[r.Index()]
			return app.Li().DataSet("of", string(r)).DataSet("result", string(reader.Verdict)).Body(
				app.Span().Text(c.Name(r)),
				c.Verdict(reader.Verdict),
				app.Span().Class("note").Body(c.Defined(c.counts(reader.Counts, other.Readers[r.Index()].Counts))...),
			)
		})...),
		kit.When(this.LeakedSubscribers+other.LeakedSubscribers > 0, func() app.UI {
			return app.P().Class("note").Body(c.Defined(c.T("compare.unfreed", i18n.N("n", this.LeakedSubscribers)))...)
		}),
	)
}

// answers has a line for each reader who asked for a draft.
func (c *Comparison) answers(this, other experiment.Outcome) app.UI {
	var lines []app.UI
	for _, r := range protocol.Readers {
		answer := this.Readers[r.Index()].Answer
		if answer.Verdict == audit.NoAnswer && other.Readers[r.Index()].Answer.Verdict == audit.NoAnswer {
			continue
		}
		lines = append(lines, app.P().Class("row").DataSet("answer-result", answer.Verdict).Body(
			kit.When(r != protocol.Alice || !c.AnswersOnly, func() app.UI {
				return app.Span().Text(c.About(r, "assistant.title"))
			}),
			c.AnswerVerdict(answer.Verdict),
			app.Span().Class("note").
				Text(c.T("compare.tokens", i18n.N("shown", answer.Shown), i18n.N("paid", answer.Paid))),
		))
	}
	return app.Div().Body(lines...)
}

// settings shows this run's side of what differs. A long list is folded away.
func (c *Comparison) settings(side string, this, other protocol.Settings) app.UI {
	const mostInLine = 2
	changes := other.Diff(this)
	list := app.Span().Class("row").Body(kit.Each(changes, func(change protocol.Change) app.UI {
		return c.ExplainedSetting("compare-"+side, change)
	})...)
	if len(changes) == 0 {
		return app.Span().Class("note").Text(c.T("compare.same"))
	}
	if len(changes) <= mostInLine {
		return list
	}
	summary := c.T("compare.many", i18n.N("n", len(changes)))
	switch this {
	case protocol.Basic():
		summary = protocol.PresetBasic
	case protocol.Production():
		summary = protocol.PresetProduction
	}
	return app.Details().Body(app.Summary().Text(summary), list)
}

// counts words what differs between the runs, and any harm that they share.
func (c *Comparison) counts(this, other audit.Counts) string {
	var parts []string
	for _, t := range tallies {
		harm := t.name == "leaked" || t.name == "missed" || t.name == "repeated"
		if n := t.of(this); len(parts) < maxTallies && (n != t.of(other) || harm && n > 0) {
			parts = append(parts, c.T("compare."+t.name, i18n.N("n", n)))
		}
	}
	return strings.Join(parts, " · ")
}
