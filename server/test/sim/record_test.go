package sim

import (
	"errors"
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/experiment"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/session"
)

const (
	reset      = `{"do":"reset"}`
	production = `{"do":"preset","name":"production"}`
)

func stored() Options {
	o := on(protocol.Basic())
	o.Store = Storage{}
	return o
}

func (w *World) link() string {
	w.T.Helper()
	link, err := script.Encode(w.Session.Experiment().Script)
	if err != nil {
		w.T.Fatal(err)
	}
	return link
}

func (w *World) runAgain() *experiment.Comparison {
	w.T.Helper()
	if err := w.Await(w.Session.RunAgain); err != nil || w.Session.Comparison() == nil {
		w.T.Fatalf("no comparison: %v\n%s", err, Describe(w.Session.Live()))
	}
	return w.Session.Comparison()
}

func verdictsOf(c *experiment.Comparison) (before, after audit.Verdict) {
	return c.Before.Readers[protocol.Alice.Index()].Verdict, c.After.Readers[protocol.Alice.Index()].Verdict
}

// interruptions are the ways in which a lab's pages get closed behind the learner's back.
var interruptions = map[string]func(*World, session.Config){
	"reload": func(w *World, c session.Config) { w.Open(c) },
	"pause": func(w *World, _ session.Config) {
		w.Session.Suspend()
		w.Pass(time.Hour)
		w.Session.Resume()
	},
	"lost lab": func(w *World, _ session.Config) {
		w.StopServer()
		w.Pass(10 * time.Second)
		w.StartServer()
	},
	"back and forward": func(w *World, _ session.Config) {
		w.Session.Close()
		w.Pass(time.Second)
		w.Session.Start()
	},
}

func TestThePictureComesBackAfterAnInterruption(t *testing.T) {
	for name, actions := range map[string][]string{
		"a loss":       staleAfterRestart,
		"a dead link":  {reply, blackhole, reply},
		"a full proxy": {`{"do":"proxy","reader":"alice","bufferBytes":4096}`, reply},
		"a leak":       {logout, reply},
		"typed text":   {offline, `{"do":"say","reader":"alice","room":"ticket-17","text":"hi","key":"k"}`, online},
		"a late fix":   {reply, offline, restart, reply, online, set(`"watchdog":true`)},
	} {
		for how, interrupt := range interruptions {
			t.Run(name+"/"+how, func(t *testing.T) {
				o := stored()
				Run(t, o, func(w *World) {
					w.Do(actions...)
					want, settings, totals := w.ending(), w.Session.Live().Settings, w.Session.Live().Totals
					interrupt(w, o.Config)
					w.Settle()
					live := w.Session.Live()
					w.want(want.Verdicts[0], want.Verdicts[0] != audit.InSync, w.ending() == want,
						live.Settings == settings, live.Totals == totals,
						w.noticed(session.LabReplaced) == (how == "lost lab"))
					before, _ := verdictsOf(w.runAgain())
					w.want(want.Verdicts[0], before == want.Verdicts[0])
				})
			})
		}
	}
}

func TestAnInterruptedRerunKeepsTheWholeExperimentAndTheFix(t *testing.T) {
	stop := func(w *World, _ session.Config) { w.Session.StopPlaying() }
	for _, how := range []string{"stop", "reload", "pause", "lost lab", "back and forward"} {
		for _, finished := range []bool{true, false} {
			o := stored()
			Run(t, o, func(w *World) {
				w.Do(staleAfterRestart[:5]...)
				if w.Send(online); finished {
					w.Settle()
				}
				w.Send(production)
				w.Session.RunAgain(nil)
				w.Until("it is halfway", func() bool { return w.Session.Live().Totals.Actions == 2 })
				if interrupt := interruptions[how]; interrupt != nil {
					interrupt(w, o.Config)
				} else {
					stop(w, o.Config)
				}
				w.Until("nothing plays", func() bool {
					step, _ := w.Session.Playing()
					return step == 0 && w.Session.Steady()
				})
				before, after := verdictsOf(w.runAgain())
				live := w.Session.Live()
				ranOn := how == "pause" || how == "lost lab" // the interrupted run then finishes, and is the new Before
				w.want(audit.InSync, after == audit.InSync, before == audit.Stale || ranOn,
					live.Settings == protocol.Production(), live.Totals.Published == 7)
			})
		}
	}
}

func TestStepsFromBeforeAReloadAreSharedAndRerun(t *testing.T) {
	o := stored()
	Run(t, o, func(w *World) {
		w.Do(reply, reply)
		id := w.Session.LabID()
		w.Open(o.Config)
		w.Do(reply, offline, restart, reply, online)
		w.want(audit.Told, w.Session.LabID() == id)
		w.runAgain()
		w.want(audit.Told)
		w.replay(w.link())
		w.want(audit.Told)
	})
}

func TestAPausedLabHoldsNoStreamAndKeepsItsPicture(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		w.Do(reply, `{"do":"tabs","reader":"alice","count":3}`, blackhole, reply)
		picture := Describe(w.Session.Live())
		w.Session.Suspend()
		other := session.New(w.Browser, session.Config{})
		other.Start()
		defer other.Close()
		other.Do(w.parse(`{"do":"tabs","reader":"alice","count":4}`), nil)
		w.Until("another lab has all six connections", func() bool {
			return other.Live().Ready && other.Live().PoolFull()
		})
		w.want(audit.Stale, Describe(w.Session.Live()) == picture, w.Session.Status() == session.Suspended)
	})
}

func TestBeforeIsAFinishedRun(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		w.Do(reply, offline, restart, reply)
		w.Do(drop)
		w.Send(online)
		w.Send(production) // before she has reconnected
		w.Settle()
		c := w.runAgain()
		before, after := verdictsOf(c)
		w.want(audit.InSync, before == audit.Stale, after == audit.InSync, c.Before.Settings == protocol.Basic())
	})
}

func TestAPresetLeavesTheShrunkWindowToTheRerun(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		w.Do(reply, set(`"window":5`), offline, replies(17, 7), online, production)
		before, after := verdictsOf(w.runAgain())
		w.want(audit.InSync, before == audit.Told, after == audit.InSync, w.Alice().Counts.TooOld == 1)

		w.Do(set(`"window":100`)) // chosen by name, it is the fix
		w.runAgain()
		w.want(audit.InSync, w.Alice().Counts.Replayed == 7)
	})
}

func TestAPressDuringARerunWaitsAndAResetEndsIt(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		w.Do(staleAfterRestart...)
		w.Session.RunAgain(nil)
		w.Send(reply)
		_, after := verdictsOf(w.Session.Comparison())
		w.Settle()
		w.want(audit.InSync, after == audit.Stale)

		var err error
		w.Session.RunAgain(func(e error) { err = e })
		w.Until("it is halfway", func() bool { return w.Alice().Link.Offline })
		w.Send(reset)
		w.Settle()
		w.want(audit.InSync, errors.Is(err, script.ErrStopped), w.Session.Comparison() == nil,
			w.Session.Live().Totals.Published == 0, w.Session.CanRunAgain())
	})
}

func TestAComparisonOutlivesAReloadAndNotAReset(t *testing.T) {
	o := stored()
	Run(t, o, func(w *World) {
		w.Do(append(staleAfterRestart, production)...)
		want := *w.runAgain()
		w.Open(o.Config)
		w.Settle()
		w.want(audit.InSync, w.Session.Comparison() != nil && *w.Session.Comparison() == want)
		w.Do(reset)
		w.want(audit.InSync, w.Session.Comparison() == nil)
	})
}

func TestAnExperimentTooLongToKeepStartsAfreshAndSaysSo(t *testing.T) {
	for how, interrupt := range interruptions {
		o := stored()
		Run(t, o, func(w *World) {
			w.Do(append(slices.Repeat([]string{reply}, script.MaxSteps+5), set(`"window":7`))...)
			interrupt(w, o.Config)
			w.Settle()
			if live := w.Session.Live(); !w.noticed(session.StartedAfresh) || live.Settings.Window != 7 ||
				live.Totals.Published > 0 {
				t.Errorf("%s: notices %v\n%s", how, w.Session.Notices(), Describe(live))
			}
		})
	}
}

func TestALostLabIsAnnouncedOnlyOnceThereIsANewOne(t *testing.T) {
	o := stored()
	Run(t, o, func(w *World) {
		w.Do(reply)
		w.StopServer()
		w.Pass(time.Minute)
		w.want(audit.InSync, w.Session.Status() == session.Reconnecting, len(w.Session.Notices()) == 0)

		w.Session.Close() // whoever opens the page later has seen no lab, and has lost none
		w.StartServer()
		w.Open(o.Config)
		w.Settle()
		w.want(audit.InSync, len(w.Session.Notices()) == 0, w.Session.Live().Totals.Published == 1)
	})
}

func TestACopyOfATabLeavesBothWithTheExperiment(t *testing.T) {
	o := stored()
	Run(t, o, func(w *World) {
		w.Do(staleAfterRestart...)
		copied := session.New(w.Browser, session.Config{Store: Storage{"": o.Store.Get("")}})
		copied.Start()
		defer copied.Close()
		w.Until("the copy has the picture", func() bool {
			return copied.Live().Reader(protocol.Alice).Verdict == audit.Stale
		})
		w.Settle()
		w.want(audit.Stale, w.noticed(session.LabTakenOver), w.Session.LabID() != copied.LabID())
	})
}

func TestWhatTheLastReleaseStoredOpensWithItsSettings(t *testing.T) {
	o := stored()
	_ = o.Store.Set("", `{"version":1,"id":"GONE2345GONE2345GONE2345GO","key":"k","sessions":{"alice":"a","boris":"b"},
		"tokenInUrl":false,"settings":{"window":7,"ids":"epoch","cursorEvents":false,"onResync":"label",`+
		`"snapshot":"before",
		"merge":"overwrite","slowReader":"close","bufferBytes":16384,"keepaliveMs":15000,"retryMs":0,"watchdog":false,
		"onClosed":"stay","accessCheck":"always","sessionCheck":"connect","cleanup":true,"noBuffer":false,"nodes":1}}`)
	Run(t, o, func(w *World) {
		w.want(audit.InSync, w.Session.Live().Settings.Window == 7, len(w.Session.Notices()) == 0)
	})
}

func TestStopWithAStepOnItsWayKeepsTheWholeExperiment(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		quiet := `{"do":"delay","reader":"boris","ms":0}` // each of these is sent as soon as the last is answered
		w.Do(reply, quiet, quiet, quiet, replies(17, 4))
		w.Session.RunAgain(nil)
		w.Until("the next is on its way", func() bool { return w.Session.Live().Totals.Actions == 2 })
		w.Session.StopPlaying()
		w.Pass(time.Second)
		w.runAgain()
		w.want(audit.InSync, w.Session.Live().Totals.Published == 5)
	})
}

func TestRunAgainTakesASettingThatIsStillOnItsWay(t *testing.T) {
	Run(t, on(protocol.Basic()), func(w *World) {
		w.Do(reply, set(`"window":5`), offline, replies(17, 7), online)
		w.Session.Do(protocol.SetOne("window", "60"), nil)
		c := w.runAgain()
		w.want(audit.InSync, c.Before.Settings.Window == 5, c.After.Settings.Window == 60)
	})
}
