package progress

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"
)

var (
	noon   = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
	golden = Progress{
		"our-own-lesson": {}, "restart": {Step: 3, Prediction: 2, Done: true}, "window": {Step: 1, Prediction: 1},
	}
)

func exported(p Progress) string { return (&Store{progress: p}).Export(noon) }

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1OpensWhole(t *testing.T) {
	for _, text := range []string{sample(t, "version-1.json"), sample(t, "version-1.txt")} {
		for _, saved := range []string{text, "\ufeff\r\n" + strings.ReplaceAll(text, "\n", "\r\n")} {
			if got, err := Parse(saved); err != nil || !got.Equal(golden) {
				t.Errorf("%q reads as %v, %v", saved, got, err)
			}
		}
	}
	if written := golden.Merge(golden).Compact() + "\n"; written != sample(t, "version-1.txt") {
		t.Errorf("progress with no details is now written as %s", written)
	}
}

func TestEmptyProgressIsReadBack(t *testing.T) {
	for _, text := range []string{exported(nil), Progress(nil).Compact()} {
		if got, err := Parse(text); err != nil || len(got) != 0 {
			t.Errorf("%q reads as %v, %v", text, got, err)
		}
	}
}

func TestTextCutShortIsRefused(t *testing.T) {
	for _, text := range []string{strings.TrimSpace(exported(golden)), golden.Compact()} {
		for n := range len(text) {
			if _, err := Parse(text[:n]); !errors.Is(err, ErrDamaged) {
				t.Errorf("%q: %v", text[:n], err)
			}
		}
	}
}

func manyLessons(count int) Progress {
	p := Progress{}
	for i := range count {
		p[fmt.Sprintf("reference-not-content-%d", i)] = Record{Step: 9, Prediction: 9, Done: true}
	}
	return p
}

func TestBadTextIsRefusedWithItsCause(t *testing.T) {
	const head = `{"format":"sselab-progress","version":`
	for text, want := range map[string]error{
		`{"version":1,"lessons":{}}`:                ErrDamaged,
		head + `1}`:                                 ErrDamaged,
		head + `0,"lessons":{}}`:                    ErrDamaged,
		head + `1,"lessons":{"a":{"step":-1}}}`:     ErrDamaged,
		head + `1,"lessons":{"a":{"done":"yes"}}}`:  ErrDamaged,
		head + `1,"lessons":{"a~b":{"step":1}}}`:    ErrDamaged,
		head + `2,"lessons":["of another shape"]}`:  ErrNewer,
		"sselab3~whatever":                          ErrNewer,
		"sselab1~a.x.0.0~~":                         ErrDamaged,
		strings.Repeat(" ", MaxBytes) + "sselab1~~": ErrTooLarge,
		manyLessons(MaxLessons + 1).Compact():       ErrTooLarge,
	} {
		if _, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%.80q: got %v, want %v", text, err, want)
		}
	}
}

func TestACourseFourTimesOursFitsSCORM(t *testing.T) {
	if n := len(manyLessons(96).Compact()); n > 4096 {
		t.Errorf("it takes %d characters", n)
	}
}

func TestMergeLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func() Progress {
		p := Progress{}
		for range 4 {
			p[fmt.Sprint("l", random.IntN(6))] = Record{
				Step: random.IntN(4), Prediction: random.IntN(3), Done: random.IntN(2) == 0,
			}
		}
		return p
	}
	for range 500 {
		a, b := some(), some()
		merged := a.Merge(b)
		for _, side := range []Progress{a, b} {
			for id, r := range side {
				m, ok := merged[id]
				if !ok || m.Step < r.Step || r.Done && !m.Done || r.Prediction != 0 && m.Prediction == 0 {
					t.Fatalf("%v and %v merge into %v", a, b, merged)
				}
			}
		}
	}
}
