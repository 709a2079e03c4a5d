package experiment

import (
	"strconv"
	"strings"
	"testing"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

// parse reads steps such as "reply window=5 production drop".
func parse(text string) (steps []script.Step) {
	for word := range strings.FieldsSeq(text) {
		a := protocol.Action{Do: protocol.Verb(word), Reader: protocol.Alice}
		if name, value, isSet := strings.Cut(word, "="); isSet {
			a = protocol.SetOne(name, value)
		} else if word == protocol.PresetProduction {
			a = protocol.Action{Do: protocol.Preset, Name: word}
		} else if word == "reply" {
			a = protocol.Action{Do: protocol.Reply, Room: protocol.Ticket17}
		}
		steps = append(steps, script.Step{Action: a})
	}
	return steps
}

// format writes a script's starting window and ids, and then its actions as parse reads them.
func format(s script.Script) string {
	words := []string{strconv.Itoa(s.Settings.Window), s.Settings.IDs}
	for _, step := range s.Steps {
		for _, change := range step.Action.Settings {
			words = append(words, change.Name+"="+change.Value)
		}
		if step.IsCause() {
			words = append(words, string(step.Action.Do))
		}
	}
	return strings.Join(words, " ")
}

func labWhere(activity audit.Activity) *audit.State {
	s := &audit.State{Ready: true, Settings: protocol.Basic()}
	for i := range s.Readers {
		s.Readers[i].Activity = activity
	}
	return s
}

func recordOf(text string) *Record {
	r := New(protocol.Basic())
	for _, step := range parse(text) {
		r.Note(labWhere(audit.Resting), step.Action, nil)
	}
	return &r
}

func TestWhatARerunPlays(t *testing.T) {
	for done, want := range map[string]string{
		"reply drop ids=epoch":                 "100 epoch reply drop",
		"reply drop ids=epoch reply":           "100 epoch reply drop reply",
		"reply window=5 drop production":       "100 epoch reply window=5 drop",
		"reply window=5 drop window=50":        "50 counter reply drop",
		"reply window=5 drop window=100 reply": "100 counter reply drop reply",
		"reply drop window=5":                  "5 counter reply drop",
	} {
		r := recordOf(done)
		if got := format(r.Repeatable().Under(r.RerunSettings())); got != want {
			t.Errorf("%s: got %s, want %s", done, got, want)
		}
	}
}

func TestOnlyARunThatCameToRestHasAnOutcome(t *testing.T) {
	for activity, want := range map[audit.Activity]bool{audit.Resting: true, audit.Timed: false} {
		r := recordOf("drop")
		r.Note(labWhere(activity), protocol.SetOne("ids", "epoch"), nil)
		r.Conclude(labWhere(audit.Resting)) // the fix may have brought this about
		if got := r.Current().Outcome != nil; got != want {
			t.Errorf("activity %d: got %v", activity, got)
		}
	}
}

func TestAStoppedReplayIsRepeatedWholeUntilTheNextCause(t *testing.T) {
	r := recordOf("reply")
	r.Stopped(recordOf("reply drop reply").Current())
	loaded, err := r.Store().Load()
	if got := format(loaded.Repeatable().Script); err != nil || got != "100 counter reply drop reply" {
		t.Fatalf("got %s, %v", got, err)
	}
	loaded.Append(parse("offline")[0])
	if got := format(loaded.Repeatable().Script); got != "100 counter reply offline" {
		t.Errorf("got %s", got)
	}
}

func TestRunsThatDifferedOnTheWayAreNotShownAsAlike(t *testing.T) {
	r := recordOf("reply drop ids=epoch reply")
	before := Experiment{r.Current().Script, &Outcome{Settings: r.Settings()}}
	after := Experiment{before.Under(r.Settings()), &Outcome{Settings: r.Settings()}}
	if c := Compare(before, after); c.Before.Settings.IDs != protocol.IDsCounter || c.After.Settings != r.Settings() {
		t.Errorf("got %s before and %s after", c.Before.Settings.IDs, c.After.Settings.IDs)
	}
}
