package progress

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"example.com/sselab/app/platform"
)

const (
	// codeKey is where a browser keeps a learner's code. It is apart from the records, which hosts carry in
	// a few kilobytes.
	codeKey     = StorageKey + ".code"
	codeVersion = 1
)

// Script is the code in one editor.
type Script struct {
	Source string `json:"source"`
	Edited int64  `json:"edited"` // in Unix milliseconds
}

// Code holds scripts by their place: "client", or a lesson's id and a goal's, as in "write-listen/write".
// Those that a button has replaced there follow as "client~1", "client~2" and so on.
type Code map[string]Script

// merge returns the later of the two scripts in every place.
func (c Code) merge(other Code) Code {
	merged := Code{}
	maps.Copy(merged, c)
	for place, script := range other {
		if own, has := merged[place]; !has || script.Edited > own.Edited {
			merged[place] = script
		}
	}
	return merged
}

// storedCode is the form of Code in a browser's storage.
type storedCode struct {
	Version int  `json:"version"`
	Code    Code `json:"code"`
}

// codeStore is the part of a Store that keeps code.
type codeStore struct {
	storage platform.Storage
	code    Code
	unsaved bool
}

// OpenCode takes in the code that the storage holds, and keeps every later change there. Open does so too.
// Detach does not undo it, since a host that keeps the records has no room for code.
func (s *Store) OpenCode(storage platform.Storage) {
	s.scripts.storage = storage
	s.mergeCode(nil)
}

// Code returns what the learner has written in a place, if anything.
func (s *Store) Code(place string) (source string, written bool) {
	script, written := s.scripts.code[place]
	return script.Source, written
}

// CodeUnsaved says that some code will not outlive the page.
func (s *Store) CodeUnsaved() bool { return s.scripts.unsaved }

// SaveCode notes what the learner has written in a place.
func (s *Store) SaveCode(place, source string, now time.Time) {
	// The script may have come from a computer whose clock is ahead.
	edited := max(now.UnixMilli(), s.scripts.code[place].Edited+1)
	s.mergeCode(Code{place: {source, edited}})
}

// ReplacedCode returns the scripts that KeepReplaced was given for a place, oldest first.
func (s *Store) ReplacedCode(place string) (sources []string) {
	for {
		source, kept := s.Code(replacedPlace(place, len(sources)))
		if !kept {
			return sources
		}
		sources = append(sources, source)
	}
}

// KeepReplaced saves a script that is about to leave its editor, unless it has been kept before.
func (s *Store) KeepReplaced(place, source string, now time.Time) {
	s.mergeCode(nil) // another tab may have kept one
	if kept := s.ReplacedCode(place); !slices.Contains(kept, source) {
		s.SaveCode(replacedPlace(place, len(kept)), source, now)
	}
}

func replacedPlace(place string, index int) string { return place + "~" + strconv.Itoa(index+1) }

// mergeCode leaves stored text that it cannot read as it is.
func (s *Store) mergeCode(news Code) {
	c := &s.scripts
	stored, writable := storedCode{Version: codeVersion}, c.storage != nil
	if writable {
		text := c.storage.Get(codeKey)
		writable = text == "" || json.Unmarshal([]byte(text), &stored) == nil && stored.Version == codeVersion
	}
	if !writable {
		stored.Code = nil
	}
	merged := stored.Code.merge(c.code).merge(news)
	c.unsaved = !maps.Equal(merged, stored.Code)
	if c.unsaved && writable {
		data, _ := json.Marshal(storedCode{codeVersion, merged})
		c.unsaved = c.storage.Set(codeKey, string(data)) != nil
	}
	changed := !maps.Equal(merged, c.code)
	if c.code = merged; changed {
		s.announce()
	}
}

// parseCode reads the code of a file that Parse has accepted. A compact line, or an older file, has none.
func parseCode(text string) (Code, error) {
	var f struct {
		Code Code `json:"code"`
	}
	if text = trim(text); !isCompact(text) && json.Unmarshal([]byte(text), &f) != nil {
		return nil, fmt.Errorf("%w: its code cannot be read", ErrDamaged)
	}
	if len(f.Code) > MaxLessons {
		return nil, ErrTooLarge
	}
	return f.Code, nil
}
