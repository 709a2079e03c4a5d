package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

const (
	greedyLabs    = 4999 // with the quiet one, the default --max-labs
	greedyWorkers = 32
	// greedyRounds is how often, at least, every lab asks for more.
	greedyRounds = 4
)

// measureGreed runs once, at the default limits.
func measureGreed(ctx context.Context, o options) (table, error) {
	// One address may not make so many labs, so each worker says that it forwards for another.
	server, err := startLabServer(ctx, o, "--trusted-proxies", "127.0.0.1")
	if err != nil {
		return nil, err
	}
	defer server.stop()
	quiet, err := startQuietLab(ctx, server.addr)
	if err != nil {
		return nil, err
	}

	labs := make([]*greedyLab, greedyLabs)
	for i := range labs {
		labs[i] = &greedyLab{greed: greeds[i%len(greeds)], addr: server.addr}
		defer labs[i].close()
	}
	err = eachLab(ctx, labs, func(g *greedyLab, c *client, worker int) (err error) {
		if g.lab, err = createLab(c, fmt.Sprintf("X-Forwarded-For: 127.0.1.%d\r\n", worker)); err != nil {
			return err
		}
		return errors.Join(g.start(ctx, c), g.grab(ctx, c))
	})
	var connections, counted, journals, unsent float64
	end := time.Now().Add(2 * o.duration)
	for round := 0; err == nil && (round < greedyRounds || time.Now().Before(end)); round++ {
		err = eachLab(ctx, labs, func(g *greedyLab, c *client, _ int) error { return g.grab(ctx, c) })
		m := server.metrics(ctx)
		connections, counted = max(connections, m.get("sselab_connections")), max(counted, m.get("sselab_budget_used_bytes"))
		journals, unsent = max(journals, m.get("sselab_durable_journals")), max(unsent, server.unsent())
	}
	quiet.stop()
	return table{
		{"Greedy labs", "SSE Lab"},
		{"Peak memory of the process, MiB", fmt.Sprintf("%.0f", server.peakResident()/mib)},
		{"Most unsent in the kernel's socket buffers, MiB", fmt.Sprintf("%.0f", unsent/mib)},
		{"Most counted against the budget, MiB", fmt.Sprintf("%.0f", counted/mib)},
		{"Most streams, sockets and leaked subscribers", fmt.Sprintf("%.0f", connections)},
		{"Most durable journals", fmt.Sprintf("%.0f", journals)},
		{"Refusals", fmt.Sprintf("%.0f", server.metrics(ctx).get("sselab_refusals_total"))},
		{"Quiet lab: replies delivered", fmt.Sprintf("%d of %d", quiet.delivered.count(), quiet.asked)},
		{"Quiet lab: p99 latency, ms", fmt.Sprintf("%.0f", quiet.delivered.p99())},
	}, err
}

// eachLab shares the labs out among the workers, each with a connection of its own.
func eachLab(ctx context.Context, labs []*greedyLab, work func(g *greedyLab, c *client, worker int) error) error {
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
	)
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	for worker := range greedyWorkers {
		workers.Go(func() {
			c, err := dial(ctx, labs[0].addr)
			if err != nil {
				fail(err)
				return
			}
			defer c.close()
			for n := int(taken.Add(1)); n <= len(labs) && ctx.Err() == nil; n = int(taken.Add(1)) {
				if err := work(labs[n-1], c, worker); err != nil {
					fail(err)
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}
