package labapi_test

import (
	"net"
	"net/http"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/natstest"
)

var durable = set(`"ids":"durable"`)

func TestADurableJournalSurvivesRestartAndJoinsTwoNodes(t *testing.T) {
	for name, url := range map[string]string{"embedded": "", "outside": natstest.New(t).URL} {
		t.Run(name, func(t *testing.T) {
			l := start(t, setup{Config: lab.Config{NATSURL: url}}).NewLab()
			l.Do(durable, reply(ticket17, 3), restart, reply(ticket17, 2), set(`"nodes":2`))
			onOne, onOther := l.Resume(alice, "2"), l.Resume(alice, "2")
			l.Do(reply(ticket17, 1), reply(ticket17, 1), reply(ticket17, 3))
			onOne.WantIDs(3, 10)
			onOther.WantIDs(3, 10)
			if got := l.State().Subscribers; got[0].Node == got[1].Node {
				t.Errorf("both are on one node: %+v", got)
			}

			l.Do(set(`"window":2`))
			l.Resume(alice, "7").WantResync()
			l.Resume(alice, "8").WantIDs(9, 10)
			l.Do(reset, reply(ticket17, 1))
			l.Resume(alice, "0").WantIDs(1, 1)
		})
	}
}

func TestTwoNodesWithSeparateCountersHideALoss(t *testing.T) {
	l := start(t, setup{}).NewLab()
	l.Do(set(`"nodes":2`))
	stream := l.Open(alice)
	l.Do(reply(ticket17, 4), drop)
	stream.WantIDs(1, 2) // half of them, with no gap to show for it
	stream.WantEnd()
}

func TestADurableJournalEndsWithItsUse(t *testing.T) {
	url := natstest.New(t).URL
	s, js := start(t, setup{Config: lab.Config{NATSURL: url, MaxDurable: 1}}), natstest.Connect(t, url)
	first, second := s.NewLab(), s.NewLab()
	first.Do(durable)
	labtest.WantError(t, second.Try(durable), http.StatusServiceUnavailable, "as many durable journals")
	first.Do(reply(ticket17, 1), reset, set(`"ids":"epoch"`))
	second.Do(durable)
	s.Call(http.MethodDelete, second.Path, "", second.Bearer())
	labtest.Eventually(t, "NATS holds nothing", func() bool { return natstest.Streams(t, js) == nil })
}

func TestWithoutNATSTheLabGoesOn(t *testing.T) {
	nats := natstest.New(t)
	s := start(t, setup{Config: lab.Config{NATSURL: nats.URL}})
	l, newcomer := s.NewLab(), s.NewLab()
	l.Do(durable, reply(ticket17, 2))
	stream := newcomer.Open(alice)
	nats.Stop()

	labtest.WantError(t, newcomer.Try(set(`"ids":"durable","window":3`)), http.StatusServiceUnavailable,
		"is unreachable")
	newcomer.Do(reply(ticket17, 1))
	stream.WantIDs(1, 1)
	if got := newcomer.State().Settings; got != protocol.Basic() {
		t.Errorf("the settings changed: %+v", got)
	}

	labtest.WantError(t, l.Try(reply(ticket17, 1)), http.StatusServiceUnavailable, "is unreachable")
	if got := l.State().Tickets[0].Seq; got != 2 {
		t.Errorf("the desk has %d messages", got)
	}
	l.Resume(alice, "1").WantResync()
	l.Do(set(`"ids":"epoch"`), reply(ticket17, 1))
}

func TestALearnerIsNotToldWhereNATSIs(t *testing.T) {
	silent, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := start(t, setup{Config: lab.Config{NATSURL: "nats://lab:hunter2@" + silent.Addr().String()}})
	defer silent.Close()
	got := s.NewLab().Try(durable)
	labtest.WantError(t, got, http.StatusServiceUnavailable, "is unreachable")
	if strings.Contains(got.Body, "hunter2") || strings.Contains(got.Body, "127.0.0.1") {
		t.Error(got.Body)
	}
}
