// Package check judges a Server-Sent Events endpoint from outside.
//
// It holds one healthy stream open, the witness, and compares what other connections get with what the witness got.
// So it needs no knowledge of the server's ids or payload. Each check is in a file of its own, check_ID.go.
//
// A false alarm is the worst fault here. So a check calls an event lost only once a later event has reached the same
// reader, sees a delay twice before it reports it, and is skipped when the evidence is not enough.
package check

import (
	"context"
	"slices"
	"time"

	"example.com/sselab/app/i18n"
)

// check is one question about a server.
type check interface {
	// about names the check, and says what it cannot run without.
	about() about
	// run returns the verdict. An error says, in the user's language, why there is none: the check is then skipped.
	// Readers that it opens are closed for it when it returns.
	run(ctx context.Context, s *session) (Result, error)
}

type about struct {
	id, lesson string
	needs      []need
}

// checks is in the order of a report, where a cause comes before its effects.
var checks = []check{
	headers{}, buffering{}, framing{}, payload{}, heartbeat{}, cors{}, resume{}, join{}, firstCursor{}, badCursor{},
	window{}, restart{}, access{}, slowReader{}, shutdown{}, ending{},
}

// runOrder starts with the checks that need a quiet stream. `framing` comes before `payload` can damage the stream,
// and the checks that may kill the server come last.
var runOrder = []check{
	headers{}, firstCursor{}, heartbeat{}, buffering{}, cors{}, resume{}, join{}, access{}, framing{}, ending{},
	payload{}, badCursor{}, window{}, restart{}, slowReader{}, shutdown{},
}

// IDs lists the checks.
func IDs() (ids []string) {
	for _, c := range checks {
		ids = append(ids, c.about().id)
	}
	return ids
}

// Run checks a live server. When it returns, all its connections are closed and the server that it started has ended.
// What goes wrong with the server, and a cancelled context, are told in the report.
func Run(ctx context.Context, config Config) (*Report, error) {
	s, err := newSession(ctx, config.withDefaults())
	if err != nil {
		return nil, err
	}
	defer s.close()

	report := &Report{Target: s.address(s.URL), Words: s.catalog}
	if err := s.begin(ctx); err != nil {
		report.Stopped, report.Output = err.Error(), s.outputIfExited()
	}
	chosen := slices.DeleteFunc(slices.Clone(runOrder), func(c check) bool { return !s.chose(c.about().id) })
	for i, c := range chosen {
		if report.Stopped != "" || ctx.Err() != nil {
			break
		}
		s.results[c.about().id] = s.runCheck(ctx, c, i+1, len(chosen))
	}
	if ctx.Err() != nil {
		report.Stopped, report.Output = s.say("stop.interrupted"), ""
	}
	if report.Stopped == "" && s.unfinished != nil {
		report.Stopped = s.unfinished.Error()
	}
	if s.firstWitness != nil {
		report.Protocol = s.firstWitness.view().first.protocol
	}
	report.Results, report.Took = s.collect(s.Config, s.results, "skip.stopped"), time.Since(s.began)
	return report, nil
}

func (c Config) chose(id string) bool {
	return (len(c.Only) == 0 || slices.Contains(c.Only, id)) && !slices.Contains(c.Skip, id)
}

// collect returns a result for every check. One that was chosen and has no result is skipped with the given message.
func (w *words) collect(config Config, results map[string]Result, whyMissing string) (all []Result) {
	for _, c := range checks {
		about := c.about()
		result := results[about.id]
		switch {
		case !config.chose(about.id):
			result = Result{Outcome: Skipped, Message: w.say("skip.not-chosen")}
		case result.Outcome == "":
			result = Result{Outcome: Skipped, Message: w.say(whyMissing)}
		}
		if result.ID = about.id; result.Lesson == "" {
			result.Lesson = about.lesson
		}
		all = append(all, result)
	}
	return all
}

// runCheck returns no result if it is interrupted, since what a check saw by then proves nothing.
func (s *session) runCheck(ctx context.Context, c check, number, total int) Result {
	about := c.about()
	for _, met := range about.needs {
		if err := met(s); err != nil {
			return Result{Outcome: Skipped, Message: err.Error()}
		}
	}
	s.Progress(s.say("progress.check", i18n.N("n", number), i18n.N("total", total), i18n.S("id", about.id),
		i18n.S("doing", s.say(about.id+".doing", seconds("quiet", s.Limits.Quiet)))))
	if s.unfinished == nil {
		s.unfinished = s.recover(ctx)
	}
	if s.unfinished != nil {
		return Result{Outcome: Skipped, Message: s.say("skip.down")}
	}

	result, err := c.run(ctx, s)
	s.closeReaders()
	if err != nil {
		result = Result{Outcome: Skipped, Message: err.Error()}
	}
	if s.hasDied(ctx) {
		result = s.death(about.id, result)
	}
	if ctx.Err() != nil {
		return Result{}
	}
	return result
}
