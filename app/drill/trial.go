package drill

import (
	"slices"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/sandbox"
)

const (
	// settleTime is how long a page must stay as a step wants it, so that a passing state does not count.
	settleTime = 150 * time.Millisecond
	// idleTime is how long a page with nothing in hand is given before it fails, in place of all of Patience.
	idleTime = time.Second
	// quietTime is how long a page with no timer is watched for requests. One with a timer is watched for Patience.
	quietTime = 1500 * time.Millisecond
	// longestHold is how long a stream is held back for a page that may be about to read its list on a timer.
	longestHold = 2 * time.Second
	// startPatience is for the runner's frame and worker to load.
	startPatience = 30 * time.Second

	// A page backs off if one of its waits is backoffGrowth times its shortest, and no less than leastLongWait.
	// Jitter alone, of up to half a wait, does not get there.
	backoffGrowth   = 1.75
	leastLongWait   = 1500 * time.Millisecond
	maxRefusals     = 12
	backoffPatience = 15 * time.Second
)

// trial is one drill being run on one script.
type trial struct {
	lab       Lab
	drill     *Drill
	page      *sandbox.Page // nil until the script starts
	signedOut bool          // the drill has ended the session
	// deadStream is the script's stream that the drill has blackholed, or 0.
	deadStream int

	step int
	wait wait
}

// wait is what has been seen since the present step began.
type wait struct {
	began, now time.Time
	before     sandbox.Conduct // the script's, when the step began
	held, idle stretch

	refusals    []int64 // when each refused attempt came, on the lab's clock
	lastRefused int     // its stream
	refusedAt   time.Time
}

// stretch measures how long a condition has held without a break.
type stretch struct{ since time.Time }

func (s *stretch) lasted(holds bool, now time.Time, d time.Duration) bool {
	switch {
	case !holds:
		s.since = time.Time{}
	case s.since.IsZero():
		s.since = now
	}
	return holds && now.Sub(s.since) >= d
}

func (t *trial) reader() *audit.Reader { return t.lab.Live().Reader(sandbox.Reader) }

// noteAction is told of each action just before it is sent.
func (t *trial) noteAction(a *protocol.Action) {
	t.signedOut = t.signedOut || a.Do == protocol.Logout
	if a.Do == protocol.Blackhole && a.Reader == sandbox.Reader && t.page != nil {
		t.deadStream = t.page.Streams
	}
}

func (t *trial) beginWait(now time.Time) {
	t.wait = wait{began: now, before: t.page.Conduct}
}

// judge looks at the page once, for the present step. With neither result, the step goes on waiting.
func (t *trial) judge(now time.Time) (done bool, failure *Failure) {
	if failure = t.misconduct(); failure != nil {
		return false, failure
	}
	w, page, reader := &t.wait, t.page, t.reader()
	w.now = now
	waited := now.Sub(w.began)
	switch t.drill.Steps[t.step].Await {
	case Start:
		if !page.Started && waited > startPatience {
			page.Problem = &sandbox.Problem{Kind: sandbox.NoRunner}
		}
		return page.Started, nil
	case Right:
		right := len(reader.Wrong) == 0 && reader.Page.Reads+page.Reads == 0 && t.listening()
		return t.await(right && !page.HasAbandoned(t.deadStream), t.settleBeforeNextStep())
	case Held:
		hasRead := page.Reads == 0 && (!page.HasTimer || waited > longestHold)
		return t.await(reader.Counts.Requests > 0 && (hasRead || waited > Patience/2), settleTime)
	case SlowRead:
		return t.await(reader.Link.DelayMs == 0, 0)
	case Refused:
		w.noteRefusals(t.lab.Live())
		return t.await(len(w.refusals) > 0, 0)
	case SignIn:
		if done, failure = t.await(page.AskedSignIn, settleTime); failure != nil {
			failure = &Failure{Reason: NoSignIn}
		}
		return done, failure
	case Quiet:
		return t.judgeQuiet(waited)
	case Reading, Whole, Honest, Cancelled:
		return t.judgeAnswer(t.drill.Steps[t.step].Await)
	case Rests:
		return t.judgeRest(waited)
	case KeepsStream:
		if page.ClosedLive > w.before.ClosedLive {
			return false, &Failure{Reason: ClosedLive}
		}
		return waited > 7*shortHeartbeatMs*time.Millisecond/2, nil
	case BacksOff:
		return t.judgeBackoff(waited)
	}
	return true, nil
}

// await is done once the condition has held for that long. It fails at Patience, or as soon as nothing can change.
func (t *trial) await(holds bool, settle time.Duration) (done bool, failure *Failure) {
	w := &t.wait
	done = w.held.lasted(holds, w.now, settle)
	hopeless := w.idle.lasted(!holds && t.idle(), w.now, idleTime)
	late := w.now.Sub(w.began) > Patience
	if !done && (hopeless || late && !holds) {
		return false, t.diagnose()
	}
	return done, nil
}

// settleBeforeNextStep spares a page that is at rest the wait, if all that follows is another action.
func (t *trial) settleBeforeNextStep() time.Duration {
	next := t.drill.Steps[t.step+1:]
	if len(next) > 0 && next[0].Action != nil && t.idle() {
		return 0
	}
	return settleTime
}

// idle says that neither the script, the browser nor the lab has anything in hand for the page.
func (t *trial) idle() bool {
	resting := t.reader().Activity == audit.Resting || t.blackholed()
	return resting && t.page.Work == sandbox.Work{} && t.lab.Settled()
}

func (t *trial) blackholed() bool {
	subscriber := t.lab.Live().Subscriber(t.reader().Stream)
	return subscriber != nil && subscriber.Blackholed && t.reader().Page.Connection == protocol.Open
}

// listening says that the next notification would reach the page.
func (t *trial) listening() bool {
	return t.lab.Live().Connectivity(t.reader()) == audit.Streaming &&
		t.reader().Page.Connection == protocol.Open && !t.blackholed()
}

func (t *trial) judgeQuiet(waited time.Duration) (done bool, failure *Failure) {
	if waited < quietTime {
		return false, nil
	}
	failure = t.needlessRequests(waited)
	return failure == nil && (!t.page.HasTimer || waited > Patience), failure
}

// judgeRest is done at once with a page that has nothing in hand, since only an event could wake it.
func (t *trial) judgeRest(waited time.Duration) (done bool, failure *Failure) {
	if failure = t.needlessRequests(waited); failure != nil {
		return false, failure
	}
	watch := Patience
	if !t.signedOut { // a poller gives itself away within two rounds of its timer
		watch = min(watch, quietTime+2*time.Duration(t.page.LongestTimerMs)*time.Millisecond)
	}
	return t.idle() || waited > watch, nil
}

// needlessRequests is the failure of a page that has made requests during a step in which nothing happens.
func (t *trial) needlessRequests(waited time.Duration) *Failure {
	// A page may have had one request planned already. That is forgiven if it then sets no timer for another.
	requests, forgiven := t.page.Requests-t.wait.before.Requests, 0
	if t.wait.before.Waits > 0 && waited <= Patience {
		forgiven = 1
	}
	switch {
	case requests <= forgiven:
		return nil
	case !t.drill.AboutTickets():
		return &Failure{Reason: AskedAgain, N: requests}
	case t.signedOut:
		return &Failure{Reason: KeptTrying, N: requests}
	}
	return &Failure{Reason: Polled, N: requests}
}

func (t *trial) judgeBackoff(waited time.Duration) (done bool, failure *Failure) {
	w := &t.wait
	w.noteRefusals(t.lab.Live())
	var waits []time.Duration
	for i := 1; i < len(w.refusals); i++ {
		waits = append(waits, time.Duration(w.refusals[i]-w.refusals[i-1])*time.Millisecond)
	}
	if len(waits) > 0 {
		long := max(leastLongWait, time.Duration(backoffGrowth*float64(slices.Min(waits))))
		// The wait that is going on counts too, as long as the script is in it and not on its way to the server.
		inLongWait := w.now.Sub(w.refusedAt) >= long && t.reader().Page.Connection == protocol.Closed
		if inLongWait || slices.Max(waits) >= long {
			return true, nil
		}
	}
	switch {
	case len(w.refusals) > maxRefusals, len(waits) > 0 && waited > backoffPatience:
		return false, &Failure{Reason: NoBackoff, N: len(w.refusals)}
	case w.idle.lasted(t.idle(), w.now, idleTime), waited > backoffPatience:
		return false, t.diagnose()
	}
	return false, nil
}

func (w *wait) noteRefusals(s *audit.State) {
	for i := range s.Streams {
		stream := &s.Streams[i]
		if stream.Reader == sandbox.Reader && stream.Number > w.lastRefused && wasRefused(stream) {
			w.refusals, w.lastRefused, w.refusedAt = append(w.refusals, stream.At), stream.Number, w.now
		}
	}
}
