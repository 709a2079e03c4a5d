package sim

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/drill"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/reader"
	"example.com/sselab/app/sandbox"
	"example.com/sselab/app/session"
)

// standIn is a sandbox.Runner with no JavaScript. Its script is the lab's own page, whose fixes can be switched off.
type standIn struct {
	platform platform.Platform
	// without switches fixes off, and spoil changes what the page reports. Either may be nil.
	without func(*protocol.Settings)
	spoil   func(*sandbox.Batch)
	runs    int
	running bool
}

var reportKinds = map[protocol.Kind]sandbox.ReportKind{
	protocol.KindOpen: sandbox.Opened, protocol.KindRetrying: sandbox.Retrying,
	protocol.KindGaveUp: sandbox.GaveUp, protocol.KindReleased: sandbox.Released,
}

func (s *standIn) Run(job sandbox.Job, heard func(sandbox.Batch)) sandbox.Running {
	settings := protocol.Production()
	if settings.KeepaliveMs = job.HeartbeatMs; s.without != nil {
		s.without(&settings)
	}
	stream, stopped := 0, false
	record := func(facts []*protocol.Fact) {
		var batch sandbox.Batch
		for _, f := range facts {
			r := sandbox.Report{Kind: reportKinds[f.Kind], Stream: stream, SilentMs: 2 * job.HeartbeatMs}
			switch {
			case f.Source != nil:
				stream++
				r = sandbox.Report{Kind: sandbox.MadeStream, Stream: stream, ID: f.Source.Cursor}
			case f.Event != nil:
				r.Kind, r.Type, r.Text, r.ID = sandbox.Dispatched, f.Event.Type, f.Event.Data, f.Event.LastEventID
			case f.Kind == protocol.KindAsked:
				r = sandbox.Report{Kind: sandbox.Asked, Room: f.Loaded.Room}
			case f.Loaded != nil:
				r = sandbox.Report{
					Kind: sandbox.Loaded, Room: f.Loaded.Room, Status: f.Loaded.Status, Tickets: f.Loaded.Tickets,
				}
			}
			batch.Reports = append(batch.Reports, r)
		}
		state := facts[len(facts)-1].Page
		for _, t := range state.Tickets {
			shown := sandbox.Report{Kind: sandbox.Showed, Tickets: []protocol.Ticket{t.Ticket}}
			batch.Reports = append(batch.Reports, shown)
		}
		if state.AsksSignIn {
			batch.Reports = append(batch.Reports, sandbox.Report{Kind: sandbox.AskedSignIn})
		}
		watchdogIsNear := settings.Watchdog && job.HeartbeatMs < 5000
		batch.Work = sandbox.Work{Reads: state.Reads, Waits: state.Timers, HasTimer: state.Timers > 0 || watchdogIsNear}
		if s.spoil != nil {
			s.spoil(&batch)
		}
		if !stopped {
			heard(batch)
		}
	}
	page := reader.New(reader.Config{
		Platform: s.platform, Reader: sandbox.Reader, Root: job.Root, Token: job.Token, Label: job.Label,
		Settings: settings, Record: record, Changed: func() {},
	})
	cancel := s.platform.After(0, func() { page.Start(0) })
	s.runs, s.running = s.runs+1, true
	return stopFunc(func() {
		stopped, s.running = true, false
		cancel()
		page.Close()
	})
}

// stopFunc is a running script that has no use for the assistant's buttons.
type stopFunc func()

func (f stopFunc) Stop()             { f() }
func (stopFunc) Press(sandbox.Press) {}

func onBench(t *testing.T, script *standIn, o Options, test func(*World, *drill.Bench)) {
	t.Helper()
	o.Runner = script
	Run(t, o, func(w *World) {
		script.platform = w.Browser
		w.Session.LeaveToScript(true)
		bench := drill.NewBench(w.Session, w.Browser, drill.All())
		defer bench.Close()
		test(w, bench)
	})
}

func failuresOf(w *World, bench *drill.Bench) map[string]drill.Reason {
	w.T.Helper()
	bench.Run("", func() {})
	w.Until("the drills are over", func() bool { return !bench.Busy() })
	if bench.Err != nil {
		w.T.Fatal(bench.Err)
	}
	failures := map[string]drill.Reason{}
	for i, result := range bench.Results {
		if result.Outcome != drill.Pass {
			failures[bench.Drills[i].ID] = result.Failure.Reason
		}
	}
	return failures
}

func TestAPageWithEveryFixPassesEveryDrillInTime(t *testing.T) {
	t.Parallel()
	for seed := range uint64(5) {
		lag := Options{MaxLag: time.Duration(seed) * 15 * time.Millisecond, Seed: seed}
		onBench(t, &standIn{}, lag, func(w *World, bench *drill.Bench) {
			began := time.Now()
			if failures := failuresOf(w, bench); len(failures) > 0 || time.Since(began) > 40*time.Second {
				t.Errorf("seed %d: it failed %v, in %v", seed, failures, time.Since(began))
			}
		})
	}
}

// after adds reports behind each one of a kind.
func after(kind sandbox.ReportKind, more ...sandbox.Report) func(*sandbox.Batch) {
	return func(b *sandbox.Batch) {
		if slices.ContainsFunc(b.Reports, func(r sandbox.Report) bool { return r.Kind == kind }) {
			b.Reports = append(b.Reports, more...)
		}
	}
}

func TestEachDrillNoticesItsMissingFixAndSaysWhich(t *testing.T) {
	t.Parallel()
	type failures = map[string]drill.Reason
	everyDrill := func(reason drill.Reason) failures {
		all := failures{}
		for _, d := range drill.All() {
			all[d.ID] = reason
		}
		return all
	}
	guess := sandbox.Report{Kind: sandbox.Showed, Tickets: []protocol.Ticket{{Room: protocol.Ticket17, Seq: 99}}}
	for name, c := range map[string]struct {
		script standIn
		want   failures
	}{
		"list first": {
			standIn{without: func(s *protocol.Settings) { s.Snapshot = protocol.SnapshotBefore }},
			failures{"snapshot-race": drill.ListTooEarly},
		},
		"overwrites": {
			standIn{without: func(s *protocol.Settings) { s.Merge = protocol.MergeOverwrite }},
			failures{"overtaken": drill.WentBack},
		},
		"reads once": {
			standIn{without: func(s *protocol.Settings) { s.OnResync = protocol.OnResyncLabel }},
			failures{"window": drill.IgnoredResync, "restart": drill.IgnoredResync, "failed-reread": drill.NoRetry},
		},
		"stays closed": {
			standIn{without: func(s *protocol.Settings) { s.OnClosed = protocol.OnClosedStay }},
			failures{"gives-up": drill.NotReopened, "logout": drill.NoSignIn, "polite": drill.NotReopened},
		},
		"no watchdog": {
			standIn{without: func(s *protocol.Settings) { s.Watchdog = false }},
			failures{"half-open": drill.DeadStream},
		},
		"never closes a dead stream": {
			standIn{spoil: func(b *sandbox.Batch) {
				closes := func(r sandbox.Report) bool { return r.Kind == sandbox.Released }
				b.Reports = slices.DeleteFunc(b.Reports, closes)
			}},
			failures{"half-open": drill.DeadLeftOpen},
		},
		"reads on each event": {
			standIn{spoil: after(sandbox.Dispatched, sandbox.Report{Kind: sandbox.Asked})},
			failures{"polite": drill.Polled},
		},
		"takes any refusal for a sign-out": {
			standIn{spoil: after(sandbox.GaveUp, sandbox.Report{Kind: sandbox.AskedSignIn})},
			failures{"gives-up": drill.FalseSignIn, "polite": drill.FalseSignIn},
		},
		"guesses": {standIn{spoil: after(sandbox.Opened, guess)}, everyDrill(drill.Guessed)},
		"loops": {
			standIn{spoil: after(sandbox.Opened, sandbox.Report{Kind: sandbox.Troubled, Problem: sandbox.EndlessLoop})},
			everyDrill(drill.Stopped),
		},
		"throws, and goes on": {
			standIn{spoil: after(sandbox.Opened, sandbox.Report{Kind: sandbox.Troubled, Problem: sandbox.Exception})},
			failures{},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onBench(t, &c.script, Options{MaxLag: 10 * time.Millisecond}, func(w *World, bench *drill.Bench) {
				if got := failuresOf(w, bench); !maps.Equal(got, c.want) {
					t.Errorf("it failed %v, and should fail %v", got, c.want)
				}
				opened := bench.Results[bench.Opened]
				if w.Session.View() != opened.End || len(c.want) > 0 && opened.Outcome != drill.Fail {
					t.Errorf("the panels do not show a drill that failed: %s is open", bench.Drills[bench.Opened].ID)
				}
			})
		})
	}
}

func TestNothingButAPressRunsAScript(t *testing.T) {
	t.Parallel()
	for name, interrupt := range map[string]func(*World){
		"reset":  func(w *World) { w.Send(`{"do":"reset"}`) },
		"reload": func(w *World) { w.Send(`{"do":"reload","reader":"alice"}`) },
		"pause": func(w *World) {
			w.Session.Suspend()
			w.Pass(time.Second)
			w.Session.Resume()
		},
		"lost lab": func(w *World) {
			w.StopServer()
			w.StartServer()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			script := &standIn{}
			onBench(t, script, Options{}, func(w *World, bench *drill.Bench) {
				bench.RunByHand("")
				w.Until("the script listens", func() bool {
					return script.running && w.Alice().Page.Connection == protocol.Open
				})
				w.Do(`{"do":"reply","room":"ticket-17"}`)
				interrupt(w)
				w.Pass(time.Minute)
				if script.runs != 1 || script.running || !errors.Is(bench.Err, drill.ErrInterrupted) {
					t.Errorf("%d runs, running: %v; the bench says %v", script.runs, script.running, bench.Err)
				}
				if !w.Alice().Page.Blank || w.Session.Status() != session.Live {
					t.Errorf("Alice has no blank page in a live lab\n%s", Describe(w.Session.Live()))
				}
			})
		})
	}
}

// deafScript takes each press of a button, and makes no request.
type deafScript struct {
	then     []sandbox.Report // what it does instead
	platform platform.Platform
	heard    func(sandbox.Batch)
}

func (s *deafScript) Run(_ sandbox.Job, heard func(sandbox.Batch)) sandbox.Running {
	s.heard = heard
	s.platform.After(0, func() { heard(sandbox.Batch{}) })
	return s
}

func (s *deafScript) Press(press sandbox.Press) {
	reports := append([]sandbox.Report{{Kind: sandbox.Pressed, Type: string(press.Button), Heard: true}}, s.then...)
	s.platform.After(0, func() { s.heard(sandbox.Batch{Reports: reports}) })
}

func (*deafScript) Stop() {}

func TestAnAnswerThatAScriptNeverAskedForIsNeitherInProgressNorRefused(t *testing.T) {
	t.Parallel()
	for want, script := range map[audit.AnswerVerdict]*deafScript{
		audit.Stuck:   {},
		audit.Unasked: {then: []sandbox.Report{{Kind: sandbox.MarkedAnswer, Text: "complete"}}},
	} {
		Run(t, Options{Config: session.Config{Runner: script}}, func(w *World) {
			script.platform = w.Browser
			w.Session.LeaveToScript(true)
			bench := drill.NewBench(w.Session, w.Browser, drill.Answers()[:1])
			defer bench.Close()
			reason := failuresOf(w, bench)["answer-post"]
			verdict := bench.Results[0].End.Reader(sandbox.Reader).Answer.Verdict
			if reason != drill.NoPost || verdict != want {
				t.Errorf("it failed for the reason %q, with the verdict %s and not %s", reason, verdict, want)
			}
		})
	}
}
