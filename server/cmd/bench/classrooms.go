package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

const classroomSize = 200

type classroomsRun struct {
	cpuMicros, peakMiB, diskMiB, buttonP99, boardP99, boardWorst, results, unseen, failed float64
}

var classroomsFigures = []figure[classroomsRun]{
	{"Peak memory of the process, MiB", "%.0f", func(r classroomsRun) float64 { return r.peakMiB }, false},
	{"CPU per learner, µs a second", "%.0f", func(r classroomsRun) float64 { return r.cpuMicros }, false},
	{"p99 from a button to its answer, ms", "%.1f", func(r classroomsRun) float64 { return r.buttonP99 }, false},
	{"p99 from a result to the board, ms", "%.0f", func(r classroomsRun) float64 { return r.boardP99 }, false},
	{"Slowest result, ms, worst run", "%.0f", func(r classroomsRun) float64 { return r.boardWorst }, true},
	{"Results timed", "%.0f", func(r classroomsRun) float64 { return r.results }, false},
	{"Results never on the board, worst run", "%.0f", func(r classroomsRun) float64 { return r.unseen }, true},
	{"Learners and boards that failed, worst run", "%.0f", func(r classroomsRun) float64 { return r.failed }, true},
	{"Data folder, MiB", "%.1f", func(r classroomsRun) float64 { return r.diskMiB }, false},
}

// compareClassrooms puts whole learners in classes whose boards are open, and sets many classes beside one.
func compareClassrooms(ctx context.Context, o options) (t table, err error) {
	many, one := make([]classroomsRun, o.runs), make([]classroomsRun, o.runs)
	for i := range o.runs {
		if many[i], err = measureClassrooms(ctx, o, o.classes); err != nil {
			return nil, err
		}
		if one[i], err = measureClassrooms(ctx, o, 1); err != nil {
			return nil, err
		}
	}
	head := []string{"Classes of 200 with their boards open", strconv.Itoa(o.classes), "1", "Ratio"}
	return compare(head, many, one, classroomsFigures), nil
}

// school is the load of one run.
type school struct {
	addr             address
	connections      chan *client // for requests; the longest unused comes first
	answered, posted latencies    // from a button to its answer; from a result to the board
	timing           atomic.Bool  // results count only while this is set
	failed           atomic.Int64
}

func measureClassrooms(ctx context.Context, o options, count int) (run classroomsRun, err error) {
	data, err := os.MkdirTemp("", "sselab-bench-")
	if err != nil {
		return run, err
	}
	defer os.RemoveAll(data)
	learners := count * classroomSize
	server, err := startLabServer(ctx, o, "--data", data, "--max-labs-per-address", strconv.Itoa(learners))
	if err != nil {
		return run, err
	}
	defer server.stop()
	s := &school{addr: server.addr}
	defer s.hangUp()
	if err := s.connect(ctx, learners); err != nil {
		return run, err
	}
	rooms := make([]*classroom, count)
	for i := range rooms {
		if rooms[i], err = s.newClassroom(ctx); err != nil {
			return run, err
		}
	}

	var everyone sync.WaitGroup
	defer everyone.Wait()
	lesson, dismiss := context.WithCancel(ctx)
	defer dismiss()
	s.begin(lesson, &everyone, rooms)
	allArrived := func() bool { return server.metrics(ctx).get("sselab_labs_created_total") == float64(learners) }
	if !await(ctx, resultEvery+time.Minute, allArrived) {
		return run, errors.New("the learners did not all get a lab")
	}
	s.timing.Store(true)
	before := server.cpu()
	_ = sleep(ctx, o.duration)
	s.timing.Store(false)
	run.cpuMicros = float64((server.cpu() - before).Microseconds()) / o.duration.Seconds() / float64(learners)
	await(ctx, 10*time.Second, func() bool { return unseenResults(rooms) == 0 })

	run.peakMiB, run.diskMiB = server.peakResident()/mib, folderBytes(data)/mib
	run.buttonP99, run.boardP99, run.boardWorst = s.answered.p99(), s.posted.p99(), s.posted.worst()
	run.results, run.unseen = float64(s.posted.count()), float64(unseenResults(rooms))
	run.failed = float64(s.failed.Load())
	return run, ctx.Err()
}

// begin opens the boards, and lets the learners arrive evenly over one pause between results.
func (s *school) begin(ctx context.Context, everyone *sync.WaitGroup, rooms []*classroom) {
	report := func(err error) {
		if ctx.Err() == nil && s.failed.Add(1) == 1 {
			log.Print("a learner or a board failed: ", err)
		}
	}
	for r, room := range rooms {
		everyone.Go(func() { report(room.watchBoard(ctx)) })
		for seat, p := range room.pupils {
			place := seat*len(rooms) + r
			everyone.Go(func() {
				_ = sleep(ctx, resultEvery*time.Duration(place)/time.Duration(len(rooms)*classroomSize))
				report(p.attend(ctx, uint64(place)))
			})
		}
	}
}

// connect opens one connection for each learner's requests, as a browser keeps one, if there are files enough.
func (s *school) connect(ctx context.Context, learners int) error {
	const heldByEachLab, spare = 3, 600
	files := int(firstNumber(valueAfter(readFile("/proc/self/limits"), "Max open files")))
	count := min(learners, files-heldByEachLab*learners-spare)
	if count < learners/2 {
		return fmt.Errorf("it needs more open files than the %d that ulimit -n allows", files)
	}
	s.connections = make(chan *client, count)
	for range count {
		c, err := dial(ctx, s.addr)
		if err != nil {
			return err
		}
		s.connections <- c
		// The server soon closes a connection that has never sent a request.
		if _, err := c.do(request(http.MethodGet, "/healthz", "", "")); err != nil {
			return err
		}
	}
	return nil
}

func (s *school) do(request []byte) ([]byte, error) {
	c := <-s.connections
	defer func() { s.connections <- c }()
	return c.do(request)
}

func (s *school) hangUp() {
	for range len(s.connections) {
		(<-s.connections).close()
	}
}

// worst is in milliseconds.
func (l *latencies) worst() (ms float64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, d := range l.seen {
		ms = max(ms, d.Seconds()*1000)
	}
	return ms
}

func folderBytes(dir string) (total float64) {
	_ = filepath.Walk(dir, func(_ string, info os.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			total += float64(info.Size())
		}
		return nil
	})
	return total
}
