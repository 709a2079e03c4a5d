package check

import (
	"errors"
	"io"
	"sort"

	"example.com/sselab/app/capture"
)

// File checks a saved capture, with the findings that the workbench gives. Of the config it uses Lang, Only and Skip.
func File(name string, file io.Reader, config Config) (*Report, error) {
	config = config.withDefaults()
	w, err := newWords(config)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(file, capture.MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	report := &Report{Target: w.quote(name), Words: w.catalog}
	saved, err := capture.Read(content)
	if refusal, refused := errors.AsType[capture.Refusal](err); refused {
		report.Stopped, report.Results = refusal.Text(w.catalog), w.collect(config, nil, "skip.stopped")
		return report, nil
	} else if err != nil {
		return nil, err
	}

	results := map[string]Result{
		buffering{}.about().id: {Outcome: Skipped, Message: capture.Unproven(w.catalog)},
	}
	for _, id := range []capture.Check{capture.Headers, capture.Framing, capture.Ending} {
		results[string(id)] = w.judgeCapture(saved, id)
	}
	report.Results = w.collect(config, results, "skip.needs-url")
	return report, nil
}

func (w *words) judgeCapture(saved *capture.Capture, id capture.Check) Result {
	if !saved.Judged(id) {
		return Result{Outcome: Skipped, Message: capture.WhySkipped(w.catalog, id)}
	}
	result := w.fromFindings(id, inBody(nil, saved.Findings))
	if result.Outcome == "" {
		return w.pass(string(id)+".good-capture", number("n", saved.Events))
	}
	// The excerpt comes from the body alone, since the rest of a `curl -v` capture has the request's credentials.
	result.Bytes = nil
	for _, f := range saved.Findings {
		if f.Check() == id && f.Line > 0 && result.Outcome != Pass {
			const linesBefore = 6
			start := sort.Search(len(saved.Body), func(at int) bool { return saved.LineAt(at) >= f.Line-linesBefore })
			title := w.say("bytes.from-line", number("line", saved.LineAt(start)))
			return result.withBytes(Excerpt{Title: title, Text: w.spell(string(saved.Body[start:]))})
		}
	}
	if id == capture.Headers && result.Outcome != Pass {
		return result.withBytes(w.headExcerpt(response{status: saved.Head.Status, header: saved.Head.Header}))
	}
	return result
}
