package turns

import (
	"slices"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/random"
)

// maxOthers bounds the claims that a lab remembers. Only running labs count, and they are few.
const maxOthers = 64

// Lab is the page's own lab.
type Lab interface {
	// Streams is how many streams the lab holds unless it is suspended, and 0 until it has started.
	Streams() int
	Suspend()
	Resume()
	OnChange(func()) (cancel func())
}

// Page is the tab or frame that the lab is in.
type Page interface {
	// Post sends a message to the other labs that this page can reach. Their keepers get it in Receive.
	Post(message string)
	// ReachesAll is false in a page that has no BroadcastChannel, and so reaches only the frames beside it.
	ReachesAll() bool
	Hidden() bool
	Focused() bool
}

// Config is what a Keeper works with.
type Config struct {
	Platform platform.Platform
	Lab      Lab
	Page     Page
	Host     string // that the lab's streams go to
	ProbeURL string // anything on Host that answers a HEAD request at once
}

// pause is why a lab has given up its streams.
type pause int

const (
	notPaused pause = iota
	// forAnother lasts until the lab is used. To resume any sooner would let two labs pause each other by turns.
	forAnother
	// whileAway lasts until the learner is back on the page.
	whileAway
)

// Keeper pauses and resumes one lab. All its methods must be called on the platform's thread.
type Keeper struct {
	Config
	own    claim   // as the others last heard it
	others []claim // of running labs, latest first
	usedAt int64
	pause  pause

	stopFollowing func()
	stopProbing   func()
}

// Needed says whether labs must take turns over a protocol. HTTP/2 and HTTP/3 carry every stream on one connection.
func Needed(protocol string) bool { return protocol != "h2" && protocol != "h3" }

// Keep begins to take turns for a lab. A lab that opens in a background tab takes no streams from any other.
func Keep(c Config) *Keeper {
	k := &Keeper{Config: c, own: claim{Version: claimVersion, Host: c.Host, ID: random.Text()}, stopProbing: func() {}}
	k.stopFollowing = c.Lab.OnChange(k.review)
	hello := k.own
	hello.Hello = true
	c.Page.Post(hello.encode())
	if c.Page.Hidden() {
		k.probeLater()
		k.review()
	} else {
		k.Use()
	}
	return k
}

// Close tells the others that the lab holds nothing any more. The keeper must not be used afterwards.
func (k *Keeper) Close() {
	k.stopFollowing()
	k.stopProbing()
	k.announce(0)
}

// Use notes that the learner, or the host page, has used the lab. A paused lab takes its streams back.
func (k *Keeper) Use() {
	k.usedAt = max(k.usedAt, k.Platform.Now().UnixMilli())
	if len(k.others) > 0 { // the clock may be coarse, or have been set back
		k.usedAt = max(k.usedAt, k.others[0].UsedAt+1)
	}
	wasPaused := k.pause != notPaused
	k.pause = notPaused
	k.announce(k.Lab.Streams())
	if wasPaused {
		k.Lab.Resume()
	}
	k.probeLater()
}

// Return notes that the page is in view again. A look is no reason to take streams from another lab,
// unless it is the first look at this one.
func (k *Keeper) Return() {
	if k.pause != forAnother || k.usedAt == 0 {
		k.Use()
	}
}

// TurnAway notes that the learner is leaving the page or has turned to another. If the lab holds every connection
// it pauses, because the next page could not even load in order to ask for one.
func (k *Keeper) TurnAway() {
	if k.Lab.Streams() >= poolSize {
		k.suspend(whileAway)
	}
}

// Sleep notes that the browser is about to stop the page's scripts, after which it would hear no other lab.
func (k *Keeper) Sleep() { k.suspend(whileAway) }

// Receive takes a message from another page, and ignores whatever is not a claim on the same connections.
func (k *Keeper) Receive(message string) {
	other, ok := parseClaim(message)
	if !ok || other.Host != k.Host || other.ID == k.own.ID {
		return
	}
	k.others = slices.DeleteFunc(k.others, func(c claim) bool { return c.ID == other.ID })
	if other.Streams > 0 {
		k.others = append(k.others, other)
		slices.SortFunc(k.others, latestFirst)
		k.others = k.others[:min(len(k.others), maxOthers)]
	}
	if other.Hello && k.own.Streams > 0 {
		k.Page.Post(k.own.encode())
	}
	k.yieldIfCrowded()
}

// review follows every change of the lab, and is cheap unless the number of its streams has changed.
func (k *Keeper) review() {
	if streams := k.Lab.Streams(); k.pause == notPaused && streams != k.own.Streams {
		k.announce(streams)
		k.yieldIfCrowded()
		if k.Page.Hidden() {
			k.TurnAway()
		}
	}
}

func (k *Keeper) yieldIfCrowded() {
	if !fits(k.own, k.others) {
		k.suspend(forAnother)
	}
}

func (k *Keeper) suspend(why pause) {
	if k.own.Streams == 0 {
		return
	}
	k.pause = why
	k.stopProbing()
	k.announce(0)
	k.Lab.Suspend()
}

// announce tells the others what has changed. A use of the lab that is already the latest changes nothing for them.
func (k *Keeper) announce(streams int) {
	alreadyLatest := k.own.UsedAt != 0 && (len(k.others) == 0 || latestFirst(k.own, k.others[0]) < 0)
	if streams == k.own.Streams && (alreadyLatest || streams == 0) {
		return
	}
	k.own.UsedAt, k.own.Streams = k.usedAt, streams
	k.Page.Post(k.own.encode())
}
