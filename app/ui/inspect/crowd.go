package inspect

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
)

const slotsPerSecond = 1000 / protocol.SlotMs

// Crowd charts the crowd's attempts to connect since the last restart. With no crowd it shows nothing.
// After Run it again, the earlier run stands beside it on the same scale.
type Crowd struct {
	app.Compo
	kit.View
}

// Render implements app.Composer.
func (c *Crowd) Render() app.UI {
	now := &c.Lab.View().Crowd
	if now.Size == 0 {
		return app.Section().Hidden(true)
	}
	top := max(now.Size, protocol.SlotCapacity)
	charts := []app.UI{c.chart(now, top, "")}
	if runs := c.Lab.Comparison(); runs != nil && runs.Before.Crowd.HasStorm() && runs.After.Crowd == *now {
		top = max(top, runs.Before.Crowd.Size)
		charts = []app.UI{c.chart(&runs.Before.Crowd, top, "before"), c.chart(now, top, "after")}
	}
	values := narrate.CrowdValues(c.Env, now)
	return app.Section().Class("card overview crowd").Hidden(false).Aria("label", c.T("crowd.title")).
		DataSet("crowd", narrate.CrowdStage(now)).DataSet("out", now.Out()).DataSet("refused", now.Total().Refused).
		Body(
			app.Div().Class("row crowd-head").Body(
				app.H2().Text(c.T("crowd.title")),
				app.Ul().Class("row plain-list note push").Body(
					c.key("accepted", c.T("crowd.accepted")), c.key("refused", c.T("crowd.refused")),
					c.key("limit", c.T("crowd.limit", i18n.N("capacity", protocol.SlotCapacity))),
				),
			),
			app.Div().Class("crowd-charts").Body(charts...),
			app.P().Class("note").Body(c.Defined(c.T("crowd.played", values...))...),
			c.table(now),
			app.Div().Class("visually-hidden").Role("status").Text(c.announcement(now)),
		)
}

// announcement changes only at the end of a storm, so that a screen reader is not told of every slot.
func (c *Crowd) announcement(crowd *protocol.Crowd) string {
	if crowd.Storming || !crowd.HasStorm() {
		return ""
	}
	return c.summary(crowd)
}

func (c *Crowd) summary(crowd *protocol.Crowd) string {
	return c.T("crowd.now."+narrate.CrowdStage(crowd), narrate.CrowdValues(c.Env, crowd)...)
}

func (c *Crowd) key(class, text string) app.UI {
	return app.Li().Body(app.Span().Class("crowd-key", class).Aria("hidden", "true"), app.Text(text))
}

// chart draws one storm. top is the number of attempts at the chart's upper edge, and side names the run, if any.
func (c *Crowd) chart(crowd *protocol.Crowd, top int, side string) app.UI {
	height := func(attempts int) string { return percent(attempts, top) }
	shapes := []app.UI{
		svg("rect").Class("played").Attr("height", "100%").Attr("width", percent(crowd.Played, protocol.StormSlots)),
	}
	for i, slot := range crowd.Slots[:crowd.Played] {
		bar := func(class string, from, size int) {
			if size > 0 {
				shapes = append(shapes, svg("rect").Class(class).
					Attr("x", percent(i, protocol.StormSlots)).Attr("width", percent(4, 5*protocol.StormSlots)).
					Attr("y", height(top-from-size)).Attr("height", height(size)))
			}
		}
		bar("accepted", 0, slot.Accepted)
		bar("refused", slot.Accepted, slot.Refused)
	}
	limit := height(top - protocol.SlotCapacity)
	shapes = append(shapes, svg("line").Class("limit").Attr("x2", "100%").Attr("y1", limit).Attr("y2", limit))

	var seconds []app.UI
	for ms := 0; ms <= protocol.StormMs; ms += 2000 {
		seconds = append(seconds, app.Span().Text(c.Seconds(ms)))
	}
	return app.Figure().Class("crowd-chart").DataSet("run", side).Body(
		app.FigCaption().Body(
			kit.When(side != "", func() app.UI { return app.Strong().Text(c.T("compare."+side) + ": ") }),
			app.Text(c.summary(crowd)),
		),
		app.Div().Class("crowd-plot").Aria("hidden", "true").Body(
			app.Div().Class("crowd-scale").Body(app.Span().Text(top), app.Span().Text(0)),
			svg("svg").Body(shapes...),
			app.Div().Class("crowd-time").Body(seconds...),
		),
	)
}

func percent(part, whole int) string {
	return strconv.FormatFloat(float64(100*part)/float64(whole), 'f', 2, 64) + "%"
}

// table has the chart's numbers, by the second.
func (c *Crowd) table(crowd *protocol.Crowd) app.UI {
	var rows []app.UI
	for from := 0; from < crowd.Played; from += slotsPerSecond {
		var second protocol.Crowd
		copy(second.Slots[:], crowd.Slots[from:from+slotsPerSecond])
		rows = append(rows, app.Tr().Body(
			app.Th().Scope("row").Text(strconv.Itoa(from/slotsPerSecond)+"–"+c.Seconds(from*protocol.SlotMs+1000)),
			app.Td().Text(second.Total().Accepted), app.Td().Text(second.Total().Refused),
		))
	}
	heading := func(text string) app.UI { return app.Th().Scope("col").Text(text) }
	return app.Details().Class("note").Hidden(!crowd.HasStorm()).Body(
		app.Summary().Text(c.T("crowd.table")),
		app.Table().Body(
			app.THead().Body(app.Tr().Body(
				heading(c.T("crowd.when")), heading(c.T("crowd.accepted")), heading(c.T("crowd.refused")),
			)),
			app.TBody().Body(rows...),
		),
	)
}

// crowd notes the beginning and the end of a storm.
func (t *tracer) crowd(c *protocol.Crowd) {
	if stage := narrate.CrowdStage(c); t.env.Has("seq.crowd." + stage) {
		t.note(server, warn, "crowd."+stage, narrate.CrowdValues(t.env, c)...)
	}
}
