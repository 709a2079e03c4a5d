package main

import (
	"context"
	"log"
	"strconv"
	"time"

	"example.com/sselab/app/protocol"
)

// quietLab replies five times a second, and misses every tenth reply so that it has to be replayed.
type quietLab struct {
	asked     int
	delivered latencies
	cancel    context.CancelFunc
	done      chan struct{}
}

func startQuietLab(ctx context.Context, addr address) (*quietLab, error) {
	c, err := dial(ctx, addr)
	if err != nil {
		return nil, err
	}
	l, err := createLab(c, "")
	if err != nil {
		c.close()
		return nil, err
	}
	running, cancel := context.WithCancel(ctx)
	q := &quietLab{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(q.done)
		defer c.close()
		for cursor := 0; running.Err() == nil; {
			if cursor, err = q.visit(ctx, addr, c, l, cursor); err != nil {
				log.Print("the quiet lab failed: ", err)
				_ = sleep(running, time.Second)
			}
		}
	}()
	return q, nil
}

// visit is the life of one stream. It returns the last id that it saw.
func (q *quietLab) visit(ctx context.Context, addr address, c *client, l *lab, cursor int) (int, error) {
	var askedAt time.Time
	reply := func() error {
		q.asked++
		askedAt = time.Now()
		_, err := c.do(l.action(oneReply))
		return err
	}
	if err := reply(); err != nil {
		return cursor, err
	}
	s, err := openStream(ctx, addr, l.get(protocol.Alice, "/events", "Last-Event-ID: "+strconv.Itoa(cursor)+"\r\n"))
	if err != nil {
		return cursor, err
	}
	defer s.close()
	defer time.AfterFunc(answerTimeout, s.close).Stop()
	s.notifications(func(id int) {
		cursor = id
		q.delivered.add(time.Since(askedAt))
		if err = sleep(ctx, 200*time.Millisecond); err == nil && id%10 != 0 {
			err = reply()
		}
		if err != nil || id%10 == 0 {
			s.close()
		}
	})
	return cursor, err
}

func (q *quietLab) stop() {
	q.cancel()
	<-q.done
}
