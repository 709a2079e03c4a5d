package teacher

import (
	"slices"
	"testing"

	"example.com/sselab/app/platform/platformtest"
)

func TestTheKeyringReadsVersion1AndKeepsTheLatestFirst(t *testing.T) {
	storage := platformtest.Storage{
		"sselab.teacher": `{"version":1,"classes":[{"code":"A","key":"a","title":"Сети"},{"code":"B","key":"b"}]}`,
	}
	oneTab, another := Keyring{storage}, Keyring{storage}
	oneTab.Remember(Class{Code: "C", Key: "c"})
	another.Remember(Class{Code: "B", Key: "b", Title: "Renamed"})
	oneTab.Forget("C")
	if got, want := another.All(), []Class{{"B", "b", "Renamed"}, {"A", "a", "Сети"}}; !slices.Equal(got, want) {
		t.Errorf("the keyring holds %v, want %v", got, want)
	}
	if oneTab.Key("A") != "a" || oneTab.Key("C") != "" {
		t.Errorf("the keys are %q and %q", oneTab.Key("A"), oneTab.Key("C"))
	}
}
