package protocol

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
)

func TestABadActionIsRefusedWithACodeAndItsDetails(t *testing.T) {
	window := Range{Max: 1000}
	for _, c := range []struct {
		action  string
		code    RefusalCode
		details RefusalDetails
	}{
		{`[`, RefusedMalformed, RefusalDetails{}},
		{`{"do":"drop"}`, RefusedMalformed, RefusalDetails{Field: "reader"}},
		{`{"do":"explode"}`, RefusedUnknownAction, RefusalDetails{Value: "explode"}},
		{`{"do":"set","settings":{"windows":5}}`, RefusedUnknownSetting, RefusalDetails{Value: "windows"}},
		{`{"do":"set","settings":{"window":5000}}`, RefusedOutOfRange,
			RefusalDetails{Field: "window", Value: "5000", Range: window}},
		{`{"do":"set","settings":{"window":5.5}}`, RefusedOutOfRange,
			RefusalDetails{Field: "window", Value: "5.5", Range: window}},
		{`{"do":"drop","reader":"eve"}`, RefusedNotAChoice,
			RefusalDetails{Field: "reader", Value: "eve", Choices: []string{"alice", "boris"}}},
		{`{"do":"reply","room":"ticket-17","text":"` + strings.Repeat("я", 3000) + `"}`, RefusedTooLong,
			RefusalDetails{Field: "text", Size: 6000, Limit: MaxTextBytes}},
		{`{"do":"inject","reader":"alice","chunksHex":["00"` + strings.Repeat(`,"00"`, MaxChunks) + `]}`,
			RefusedTooManyChunks, RefusalDetails{Field: "chunksHex", Size: MaxChunks + 1, Limit: MaxChunks}},
		{`{"do":"inject","reader":"alice"}`, RefusedEmpty, RefusalDetails{Field: "text"}},
		{`{"do":"inject","reader":"alice","chunksHex":["6"]}`, RefusedBadHex,
			RefusalDetails{Field: "chunksHex", Value: "6"}},
		{`{"do":"refuse","reader":"alice","status":302}`, RefusedBadStatus,
			RefusalDetails{Field: "status", Value: "302"}},
	} {
		_, err := ParseAction([]byte(c.action))
		refusal, ok := errors.AsType[*Refusal](err)
		if !ok {
			t.Errorf("%.60s: got %v, want a refusal", c.action, err)
			continue
		}
		var received Refusal
		sent, _ := json.Marshal(refusal)
		if err := json.Unmarshal(sent, &received); err != nil {
			t.Fatal(err)
		}
		if received.Code != c.code || !reflect.DeepEqual(received.Details, c.details) {
			t.Errorf("%.60s: got %s, want %s with %+v", c.action, sent, c.code, c.details)
		}
	}
}
