// Package embed is the contract with the pages that embed the lab: an embed's address, its snippets and its messages.
// docs/embedding.md describes it, and whatever is released there must keep working.
package embed

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
)

// Themes are the values of ?theme=. With none, an embed follows the browser.
var Themes = []string{"light", "dark"}

const (
	// MaxClassLength is where the value of ?class= is cut off. It is far longer than a join code.
	MaxClassLength = 32
	// CountOwn is the one value of ?count=.
	CountOwn = "own"
)

// Options are what an embed's query asks for.
type Options struct {
	Theme string `json:"theme,omitempty"`
	// Class is the join code of the class that the learner is invited to, as it was typed.
	Class string `json:"class,omitempty"`
	// OwnGoals says that the host counts only goals that were met without Show me, which the learner is then told.
	OwnGoals bool `json:"ownGoals,omitempty"`
	// Show is the playground's. A lesson chooses its own widgets, step by step.
	Show widget.Show `json:"show,omitzero"`
}

// DefaultShow is what the playground shows unless its query says otherwise.
func DefaultShow() widget.Show {
	return widget.Show{
		Controls: slices.Clone(widget.MainControls),
		Panels: []widget.Panel{widget.Strip, widget.Story, widget.AlicePage, widget.BorisPage, widget.Audit,
			widget.Log},
	}
}

// Controls lists every value of ?controls=.
func Controls() []widget.Control { return widget.Controls }

// Settings lists every value of ?settings=.
func Settings() []string {
	names := make([]string, len(protocol.SettingTable))
	for i, s := range protocol.SettingTable {
		names[i] = s.Name
	}
	return names
}

// Mistake is an option that cannot be followed. The page words it.
type Mistake struct {
	Option, Value string
	Allowed       []string // nil when a lesson does not take the option at all
}

// ParseOptions reads a query. It ignores names that it does not know, since course platforms add their own.
func ParseOptions(query url.Values, forLesson bool) (Options, *Mistake) {
	q := options{query: query}
	var o Options
	if themes := choose(&q, "theme", Themes, nil); len(themes) > 0 {
		o.Theme = themes[0]
	}
	// Course platforms may add these two names for their own ends, so no value of them is a mistake.
	o.Class = fmt.Sprintf("%.*s", MaxClassLength, strings.TrimSpace(query.Get("class")))
	if forLesson {
		o.OwnGoals = strings.EqualFold(query.Get("count"), CountOwn)
		for _, name := range []string{"controls", "panels", "settings"} {
			if query.Has(name) {
				q.mistake = &Mistake{Option: name}
			}
		}
		return o, q.mistake
	}
	usual := DefaultShow()
	o.Show = widget.Show{
		Controls: choose(&q, "controls", Controls(), usual.Controls),
		Panels:   choose(&q, "panels", widget.Panels, usual.Panels),
		Settings: choose(&q, "settings", Settings(), usual.Settings),
	}
	return o, q.mistake
}

type options struct {
	query   url.Values
	mistake *Mistake
}

// choose reads a list of allowed names, in any letter case and with commas or spaces between them.
func choose[T ~string](q *options, option string, allowed, otherwise []T) (chosen []T) {
	if !q.query.Has(option) {
		return otherwise
	}
	for name := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(q.query[option], ","), ",", " ")) {
		i := slices.IndexFunc(allowed, func(a T) bool { return strings.EqualFold(string(a), name) })
		if i < 0 {
			q.mistake = &Mistake{option, name, words(allowed)}
			return nil
		}
		if !slices.Contains(chosen, allowed[i]) {
			chosen = append(chosen, allowed[i])
		}
	}
	return chosen
}

func words[T ~string](names []T) []string {
	plain := make([]string, len(names))
	for i, name := range names {
		plain[i] = string(name)
	}
	return plain
}
