package workbench

import (
	"slices"
	"testing"

	"example.com/sselab/app/capture"
)

func TestExamplesOfAnswersMakeTheirPoints(t *testing.T) {
	const start, whole = "Your refund is approved", "Your refund is approved and on its way."
	for name, want := range map[string]struct {
		text  string
		kinds []capture.Kind
	}{
		"chat-chunks":  {whole, nil},
		"named-events": {whole, nil},
		"late-error":   {start, []capture.Kind{capture.EndsInError}},
		"cut-answer":   {start, []capture.Kind{capture.NoEndMarker}},
		"raw-tokens":   {"Yourrefundis ready.you.", []capture.Kind{capture.BareLine, capture.EatenSpace}},
	} {
		e, _ := exampleNamed(name)
		r := newReport(noWords, e.filled(), neverPause)
		var kinds []capture.Kind
		for _, f := range r.Findings {
			kinds = append(kinds, f.Kind)
		}
		if r.Joined.Text != want.text || !slices.Equal(kinds, want.kinds) || r.unsendable != "" {
			t.Errorf("%s joins to %q with the findings %v; %s", name, r.Joined.Text, kinds, r.unsendable)
		}
	}
}
