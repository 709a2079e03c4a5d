package desk

import (
	"slices"
	"testing"

	"example.com/sselab/app/protocol"
)

func TestRights(t *testing.T) {
	d := New(1)
	if !slices.Equal(d.RoomsOf(protocol.Alice), protocol.Rooms[:2]) ||
		!slices.Equal(d.RoomsOf(protocol.Boris), protocol.Rooms[2:]) {
		t.Errorf("Alice has %v, Boris %v", d.RoomsOf(protocol.Alice), d.RoomsOf(protocol.Boris))
	}
	d.Allow(protocol.Boris, protocol.Ticket42, false)
	if d.MayEnter(protocol.Boris, protocol.Ticket42) || d.MayEnter(protocol.Alice, "ticket-99") {
		t.Error("a room that was taken away, or never was, is open")
	}
}

func TestEachRoomCountsByItselfAndKeepsItsLatest(t *testing.T) {
	d := New(2)
	for _, text := range []string{"one", "two", "three"} {
		d.Store(protocol.Ticket17, Message{Text: text})
	}
	if seq := d.Store(protocol.Ticket21, Message{}); seq != 1 || d.Ticket(protocol.Ticket17).Seq != 3 {
		t.Errorf("seqs %d and %d", seq, d.Ticket(protocol.Ticket17).Seq)
	}
	if got := d.After(protocol.Ticket17, 0, 100); len(got) != 2 || got[0].Seq != 2 || got[0].Text != "two" ||
		got[1].Text != "three" {
		t.Errorf("history: %+v", got)
	}
	if got := d.After(protocol.Ticket17, 2, 100); len(got) != 1 || got[0].Seq != 3 {
		t.Errorf("after 2: %+v", got)
	}
	if got := d.After(protocol.Ticket17, 0, 1); len(got) != 1 {
		t.Errorf("a small portion must still make progress: %+v", got)
	}
}

func TestAFullHistoryStopsGrowing(t *testing.T) {
	d, m := New(1), Message{Text: "text", Key: "key"}
	d.Store(protocol.Ticket17, m)
	full := d.Bytes()
	if d.Store(protocol.Ticket17, m); full < len("textkey") || d.Bytes() != full {
		t.Errorf("%d bytes, then %d", full, d.Bytes())
	}
}

func TestAKeyBelongsToItsAuthorAndRoom(t *testing.T) {
	d := New(10)
	d.Store(protocol.Ticket17, Message{Author: "alice"})
	d.Store(protocol.Ticket17, Message{Author: "alice", Key: "k"})
	for _, c := range []struct {
		room        protocol.Room
		author, key string
		seq         uint64
	}{
		{protocol.Ticket17, "alice", "k", 2}, {protocol.Ticket17, "alice", "", 0},
		{protocol.Ticket17, "boris", "k", 0}, {protocol.Ticket21, "alice", "k", 0},
	} {
		if seq, found := d.Stored(c.room, c.author, c.key); seq != c.seq || found != (c.seq > 0) {
			t.Errorf("%+v: got %d, %v", c, seq, found)
		}
	}
}
