package member

import (
	"encoding/json"

	"example.com/sselab/app/platform"
)

const (
	// StorageKey holds the code of the class that the site's own pages are in. Each seat's key begins with it.
	StorageKey  = "sselab.class"
	seatVersion = 1
)

// Seat is what a browser remembers of its learner in one class.
type Seat struct {
	Version    int      `json:"version"`
	Code       string   `json:"code"`
	ID         string   `json:"id"`
	ReturnCode string   `json:"returnCode"`
	Name       string   `json:"name"`
	Title      string   `json:"title"`
	Lessons    []string `json:"lessons,omitempty"` // the teacher's choice; all of them when empty
	// Answered is the id of the latest invitation that the learner has followed or turned down.
	Answered int64 `json:"answered,omitempty"`
}

func seatKey(code string) string { return StorageKey + " " + code }

// Stored returns the browser's seat in a class. Its ID is empty if there is none.
func (m *Member) Stored(code string) Seat {
	var seat Seat
	if json.Unmarshal([]byte(m.Storage.Get(seatKey(code))), &seat) != nil || seat.Version != seatVersion {
		return Seat{}
	}
	return seat
}

func (m *Member) storeSeat() {
	data, _ := json.Marshal(m.Seat)
	if key := seatKey(m.Seat.Code); m.Storage.Get(key) != string(data) {
		_ = m.Storage.Set(key, string(data))
	}
}

// Own returns the part of a storage that belongs to the learner in the class, or all of it outside a class.
// So what others have done on a shared computer never reaches the class, and the learner's work never reaches them.
func (m *Member) Own(storage platform.Storage) platform.Storage {
	if !m.Joined() {
		return storage
	}
	return ownStorage{storage, " " + m.Seat.Code + " " + m.Seat.ID}
}

type ownStorage struct {
	shared platform.Storage
	suffix string
}

func (s ownStorage) Get(key string) string       { return s.shared.Get(key + s.suffix) }
func (s ownStorage) Set(key, value string) error { return s.shared.Set(key+s.suffix, value) }
