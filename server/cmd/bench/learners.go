package main

import (
	"context"
	"errors"
	"log"
	"sync"
	"sync/atomic"
	"time"
)

type learnersRun struct {
	cpuMicros, learnerKiB, peakMiB, p99, failed  float64
	goroutinesLeft, heapLeftMiB, residentLeftMiB float64
}

var learnersFigures = []figure[learnersRun]{
	{"CPU per learner, µs a second", "%.0f", func(r learnersRun) float64 { return r.cpuMicros }, false},
	{"Memory per learner, KiB", "%.0f", func(r learnersRun) float64 { return r.learnerKiB }, false},
	{"Peak memory of the process, MiB", "%.0f", func(r learnersRun) float64 { return r.peakMiB }, false},
	{"p99 from a button to its answer, ms", "%.1f", func(r learnersRun) float64 { return r.p99 }, false},
	{"Learners who met an error, worst run", "%.0f", func(r learnersRun) float64 { return r.failed }, true},
	{"Afterwards: goroutines above idle, worst run", "%.0f",
		func(r learnersRun) float64 { return r.goroutinesLeft }, true},
	{"Afterwards: heap above idle, MiB, worst run", "%.1f", func(r learnersRun) float64 { return r.heapLeftMiB }, true},
	{"Afterwards: memory above idle, MiB, worst run", "%.1f",
		func(r learnersRun) float64 { return r.residentLeftMiB }, true},
}

func compareClassSizes(ctx context.Context, o options) (t table, err error) {
	large, small := make([]learnersRun, o.runs), make([]learnersRun, o.runs)
	for i := range o.runs {
		if large[i], err = measureLearners(ctx, o, 2000); err != nil {
			return nil, err
		}
		if small[i], err = measureLearners(ctx, o, 200); err != nil {
			return nil, err
		}
	}
	return compare([]string{"Whole learners", "2,000", "200", "Ratio"}, large, small, learnersFigures), nil
}

func measureLearners(ctx context.Context, o options, count int) (run learnersRun, err error) {
	server, err := startLabServer(ctx, o, "--idle-time", "4s")
	if err != nil {
		return run, err
	}
	defer server.stop()
	idle, idleResident := server.metrics(ctx), server.resident()

	var (
		learners sync.WaitGroup
		answered latencies
		failed   atomic.Int64
	)
	lesson, dismiss := context.WithCancel(ctx)
	defer dismiss()
	for i := range count {
		learners.Go(func() {
			// They arrive over one pause between presses, each at a different button, so the load is even.
			_ = sleep(lesson, pressEvery*time.Duration(i)/time.Duration(count))
			if err := learn(lesson, server.addr, uint64(i), &answered); lesson.Err() == nil && failed.Add(1) == 1 {
				log.Print("a learner failed: ", err)
			}
		})
	}
	_ = sleep(ctx, pressEvery)
	allArrived := func() bool { return server.metrics(ctx).get("sselab_labs_created_total") == float64(count) }
	if !await(ctx, 30*time.Second, allArrived) {
		return run, errors.New("the learners did not all get a lab")
	}
	before := server.cpu()
	_ = sleep(ctx, o.duration)
	run.cpuMicros = float64((server.cpu() - before).Microseconds()) / o.duration.Seconds() / float64(count)
	run.peakMiB = server.peakResident() / mib
	run.learnerKiB = (server.peakResident() - idleResident) / kib / float64(count)
	run.p99, run.failed = answered.p99(), float64(failed.Load())
	dismiss()
	learners.Wait()

	await(ctx, 30*time.Second, func() bool { return server.metrics(ctx).get("sselab_labs") == 0 })
	_ = sleep(ctx, 2*time.Second) // for the server to hand memory back
	after := server.metrics(ctx)
	above := func(name string) float64 { return after.get(name) - idle.get(name) }
	run.goroutinesLeft, run.heapLeftMiB = above("go_goroutines"), above("go_memstats_heap_alloc_bytes")/mib
	run.residentLeftMiB = (server.resident() - idleResident) / mib
	return run, ctx.Err()
}
