package member

import (
	"encoding/json"
	"slices"
	"time"

	"example.com/sselab/app/class"
)

// A learner's time on a step and their raised hand are kept in the browser, so that they outlast a reload and
// a restart of the server, and so that all the learner's tabs agree.
const (
	staysKey = "sselab.stays"
	handKey  = StorageKey + ".hand" // other tabs follow the keys with this prefix

	// longestGap is more than a tab on screen ever leaves between two check-ins, even failed ones.
	longestGap = 30 * time.Second
	// stayLasts is how long a step is remembered after it was last on screen.
	stayLasts = 30 * time.Minute
)

// stay is the learner's time on one step. Its times are in Unix milliseconds.
type stay struct {
	Lesson string `json:"lesson"`
	Step   int    `json:"step"`
	Spent  int64  `json:"spent"` // with the step on screen
	Seen   int64  `json:"seen"`
}

func stayAt(place class.Place) func(stay) bool {
	return func(s stay) bool { return s.Lesson == place.Lesson && s.Step == place.Step }
}

func (m *Member) stays() (all []stay) {
	_ = json.Unmarshal([]byte(m.Own(m.Storage).Get(staysKey)), &all)
	oldest := m.Client.Now().Add(-stayLasts).UnixMilli()
	return slices.DeleteFunc(all, func(s stay) bool { return s.Seen < oldest })
}

func (m *Member) storeStays(all []stay) {
	data, _ := json.Marshal(all)
	_ = m.Own(m.Storage).Set(staysKey, string(data))
}

// changeStep forgets the step that this screen leaves. One that the learner was not on yet lowers their hand.
func (m *Member) changeStep(to class.Place) {
	all := slices.DeleteFunc(m.stays(), stayAt(m.place))
	if !slices.ContainsFunc(all, stayAt(to)) {
		all = append(all, stay{Lesson: to.Lesson, Step: to.Step, Seen: m.Client.Now().UnixMilli()})
		m.setHand("")
	}
	m.storeStays(all)
}

// countStay notes that the step is on screen, and returns how many milliseconds it has been so.
func (m *Member) countStay() int64 {
	if m.place.Lesson == "" {
		return 0
	}
	all, now := m.stays(), m.Client.Now().UnixMilli()
	i := slices.IndexFunc(all, stayAt(m.place))
	if i < 0 {
		if len(all) == 0 {
			m.setHand("") // it has lapsed
		}
		i, all = len(all), append(all, stay{Lesson: m.place.Lesson, Step: m.place.Step})
	}
	if gap := now - all[i].Seen; gap > 0 && gap <= longestGap.Milliseconds() {
		all[i].Spent += gap
	}
	all[i].Seen = now
	m.storeStays(all)
	return all[i].Spent
}

// Stuck says whether the learner's hand is raised.
func (m *Member) Stuck() bool { return m.Own(m.Storage).Get(handKey) != "" && len(m.stays()) > 0 }

// ToggleStuck raises or lowers the learner's hand.
func (m *Member) ToggleStuck() {
	if m.Stuck() {
		m.setHand("")
	} else {
		m.countStay()
		m.setHand("raised")
	}
	m.report()
}

func (m *Member) setHand(value string) { _ = m.Own(m.Storage).Set(handKey, value) }
