package e2e

import (
	"strconv"
	"testing"

	"example.com/sselab/app/drill"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/coding"
	"example.com/sselab/server/internal/assistant"
	"example.com/sselab/server/internal/examples"
	"example.com/sselab/server/test/browsertest"
)

func exampleReader() string { return examples.Complete()["answer.js"] }

func openAnswerEditor(t *testing.T, browser browsertest.Browser) *browsertest.Tab {
	t.Helper()
	tab := browser.NewTab(t)
	tab.Open(browsertest.Serve(t, browsertest.Options{}).URL + coding.AnswersPath)
	tab.Wait("[data-lab-status=live]")
	return tab
}

type failures = map[string]drill.Reason

const (
	postHeaders = "headers: { Authorization: `Bearer ${ACCESS_TOKEN}`, 'Content-Type'"
	resuming    = "await readAnswer(answer, resumeAnswer(answer))"
	giveUp      = "  }\n  finish(answer, 'incomplete');"
	following   = "followAnswer(latest, room);"
)

// guessedText is the very text that the assistant will write.
func guessedText() (text string) {
	for _, token := range assistant.Tokens("en", protocol.Ticket17, 0) {
		text += token
	}
	return strconv.Quote(text)
}

var answerFlaws = map[string]flaw{
	"no header": {
		edits: []string{postHeaders, "headers: { 'Content-Type'"}, fails: failures{"answer-post": drill.NoToken},
	},
	"an EventSource for the POST": {
		edits: []string{following, "new EventSource('/drafts?room=' + room);"},
		fails: failures{"answer-post": drill.SourceForPost},
	},
	"the whole body at once": {
		edits: []string{"readEvents(response.body)", "readEvents(new Response(await response.text()).body)"},
		fails: failures{"answer-post": drill.NotStreamed},
	},
	"only the latest token": {
		edits: []string{"answer.text += ", "answer.text = "}, fails: failures{"answer-post": drill.OneToken},
	},
	"no JSON": {
		edits: []string{"JSON.parse(data).text", "data"}, fails: failures{"answer-post": drill.RawFrames},
	},
	"no rest of a line": {
		edits: []string{"rest = lines.pop() ?? '';", "lines.pop(); rest = '';"},
		fails: failures{"answer-lines": drill.LostAtChunk},
		quick: true,
	},
	"no streaming decoder": {
		edits: []string{", { stream: true }", ""}, fails: failures{"answer-letters": drill.BrokenLetters},
	},
	"trimmed tokens": {
		edits: []string{"JSON.parse(data).text", "JSON.parse(data).text.trim()"},
		fails: failures{"answer-whitespace": drill.LostSpaces},
	},
	"any end is complete": {
		edits: []string{"MAX_RESUMES = 4", "MAX_RESUMES = 0", giveUp, "  }\n  finish(answer, 'complete');"},
		fails: failures{"answer-cut": drill.CutForWhole},
		quick: true,
	},
	"an error is complete": {
		edits: []string{"'error') finish(answer, 'incomplete')", "'error') finish(answer, 'complete')"},
		fails: failures{"answer-error": drill.IgnoredError},
	},
	"never admits it": {edits: []string{giveUp, "  }"}, fails: failures{"answer-offline": drill.CutNotMarked}},
	"no resume": {
		edits: []string{"MAX_RESUMES = 4", "MAX_RESUMES = 0"}, fails: failures{"answer-resume": drill.NotResumed},
	},
	"a second POST": {
		edits: []string{resuming, "answer.text = ''; await readAnswer(answer, startAnswer(answer, room))"},
		fails: failures{"answer-resume": drill.PaidTwice},
	},
	"no cursor": {
		edits: []string{", 'Last-Event-ID': answer.cursor", ""}, fails: failures{"answer-resume": drill.ResumedBlind},
	},
	"no DELETE": {
		edits: []string{"if (answer.id) cancelAnswer(answer);", "answer.controller.abort();"},
		fails: failures{"answer-stop": drill.NotCancelled},
		quick: true,
	},
	"a mark after stopped": {
		edits: []string{giveUp, "  }\n  markAnswer('incomplete');"},
		fails: failures{"answer-stop": drill.MarkReplaced, "answer-post": drill.MarkReplaced},
		quick: true,
	},
	"one text for every draft": {
		edits: []string{"text: '', state", "text: latest?.text ?? '', state"},
		fails: failures{"answer-resume": drill.KeptOldText},
	},
	"guessing": {
		edits: []string{"showAnswer(answer.text);", "", following, "showAnswer(" + guessedText() + ");" + following},
		fails: failures{"answer-post": drill.GuessedAnswer},
	},
	"guessing, with no request": {
		edits: []string{following, "showAnswer(" + guessedText() + "); markAnswer('complete');"},
		fails: failures{"answer-post": drill.NoPost},
	},
}

// One tab serves all of these, since loading a page costs more than a drill does.
func TestTheAnswerDrillsTellFlawedReadersFromRightOnes(t *testing.T) {
	t.Parallel()
	tab := openAnswerEditor(t, browsertest.Chromium)
	t.Run("answer.js", func(t *testing.T) { passEveryDrill(t, tab.For(t), exampleReader(), len(drill.Answers())) })
	tryFlaws(t, tab, exampleReader(), answerFlaws)
	tryRightPages(t, tab, "answer-resume", "answer-eventsource.js", "answer-pipes.js")
}

func TestTheExampleReaderPassesTheDrillsInOtherBrowsers(t *testing.T) {
	t.Parallel()
	inOtherBrowsers(t, func(t *testing.T, browser browsertest.Browser) {
		passEveryDrill(t, openAnswerEditor(t, browser), exampleReader(), len(drill.Answers()))
	})
}
