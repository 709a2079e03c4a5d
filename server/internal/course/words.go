package course

import (
	"slices"
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
)

// add joins the plan with its text in one language.
func (e *entry) add(p *plan, text *part, lang i18n.Lang) {
	topic, predict := takeTopic(text), text.need("predict", "", "## predict")
	l := &lesson.Lesson{
		Summary:  lesson.Summary{ID: e.id, Section: p.section, Minutes: p.minutes, Topic: topic, Lang: lang},
		Incident: p.incident, Primer: p.primer,
		Question: text.body(), Prediction: wordPrediction(predict),
		Takeaway: lesson.Takeaway{Text: text.need("takeaway", "", "## takeaway").body(),
			Listings: p.code.listings(lang)},
	}
	if text.label == "" {
		text.fail(`the title is missing; begin the file with "# " and the title`)
	} else {
		l.Title = plainText(text.doc.inline(text.heading))
	}
	p.numberAnswers(&l.Prediction, predict)
	labels := buttonLabels(text, p)
	for _, plan := range p.variants {
		v := plan.Variant
		isRight := func(a lesson.Answer) bool { return a.ID == v.Answer }
		if v.Answer != "" && len(l.Prediction.Answers) > 0 && !slices.ContainsFunc(l.Prediction.Answers, isRight) {
			text.doc.folder.report(plan.answerAt,
				`%s has no "### answer %s: …"; add it, or name an answer that is there`, textFile(lang), v.Answer)
		}
		wordVariant(&v, text, p.incident)
		v.Goals = slices.Clone(v.Goals)
		for i := range v.Goals {
			g := &v.Goals[i]
			if e.origins[g] = plan.goalsAt[i]; g.ID != "" {
				wordGoal(g, text.need("goal", g.ID, "## goal "+g.ID+": Its title"), labels, lang)
			}
		}
		l.Variants = append(l.Variants, v)
	}
	text.reportUnused()
	e.langs[lang] = l
}

// takeTopic reads the topic's heading. Text under it belongs to the opening question, so it may follow the title.
func takeTopic(text *part) string {
	topic := text.find("topic", "")
	if topic == nil {
		return ""
	}
	text.blocks = append(text.blocks, topic.blocks...)
	return plainText(topic.title())
}

func wordPrediction(p *part) lesson.Prediction {
	prediction := lesson.Prediction{Prompt: p.body()}
	for _, a := range slices.Concat(p.all("answer"), p.all("retired")) {
		if !idPattern.MatchString(a.id) || prediction.Answer(a.id) != nil {
			a.fail(`each answer needs an id of its own, of %s; write "### answer some-id: The answer"`, idRule)
		}
		answer := lesson.Answer{ID: a.id, Label: a.title(), Explanation: a.body()}
		if a.kind == "retired" {
			prediction.Retired = append(prediction.Retired, answer)
		} else {
			prediction.Answers = append(prediction.Answers, answer)
		}
	}
	if len(prediction.Answers) < 2 {
		p.fail(`a prediction needs two answers or more; add "### answer some-id: The answer", ` +
			`with its explanation below`)
	}
	return prediction
}

func wordVariant(v *lesson.Variant, text *part, incident bool) {
	p := text.find("variant", v.ID)
	if incident && v.ID != "" {
		p = text.need("variant", v.ID, "## variant "+v.ID)
	}
	if p == nil {
		return
	}
	v.Story, v.Hints = p.body(), p.hints()
	if solved := p.find("met", ""); solved != nil {
		v.Solved = solved.body()
	}
}

func wordGoal(g *lesson.Goal, p *part, labels map[string]string, lang i18n.Lang) {
	g.Title, g.Text, g.Hints, g.Met = plainText(p.title()), p.body(), p.hints(), p.need("met", "", "### met").body()
	if g.Code != nil {
		g.Code = wordCode(*g.Code, p, lang)
		return
	}
	wordChoices(g, p)
	list := p.need("checks", "", "### checks")
	items := list.items()
	if len(items) != len(g.Checks) && len(g.Checks) > 0 {
		list.fail("this list has %d lines, and the goal has %d checks in %s; write one line for each", len(items),
			len(g.Checks), planFile)
	}
	g.Checks, g.Buttons = slices.Clone(g.Checks), slices.Clone(g.Buttons)
	for i := range min(len(items), len(g.Checks)) {
		g.Checks[i].Text = p.doc.inline(items[i])
	}
	for i := range g.Buttons {
		b := &g.Buttons[i]
		if b.Label = labels[b.ID]; b.Label == "" {
			p.fail(`the button %s has no label; add "- %s: Its label" under "## buttons"`, b.ID, b.ID)
		}
	}
}

func buttonLabels(text *part, p *plan) map[string]string {
	labels := map[string]string{}
	for _, list := range text.all("buttons") {
		for _, item := range list.items() {
			id, label, _ := strings.Cut(plainText(text.doc.inline(item)), ":")
			if _, known := p.buttons[id]; !known {
				text.doc.folder.report(text.doc.position(item),
					`%s has no button %.40q; write "- its-id: Its label", or remove the line`, planFile, id)
			}
			labels[id] = strings.TrimSpace(label)
		}
	}
	return labels
}

func (p *part) body() lesson.HTML {
	if len(p.blocks) == 0 {
		p.fail("there is no text under this heading; write some")
	}
	return p.doc.render(p.blocks...)
}

// title is what follows the colon of the heading.
func (p *part) title() lesson.HTML {
	if p.label == "" {
		p.fail(`the heading has no words for the learner; write "%s: " and then the words`,
			strings.TrimSpace(p.kind+" "+p.id))
		return ""
	}
	_, title, _ := strings.Cut(string(p.doc.inline(p.heading)), ":")
	return lesson.HTML(strings.TrimSpace(title))
}

func (p *part) hints() (hints []lesson.HTML) {
	for _, hint := range p.all("hint") {
		hints = append(hints, hint.body())
	}
	return hints
}
