package lab

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/app/protocol"
)

func TestARefusedActionHasACodeAndChangesNothing(t *testing.T) {
	r := newRig(t, Config{MaxMessageBytes: 4, BudgetBytes: 1})
	r.do(`{"do":"logout","reader":"boris"}`)
	p, before := r.page(), r.report()
	for action, want := range map[string]protocol.RefusalCode{
		`{"do":"inject","reader":"alice","text":"x"}`:                 protocol.RefusedNoStream,
		`{"do":"say","reader":"boris","room":"ticket-42","text":"x"}`: protocol.RefusedSignedOut,
		`{"do":"say","reader":"alice","room":"ticket-42","text":"x"}`: protocol.RefusedRoomForbidden,
		`{"do":"reply","room":"ticket-17","text":"hello"}`:            protocol.RefusedTooLong,
		`{"do":"reply","room":"ticket-17","count":1000}`:              protocol.RefusedMemoryBudget,
	} {
		refusal, _ := errors.AsType[*protocol.Refusal](r.try(action))
		if refusal == nil || refusal.Code != want || refusal.Status != 0 {
			t.Errorf("%s: got %+v, want %s with no status", action, refusal, want)
		}
	}
	if after := r.report(); !reflect.DeepEqual(after, before) {
		t.Errorf("the lab was %+v, and is %+v", before, after)
	}
	p.Receive(protocol.ControlUp{Mark: 1})
	if got := p.next(); got.Facts != nil {
		t.Errorf("the page was told of %+v", got.Facts)
	}
}

func TestAStepsFactsComeTogetherAndBeforeItsAnswer(t *testing.T) {
	r := newRig(t, Config{})
	r.open(protocol.FromPage, "")
	p := r.page()
	p.Receive(protocol.ControlUp{Ref: 7, Action: []byte(reply17)})
	r.do(dropAlice)

	down := p.next()
	var kinds []protocol.Kind
	for i, f := range down.Facts {
		if kinds = append(kinds, f.Kind); f.Partial != (i < len(down.Facts)-1) {
			t.Errorf("fact %d has partial: %v", i, f.Partial)
		}
	}
	want := []protocol.Kind{
		protocol.KindAction, protocol.KindPublished, protocol.KindQueued, protocol.KindWrote, protocol.KindSubscriber,
	}
	if !slices.Equal(kinds, want) || !slices.Equal(down.Answers, []protocol.Answer{{Ref: 7}}) {
		t.Errorf("got %v and %+v", kinds, down.Answers)
	}
	if got := p.next().Facts[0]; got.Action.Do != protocol.Drop {
		t.Errorf("then got %+v", got)
	}
}

func TestAPageThatFallsTooFarBehindGetsASnapshot(t *testing.T) {
	r := newRig(t, Config{BudgetBytes: 1})
	p := r.page()
	for range 500 {
		r.do(dropAlice)
	}
	if got := p.next().Facts[0]; got.Kind != protocol.KindSnapshot || got.Reason != protocol.ReasonGap {
		t.Errorf("got %+v", got)
	}
}

func TestTheRateLimitRefillsWithTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Config{ActionsPerSecond: 1})
		r.do(slices.Repeat([]string{reply17}, burstSeconds)...)
		if err := r.try(reply17); codeOf(err) != protocol.RefusedTooFast {
			t.Errorf("got %v", err)
		}
		time.Sleep(time.Second)
		r.do(reply17)
	})
}

func TestALabEndsWhenIdleButNotWhileConnected(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		idle := newRig(t, Config{IdleTime: time.Minute})
		busy := idle.another("second-lab")
		busy.open(protocol.FromOutside, "")
		time.Sleep(2 * time.Minute)
		if err := idle.try(reply17); !errors.Is(err, ErrGone) {
			t.Errorf("got %v", err)
		}
		busy.do(reply17)
	})
}

func TestAResyncForNewRightsIsOwedToThePageAndToCurlSeparately(t *testing.T) {
	const revoke = `{"do":"access","reader":"alice","room":"ticket-21","allow":false}`
	for _, order := range [][]protocol.Origin{
		{protocol.FromOutside, protocol.FromPage}, {protocol.FromPage, protocol.FromOutside},
	} {
		r := newRig(t, Config{})
		r.do(set(`"sessionCheck":"continuous"`))
		r.open(order[1], "")
		r.do(`{"do":"blackhole","reader":"alice"}`)
		listening := r.open(order[0], "")
		r.do(revoke, online)
		if !listening.has("event: resync") || !r.open(order[1], "0").has("event: resync") {
			t.Errorf("%s took the resync of %s", order[0], order[1])
		}
		if r.open(order[0], "0").has("resync") || r.open(order[1], "0").has("resync") {
			t.Errorf("%v: one of them got resync twice", order)
		}
	}
}

func TestCurlDoesNotChangeWhatAnAttachedPageMeets(t *testing.T) {
	r := newRig(t, Config{})
	r.page()
	r.do(set(`"nodes":2`), `{"do":"refuse","reader":"alice","status":502}`)
	r.open(protocol.FromOutside, "")
	if _, err := r.Connect(t.Context(), attempt(protocol.FromPage, "")); !errors.Is(err, LinkRefusal{502}) {
		t.Errorf("the page got %v", err)
	}
	r.open(protocol.FromPage, "")
	if got := r.report().Subscribers[1]; got.Node != 1 {
		t.Errorf("the page's first stream reached node %d", got.Node)
	}
}

func TestThePageSeesTheNoBufferHeaderOnlyWhenTheLabsProxyObeysIt(t *testing.T) {
	r := newRig(t, Config{})
	p := r.page()
	for _, noBuffer := range []string{"false", "true"} {
		r.do(set(`"noBuffer":` + noBuffer))
		r.open(protocol.FromPage, "")
		if got := p.fact(protocol.KindAnswered).Response.Headers; (len(got) > 0) != (noBuffer == "true") {
			t.Errorf("noBuffer: %s shows %v", noBuffer, got)
		}
	}
}

func TestAPanicEndsItsLabAloneAndIsLogged(t *testing.T) {
	explode := func() bool { panic("planted") }
	for where, plant := range map[string]func(rig, *socket){
		"an action": func(r rig, s *socket) {
			s.onPut = explode
			if err := r.try(reply17); !errors.Is(err, ErrGone) {
				r.t.Errorf("got %v", err)
			}
		},
		"a timer": func(r rig, s *socket) {
			s.onPut = explode
			r.do(set(`"keepaliveMs":250`))
		},
		"a socket's goroutine": func(r rig, s *socket) {
			s.onPut, s.onFlush = func() bool { return false }, func() error { panic("planted") }
			r.do(reply17)
		},
	} {
		t.Run(where, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, Config{})
				neighbour := r.another("second-lab")
				theirs, planted, other := neighbour.open("", ""), r.open("", ""), r.open("", "")
				p := r.page()
				plant(r, planted)
				time.Sleep(time.Second)

				_, code := p.Next(t.Context())
				if code != protocol.CloseLabGone || !planted.has("END") || !other.has("END") {
					t.Errorf("the page got the close code %d, and the streams %q and %q", code, planted, other)
				}
				if r.registry.Find(r.id) != nil {
					t.Error("the lab is still listed")
				}
				log := r.log.String()
				if !strings.Contains(log, "panic=planted") || !strings.Contains(log, "lab_test.go") ||
					strings.Contains(log, r.id) {
					t.Errorf("the log must have the panic and its stack, and no lab id: %s", log)
				}
				if neighbour.do(reply17); !theirs.has("id: 1\n") {
					t.Errorf("the other lab's stream got %q", theirs)
				}
			})
		})
	}
}
