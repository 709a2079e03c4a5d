// Package turns shares a browser's connections among the labs that are open in it.
//
// Over HTTP/1.1 a browser opens six connections to a host, for all its tabs and frames together, and each stream
// keeps one. Three labs would take them all, and then no ticket and no page could load. So each lab tells the
// others how many streams it holds and when it was last used, and those used longest ago pause until the rest fit.
package turns

import (
	"cmp"
	"encoding/json"
	"slices"
)

const (
	// poolSize is how many connections a browser opens to one host over HTTP/1.1.
	poolSize = 6
	// sharedStreams is how many streams several labs may hold together. It leaves room to load a ticket and a page.
	sharedStreams = poolSize - 2

	claimVersion = 1
)

// claim is what a lab tells the others about itself.
type claim struct {
	Version int    `json:"version"`
	Host    string `json:"host"` // frames of one page may show labs of different servers
	ID      string `json:"id"`
	UsedAt  int64  `json:"usedAt"`  // in Unix milliseconds; 0 for a lab that nobody has seen yet
	Streams int    `json:"streams"` // 0 for a lab that is paused or gone
	// Hello asks every running lab to answer with its own claim.
	Hello bool `json:"hello,omitempty"`
}

func (c claim) encode() string {
	data, _ := json.Marshal(c)
	return string(data)
}

func parseClaim(message string) (c claim, ok bool) {
	err := json.Unmarshal([]byte(message), &c)
	return c, err == nil && c.Version == claimVersion && c.Streams >= 0
}

// latestFirst gives every lab the same order, even of those that were used in the same millisecond.
func latestFirst(a, b claim) int {
	return cmp.Or(cmp.Compare(b.UsedAt, a.UsedAt), cmp.Compare(a.ID, b.ID))
}

// fits says whether a lab may keep its streams. The lab that was used last always may, however many it holds.
// Each of the others may if its streams fit beside those that are kept by labs used after it.
func fits(own claim, others []claim) bool {
	all := append(slices.Clone(others), own)
	slices.SortFunc(all, latestFirst)
	kept := 0
	for _, c := range all {
		keeps := kept == 0 || kept+c.Streams <= sharedStreams
		if c.ID == own.ID {
			return keeps
		}
		if keeps {
			kept += c.Streams
		}
	}
	return true
}
