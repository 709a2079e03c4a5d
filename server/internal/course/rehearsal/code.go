package rehearsal

import (
	"context"
	"fmt"
	"slices"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/drill"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/sandbox"
	"example.com/sselab/app/script"
	"example.com/sselab/app/session"
	"example.com/sselab/server/internal/course/headless"
)

// rehearseDrills plays the actions of an author's own drills to the lab's page, which has every fix, and says which
// drill no page could pass. It runs no script: there is no JavaScript engine here, and no sandbox for one.
func rehearseDrills(ctx context.Context, server *headless.Server, drills []drill.Drill) string {
	for _, d := range drills {
		if !d.Own {
			continue
		}
		if trouble := rehearseDrill(ctx, server, d); trouble != "" {
			return fmt.Sprintf("no page can pass the drill %s: %s", d.ID, trouble)
		}
	}
	return ""
}

func rehearseDrill(ctx context.Context, server *headless.Server, d drill.Drill) string {
	browser := headless.NewBrowser(ctx, func() *headless.Server { return server }, 0)
	defer browser.Close()
	lab := session.New(browser, session.Config{})
	lab.Start()
	defer lab.Close()

	run := script.Script{Settings: d.Settings}
	for _, step := range d.Steps {
		switch {
		case step.Action != nil:
			early := script.Wait{Early: protocol.ForAllReaders(true)}
			run = run.Then(script.Step{Action: *step.Action, Wait: early})
		case outcomes[step.Await] != nil:
			run = run.Then(script.Step{Until: outcomes[step.Await]})
		}
	}
	var err error
	lab.Replay(run, func(e error) { err = e })
	if trouble := playOut(browser, lab, func() error { return err }); err != nil || trouble == "" {
		return trouble
	}
	if !d.AboutTickets() {
		return fmt.Sprintf("one with every fix ends with the verdict %s; lift the fault, or end the drill with honest",
			lab.Live().Reader(sandbox.Reader).Answer.Verdict)
	}
	return fmt.Sprintf("one with every fix is not right after %v; lift the fault, or shorten keepaliveMs", patience)
}

// outcomes are the steps of a drill that a page of ours can be held to.
var outcomes = map[drill.Await]func(*audit.State) bool{
	drill.Right:     isRight,
	drill.Reading:   func(s *audit.State) bool { return s.Reader(sandbox.Reader).Page.Answer.Text != "" },
	drill.Whole:     answerIs(audit.Whole),
	drill.Honest:    answerIs(audit.Whole, audit.Incomplete, audit.Refused),
	drill.Cancelled: answerIs(audit.Stopped),
}

func answerIs(verdicts ...audit.AnswerVerdict) func(*audit.State) bool {
	return func(s *audit.State) bool { return slices.Contains(verdicts, s.Reader(sandbox.Reader).Answer.Verdict) }
}

func isRight(s *audit.State) bool {
	r := s.Reader(sandbox.Reader)
	return len(r.Wrong) == 0 && s.Connectivity(r) == audit.Streaming
}
