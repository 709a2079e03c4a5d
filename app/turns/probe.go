package turns

import (
	"time"

	"example.com/sselab/app/platform"
)

const (
	probeEvery = 3 * time.Second
	// probePatience is far longer than an answer takes when the browser has a connection to ask on.
	probePatience = 3 * time.Second
)

// probeLater is for a sandboxed frame, which shares connections with labs that it cannot hear: those in other tabs
// and in shadow roots. While it is not in use it makes a small request now and then. If the browser finds no
// connection for that, it has none for the lab that is in use either.
func (k *Keeper) probeLater() {
	k.stopProbing()
	if !k.Page.ReachesAll() {
		k.stopProbing = k.Platform.After(probeEvery, k.probe)
	}
}

func (k *Keeper) probe() {
	if k.own.Streams == 0 || k.inUse() {
		k.probeLater()
		return
	}
	request := platform.Request{Method: "HEAD", URL: k.ProbeURL}
	stopFetch := k.Platform.Fetch(request, func(platform.Response) { k.probeLater() })
	stopTimer := k.Platform.After(probePatience, func() {
		k.probeLater()
		if !k.inUse() {
			k.suspend(forAnother)
		}
	})
	k.stopProbing = func() {
		stopFetch()
		stopTimer()
	}
}

func (k *Keeper) inUse() bool { return k.Page.Focused() && !k.Page.Hidden() }
