package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	wire "example.com/sselab/app/class"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/protocol"
)

const (
	// resultEvery is about ten times as often as a learner finishes a step.
	resultEvery = 3 * wire.CheckInEvery
	// lessonsBehind is how many lessons each learner has finished before the run, as late in a term.
	lessonsBehind = 20
	// boardPause is how long the teacher's page waits between two rereads.
	boardPause = 150 * time.Millisecond
)

// classroom is one class and its teacher's page.
type classroom struct {
	*school
	wire.Created
	lessons []string
	pupils  []*pupil

	mu      sync.Mutex
	pending map[result]time.Time // when each timed result that is not yet on the board was sent
}

// result is a learner's finishing of so many lessons.
type result struct {
	learner string
	done    int
}

// pupil is a learner in a class.
type pupil struct {
	wire.Admission
	room *classroom
}

func classRequest(method, path, bearer, body string) []byte {
	return request(method, "/classes"+path, browserHeaders+"Authorization: Bearer "+bearer+"\r\n", body)
}

// ask sends a request about a class, and decodes its answer.
func ask[Answer, Body any](s *school, method, path, bearer string, body *Body) (answer Answer, err error) {
	var text []byte
	if body != nil {
		text, _ = json.Marshal(body)
	}
	if text, err = s.do(classRequest(method, path, bearer, string(text))); err != nil {
		return answer, fmt.Errorf("%s /classes%s: %w", method, path, err)
	}
	return answer, json.Unmarshal(text, &answer)
}

func (s *school) newClassroom(ctx context.Context) (room *classroom, err error) {
	room = &classroom{school: s, pending: map[result]time.Time{}}
	if room.Created, err = ask[wire.Created](s, http.MethodPost, "", "", &wire.New{Title: "Networks"}); err != nil {
		return nil, err
	}
	board, err := ask[wire.Board, wire.Change](s, http.MethodGet, "/"+room.Code+"/board", room.Key, nil)
	if err != nil {
		return nil, err
	}
	for _, tally := range board.Tallies {
		room.lessons = append(room.lessons, tally.ID)
	}
	term := wire.CheckIn{Progress: progress.Progress{}}
	for _, id := range room.lessons[:lessonsBehind] {
		term.Progress[id] = finishedLesson()
	}
	for seat := 0; seat < classroomSize && ctx.Err() == nil; seat++ {
		p, join := &pupil{room: room}, wire.Join{Name: fmt.Sprint("Слушатель курса ", seat)}
		p.Admission, err = ask[wire.Admission](s, http.MethodPost, "/"+room.Code+"/learners", "", &join)
		if err != nil {
			return nil, err
		}
		if err := p.checkIn(term); err != nil {
			return nil, err
		}
		room.pupils = append(room.pupils, p)
	}
	return room, ctx.Err()
}

func finishedLesson() progress.Record {
	now := progress.At(time.Now())
	return progress.Record{
		Step: 3, Prediction: 1, Done: true, FinishedAt: now,
		First: progress.FirstAnswer{Answer: 1, Correct: 2, At: now},
		Goals: map[string]progress.Goal{
			"break-it": {MetAt: now, Own: true}, "fix-it": {HintAt: now, MetAt: now, Own: true},
		},
	}
}

// watchBoard rereads the board after each notification, as the teacher's page does, and times the results on it.
func (r *classroom) watchBoard(ctx context.Context) error {
	headers := acceptEvents + "Authorization: Bearer " + r.Key + "\r\n"
	events, err := openStream(ctx, r.addr, request(http.MethodGet, "/classes/"+r.Code+"/events", headers, ""))
	if err != nil {
		return err
	}
	defer events.close()
	defer context.AfterFunc(ctx, events.close)()
	stale := make(chan struct{}, 1)
	go func() {
		defer close(stale)
		events.notifications(func(int) {
			select {
			case stale <- struct{}{}:
			default:
			}
		})
	}()
	for range stale {
		board, err := r.do(classRequest(http.MethodGet, "/"+r.Code+"/board", r.Key, ""))
		if err != nil {
			return fmt.Errorf("reread of a board: %w", err)
		}
		r.noteResults(board)
		_ = sleep(ctx, boardPause)
	}
	return errors.New("the board's stream has ended")
}

// noteResults decodes only the rows that it is waiting for. A teacher's page decodes the rest on a machine of its own.
func (r *classroom) noteResults(board []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for awaited, sent := range r.pending {
		_, afterID, _ := bytes.Cut(board, []byte(`"id":"`+awaited.learner+`",`))
		fields, _, _ := bytes.Cut(afterID, []byte("}"))
		var row wire.Learner
		if json.Unmarshal(fmt.Appendf(nil, "{%s}", fields), &row) == nil && row.Done >= awaited.done {
			r.posted.add(time.Since(sent))
			delete(r.pending, awaited)
		}
	}
}

func unseenResults(rooms []*classroom) (count int) {
	for _, r := range rooms {
		r.mu.Lock()
		count += len(r.pending)
		r.mu.Unlock()
	}
	return count
}

func (p *pupil) checkIn(in wire.CheckIn) error {
	_, err := ask[wire.Standing](p.room.school, http.MethodPost, "/"+p.room.Code+"/me", p.ReturnCode, &in)
	return err
}

// report checks in as a visible tab does, and now and then has finished a lesson.
func (p *pupil) report(ctx context.Context) error {
	room, done := p.room, lessonsBehind
	for elapsed := time.Duration(0); ; elapsed += wire.CheckInEvery {
		var in wire.CheckIn
		if elapsed%resultEvery == 0 && done < len(room.lessons)-1 {
			in.Progress = progress.Progress{room.lessons[done]: finishedLesson()}
			if done++; room.timing.Load() {
				room.mu.Lock()
				room.pending[result{p.ID, done}] = time.Now()
				room.mu.Unlock()
			}
		}
		in.Place = &wire.Place{Lesson: room.lessons[done], Step: 1, Steps: 2}
		if err := p.checkIn(in); err != nil {
			return err
		}
		if err := sleep(ctx, wire.CheckInEvery); err != nil {
			return err
		}
	}
}

// attend is learn for a learner in a class, whose rereads and check-ins share the school's connections.
func (p *pupil) attend(ctx context.Context, button uint64, presses bool) (err error) {
	s := p.room.school
	l := newLearner(s.addr, button, &s.answered)
	if l.lab, err = createLab(s, browserHeaders); err != nil {
		return err
	}
	if l.control, err = l.lab.openControl(ctx, l.dialer, s.addr); err != nil {
		return err
	}
	defer func() { _ = l.control.CloseNow() }()

	var parts sync.WaitGroup
	defer parts.Wait()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	parts.Go(func() { fail(l.listen(ctx)) })
	parts.Go(func() { fail(p.report(ctx)) })
	rooms := map[protocol.Reader]protocol.Room{protocol.Alice: protocol.Ticket17, protocol.Boris: protocol.Ticket42}
	for reader, room := range rooms {
		stale := make(chan struct{}, 1)
		parts.Go(func() { fail(l.follow(ctx, reader, stale)) })
		parts.Go(func() { fail(s.reread(ctx, l, reader, room, stale)) })
	}
	for ; sleep(ctx, pressEvery) == nil; button++ {
		if presses {
			l.press(ctx, button)
		}
	}
	return context.Cause(ctx)
}

func (s *school) reread(
	ctx context.Context, l *learner, reader protocol.Reader, room protocol.Room, stale <-chan struct{},
) error {
	for route := "/tickets"; ; route = "/tickets/" + string(room) {
		if _, err := s.do(l.lab.get(reader, route, browserHeaders)); err != nil {
			return fmt.Errorf("reread: %w", err)
		}
		l.mark(ctx)
		select {
		case <-stale:
		case <-ctx.Done():
			return nil
		}
	}
}
