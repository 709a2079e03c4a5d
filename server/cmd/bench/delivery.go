package main

import (
	"context"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

const (
	acceptEvents  = "Accept: text/event-stream\r\n"
	maxPublishers = 16
)

// channel is a lab, or Nchan's nearest thing to one. The nth notification published on it has the id n.
type channel interface {
	subscribe() []byte
	publish(id int) []byte
}

// delivery is a workload that both servers can run.
type delivery struct {
	title                 string
	channels, streamsEach int
	postsPerSecond        int // to each channel
	http2                 bool
}

var (
	class      = delivery{title: "Class", channels: 2000, streamsEach: 2, postsPerSecond: 1}
	classHTTP2 = delivery{title: "Class, HTTP/2", channels: 2000, streamsEach: 2, postsPerSecond: 1, http2: true}
	fanOut     = delivery{title: "Fan-out", channels: 1, streamsEach: 2000, postsPerSecond: 15}
)

type deliveryRun struct{ cpuMicros, streamKiB, p99, lost float64 }

var deliveryFigures = []figure[deliveryRun]{
	{"CPU per delivery, µs", "%.1f", func(r deliveryRun) float64 { return r.cpuMicros }, false},
	{"Memory per stream, KiB", "%.1f", func(r deliveryRun) float64 { return r.streamKiB }, false},
	{"p99 latency, ms", "%.1f", func(r deliveryRun) float64 { return r.p99 }, false},
	{"Events lost, worst run", "%.0f", func(r deliveryRun) float64 { return r.lost }, true},
}

// compare alternates between the servers, so that a change in the machine's load falls on both.
func (d delivery) compare(ctx context.Context, o options) (_ table, err error) {
	var secure certificate
	if d.http2 {
		if secure, err = newCertificate(); err != nil {
			return nil, err
		}
		defer secure.remove()
	}
	ours, theirs := make([]deliveryRun, o.runs), make([]deliveryRun, o.runs)
	for i := range o.runs {
		addr, err := freeAddr(ctx)
		if err != nil {
			return nil, err
		}
		addr.tls = secure.client
		flags := append(secure.flags(), "--max-streams-per-lab", strconv.Itoa(d.streamsEach))
		labs, err := startLabServerAt(ctx, o, addr, flags...)
		if err != nil {
			return nil, err
		}
		newLab := func(c *client) (channel, error) { return createLab(c, "") }
		if ours[i], err = d.measure(ctx, labs.process, newLab, o.duration); err != nil {
			return nil, err
		}
		nchan, err := startNchan(ctx, o, secure)
		if err != nil {
			return nil, err
		}
		if theirs[i], err = d.measure(ctx, nchan, newNchanChannel, o.duration); err != nil {
			return nil, err
		}
	}
	return compare([]string{d.title, "SSE Lab", "Nchan", "Ratio"}, ours, theirs, deliveryFigures), nil
}

// feed is a channel, and when each of its notifications was posted.
type feed struct {
	channel
	postedAt []atomic.Pointer[time.Time] // by id
}

// measure stops the server when it is done.
func (d delivery) measure(
	ctx context.Context, server *process, create func(*client) (channel, error), duration time.Duration,
) (deliveryRun, error) {
	var readers sync.WaitGroup
	defer readers.Wait()
	defer server.stop()
	idle := server.resident()
	setup, err := dial(ctx, server.addr)
	if err != nil {
		return deliveryRun{}, err
	}
	defer setup.close()

	warmUp, measured := d.postsPerSecond, d.postsPerSecond*int(duration.Seconds())
	var delivered latencies
	feeds := make([]feed, d.channels)
	for i := range feeds {
		f := &feeds[i]
		f.postedAt = make([]atomic.Pointer[time.Time], 1+warmUp+measured)
		if f.channel, err = create(setup); err != nil {
			return deliveryRun{}, err
		}
		err := d.subscribe(ctx, server.addr, f, func(s stream) { readers.Go(func() { f.read(s, warmUp, &delivered) }) })
		if err != nil {
			return deliveryRun{}, err
		}
	}
	if err := d.post(ctx, server.addr, feeds, 0, warmUp); err != nil {
		return deliveryRun{}, err
	}
	before := server.cpu()
	if err := d.post(ctx, server.addr, feeds, warmUp, measured); err != nil {
		return deliveryRun{}, err
	}
	streams := d.channels * d.streamsEach
	due := streams * measured
	await(ctx, 5*time.Second, func() bool { return delivered.count() >= due })
	return deliveryRun{
		cpuMicros: float64((server.cpu() - before).Microseconds()) / float64(due),
		streamKiB: (server.resident() - idle) / kib / float64(streams),
		p99:       delivered.p99(),
		lost:      float64(due - delivered.count()),
	}, nil
}

// subscribe opens a channel's streams as one browser would: over HTTP/2 they share a connection.
func (d delivery) subscribe(ctx context.Context, addr address, ch channel, opened func(stream)) (err error) {
	var c connection
	for i := range d.streamsEach {
		if i == 0 || !d.http2 {
			if c, err = connect(ctx, addr); err != nil {
				return err
			}
		}
		body, err := c.open(ch.subscribe())
		if err != nil {
			c.close()
			return err
		}
		opened(stream{c, body})
	}
	return nil
}

// read counts the notifications after that id. One that is repeated or out of order does not count.
func (f *feed) read(s stream, after int, delivered *latencies) {
	defer s.close()
	s.notifications(func(id int) {
		if id > after && id < len(f.postedAt) && f.postedAt[id].Load() != nil {
			after = id
			delivered.add(time.Since(*f.postedAt[id].Load()))
		}
	})
}

// post publishes count notifications on every feed, evenly spread. A post is timed
// from when its turn comes, so the wait behind a slow answer is part of its latency.
func (d delivery) post(ctx context.Context, addr address, feeds []feed, after, count int) error {
	var publishers sync.WaitGroup
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	total := count * len(feeds)
	queues := make([]chan []byte, min(maxPublishers, len(feeds)))
	for i := range queues {
		queues[i] = make(chan []byte, total)
		publishers.Go(func() {
			if err := sendAll(ctx, addr, queues[i]); err != nil {
				fail(err)
			}
		})
	}
	start, gap := time.Now(), time.Second/time.Duration(d.postsPerSecond*len(feeds))
	for n := 0; n < total && ctx.Err() == nil; n++ {
		time.Sleep(time.Until(start.Add(time.Duration(n) * gap)))
		i, id := n%len(feeds), after+1+n/len(feeds)
		feeds[i].postedAt[id].Store(new(time.Now()))
		queues[i%len(queues)] <- feeds[i].publish(id)
	}
	for _, queue := range queues {
		close(queue)
	}
	publishers.Wait()
	return context.Cause(ctx)
}

func sendAll(ctx context.Context, addr address, requests <-chan []byte) error {
	c, err := connect(ctx, addr)
	if err != nil {
		return err
	}
	defer c.close()
	for request := range requests {
		if _, err := exchange(c, request); err != nil {
			return err
		}
	}
	return nil
}
