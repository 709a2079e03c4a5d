// Package lesson takes a learner through one lesson: a prediction, goals that are
// checked on what happened in the lab, and a take-away. It has no DOM, network or clock.
package lesson

import (
	"slices"
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/widget"
)

// HTML is markup that the loader rendered from Markdown. It holds no script and loads nothing.
// Every other string in a lesson is plain text.
type HTML string

// Section is a part of the course.
type Section string

// Sections lists the parts of the course in order. The last is for an instructor's own lessons.
var Sections = []Section{
	"stream", "recovery", "access", "resources", "network", "answers", "incident", "write", "extra",
}

// Summary is a lesson's line in the course list.
type Summary struct {
	ID      string  `json:"id"`
	Section Section `json:"section"`
	Minutes int     `json:"minutes"`
	Title   string  `json:"title"`
	// Topic is the subject in the words that people search for. It may be empty.
	Topic string `json:"topic,omitempty"`
	// Lang is the language of the text. It is not the one asked for when the lesson lacks that one.
	Lang i18n.Lang `json:"lang"`
}

// Lesson is one lesson in one language. Nothing changes it once it is loaded.
type Lesson struct {
	Summary
	Question   HTML       `json:"question"`
	Prediction Prediction `json:"prediction"`
	// Incident makes the prediction a diagnosis, which must be right before the learner goes on.
	// The page must not give the cause away: its log has no lines about actions or settings, and no findings.
	Incident bool `json:"incident,omitempty"`
	// Primer shows the drawing of polling, SSE and WebSocket beside the prediction.
	Primer bool `json:"primer,omitempty"`
	// Variants has at least one item. A Run plays one of them.
	Variants []Variant `json:"variants"`
	Takeaway Takeaway  `json:"takeaway"`
}

// Prediction is what the learner answers before the experiment.
type Prediction struct {
	Prompt  HTML     `json:"prompt"`
	Answers []Answer `json:"answers"`
	// Retired answers are no longer offered. They are kept for learners who chose them.
	Retired []Answer `json:"retired,omitempty"`
	// Numbering lists ids of answers by their numbers in stored progress. The rest follow in their own order.
	Numbering []string `json:"numbering,omitempty"`
}

// Answer is one choice of a prediction. Variant.Answer says which is right.
type Answer struct {
	ID          string `json:"id"`
	Label       HTML   `json:"label"` // inline
	Explanation HTML   `json:"explanation"`
}

// Variant is one way that a lesson can go: an incident's fault, or the experiment for one HTTP version.
type Variant struct {
	ID string `json:"id,omitempty"`
	// HTTP is 1 for a variant that needs HTTP/1.1, 2 for HTTP/2 or later, and 0 for any.
	HTTP   int    `json:"http,omitempty"`
	Answer string `json:"answer"`           // the ID of the right one
	Story  HTML   `json:"story,omitempty"`  // follows the question: an incident's complaint
	Hints  []HTML `json:"hints,omitempty"`  // for the diagnosis
	Solved HTML   `json:"solved,omitempty"` // follows the right diagnosis
	Goals  []Goal `json:"goals"`
	// Numbering lists the ids of the goals that stored progress counts. If it is nil, that is all of them.
	Numbering []string `json:"numbering,omitempty"`
}

// Goal is something to bring about in the lab.
type Goal struct {
	ID     string  `json:"id"`
	Title  string  `json:"title"`
	Text   HTML    `json:"text"`
	Checks []Check `json:"checks"`
	Hints  []HTML  `json:"hints"`
	Met    HTML    `json:"met"` // what to say once it is

	Show    widget.Show `json:"show"`
	Buttons []Button    `json:"buttons,omitempty"`
	Choices []Choice    `json:"choices,omitempty"`
	Frame   *Frame      `json:"frame,omitempty"`
	Code    *Code       `json:"code,omitempty"`
	// Reveals marks the experiment that settles the prediction. If no goal has it, that is the first.
	Reveals bool `json:"reveals,omitempty"`
	// Rerun says that the goal is to fix something and repeat the failure, so "Run it again" is offered.
	Rerun bool `json:"rerun,omitempty"`

	// Continues says that the goal takes the lab as the one before left it. Otherwise the lab is reset and set up.
	Continues bool              `json:"continues,omitempty"`
	Settings  protocol.Settings `json:"settings"`        // at the start
	Setup     []Step            `json:"setup,omitempty"` // what follows a reset
	// Solution meets the goal from its start. If Rerun is set, it is the fix, a reset, and the failure again.
	Solution []Step `json:"solution"`

	// Also and Wrong are for tests: other routes from the start that must meet the goal, and routes that must not.
	Also, Wrong [][]Step `json:"-"`
}

// Check is one line of a goal's checklist. It is met when all its conditions hold, once the line above is met.
type Check struct {
	Text HTML        `json:"text"` // inline
	When []Condition `json:"when"`
}

// Button sends exact actions with one press.
type Button struct {
	ID      string            `json:"id"`
	Label   string            `json:"label"`
	Actions []protocol.Action `json:"actions"`
}

// Takeaway ends a lesson.
type Takeaway struct {
	Text HTML `json:"text"`
	// Listings stand in the author's order. The first one's tab is open at the start.
	Listings []Listing `json:"listings,omitempty"`
}

// CodeTab says where a listing's code runs.
type CodeTab string

// The tabs of a take-away.
const (
	BrowserTab CodeTab = "browser"
	NodeTab    CodeTab = "node"
	GoTab      CodeTab = "go"
	NginxTab   CodeTab = "nginx"
)

// CodeTabs lists the tabs in order.
var CodeTabs = []CodeTab{BrowserTab, NodeTab, GoTab, NginxTab}

// Listing is code from one file.
type Listing struct {
	Tab  CodeTab `json:"tab"`
	File string  `json:"file,omitempty"` // empty for an author's own JavaScript
	// Line is where the code starts in the example that File names. It is 0 for code from anywhere else.
	Line int  `json:"line,omitempty"`
	Code HTML `json:"code"` // highlighted, for the inside of a pre element
	// Words are the glossary's terms that the code and its comments use.
	Words []Word `json:"words,omitempty"`
}

// Word is a term of the glossary, as some code writes it.
type Word struct {
	Term    string `json:"term"` // its id
	Written string `json:"written"`
}

// Answer returns the answer with that id, which may be a retired one, or nil.
func (p *Prediction) Answer(id string) *Answer {
	for _, answers := range [][]Answer{p.Answers, p.Retired} {
		if i := slices.IndexFunc(answers, func(a Answer) bool { return a.ID == id }); i >= 0 {
			return &answers[i]
		}
	}
	return nil
}

// RevealingGoal is the index of the goal after which the right answer is shown.
func (v *Variant) RevealingGoal() int {
	return max(0, slices.IndexFunc(v.Goals, func(g Goal) bool { return g.Reveals }))
}

// Pick returns the variant with that id if it suits the protocol, and otherwise draws one that does.
// Consecutive seeds draw each in turn.
func (l *Lesson) Pick(id, httpProtocol string, seed uint64) *Variant {
	version := 2
	if httpProtocol == "" || strings.HasPrefix(httpProtocol, "http/1") {
		version = 1
	}
	var suitable []*Variant
	for i := range l.Variants {
		if v := &l.Variants[i]; v.HTTP == 0 || v.HTTP == version {
			if v.ID == id {
				return v
			}
			suitable = append(suitable, v)
		}
	}
	return suitable[seed%uint64(len(suitable))]
}
