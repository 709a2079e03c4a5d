package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"sync"
	"sync/atomic"
	"time"
)

const (
	greedyWorkers = 32
	// greedyRounds is how often, at least, every lab asks for more.
	greedyRounds = 4
)

func greedOverHTTP1(ctx context.Context, o options) (table, error) {
	addr, err := freeAddr(ctx)
	if err != nil {
		return nil, err
	}
	return measureGreed(ctx, o, "HTTP/1.1", addr)
}

// greedOverHTTP2 has TLS. Streams, pages and assets go over HTTP/2; WebSockets and actions stay on HTTP/1.1.
func greedOverHTTP2(ctx context.Context, o options) (table, error) {
	addr, err := freeAddr(ctx)
	if err != nil {
		return nil, err
	}
	secure, err := newCertificate()
	if err != nil {
		return nil, err
	}
	defer secure.remove()
	addr.tls = secure.client
	return measureGreed(ctx, o, "HTTP/2", addr, secure.flags()...)
}

// peaks is the most that a server has held at any sample.
type peaks struct{ connections, counted, journals, unsent float64 }

func (p *peaks) sample(ctx context.Context, server *labServer) {
	m := server.metrics(ctx)
	p.connections = max(p.connections, m.get("sselab_connections"))
	p.counted = max(p.counted, m.get("sselab_budget_used_bytes"))
	p.journals = max(p.journals, m.get("sselab_durable_journals"))
	p.unsent = max(p.unsent, server.unsent())
}

// measureGreed runs once, at the default limits: first the greedy labs, and then clients of every route on top of them.
func measureGreed(ctx context.Context, o options, title string, addr address, flags ...string) (table, error) {
	// One address may not make so many labs, so each worker says that it forwards for another.
	server, err := startLabServerAt(ctx, o, addr, append(flags, "--trusted-proxies", "127.0.0.1")...)
	if err != nil {
		return nil, err
	}
	defer server.stop()
	quiet, err := startQuietLab(ctx, server.addr)
	if err != nil {
		return nil, err
	}

	labs := make([]*greedyLab, o.greedyLabs)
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
	var most peaks
	end := time.Now().Add(2 * o.duration)
	for round := 0; err == nil && (round < greedyRounds || time.Now().Before(end)); round++ {
		err = eachLab(ctx, labs, func(g *greedyLab, c *client, _ int) error { return g.grab(ctx, c) })
		most.sample(ctx, server)
		log.Printf("round %d: %.0f MiB", round+1, server.resident()/mib)
	}
	quiet.stop()
	if err != nil {
		server.stop()
		return nil, fmt.Errorf("%w\nthe server said:\n%.4000s", err, server.output)
	}

	labsAlone := server.peakResident()
	routes, err := everyRoute(ctx, addr, labs[0].lab)
	if err != nil {
		return nil, err
	}
	unread := &unreadRequests{addr: addr}
	defer unread.close()
	err = unread.send(ctx, routes)
	for end := time.Now().Add(o.duration); time.Now().Before(end) && sleep(ctx, time.Second) == nil; {
		most.sample(ctx, server)
	}
	served, totals := countServed(ctx, addr, routes), server.metrics(ctx)
	return table{
		{"Greedy labs", title},
		{"Peak memory of the process, labs alone, MiB", fmt.Sprintf("%.0f", labsAlone/mib)},
		{"With unread requests for every route, MiB", fmt.Sprintf("%.0f", server.peakResident()/mib)},
		{"Most unsent in the kernel's socket buffers, MiB", fmt.Sprintf("%.0f", most.unsent/mib)},
		{"Most counted against the budget, MiB", fmt.Sprintf("%.0f", most.counted/mib)},
		{"Most streams, sockets and leaked subscribers", fmt.Sprintf("%.0f", most.connections)},
		{"Most durable journals", fmt.Sprintf("%.0f", most.journals)},
		{"Refusals", fmt.Sprintf("%.0f", totals.get("sselab_refusals_total"))},
		{"Connections cut for not reading", fmt.Sprintf("%.0f", totals.get("sselab_clients_cut_total"))},
		{"Requests of a reading client answered meanwhile", fmt.Sprintf("%d of %d", served, len(routes))},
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
					fail(fmt.Errorf("lab %d: %w", n, err))
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}
