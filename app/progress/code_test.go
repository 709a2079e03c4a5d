package progress

import (
	"errors"
	"testing"
	"time"
)

type mapStorage map[string]string

func (m mapStorage) Get(key string) string { return m[key] }

func (m mapStorage) Set(key, value string) error {
	m[key] = value
	return nil
}

func storeOn(storage mapStorage) *Store {
	s := &Store{}
	s.Open(storage)
	return s
}

func wantCode(t *testing.T, s *Store, place, want string) {
	t.Helper()
	if got, written := s.Code(place); got != want || !written {
		t.Errorf("%s holds %q, want %q", place, got, want)
	}
}

func TestTwoTabsKeepEachOthersCode(t *testing.T) {
	storage := mapStorage{}
	first, second := storeOn(storage), storeOn(storage)
	first.SaveCode("client", "// один", time.UnixMilli(5))
	second.SaveCode("write-load/write", "", time.UnixMilli(6))
	first.SaveCode("client", "// after the clock was put back", time.UnixMilli(1))
	wantCode(t, storeOn(storage), "client", "// after the clock was put back")
	wantCode(t, storeOn(storage), "write-load/write", "")
}

func TestCodeTravelsInAFileThatIsStillVersion1(t *testing.T) {
	home, work := storeOn(mapStorage{}), storeOn(mapStorage{})
	home.Reach("window", Record{Step: 2})
	home.SaveCode("older", "home", time.UnixMilli(1))
	home.SaveCode("newer", "home </script>", time.UnixMilli(3))
	work.SaveCode("older", "work", time.UnixMilli(2))
	work.SaveCode("newer", "work", time.UnixMilli(2))
	for _, text := range []string{"\ufeff" + home.Export(noon), exported(home.All()), home.All().Compact()} {
		if err := work.Import(text); err != nil || work.Of("window").Step != 2 {
			t.Fatalf("%v: %s", err, text)
		}
	}
	wantCode(t, work, "older", "work")
	wantCode(t, work, "newer", "home </script>")

	damaged := `{"format":"sselab-progress","version":1,"lessons":{"rooms":{"step":1}},"code":[]}`
	if err := work.Import(damaged); !errors.Is(err, ErrDamaged) || work.Of("rooms").Step != 0 {
		t.Errorf("a file with damaged code gives %v, or changes the progress", err)
	}
}

func TestStoredCodeThatCannotBeReadIsLeftAlone(t *testing.T) {
	for _, text := range []string{"{", `{"version":2,"code":{}}`} {
		storage := mapStorage{codeKey: text}
		s := storeOn(storage)
		s.SaveCode("client", "mine", time.UnixMilli(1))
		if wantCode(t, s, "client", "mine"); storage[codeKey] != text || !s.CodeUnsaved() {
			t.Errorf("%s became %s, and unsaved is %v", text, storage[codeKey], s.CodeUnsaved())
		}
	}
}
