package examplestest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/server/internal/examples"
	"example.com/sselab/server/test/labtest"
)

// The cases are written for plain counters, so each cursor gets the server's epoch in front.
func TestServersPassTheCursorCases(t *testing.T) {
	t.Parallel()
	InBoth(t, func(t *testing.T, language Language) {
		command := Prepare(t, language, examples.Complete()).Command
		byReplies := map[string][]labtest.CursorCase{}
		for _, c := range labtest.CursorCases(t) {
			byReplies[fmt.Sprint(c.Replies)] = append(byReplies[fmt.Sprint(c.Replies)], c)
		}
		for name, cases := range byReplies {
			t.Run(name, func(t *testing.T) {
				s := startAfresh(t, command)
				epoch := strings.TrimSuffix(s.open("/events", asAlice).want("cursor").id, "0")
				for _, replies := range cases[0].Replies {
					s.Post(fmt.Sprintf("/tickets/%s/replies?count=%d", replies.Room, replies.Count), "")
				}
				for _, c := range cases {
					tryCursor(t, s, epoch, c)
				}
				s.open("/events", asAlice, resumeFrom(epoch+"151")).want("resync") // ahead in every case
			})
		}
	})
}

func tryCursor(t *testing.T, s *Server, epoch string, c labtest.CursorCase) {
	headers := []string{"Cookie: session=demo-" + string(c.Reader)}
	if c.LastEventID != nil {
		cursor := *c.LastEventID
		if number := strings.TrimSpace(cursor); number != "" {
			cursor = strings.Replace(cursor, number, epoch+number, 1)
		}
		headers = append(headers, resumeFrom(cursor))
	}
	want := "cursor"
	if c.Resync {
		want = "resync"
	}
	if ids, greeting := s.open("/events", headers...).replay(); !slices.Equal(ids, c.IDs) || greeting.name != want {
		t.Errorf("%q: got %v and %s, want %v and %s", headers, ids, greeting.name, c.IDs, want)
	}
}
