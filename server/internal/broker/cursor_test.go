package broker

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
)

func TestCursorRule(t *testing.T) {
	for _, c := range []struct {
		window, replies int
		cursor          string
		outcome         protocol.Outcome
		ids             []uint64
	}{
		{5, 10, "", protocol.StartAtHead, nil},
		{5, 10, "4", protocol.TooOld, nil},
		{5, 10, "5", protocol.ReplayAfter, span(6, 10)},
		{5, 10, "009", protocol.ReplayAfter, span(10, 10)},
		{5, 10, "10", protocol.ReplayAfter, nil},
		{5, 10, "11", protocol.Ahead, nil},
		{5, 0, "0", protocol.ReplayAfter, nil},
		{5, 0, "1", protocol.Ahead, nil},
		{0, 10, "10", protocol.ReplayAfter, nil},
		{0, 10, "9", protocol.TooOld, nil},
		{5, 10, "18446744073709551615", protocol.Ahead, nil},
		{5, 10, "18446744073709551623", protocol.Malformed, nil}, // 2⁶⁴ + 7
		{5, 10, "+7", protocol.Malformed, nil},
		{5, 10, "7.0", protocol.Malformed, nil},
		{5, 10, "1_0", protocol.Malformed, nil},
		{5, 10, "٧", protocol.Malformed, nil},
		{5, 10, "abcdef:7", protocol.Malformed, nil},
	} {
		r := newRig(func(s *protocol.Settings) { s.Window = c.window })
		r.reply(protocol.Ticket17, c.replies)
		p := r.connect(c.cursor)
		if got := p.take(); p.decision.Outcome != c.outcome || got.resync != c.outcome.Resync() ||
			!slices.Equal(got.ids, c.ids) {
			t.Errorf("%+v: got %s and %q", c, p.decision.Outcome, got.text)
		}
		r.reply(protocol.Ticket17, 1)
		if got := p.take().ids; !slices.Equal(got, []uint64{uint64(c.replies + 1)}) {
			t.Errorf("%+v: then got %v live", c, got)
		}
	}
}

func TestEpochTellsOneLifeOfTheCounterFromAnother(t *testing.T) {
	withEpoch := func(s *protocol.Settings) { s.IDs = protocol.IDsEpoch }
	before, r := newRig(withEpoch), newRig(withEpoch)
	r.reply(protocol.Ticket17, 3)
	epoch := r.State().Epoch
	for cursor, want := range map[string]protocol.Outcome{
		epoch + ":2":                protocol.ReplayAfter,
		epoch + ":4":                protocol.Ahead,
		epoch + ":":                 protocol.Malformed,
		before.State().Epoch + ":2": protocol.OtherEpoch,
		"2":                         protocol.OtherEpoch,
	} {
		if got := r.connect(cursor).decision.Outcome; got != want {
			t.Errorf("%q: got %s, want %s", cursor, got, want)
		}
	}
	got := r.connect(epoch + ":2").take().text
	if !strings.Contains(got, "id: "+epoch+":3\nevent: notification\ndata: {\"id\":3,") {
		t.Errorf("the id line has the epoch and data.id has not; got %q", got)
	}
}

// FuzzCursor compares the rule with arithmetic that cannot overflow.
func FuzzCursor(f *testing.F) {
	for _, cursor := range []string{"", "0", "7", "-1", "1e1", "7\n\ndata: x", "18446744073709551615", "\xff"} {
		f.Add(cursor, uint8(5), uint8(10))
	}
	f.Fuzz(func(t *testing.T, cursor string, window, replies uint8) {
		r := newRig(func(s *protocol.Settings) { s.Window = int(window) })
		r.reply(protocol.Ticket17, int(replies))
		got := r.connect(cursor).take()

		n, _ := new(big.Int).SetString(cursor, 10)
		digits := cursor != "" && strings.Trim(cursor, "0123456789") == ""
		switch {
		case digits && n.Cmp(big.NewInt(int64(replies))) <= 0 && n.Int64() >= int64(replies)-int64(window):
			if got.resync || !slices.Equal(got.ids, span(n.Uint64()+1, uint64(replies))) {
				t.Errorf("want a replay, got %q", got.text)
			}
		case cursor == "":
			if got.text != ": open\n\n" {
				t.Errorf("want the head, got %q", got.text)
			}
		case got.text != ": open\n\nevent: resync\ndata: {}\n\n":
			t.Errorf("want resync and no echo of the cursor, got %q", got.text)
		}
	})
}
