package check

import (
	"hash/maphash"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sselab/app/eventstream"
)

// event is what the checker keeps of a dispatched event. It drops the data, so that memory stays small under load.
type event struct {
	name   string
	id     string // the reader's cursor after it
	hasID  bool   // its own frame gave it that id
	digest uint64 // of the name and the data
	marker int    // the number of the publication whose text it carries, or 0

	routine   bool // it looks like a heartbeat or a greeting, which a server need not replay or share
	admitsGap bool

	at         time.Time
	start, end int // of its frame, in the reader's bodies
}

// kind tells the events that publishing causes from others, when they do not carry our text.
type kind struct {
	name  string
	hasID bool
}

func (e event) kind() kind { return kind{e.name, e.hasID} }

const routineWords = `(ping|pong|heart-?beat|beat|hb|keep[-_ ]?alive|alive|noop|cursor|hello|welcome|greeting|` +
	`connect|connected|connection|open|opened|ready|init|subscribed)`

var (
	routineName = regexp.MustCompile(`(?i)^(\w+[-_.:])?` + routineWords + `$`)
	routineData = regexp.MustCompile(`(?i)^\W*$|^\W*` + routineWords + `[\W\d]*$|` +
		`"(type|event|kind|status)"\s*:\s*"` + routineWords + `"|^\{\s*"(ping|heartbeat|keepalive)"\s*:`)

	digestSeed = maphash.MakeSeed()
)

// describe returns one event, or one for each of our texts in it: a server may send a batch or a snapshot.
func (s *session) describe(dispatched eventstream.Event) []event {
	const shortData = 200 // longer data is no heartbeat
	name, data := dispatched.Type, dispatched.Data
	e := event{name: strings.Clone(name), digest: maphash.Comparable(digestSeed, [2]string{name, data})}
	isShort := len(data) <= shortData
	e.admitsGap = name == s.Resync || name == "message" && isShort && s.resyncData.MatchString(data)

	markers := s.publisher.markersIn(data)
	if len(markers) == 0 {
		// A named event with JSON or no data, such as `changed` with {}, says all that it has to say by its name.
		dataTells := isShort && (name == "message" || data != "" && !strings.ContainsAny(data, "{["))
		e.routine = e.admitsGap || routineName.MatchString(name) || dataTells && routineData.MatchString(data)
		return []event{e}
	}
	events := make([]event, len(markers))
	for i, marker := range markers {
		events[i] = e
		events[i].marker = marker
	}
	return events
}

// resyncInData matches the data of an unnamed event that admits a gap: the name alone, or as the type in JSON.
func resyncInData(name string) *regexp.Regexp {
	name = regexp.QuoteMeta(name)
	return regexp.MustCompile(`^"?` + name + `"?$|"(type|event|kind)"\s*:\s*"` + name + `"`)
}

// identity is the way to tell that two readers got the same event.
type identity int

const (
	unidentified identity = iota
	byMarker              // the event carries the text that we published
	byID                  // all readers get the same ids
	byData                // each stream has its own ids, or none, and no two events have the same data
)

// key is equal for the same event at two readers. It is empty for an event that has no identity.
func (i identity) key(e event) string {
	switch {
	case i == byMarker && e.marker != 0:
		return strconv.Itoa(e.marker)
	case i == byID && e.hasID && !e.routine:
		return e.id
	case i == byData && !e.routine:
		return strconv.FormatUint(e.digest, 36)
	}
	return ""
}

// index returns where an event last stands in a list, or -1.
func (i identity) index(events []event, wanted event) int {
	key := i.key(wanted)
	for at := range slices.Backward(events) {
		if key != "" && i.key(events[at]) == key {
			return at
		}
	}
	return -1
}

func (i identity) contains(events []event, wanted event) bool { return i.index(events, wanted) >= 0 }

// distinguishes says whether every event of a list has a key of its own.
func (i identity) distinguishes(events []event) bool {
	seen := map[string]bool{"": true}
	for _, e := range events {
		if seen[i.key(e)] {
			return false
		}
		seen[i.key(e)] = true
	}
	return true
}

// eventSet is for many questions about one long list, which contains would answer in quadratic time.
type eventSet struct {
	identity identity
	keys     map[string]bool
}

func (i identity) set(events []event) eventSet {
	set := eventSet{i, map[string]bool{}}
	for _, e := range events {
		set.keys[i.key(e)] = true
	}
	delete(set.keys, "")
	return set
}

func (s eventSet) has(e event) bool { return s.keys[s.identity.key(e)] }
