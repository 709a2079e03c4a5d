package progress

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

func minute(n int) time.Time { return noon.Add(time.Duration(n) * time.Minute) }

// atFix is a learner at the only goal of a lesson whose right answer is the third.
func atFix(answer int, try Try) Standing {
	try.Goal, try.Step = "fix", 2
	return Standing{
		Step: 1 + int(bits(try.Met)), Prediction: answer, Done: try.Met,
		Answered: true, Answer: answer, Correct: 3, Goal: try,
	}
}

// detailed has every kind of detail.
func detailed() *Store {
	s := &Store{}
	s.SetLearner("Алиса")
	s.Note("restart", atFix(2, Try{}), minute(-30))
	s.Note("restart", atFix(2, Try{Hinted: true}), minute(-29))
	s.Note("restart", atFix(2, Try{Shown: true}), minute(-28))
	s.Note("restart", atFix(2, Try{Shown: true, Met: true}), minute(-27))
	s.Note("restart", atFix(2, Try{Met: true}), minute(-26))
	s.Reach("window", golden["window"])
	s.Note("window", atFix(3, Try{Met: true}), minute(-20))
	s.NoteDrill(Editor, "live", true, minute(-10))
	s.NoteDrill(Editor, "half-open", false, minute(-9))
	return s
}

func TestDetailsAreWrittenAndReadAsTheSamplesHaveThem(t *testing.T) {
	s := detailed()
	for name, written := range map[string]string{
		"version-1-details.json": s.Export(noon), "version-2.txt": s.All().Compact() + "\n",
	} {
		if written != sample(t, name) {
			t.Errorf("%s is now written as %s", name, written)
		}
		if got, err := Parse(sample(t, name)); err != nil || !got.Equal(s.All()) {
			t.Errorf("%s reads as %v, %v", name, got, err)
		}
	}
}

func TestDamagedDetailsAreRefused(t *testing.T) {
	const file = `{"format":"sselab-progress","version":1,"lessons":{"a":`
	texts := []string{
		"sselab1~a.1.1.0.T5~~", "sselab2~a.1.1.0.~~", "sselab2~a.1.1.0.F1~~", "sselab2~a.1.1.0.T5.F9~~",
		"sselab2~a.1.1.0.T5.G~~", "sselab2~a.1.1.0.T5.G4~~", "sselab2~a.1.1.0.T5.X1~~", "sselab2~a.1.1.0.T-5~~",
		"sselab2~a.1.1.0.Tzzzzzzzz.F~~", "sselab2~a.1.1.0.T5.Pzzz~~", file + `{"finishedAt":"today"}}}`,
		file + `{"goals":{"a b":{}}}}}`, file + `{"drills":{"a_b":{}}}}}`,
	}
	whole := detailed().All().Compact()
	for n := range len(whole) {
		texts = append(texts, whole[:n])
	}
	for _, text := range texts {
		if _, err := Parse(text); !errors.Is(err, ErrDamaged) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestASecondTabChangesNoFirstFactWhateverItsClockSays(t *testing.T) {
	m := memory{}
	first, second := open(m), open(m)
	first.Note("restart", atFix(2, Try{Shown: true}), minute(5))
	second.Note("restart", atFix(3, Try{Met: true}), minute(1))
	first.Note("restart", atFix(2, Try{Hinted: true, Shown: true, Met: true}), minute(0))
	want := Record{
		Step: 2, Prediction: 2, Done: true, FinishedAt: At(minute(1)),
		First: FirstAnswer{Answer: 2, Correct: 3, At: At(minute(5))},
		Goals: map[string]Goal{"fix": {ShownAt: At(minute(5)), MetAt: At(minute(5)), Own: true}},
	}
	if got := open(m).Of("restart"); !got.Equal(want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAnImportKeepsTheEarliestFacts(t *testing.T) {
	unaided, shown := atFix(1, Try{Met: true}), atFix(2, Try{Shown: true, Met: true})
	for want, order := range map[Help][]Standing{NoHelp: {unaided, shown}, ShowMe: {shown, unaided}} {
		earlier, later := &Store{}, &Store{}
		earlier.Note("restart", order[0], minute(1))
		later.Note("restart", order[1], minute(2))
		if err := errors.Join(later.Import(earlier.Export(noon)), earlier.Import(later.Export(noon))); err != nil {
			t.Fatal(err)
		}
		r := later.Of("restart")
		if r.Help() != want || r.First.Answer != order[0].Answer || r.Prediction != order[0].Answer ||
			r.FinishedAt != At(minute(1)) || !r.Equal(earlier.Of("restart")) {
			t.Errorf("want %s, got %+v and %+v", want, r, earlier.Of("restart"))
		}
	}
}

func TestOldProgressStaysNotKnown(t *testing.T) {
	for _, try := range []Try{{Met: true}, {Shown: true, Met: true}} {
		redone, imported := &Store{}, &Store{}
		redone.Reach("restart", golden["restart"])
		redone.Note("restart", atFix(1, try), noon)
		imported.Note("restart", atFix(1, try), noon)
		imported.Reach("restart", golden["restart"])
		for _, r := range []Record{redone.Of("restart"), imported.Of("restart")} {
			if r.Help() != HelpUnknown || r.FinishedAt != 0 || r.Prediction != 2 || r.First != (FirstAnswer{}) {
				t.Errorf("after %+v it is %+v", try, r)
			}
		}
	}
}

func TestADrillStaysPassedAndFailsByItsLatestRun(t *testing.T) {
	s := &Store{}
	for _, passed := range []bool{false, true, false} {
		s.NoteDrill(Editor, "live", passed, noon)
		s.NoteDrill(Editor, "drop", !passed, noon)
	}
	s.OnChange(func() { t.Error("the same result again is news") })
	s.NoteDrill(Editor, "live", false, minute(1))
	r := s.Of(Editor)
	if !slices.Equal(r.DrillsPassed(), []string{"drop", "live"}) || !slices.Equal(r.DrillsFailing(), []string{"live"}) {
		t.Errorf("got %+v", r)
	}
}

// randomRecord is what some presses leave in one browser. No two presses of a test have the same time.
func randomRecord(random *rand.Rand) Record {
	s, coin := &Store{}, func() bool { return random.IntN(3) == 0 }
	if random.IntN(5) == 0 {
		s.Reach("l", Record{Step: 1 + random.IntN(2), Prediction: 1, Done: coin()})
	}
	for range random.IntN(4) {
		now := minute(random.IntN(1 << 20))
		s.Note("l", atFix(1+random.IntN(3), Try{Hinted: coin(), Shown: coin(), Met: coin()}), now)
		s.NoteDrill("l", fmt.Sprint("drill-", random.IntN(2)), coin(), now)
	}
	return s.Of("l")
}

func TestRecordsMergeInAnyOrderAndSurviveEveryForm(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		a, b, c := randomRecord(random), randomRecord(random), randomRecord(random)
		all := a.Merge(b).Merge(c)
		if !all.Equal(c.Merge(b.Merge(a))) || !all.Equal(all.Merge(a)) {
			t.Fatalf("the order matters for\n%+v\n%+v\n%+v", a, b, c)
		}
		p := Progress{"l": all}
		for _, text := range []string{p.Compact(), exported(p)} {
			if got, err := Parse(text); err != nil || !got.Equal(p) {
				t.Fatalf("%s reads as %+v, %v", text, got, err)
			}
		}
		brief := all.Brief()
		if brief.Help() != all.Help() || all.Merge(brief).Help() != all.Help() ||
			strings.ContainsAny(Progress{"l": brief}.Compact(), " :") {
			t.Fatalf("%+v is in brief %+v", all, brief)
		}
	}
}
