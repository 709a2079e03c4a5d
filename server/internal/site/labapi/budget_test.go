package labapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/test/labtest"
)

const crawl = `{"do":"throttle","reader":"alice","bytesPerSecond":1}`

func TestGreedyLabsAreRefusedAndAQuietOneWorks(t *testing.T) {
	const budget = 64 << 10
	burst := reply(ticket17, 100)
	queueUp := func(l *labtest.Lab) {
		l.Do(set(`"slowReader":"grow"`))
		l.Open(alice)
		l.Do(crawl)
	}
	for name, greed := range map[string]struct {
		prepare func(*labtest.Lab)
		action  string
	}{
		"queue": {queueUp, burst},
		"tiny frames": {queueUp, `{"do":"inject","reader":"alice","chunksHex":[` + strings.Repeat(`"0a",`, 99) +
			`"0a"]}`},
		"leak": {func(l *labtest.Lab) {
			l.Do(set(`"cleanup":false`))
			l.Open(alice)
			l.Do(drop)
		}, burst},
		"window":          {func(l *labtest.Lab) { l.Do(set(`"window":1000`)) }, burst},
		"durable journal": {func(l *labtest.Lab) { l.Do(set(`"window":1000,"ids":"durable"`)) }, burst},
		"chat text": {func(*labtest.Lab) {},
			fmt.Sprintf(`{"do":"reply","room":"ticket-17","count":2,"text":%q}`, strings.Repeat("x", 4000))},
		"trace": {func(l *labtest.Lab) {
			l.Control(protocol.ControlUp{Key: l.Key}).Next() // and it acknowledges nothing
			l.Open(alice)
		}, burst},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, setup{Config: lab.Config{BudgetBytes: budget}})
			greedy := s.NewLab()
			greed.prepare(greedy)
			answer := greedy.Try(greed.action)
			for tries := 0; answer.Status == http.StatusOK && tries < 20; tries++ {
				answer = greedy.Try(greed.action)
			}
			labtest.WantError(t, answer, http.StatusServiceUnavailable, "memory budget")
			if held := s.labs.Stats().Bytes; held > budget*3/2 {
				t.Errorf("the labs hold %d bytes of a budget of %d", held, budget)
			}

			quiet := s.NewLab()
			stream := quiet.Open(alice)
			quiet.Do(reply(ticket17, 200))
			stream.WantIDs(1, 200)
			quiet.Resume(alice, "100").WantIDs(101, 200)

			greedy.Do(reset, burst) // as the refusal advises
		})
	}
}

func TestFramesThatNeedNoPermissionCannotGrowALabPastTheBudget(t *testing.T) {
	s := start(t, setup{Config: lab.Config{BudgetBytes: 1}})
	l := s.NewLab()
	l.Open(alice)
	l.Do(crawl)
	for ms := 1; ms <= 500; ms++ {
		l.Do(set(fmt.Sprintf(`"retryMs":%d`, ms))) // each queues a retry frame
	}
	if got := l.State().Subscribers; len(got) != 1 || !got[0].Finishing || s.labs.Stats().Bytes > 33<<10 {
		t.Errorf("the stream is %+v, and the process counts %+v", got, s.labs.Stats())
	}
}

func TestPastTheConnectionLimitALabGetsWhatOneLearnerNeeds(t *testing.T) {
	s := start(t, setup{Config: lab.Config{MaxConnections: 8}})
	greedy := s.NewLab()
	for range 8 {
		greedy.Open(alice)
	}
	labtest.WantError(t, greedy.Get(alice, "events"), http.StatusServiceUnavailable, "connections")

	quiet := s.NewLab()
	quiet.Control(protocol.ControlUp{Key: quiet.Key}).Next()
	hers := quiet.Open(alice)
	quiet.Open(boris)
	quiet.Chat(alice, ticket17).Next()
	quiet.Chat(boris, ticket42).Next()
	quiet.Do(reply(ticket17, 1))
	hers.WantIDs(1, 1)
	labtest.WantError(t, quiet.Get(alice, "events"), http.StatusServiceUnavailable, "connections")
}

func TestAControlSocketTakesLargeMessagesOnlyAfterTheKey(t *testing.T) {
	l := start(t, setup{}).NewLab()
	large := fmt.Appendf(nil, `{"do":"reply","room":"ticket-17","text":%q}`, strings.Repeat("x", 2000))
	l.Control(protocol.ControlUp{Action: large}).WantClose(websocket.StatusMessageTooBig)

	control := l.Control(protocol.ControlUp{Key: l.Key})
	control.Send(protocol.ControlUp{Action: large, Ref: 1})
	got := control.Until(func(d protocol.ControlDown) bool { return d.Answers != nil }).Answers[0]
	if got.Refusal != nil {
		t.Error(got.Refusal)
	}
}
