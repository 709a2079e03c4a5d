package course

import (
	"errors"
	"fmt"
	"hash/maphash"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// lookEvery is how often a Source looks at its folder, at most. A class that arrives at once costs one look.
const lookEvery = 250 * time.Millisecond

// Source is the course that a running server offers. It follows edits to an instructor's folder.
// It has no goroutine: it looks at the folder when it is asked. It is safe for concurrent use.
type Source struct {
	dir  string
	seed maphash.Seed

	mu       sync.Mutex
	lookedAt time.Time
	files    uint64 // a hash of their names, sizes and times
	course   *Course
	mistakes []string
}

// Open is Load for a server.
func Open(extraDir string) (*Source, error) {
	s := &Source{dir: extraDir, seed: maphash.MakeSeed()}
	if extraDir != "" {
		s.files = s.hashFiles()
	}
	var err error
	s.course, err = Load(extraDir)
	return s, err
}

// Course returns the latest course that had no mistakes.
func (s *Source) Course() *Course {
	c, _ := s.Latest()
	return c
}

// Latest is Course, with the mistakes that keep the folder's present files from being served.
// They are for a page, and so name no path outside the folder.
func (s *Source) Latest() (_ *Course, mistakes []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dir != "" && time.Since(s.lookedAt) >= lookEvery {
		if files := s.hashFiles(); files != s.files {
			s.files = files
			s.reload()
		}
		s.lookedAt = time.Now()
	}
	return s.course, s.mistakes
}

func (s *Source) reload() {
	c, err := Load(s.dir)
	problems, inFiles := errors.AsType[Problems](err)
	s.mistakes = nil
	switch {
	case err == nil:
		s.course = c
	case !inFiles:
		s.mistakes = []string{"the folder cannot be read, or holds no lesson; run sselab lessons check on it"}
	}
	for _, p := range problems[:min(len(problems), maxProblems)] {
		p.File, _ = filepath.Rel(s.dir, p.File)
		s.mistakes = append(s.mistakes, strings.ReplaceAll(Problems{p}.Error(), s.dir+string(filepath.Separator), ""))
	}
}

// hashFiles covers the lessons' folders and one level of folders inside them, where images may lie.
func (s *Source) hashFiles() uint64 {
	var hash maphash.Hash
	hash.SetSeed(s.seed)
	_ = fs.WalkDir(os.DirFS(s.dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			fmt.Fprintln(&hash, path, err)
		case entry.IsDir() && path != "." && (strings.HasPrefix(entry.Name(), ".") || strings.Count(path, "/") > 1):
			return fs.SkipDir
		default:
			if info, err := os.Stat(filepath.Join(s.dir, path)); err == nil { // through a symbolic link too
				fmt.Fprintln(&hash, path, info.Size(), info.ModTime())
			}
		}
		return nil
	})
	return hash.Sum64()
}
