package lab

import (
	"runtime"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/app/protocol"
)

const (
	gather  = `{"do":"crowd","size":300}`
	restart = `{"do":"restart"}`
)

// storm restarts the broker, and returns the crowd once its storm is over.
func (r rig) storm() protocol.Crowd {
	r.t.Helper()
	r.do(restart)
	time.Sleep(protocol.StormMs * time.Millisecond)
	synctest.Wait()
	return r.report().Crowd
}

// The lesson on storms quotes these figures.
func TestOnlyJitterBringsTheWholeCrowdBack(t *testing.T) {
	for settings, want := range map[string]struct{ out, refused int }{
		`"crowdWaitMs":1000`:                     {90, 1260},
		`"crowdWaitMs":3000`:                     {240, 510},
		`"crowdBackoff":true`:                    {210, 720},
		`"crowdJitter":true`:                     {0, 452},
		`"crowdJitter":true,"crowdBackoff":true`: {0, 234},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, Config{})
			r.do(set(settings), gather)
			first := r.storm()
			if first.Storming || first.Out() != want.out || first.Total().Refused != want.refused ||
				first.Total().Accepted != first.Connected {
				t.Errorf("%s: %d are out after %+v in %d slots", settings, first.Out(), first.Total(), first.Played)
			}
			if second := r.storm(); second != first {
				t.Errorf("%s: the second storm differs:\n%+v\n%+v", settings, first, second)
			}
		})
	}
}

func TestTheCrowdAreSubscribersOfTheBroker(t *testing.T) {
	r := newRig(t, Config{})
	r.do(set(`"nodes":2,"cursorEvents":true,"accessCheck":"never"`), gather, reply17)
	_ = r.step(func(s *state) {
		onNode := map[int]int{}
		for _, m := range s.crowd.members {
			if onNode[m.node.number]++; m.subscriber.HasTimer() || m.subscriber.Frames() > 0 {
				t.Fatalf("a member keeps a timer or frames: %+v", m.subscriber)
			}
		}
		if onNode[1] != 150 || onNode[2] != 150 {
			t.Errorf("the nodes have %v", onNode)
		}
	})
}

func TestAResetOrANewCrowdEndsTheStorm(t *testing.T) {
	for _, ending := range []string{`{"do":"reset"}`, `{"do":"crowd","size":0}`} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, Config{})
			r.do(gather, restart)
			time.Sleep(2 * time.Second)
			r.do(ending)
			time.Sleep(time.Minute)
			if crowd := r.report().Crowd; crowd != (protocol.Crowd{}) || r.registry.Stats().Bytes != 0 {
				t.Errorf("after %s: %+v, and %d bytes", ending, crowd, r.registry.Stats().Bytes)
			}
		})
	}
}

func heapBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestAClassOfStormsStaysWithinTheBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first := newRig(t, Config{})
		class := make([]rig, 200)
		pages := make([]page, len(class))
		for i := range class {
			class[i] = first.another("learner-" + strconv.Itoa(i))
			pages[i] = class[i].page()
			class[i].do(set(`"crowdJitter":true`))
		}
		heap, goroutines := heapBytes(), runtime.NumGoroutine()
		for _, learner := range class {
			learner.do(`{"do":"crowd","size":500}`, restart)
		}
		time.Sleep(time.Second)
		synctest.Wait()
		// The count is the whole process's, so it can take in a finalizer, or a timer's goroutine that is just ending.
		if more := runtime.NumGoroutine() - goroutines; more > len(class)/10 {
			t.Errorf("%d storms run %d goroutines", len(class), more)
		}
		time.Sleep(protocol.StormMs * time.Millisecond)
		synctest.Wait()

		used, counted := heapBytes()-heap, first.registry.Stats().Bytes
		if used > counted || counted > first.registry.config.BudgetBytes/4 {
			t.Errorf("the crowds and their facts take %d bytes, and the budget counts %d", used, counted)
		}
		for i, learner := range class {
			if crowd := learner.report().Crowd; crowd.Connected != 500 {
				t.Fatalf("lab %d: %+v", i, crowd)
			}
		}
		if facts := len(pages[0].next().Facts); facts > protocol.StormSlots+8 {
			t.Errorf("one storm took %d facts", facts)
		}
	})
}

func TestACrowdIsRefusedPastTheBudget(t *testing.T) {
	r := newRig(t, Config{BudgetBytes: 64 << 10})
	r.do(gather)
	other := r.another("second-lab")
	if err := other.try(gather); codeOf(err) != protocol.RefusedMemoryBudget || other.report().Crowd.Size != 0 {
		t.Errorf("got %v", err)
	}
	r.do(`{"do":"crowd","size":0}`)
	other.do(gather)
}

func TestRepliesToACrowdSpendMoreOfTheRateLimit(t *testing.T) {
	bursts := func(size string) (n int) {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, Config{ActionsPerSecond: 20})
			r.do(`{"do":"crowd","size":` + size + `}`)
			for r.try(`{"do":"reply","room":"ticket-17","count":1000}`) == nil {
				n++
			}
		})
		return n
	}
	if alone, crowded := bursts("0"), bursts("500"); crowded*10 > alone {
		t.Errorf("%d bursts pass with no crowd, and %d with one", alone, crowded)
	}
}
