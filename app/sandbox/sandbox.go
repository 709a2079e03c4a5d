// Package sandbox makes a learner's script a reader's page. The script runs in a worker, which reports what it does
// (web/js/runner-worker.js), and a Page turns those reports into the facts that the lab's own pages record.
package sandbox

import (
	"slices"
	"strings"

	"example.com/sselab/app/protocol"
)

const (
	// Reader is whose page a script is.
	Reader = protocol.Alice
	// RunnerPath, with a lab's id after it, is the address of the frame that runs that lab's scripts.
	RunnerPath = "/runner/"
	// MaxSourceBytes is some fifteen times the example page.
	MaxSourceBytes = 64 << 10
)

// Runner runs one script at a time. Its callback follows the rules of platform.Platform's.
type Runner interface {
	Run(job Job, heard func(Batch)) Running
}

// Running is a script that has been started. Neither method does anything once it has been stopped.
type Running interface {
	Press(Press)
	Stop()
}

// Button is one of the assistant's two, which the page around a script has.
type Button string

// The buttons.
const (
	AskButton  Button = "ask"
	StopButton Button = "stop"
)

// Press is the user pressing a button.
type Press struct {
	Button Button        `json:"button"`
	Room   protocol.Room `json:"room"`  // what Ask is about
	Label  string        `json:"label"` // of the answer, for its requests
}

// Script is a learner's code, and what it is for.
type Script struct {
	Source string `json:"source"`
	// HeartbeatMs is what the script is told of the server's heartbeat.
	HeartbeatMs int `json:"heartbeatMs"`
	// NoTickets is for a script that only reads answers. Its list of tickets stays blank, and so is never wrong.
	NoTickets bool `json:"-"`
}

// Job is a script, and the lab that it is to run against.
type Job struct {
	Script
	Frame string `json:"-"`    // the path of the lab's runner
	Root  string `json:"root"` // the path of the reader's routes
	Token string `json:"token"`
	Label string `json:"label"`
	Lang  string `json:"lang"` // in which the assistant is to write
}

// Batch is what a script did in one task, and the work that it was left with.
type Batch struct {
	Reports []Report `json:"reports"`
	Work
}

// Work is what will make a script act again with no help from its stream.
type Work struct {
	Reads int `json:"reads"` // in flight
	Waits int `json:"waits"` // timers that look like a wait before a request
	// HasTimer says that some timer, a watchdog included, is short enough to fire within a drill.
	HasTimer bool `json:"hasTimer"`
	// LongestTimerMs is the longest delay of such a timer.
	LongestTimerMs int `json:"longestTimerMs"`
}

// ReportKind says what a Report tells of, and so which of its fields are set.
type ReportKind string

// The kinds of report.
const (
	MadeStream  ReportKind = "source"   // Stream; ID is the cursor in its address
	Opened      ReportKind = "open"     // Stream
	Retrying    ReportKind = "retrying" // Stream
	GaveUp      ReportKind = "gave-up"  // Stream
	Released    ReportKind = "released" // Stream, SilentMs: the script closed it
	FetchEnded  ReportKind = "ended"    // Stream: it was read with fetch, and is over
	Dispatched  ReportKind = "event"    // Stream, Type, ID; Text is the data
	Asked       ReportKind = "asked"    // Room
	Loaded      ReportKind = "loaded"   // Room, Status, Tickets
	Showed      ReportKind = "show"     // Tickets
	AskedSignIn ReportKind = "sign-in"
	Logged      ReportKind = "console" // Type, Text
	Troubled    ReportKind = "problem" // Problem, Text, Line; Type is the SyntaxCause

	Pressed      ReportKind = "pressed"     // Type is the Button; Heard says that the script had a function for it
	ShowedAnswer ReportKind = "show-answer" // Text
	MarkedAnswer ReportKind = "mark-answer" // Text is the mark
	// DraftStep has Request, Label, Method and Step, and what a protocol.DraftRead has for that step.
	DraftStep ReportKind = "draft"
)

// Report is one thing that a script did, or that happened to it.
type Report struct {
	Kind     ReportKind        `json:"kind"`
	Stream   int               `json:"stream"` // from 1
	Type     string            `json:"type"`
	ID       string            `json:"id"`
	Text     string            `json:"text"`
	Room     protocol.Room     `json:"room"` // empty for the list
	Status   int               `json:"status"`
	Tickets  []protocol.Ticket `json:"tickets"`
	SilentMs int               `json:"silentMs"` // since the stream's last event
	// OnlyOnMessage says that the stream has a listener for unnamed events, and none for notification.
	OnlyOnMessage bool        `json:"onlyOnMessage"`
	Problem       ProblemKind `json:"problem"`
	Line          int         `json:"line"`

	Heard   bool              `json:"heard"`
	Request int               `json:"request"` // from 1
	Label   string            `json:"label"`   // of the answer that the request is for
	Method  string            `json:"method"`  // empty for an EventSource
	Step    protocol.ReadStep `json:"step"`
	Bytes   []byte            `json:"bytes"`
}

// ProblemKind is something that is wrong with a script as a program.
type ProblemKind string

// The kinds of problem.
const (
	Exception       ProblemKind = "exception"
	ConsoleFlood    ProblemKind = "console-flood"
	SyntaxError     ProblemKind = "syntax"
	EndlessLoop     ProblemKind = "endless-loop"
	TooManyStreams  ProblemKind = "too-many-streams"
	TooManyRequests ProblemKind = "too-many-requests"
	TooMuch         ProblemKind = "too-much"
	TooLong         ProblemKind = "too-long"
	NoRunner        ProblemKind = "no-runner"
)

// SyntaxCause is a syntax error for which a browser would blame the runner's own code around the script.
type SyntaxCause string

// The causes.
const (
	Unclosed   SyntaxCause = "unclosed"    // the script ends within something that begins on Line or later
	StrayBrace SyntaxCause = "stray-brace" // a } on Line has nothing to close
)

// Problem is such a thing, with the browser's words for it and the script's line, where there are any.
type Problem struct {
	Kind ProblemKind
	Text string
	Line int
	// Cause, if there is one, takes the place of Text.
	Cause SyntaxCause
}

// Fatal says that the script has been stopped. A real page outlives an exception, and so does this one.
func (p *Problem) Fatal() bool { return p != nil && p.Kind != Exception && p.Kind != ConsoleFlood }

// missingNames are what a real page or its build has, and a script here does not.
var missingNames = strings.Fields("document localStorage sessionStorage XMLHttpRequest WebSocket import export require")

// Lacks returns the one of those that the browser's message names, or "". Browsers word it differently.
func (p *Problem) Lacks() string {
	if p.Kind != SyntaxError && !strings.HasPrefix(p.Text, "ReferenceError") {
		return ""
	}
	for word := range strings.FieldsSeq(p.Text) {
		if word = strings.Trim(word, "'.:"); slices.Contains(missingNames, word) {
			return word
		}
	}
	return ""
}

// NeverRan says that not a line of the script was run.
func (p *Problem) NeverRan() bool {
	return p != nil && (p.Kind == SyntaxError || p.Kind == TooLong || p.Kind == NoRunner)
}
