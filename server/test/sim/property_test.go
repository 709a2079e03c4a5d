package sim

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/require"
)

var runs = flag.Int("runs", require.Count(400, 1000), "how many random runs each property gets")

// eachRun plays seeded random runs, on a network whose connections overtake one another.
func eachRun(t *testing.T, settings protocol.Settings, check func(w *World, play func())) {
	for seed := range uint64(*runs) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 1))
			o := on(settings)
			o.Seed, o.MaxLag = seed, []time.Duration{0, 5 * time.Millisecond, 150 * time.Millisecond}[seed%3]
			Run(t, o, func(w *World) {
				check(w, func() {
					for _, a := range RandomActions(random, 12) {
						data, _ := json.Marshal(a)
						w.Send(string(data))
						w.Pass([]time.Duration{0, 0, 50 * time.Millisecond, time.Second,
							4 * time.Second}[random.IntN(5)])
					}
					w.Send(online)
					w.Send(`{"do":"online","reader":"boris"}`)
					w.Settle()
				})
			})
		})
	}
}

// agreesWithDesk compares what a page shows with what the desk answers now, with no help from the audit.
func (w *World) agreesWithDesk(r protocol.Reader) bool {
	var desk protocol.TicketList
	if err := w.Await(func(done func(error)) {
		w.Browser.Fetch(platform.Request{URL: "/labs/" + w.Session.LabID() + "/" + string(r) + "/tickets"},
			func(response platform.Response) {
				done(json.Unmarshal([]byte(response.Body), &desk))
			})
	}); err != nil {
		w.T.Fatal(err)
	}
	return slices.EqualFunc(w.Session.Page(r).State().Tickets, desk.Tickets,
		func(shown protocol.PageTicket, truth protocol.Ticket) bool {
			return shown.Ticket == truth
		})
}

func TestProductionAlwaysComesRight(t *testing.T) {
	require.Long(t)
	eachRun(t, protocol.Production(), func(w *World, play func()) {
		var seen protocol.PerReader[map[audit.Verdict]bool]
		for i, r := range protocol.Readers {
			seen[i] = w.verdicts(r)
		}
		play()
		for i, r := range protocol.Readers {
			if w.Session.Live().Reader(r).Verdict != audit.InSync || seen[i][audit.Leaked] || !w.agreesWithDesk(r) {
				w.T.Fatalf("%s did not come right\n%s", r, Describe(w.Session.Live()))
			}
		}
	})
}

func TestVerdictOnBasicAgreesWithADirectComparison(t *testing.T) {
	require.Long(t)
	eachRun(t, protocol.Basic(), func(w *World, play func()) {
		// An alarm is false if the page is put right with no action in between.
		var alarmAt protocol.PerReader[int]
		w.Session.OnMoment(func(s *audit.State) {
			for i := range s.Readers {
				switch verdict := s.Readers[i].Verdict; {
				case verdict == audit.Stale:
					alarmAt[i] = s.Totals.Actions
				case verdict == audit.InSync && alarmAt[i] > 0 && alarmAt[i] == s.Totals.Actions:
					w.T.Fatalf("a false alarm for reader %d\n%s", i, Describe(s))
				}
			}
		})
		play()
		w.Pass(time.Minute) // if the audit was wrong that nothing more would come, it comes now
		for _, r := range protocol.Readers {
			page := w.Session.Page(r).State()
			allowed := []audit.Verdict{audit.Stale}
			switch {
			case w.agreesWithDesk(r):
				allowed = []audit.Verdict{audit.InSync}
			case page.Connection == protocol.Closed:
				allowed = []audit.Verdict{audit.Told}
			case page.Resync: // it may have come before the loss
				allowed = append(allowed, audit.Told)
			}
			if !slices.Contains(allowed, w.Session.Live().Reader(r).Verdict) {
				w.T.Fatalf("%s should be one of %v\n%s", r, allowed, Describe(w.Session.Live()))
			}
		}
	})
}
