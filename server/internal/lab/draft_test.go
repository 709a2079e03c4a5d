package lab

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"example.com/sselab/app/protocol"
)

var (
	byAlice  = DraftCall{Reader: alice}
	ticket17 = protocol.DraftOrder{Room: protocol.Ticket17}
)

// withDrafts runs a test on a simulated clock, in a lab that has every fix on.
func withDrafts(t *testing.T, c Config, test func(*testing.T, rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, c)
		r.do(`{"do":"preset","name":"production"}`)
		test(t, r)
	})
}

func (r rig) beginDraft() string {
	r.t.Helper()
	id, err := r.BeginDraft(byAlice, ticket17)
	if err != nil {
		r.t.Fatal(err)
	}
	return id
}

// readDraft returns the writes of a draft's stream, once it has ended.
func (r rig) readDraft(id string) (chunks []string, err error) {
	stream, err := r.ResumeDraft(byAlice, id, "")
	if err == nil {
		stream.Serve(r.t.Context(), func(chunk []byte) error {
			chunks = append(chunks, string(chunk))
			return nil
		})
	}
	return chunks, err
}

func TestADraftGoesOnWithNoReaderAndThenExpires(t *testing.T) {
	withDrafts(t, Config{}, func(t *testing.T, r rig) {
		before := r.registry.Stats().Bytes
		id := r.beginDraft()
		time.Sleep(draftLifetime)
		if chunks, err := r.readDraft(id); len(chunks) != 1 || !strings.Contains(chunks[0], "event: done") {
			t.Fatalf("want all of it at once; got %q, %v", chunks, err)
		}
		if r.registry.Stats().Bytes <= before {
			t.Error("the budget does not count the draft")
		}
		time.Sleep(10 * time.Second)
		if _, err := r.readDraft(id); codeOf(err) != protocol.RefusedNoSuchDraft || r.registry.Stats().Bytes != before {
			t.Errorf("after its lifetime: %v, %+v", err, r.registry.Stats())
		}
	})
}

func TestALabWritesAndKeepsOnlySoManyDrafts(t *testing.T) {
	withDrafts(t, Config{}, func(t *testing.T, r rig) {
		first := r.beginDraft()
		for range maxWritingDrafts - 1 {
			r.beginDraft()
		}
		if _, err := r.BeginDraft(byAlice, ticket17); codeOf(err) != protocol.RefusedTooManyDrafts {
			t.Errorf("past the limit: %v", err)
		}
		r.another("another-lab-with-its-own-limit").beginDraft()

		for range maxKeptDrafts - maxWritingDrafts + 1 {
			if err := r.CancelDraft(byAlice, first); err != nil {
				t.Fatalf("it was forgotten early: %v", err)
			}
			r.beginDraft()
			time.Sleep(5 * time.Second)
		}
		if _, err := r.readDraft(first); codeOf(err) != protocol.RefusedNoSuchDraft {
			t.Errorf("the oldest is still kept: %v", err)
		}
	})
}

func TestDraftStreamsCountAgainstTheLimitsOfALab(t *testing.T) {
	withDrafts(t, Config{MaxStreamsPerLab: 1}, func(t *testing.T, r rig) {
		stream, _ := r.StreamDraft(byAlice, ticket17)
		_, draftErr := r.StreamDraft(byAlice, ticket17)
		_, eventsErr := r.Connect(t.Context(), attempt(protocol.FromOutside, ""))
		if codeOf(draftErr) != protocol.RefusedTooManyStreams || codeOf(eventsErr) != protocol.RefusedTooManyStreams {
			t.Errorf("beside an open stream: %v; %v", draftErr, eventsErr)
		}
		stream.Serve(t.Context(), func([]byte) error { return errors.New("the client has gone") })
		if open := r.registry.Stats().Connections; open != 0 {
			t.Errorf("%d connections are still counted", open)
		}
	})
	withDrafts(t, Config{BudgetBytes: 1, MaxStreamsPerLab: 100}, func(t *testing.T, r rig) {
		id := r.beginDraft()
		var err error
		for range fairBytes/draftStreamBytes + 1 {
			_, err = r.ResumeDraft(byAlice, id, "")
		}
		if codeOf(err) != protocol.RefusedMemoryBudget {
			t.Errorf("past the budget: %v", err)
		}
	})
}

func TestWhatEndsADraftsStreamEarly(t *testing.T) {
	for action, wantKept := range map[string]bool{
		dropAlice: true, `{"do":"restart"}`: true, `{"do":"reset"}`: false,
		`{"do":"logout","reader":"alice"}`:                                  false,
		`{"do":"access","reader":"alice","room":"ticket-17","allow":false}`: false,
	} {
		withDrafts(t, Config{}, func(t *testing.T, r rig) {
			id := r.beginDraft()
			time.AfterFunc(time.Second, func() { _ = r.try(action) })
			if chunks, _ := r.readDraft(id); strings.Contains(strings.Join(chunks, ""), "event: done") {
				t.Errorf("%s left the stream open", action)
			}
			if _, err := r.readDraft(id); (err == nil) != wantKept {
				t.Errorf("after %s: %v", action, err)
			}
		})
	}
}

func TestEveryChunkButTheLastEndsWhereTheSplitSays(t *testing.T) {
	for fields, isSplit := range map[string]func(chunk, next string) bool{
		`"lines":true`: func(chunk, next string) bool {
			return strings.HasPrefix(chunk[strings.LastIndex(chunk, "\n"):], "\ndata: ") && next[0] != '\n'
		},
		`"letters":true`: func(_, next string) bool { return !utf8.RuneStart(next[0]) },
		`"bytes":7`:      func(chunk, _ string) bool { return len(chunk) == 7 },
	} {
		withDrafts(t, Config{}, func(t *testing.T, r rig) {
			r.do(`{"do":"split","reader":"alice",` + fields + `}`)
			id := r.beginDraft()
			chunks, _ := r.readDraft(id)
			for i, next := range chunks[1:] {
				if !isSplit(chunks[i], next) {
					t.Errorf("%s: %q, then %q", fields, chunks[i], next)
				}
			}
			r.do(online)
			if whole, _ := r.readDraft(id); len(chunks) < 8 || strings.Join(chunks, "") != whole[0] {
				t.Errorf("%s: %q is not %q in pieces", fields, chunks, whole)
			}
		})
	}
}
