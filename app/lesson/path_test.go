package lesson

import (
	"strings"
	"testing"
)

func TestAPathHasWhatTheCourseHas(t *testing.T) {
	course := []Summary{
		{ID: "open-response", Section: "stream"}, {ID: "reconnect", Section: "recovery"},
		{ID: "incident", Section: "incident"}, {ID: "write-listen", Section: "write"},
		{ID: "an-authors", Section: "write"}, {ID: "other", Section: "extra"},
	}
	for id, want := range map[string]string{
		"core":          "open-response reconnect",
		"notifications": "open-response reconnect incident",
		"answers":       "",
		"code":          "open-response reconnect write-listen an-authors",
	} {
		var ids []string
		for _, l := range FindPath(id).Lessons(course) {
			ids = append(ids, l.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%s has %q, want %q", id, got, want)
		}
	}
}
