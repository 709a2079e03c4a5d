package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sselab/app/protocol"
)

const stormClass = 200

type stormRun struct{ cpuMillis, peakMiB, p99, goroutines, failed float64 }

var stormFigures = []figure[stormRun]{
	{"CPU for the whole class, ms", "%.0f", func(r stormRun) float64 { return r.cpuMillis }, false},
	{"Peak memory of the process, MiB", "%.0f", func(r stormRun) float64 { return r.peakMiB }, false},
	{"Goroutines during the storms", "%.0f", func(r stormRun) float64 { return r.goroutines }, false},
	{"p99 from the button to its answer, ms", "%.1f", func(r stormRun) float64 { return r.p99 }, false},
	{"Learners who met an error, worst run", "%.0f", func(r stormRun) float64 { return r.failed }, true},
}

// compareStorms has a whole class press Restart in one instant: with the largest crowd in each lab, and with none.
func compareStorms(ctx context.Context, o options) (t table, err error) {
	crowded, empty := make([]stormRun, o.runs), make([]stormRun, o.runs)
	for i := range o.runs {
		if crowded[i], err = measureStorms(ctx, o, protocol.MaxCrowd); err != nil {
			return nil, err
		}
		if empty[i], err = measureStorms(ctx, o, 0); err != nil {
			return nil, err
		}
	}
	return compare([]string{"200 restarts at once", "Crowds of 500", "No crowd", "Ratio"}, crowded, empty,
		stormFigures), nil
}

// stormyClass is what the learners of one run share.
type stormyClass struct {
	addr     address
	crowd    int
	ready    sync.WaitGroup
	press    chan struct{} // closed when all are to press the button
	answered latencies
}

func measureStorms(ctx context.Context, o options, crowd int) (run stormRun, err error) {
	server, err := startLabServer(ctx, o)
	if err != nil {
		return run, err
	}
	defer server.stop()

	var (
		learners sync.WaitGroup
		failed   atomic.Int64
	)
	class := &stormyClass{addr: server.addr, crowd: crowd, press: make(chan struct{})}
	lesson, dismiss := context.WithTimeout(ctx, time.Minute)
	defer dismiss()
	class.ready.Add(stormClass)
	for range stormClass {
		learners.Go(func() {
			if err := class.learn(lesson); err != nil && failed.Add(1) == 1 {
				log.Print("a learner failed: ", err)
			}
		})
	}
	class.ready.Wait()
	before := server.cpu()
	close(class.press)
	_ = sleep(ctx, 2*time.Second)
	run.goroutines = server.metrics(ctx).get("go_goroutines")
	learners.Wait()
	run.cpuMillis = float64((server.cpu() - before).Milliseconds())
	run.peakMiB, run.p99, run.failed = server.peakResident()/mib, class.answered.p99(), float64(failed.Load())
	return run, ctx.Err()
}

// learn makes a lab with a crowd, restarts it with the others, and follows its facts for as long as a storm lasts.
func (class *stormyClass) learn(ctx context.Context) error {
	ready := sync.OnceFunc(class.ready.Done)
	defer ready()
	c, err := dial(ctx, class.addr)
	if err != nil {
		return err
	}
	defer c.close()
	l := newLearner(class.addr, 0, &class.answered)
	if l.lab, err = createLab(c, browserHeaders); err != nil {
		return err
	}
	if l.control, err = l.lab.openControl(ctx, new(net.Dialer), class.addr); err != nil {
		return err
	}
	defer func() { _ = l.control.CloseNow() }()
	for _, action := range []string{
		`{"do":"preset","name":"production"}`, fmt.Sprintf(`{"do":"crowd","size":%d}`, class.crowd),
	} {
		if _, err := c.do(l.lab.action(action)); err != nil {
			return err
		}
	}
	ready()
	<-class.press

	storm, over := context.WithTimeout(ctx, (protocol.StormMs+protocol.SlotMs)*time.Millisecond)
	defer over()
	l.pressedAt[1] = time.Now()
	sendUp(storm, l.control, protocol.ControlUp{Action: []byte(`{"do":"restart"}`), Ref: 1})
	if err := l.listen(storm); storm.Err() == nil {
		return err
	}
	return class.checkCrowd(c, l.lab)
}

// checkCrowd fails unless the lab has played a storm, so that a run in which nothing happened cannot look cheap.
func (class *stormyClass) checkCrowd(c *client, l *lab) error {
	body, err := c.do(request("GET", l.path, "Authorization: Bearer "+l.Key+"\r\n", ""))
	var state protocol.LabState
	if err == nil {
		err = json.Unmarshal(body, &state)
	}
	if back := state.Crowd.Total().Accepted; err == nil && back < class.crowd*9/10 {
		return fmt.Errorf("only %d of a crowd of %d came back", back, class.crowd)
	}
	return err
}
