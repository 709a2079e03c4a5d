package protocol

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

var goodActions = []string{
	`{"do":"reply","room":"ticket-17"}`,
	`{"do":"reply","room":"ticket-42","count":1000,"text":"hi"}`,
	`{"do":"set","settings":{"cleanup":false,"ids":"epoch","window":0}}`,
	`{"do":"preset","name":"production"}`,
	`{"do":"restart"}`,
	`{"do":"drop","reader":"alice"}`,
	`{"do":"offline","reader":"alice"}`,
	`{"do":"online","reader":"boris"}`,
	`{"do":"throttle","reader":"alice","bytesPerSecond":0}`,
	`{"do":"reset"}`,
	`{"do":"blackhole","reader":"alice"}`,
	`{"do":"refuse","reader":"alice","status":502}`,
	`{"do":"proxy","reader":"alice","bufferBytes":4096,"idleTimeoutMs":5000}`,
	`{"do":"delay","reader":"alice","ms":2000}`,
	`{"do":"inject","reader":"alice","text":"data: x\n"}`,
	`{"do":"inject","reader":"alice","chunksHex":["64","0a0A"]}`,
	`{"do":"access","reader":"alice","room":"ticket-17","allow":false}`,
	`{"do":"logout","reader":"alice"}`,
	`{"do":"login","reader":"alice"}`,
	`{"do":"reload","reader":"alice","pauseMs":2000}`,
	`{"do":"say","reader":"alice","room":"ticket-17","text":"hi","key":"k","loseAck":true}`,
	`{"do":"tabs","reader":"alice","count":0}`,
}

func TestTheReleasedActionsReadAndWriteBackTheSame(t *testing.T) {
	for _, text := range goodActions {
		a, err := ParseAction([]byte(text))
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if back, _ := json.Marshal(a); string(back) != text {
			t.Errorf("%s came back as %s", text, back)
		}
	}

}

func TestAnActionSavedByAWindowsEditorReadsLikeACleanOne(t *testing.T) {
	a, err := ParseAction([]byte("\ufeff{\r\n\"do\": \"restart\"\r\n}\r\n\r\n"))
	if err != nil || a.Do != Restart {
		t.Errorf("got %q, %v", a.Do, err)
	}
}

func TestBadActionsNameTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{``, "not valid JSON"},
		{`{"do":"restart"} {}`, "not valid JSON"},
		{`[]`, "must be a JSON object"},
		{`{}`, `needs "do"`},
		{`{"do":"explode"}`, `unknown action "explode"; the actions are reply`},
		{`{"do":"reset","x":1}`, `unknown field "x"`},
		{`{"do":"drop"}`, `needs the field "reader"`},
		{`{"do":"drop","Reader":"alice"}`, `unknown field "Reader"`},
		{`{"do":"drop","reader":"eve"}`, "one of alice, boris"},
		{`{"do":"restart","reader":"alice"}`, `unknown field "reader"`},
		{`{"do":"reply","room":"ticket-17","count":0}`, "from 1 to 1000, not 0"},
		{`{"do":"reply","room":"ticket-17","count":1001}`, "from 1 to 1000, not 1001"},
		{`{"do":"reply","room":"ticket-17","count":1.5}`, "count must be a whole number"},
		{`{"do":"reply","room":"ticket-17","count":"3"}`, "count must be a whole number"},
		{`{"do":"throttle","reader":"alice","bytesPerSecond":null}`, "bytesPerSecond must be"},
		{`{"do":"access","reader":"alice","room":"ticket-17"}`, `needs the field "allow"`},
		{`{"do":"refuse","reader":"alice","status":302}`, "204, or from 400 to 599"},
		{`{"do":"refuse","reader":"alice","status":200}`, "204, or from 400 to 599"},
		{`{"do":"inject","reader":"alice"}`, "either text or chunksHex"},
		{`{"do":"inject","reader":"alice","chunksHex":["6"]}`, "chunksHex[0]"},
		{`{"do":"say","reader":"alice","room":"ticket-17","text":""}`, "must not be empty"},
		{`{"do":"set","settings":{"windows":5}}`, `unknown setting "windows"`},
		{`{"do":"set","settings":{"window":1001}}`, "window must be a whole number from 0 to 1000"},
		{`{"do":"set","settings":{"window":"5"}}`, "window takes no quotes"},
		{`{"do":"set","settings":{"window":null}}`, "window must be"},
		{`{"do":"set","settings":{"keepaliveMs":100}}`, "0 (off) or a whole number from 250"},
		{`{"do":"set","settings":{"ids":1}}`, "one of counter, epoch, durable"},
		{`{"do":"set","settings":{"cleanup":0}}`, "one of false, true"},
		{`{"do":"set","settings":[]}`, "settings must be an object"},
		{`{"do":"reply","room":"ticket-17","text":"` + strings.Repeat("я", MaxTextBytes) + `"}`, "the limit is 4096"},
	} {
		text, want := c.text, c.want
		if _, err := ParseAction([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestDiffCoversEverySetting(t *testing.T) {
	const embedded = 1
	if fields := len(reflect.VisibleFields(reflect.TypeFor[Settings]())) - embedded; fields != len(SettingTable) {
		t.Fatalf("Settings has %d fields and the table %d", fields, len(SettingTable))
	}
	if got := (Settings{}).With(Settings{}.Diff(Production())); got != Production() {
		t.Errorf("got %+v", got)
	}
}

func TestBothPresetsAreValid(t *testing.T) {
	for _, s := range SettingTable {
		if err := (Patch{{s.Name, s.Basic}, {s.Name, s.Production}}).Check(); err != nil {
			t.Error(err)
		}
	}
}

func FuzzParseAction(f *testing.F) {
	for _, text := range goodActions {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		a, err := ParseAction(data)
		if err != nil {
			return
		}
		if err := a.Check(); err != nil {
			t.Fatalf("parsed, and then failed its check: %v", err)
		}
		once, _ := json.Marshal(a)
		again, err := ParseAction(once)
		if twice, _ := json.Marshal(again); err != nil || string(once) != string(twice) {
			t.Fatalf("%s came back as %s, %v", once, twice, err)
		}
	})
}
