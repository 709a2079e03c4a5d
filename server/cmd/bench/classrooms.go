package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const classroomSize = 200

type classroomsRun struct {
	cpuMicros, peakMiB, diskMiB, buttonP99, boardP99, boardWorst, results, unseen, failed, reopened float64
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
	{"Connections that were cut and reopened, worst run", "%.0f",
		func(r classroomsRun) float64 { return r.reopened }, true},
	{"Data folder, MiB", "%.1f", func(r classroomsRun) float64 { return r.diskMiB }, false},
}

// classrooms is a workload of whole learners in classes whose boards are open.
type classrooms struct {
	title string
	// One learner in so many is in the middle of an experiment, and presses buttons. The others are reading.
	oneIn int
}

var (
	classroomsAtWork  = classrooms{title: "Classes of 200, one learner in four pressing", oneIn: 4}
	classroomsInARush = classrooms{title: "Classes of 200, everyone pressing", oneIn: 1}
)

// compare sets many classes beside one.
func (w classrooms) compare(ctx context.Context, o options) (t table, err error) {
	// This load makes gigabytes of garbage. Collecting it costs the generator less than touching that much new memory.
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	many, one := make([]classroomsRun, o.runs), make([]classroomsRun, o.runs)
	for i := range o.runs {
		if many[i], err = w.measure(ctx, o, o.classes); err != nil {
			return nil, err
		}
		if one[i], err = w.measure(ctx, o, 1); err != nil {
			return nil, err
		}
	}
	head := []string{w.title, strconv.Itoa(o.classes), "1", "Ratio"}
	return compare(head, many, one, classroomsFigures), nil
}

// school is the load of one run.
type school struct {
	classrooms
	addr             address
	connections      chan *client // for requests; the longest unused comes first
	answered, posted latencies    // from a button to its answer; from a result to the board
	timing           atomic.Bool  // results count only while this is set
	failed, reopened atomic.Int64
}

func (w classrooms) measure(ctx context.Context, o options, count int) (run classroomsRun, err error) {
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
	s := &school{classrooms: w, addr: server.addr}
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
	run.failed, run.reopened = float64(s.failed.Load()), float64(s.reopened.Load())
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
				report(p.attend(ctx, uint64(place/s.oneIn), place%s.oneIn == 0))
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

// do sends the request again on a new connection if the server has closed an idle one, as a browser does.
func (s *school) do(request []byte) ([]byte, error) {
	c := <-s.connections
	defer func() { s.connections <- c }()
	body, err := c.do(request)
	if !errors.Is(err, syscall.ECONNRESET) && !errors.Is(err, syscall.EPIPE) {
		return body, err
	}
	c.close()
	fresh, err := dial(context.Background(), s.addr)
	if err != nil {
		return nil, err
	}
	s.reopened.Add(1)
	c = fresh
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
