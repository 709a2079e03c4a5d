package script

import (
	"encoding/base64"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
)

var sample = Script{
	Settings: protocol.Basic().With(protocol.Patch{{Name: "window", Value: "5"}}),
	Steps: []Step{
		{Action: protocol.Action{Do: protocol.Drop, Reader: protocol.Alice}},
		{
			Action: protocol.Action{Do: protocol.Reply, Room: protocol.Ticket17, Text: "<б>"},
			Wait:   Wait{Early: protocol.PerReader[bool]{true}, Cuts: protocol.PerReader[int]{1}},
		},
		{},
	},
}

// sampleV1 was written by version 1. Links that people have shared must go on working, so it is never regenerated.
const sampleV1 = "1.eyJzZXR0aW5ncyI6eyJ3aW5kb3ciOjV9LCJzdGVwcyI6W3siYSI6eyJkbyI6ImRyb3AiLCJyZWFkZXIiOiJhbGljZSJ9fSx7" +
	"ImEiOnsiZG8iOiJyZXBseSIsInJvb20iOiJ0aWNrZXQtMTciLCJ0ZXh0IjoiXHUwMDNj0LFcdTAwM2UifSwiZWFybHkiOlsiYWxpY2UiXSwiY3V" +
	"0cyI6WzEsMF19LHt9XX0.dbf570d1"

func TestVersion1LinkOpens(t *testing.T) {
	if got, err := Decode(sampleV1); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestLinkRoundTrip(t *testing.T) {
	link, err := Encode(sample)
	if got, _ := Decode(link); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("%s: got %+v, %v", link, got, err)
	}
}

func TestEveryCutOrChangedLinkIsRefused(t *testing.T) {
	for i := range len(sampleV1) {
		if _, err := Decode(sampleV1[:i]); !errors.Is(err, ErrDamaged) {
			t.Fatalf("cut at %d: %v", i, err)
		}
		changed := sampleV1[:i] + string(sampleV1[i]^0x10) + sampleV1[i+1:]
		if got, err := Decode(changed); err == nil && !reflect.DeepEqual(got, sample) {
			t.Fatalf("changed at %d, and read as another script", i)
		}
	}
}

func TestLinkLimits(t *testing.T) {
	if _, err := Decode("2.anything"); !errors.Is(err, ErrNewer) {
		t.Errorf("newer: %v", err)
	}
	if _, err := Decode(strings.Repeat("1", MaxLinkBytes+1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("long: %v", err)
	}
	if _, err := Encode(Script{Settings: protocol.Basic(), Steps: make([]Step, MaxSteps+1)}); !errors.Is(err,
		ErrTooLarge) {
		t.Errorf("many steps: %v", err)
	}
	wordy := Step{Action: protocol.Action{Do: protocol.Reply, Room: protocol.Ticket17, Text: strings.Repeat("x", 4000)}}
	if _, err := Encode(Script{Settings: protocol.Basic(), Steps: slices.Repeat([]Step{wordy}, 4)}); !errors.Is(err,
		ErrTooLarge) {
		t.Errorf("many bytes: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"settings":{"window":5},"steps":[{"a":{"do":"restart"},"early":["boris"],"cuts":[1,9]}]}`))
	f.Add([]byte(sampleV1))
	f.Fuzz(func(t *testing.T, data []byte) {
		// The second form has a right checksum, so that the fuzzer gets past it.
		for _, link := range []string{string(data), "1." + base64.RawURLEncoding.EncodeToString(data) + "." +
			checksum(data)} {
			s, err := Decode(link)
			if err != nil {
				if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrTooLarge) && !errors.Is(err, ErrNewer) {
					t.Fatalf("an error that the page cannot word: %v", err)
				}
				continue
			}
			for _, step := range s.Steps {
				if err := step.Action.Check(); step.Action.Do != "" && err != nil {
					t.Fatalf("a bad action got through: %v", err)
				}
			}
		}
	})
}
