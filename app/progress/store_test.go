package progress

import (
	"errors"
	"testing"
)

type memory map[string]string

func (m memory) Get(key string) string { return m[key] }

func (m memory) Set(key, value string) error {
	m[key] = value
	return nil
}

type blocked struct{}

func (blocked) Get(string) string        { return "" }
func (blocked) Set(string, string) error { return errors.New("blocked") }

func open(m memory) *Store {
	s := &Store{}
	s.Open(m)
	return s
}

func TestTwoTabsKeepEachOthersProgress(t *testing.T) {
	m := memory{}
	first, second := open(m), open(m)
	first.Reach("restart", Record{Step: 3, Prediction: 2, Done: true})
	second.Reach("window", Record{Step: 1, Prediction: 1, Done: false})
	second.Reach("restart", Record{Step: 1, Prediction: 1, Done: false})
	want := golden.Only("restart", "window")
	if got := open(m).All(); !got.Equal(want) {
		t.Errorf("stored %v", got)
	}

	m[StorageKey] = Progress{"our-own-lesson": {}}.Compact() // a tab that wrote at the same moment
	second.Sync()
	if got := open(m).All(); !got.Equal(golden) {
		t.Errorf("after a race, stored %v", got)
	}
}

func TestADamagedImportChangesNothing(t *testing.T) {
	m := memory{StorageKey: golden.Compact()}
	s := open(m)
	s.OnChange(func() { t.Error("it changed") })
	for _, text := range []string{"sselab1~window.3.1.1~rooms.1", manyLessons(MaxLessons).Compact()} {
		if s.Import(text) == nil || !s.All().Equal(golden) || m[StorageKey] != golden.Compact() {
			t.Errorf("%.40q left %d lessons", text, len(s.All()))
		}
	}
}

func TestUnreadableStorageStaysUntilOverwrite(t *testing.T) {
	for text, want := range map[string]Keeping{"sselab1~resta": Damaged, "sselab7~?": Newer} {
		m := memory{StorageKey: text}
		s := open(m)
		s.Reach("window", Record{Step: 1})
		if s.Keeping() != want || s.Unread() != text || s.Of("window").Step != 1 {
			t.Errorf("%q: %s, stored %q, %v", text, s.Keeping(), s.Unread(), s.All())
		}
		s.Overwrite()
		if s.Keeping() != Kept || open(m).Of("window").Step != 1 {
			t.Errorf("%q after Overwrite: %s, stored %q", text, s.Keeping(), m[StorageKey])
		}
	}
}

func TestBlockedStorageIsKnownAtOnceAndProgressStillWorks(t *testing.T) {
	s := &Store{}
	s.Open(blocked{})
	if s.Keeping() != Blocked {
		t.Errorf("it is %s", s.Keeping())
	}
	changes := 0
	s.OnChange(func() { changes++ })
	for range 2 {
		if err := s.Import(exported(golden)); err != nil {
			t.Fatal(err)
		}
	}
	if changes != 1 || s.All().Done() != 1 || s.Keeping() != Blocked {
		t.Errorf("%d changes, %v, %s", changes, s.All(), s.Keeping())
	}
}
