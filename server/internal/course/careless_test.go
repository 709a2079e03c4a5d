package course_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/server/test/require"
)

var carelessSeeds = flag.Int("careless", 4, "how many careless learners take each lesson")

// careless is a learner who presses whatever is on the screen.
type careless struct {
	learner
	random *rand.Rand
	did    []string
	// judged holds, for each goal that was judged on some settings, whether it was met.
	judged map[judgement]bool
}

type judgement struct {
	goal     int
	settings protocol.Settings
}

func pickOne[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

// press is one thing that a learner can do.
type press struct {
	name string
	do   func()
}

func (c *careless) action(a protocol.Action) press {
	name, _ := a.MarshalJSON()
	return press{string(name), func() { c.Session.Do(a, nil) }}
}

// onScreen lists what can be done now. The toolbar and the settings are disabled while the lesson drives the lab.
func (c *careless) onScreen() []press {
	g, room := c.Goal(), pickOne(c.random, protocol.Rooms[:])
	list := []press{
		c.action(protocol.Action{Do: protocol.Say, Reader: protocol.Alice, Room: room, Text: "hi"}),
		pickOne(c.random, []press{
			{"reload", c.reload},
			{"pause", func() { c.Session.Suspend(); c.Pass(time.Minute); c.Session.Resume() }},
			{"lose the lab", func() { c.StopServer(); c.StartServer() }},
		}),
	}
	if page := c.Alice().Page; page.AsksSignIn {
		list = append(list, c.action(protocol.Action{Do: protocol.Login, Reader: protocol.Alice}))
	} else if page.Resync {
		list = append(list, c.action(protocol.Action{Do: protocol.Reload, Reader: protocol.Alice}))
	}
	if c.Task() != lesson.NoTask {
		if c.Task() != lesson.Preparing {
			list = append(list, press{"stop", c.Stop})
		}
		return list
	}
	for _, b := range g.Buttons {
		list = append(list, press{b.ID, func() { c.Press(b) }})
	}
	for _, control := range g.Show.Controls {
		_, a := control.Press(c.Session.Live(), room)
		list = append(list, c.action(a))
	}
	for _, choice := range g.Choices {
		list = append(list, press{"choose " + choice.ID, func() { c.Choose(choice.ID) }})
	}
	if g.Frame != nil {
		typed := pickOne(c.random, []string{"\n", "data: {}", "hello\n\n", g.Frame.Draft + "\n"})
		list = append(list, c.action(protocol.Action{Do: protocol.Inject, Reader: g.Frame.Reader, Text: typed}))
	}
	if len(g.Show.Settings) > 0 {
		list = append(list, c.action(c.anySetting()), press{"run it again", c.RunAgain})
	}
	return list
}

func (c *careless) anySetting() protocol.Action {
	setting, _ := protocol.FindSetting(pickOne(c.random, c.Goal().Show.Settings))
	values := setting.Choices
	if values == nil {
		values = slices.DeleteFunc([]string{"0", "6", "7", "8", "200", "2500", "5000"}, func(value string) bool {
			return setting.Check(value) != nil
		})
	}
	return protocol.SetOne(setting.Name, pickOne(c.random, values))
}

// fumble presses a few things, some of them twice. It stops if that takes the learner to another goal.
func (c *careless) fumble() {
	for goal, presses := c.GoalIndex(), c.random.IntN(4); presses > 0 && !c.leftBehind(goal); presses-- {
		p := pickOne(c.random, c.onScreen())
		c.did = append(c.did, p.name)
		if p.do(); c.random.IntN(4) == 0 && c.Task() == lesson.NoTask {
			c.did = append(c.did, "twice")
			p.do()
		}
		c.wait(pickOne(c.random, []time.Duration{0, 100 * time.Millisecond, time.Second, 6 * time.Second}))
	}
}

// leftBehind says that a reload, after the goal was met, has brought up the next step.
func (c *careless) leftBehind(goal int) bool {
	return c.GoalIndex() != goal || c.Phase() == lesson.Finished
}

// wait passes the time, and notes the settings on which the goal is met meanwhile.
func (c *careless) wait(d time.Duration) {
	if !c.isMet() && c.Within(d, c.isMet) {
		c.judged[judgement{c.GoalIndex(), c.Session.Live().Settings}] = true
	}
}

// settle waits until the lab is back and nothing is playing.
func (c *careless) settle() {
	for range 600 {
		wasMet := c.isMet()
		if c.wait(time.Second); wasMet {
			c.Pass(time.Second)
		}
		if c.Task() == lesson.NoTask && c.Session.Steady() {
			return
		}
	}
	c.fail("the lab never settles")
}

// runAgain presses it, and notes how the settings were judged.
func (c *careless) runAgain() {
	c.did = append(c.did, "run it again, and wait")
	settings := c.Session.Live().Settings
	c.RunAgain()
	c.settle()
	if c.wait(longestWait); !c.isMet() {
		c.judged[judgement{c.GoalIndex(), settings}] = false
	}
}

// solve takes the goal's solution with stray presses between its steps, and then does as the screen says.
func (c *careless) solve() {
	g, goal := c.Goal(), c.GoalIndex()
	open := func() bool { c.settle(); return !c.isMet() && !c.leftBehind(goal) }
	for _, step := range g.Solution {
		if c.fumble(); step.Action != nil && !step.Is(protocol.Reset) && !c.leftBehind(goal) && c.random.IntN(4) > 0 {
			if !g.Rerun || !isSetting(step) {
				c.did = append(c.did, "solution: "+string(step.Action.Do))
				c.Session.Do(*step.Action, nil)
			}
		}
	}
	if len(fixOf(g)) > 0 && open() {
		c.runAgain() // on whatever settings the presses have left
	}
	switch {
	case !open():
	case len(g.Choices) > 0:
		c.did = append(c.did, "choose a fix that works")
		c.Choose(g.Choices[slices.IndexFunc(g.Choices, func(choice lesson.Choice) bool { return choice.Works })].ID)
		c.wantMet("the right choice")
	case len(fixOf(g)) > 0:
		cure := script.Script{Settings: g.Settings, Steps: lesson.Script(fixOf(g))}.FinalSettings()
		c.Session.Do(script.Configure(cure), nil)
		if open() {
			c.runAgain()
		}
		c.wantMet("the right fix and Run it again")
	default:
		if c.Strayed() {
			c.Retry()
			c.ready()
		}
		c.take(g.Solution)
		c.wantMet("following the hint")
	}
	if !c.leftBehind(goal) {
		c.fumble()
	}
	if !c.leftBehind(goal) {
		c.Next()
	}
}

// cures says whether the goal's checks come to hold when its solution's causes are played under the settings,
// by a learner who presses nothing else.
func (s sitting) cures(t *testing.T, j judgement) (cured bool) {
	s.at(t, j.goal, usualLag, func(l learner) {
		g := l.Goal()
		route := lesson.Script(g.Solution[len(fixOf(g)):])
		for i := range route {
			route[i].AtMost = longestWait
		}
		l.Session.Play(append([]script.Step{{Action: script.Configure(j.settings)}}, route...), nil)
		cured = l.Within(aLongTime, l.isMet)
	})
	return cured
}

// takeCarelessly goes through the lesson, and returns how each goal was judged on the settings that it met.
func (s sitting) takeCarelessly(t *testing.T, seed uint64) map[judgement]bool {
	c := &careless{random: rand.New(rand.NewPCG(seed, uint64(len(t.Name())))), judged: map[judgement]bool{}}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the learner did: %q", c.did)
		}
	})
	s.from(t, lesson.Place{Variant: s.variant.ID}, usualLag, func(l learner) {
		c.learner = l
		for c.Predict(s.variant.Answer); c.Phase() != lesson.Finished; {
			c.did = append(c.did, "GOAL "+c.Goal().ID)
			c.solve()
		}
	})
	return c.judged
}

func TestCarelessLearnerIsJudgedOnTheFixAlone(t *testing.T) {
	require.Long(t)
	eachVariant(t, builtIn(t), func(t *testing.T, s sitting) {
		cures := map[judgement]bool{}
		for seed := range uint64(*carelessSeeds) {
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
				for j, met := range s.takeCarelessly(t, seed) {
					g := &s.variant.Goals[j.goal]
					if len(fixOf(g)) == 0 {
						continue
					}
					if _, known := cures[j]; !known {
						cures[j] = s.cures(t, j)
					}
					if met != cures[j] {
						t.Errorf("goal %s on %v: met %v, cured %v", g.ID, g.Settings.Diff(j.settings), met, cures[j])
					}
				}
			})
		}
	})
}
