package progress

import (
	"encoding/json"
	"fmt"
	"time"
)

const (
	fileFormat = "sselab-progress"
	// fileVersion stays while the file only gains keys, which older releases pass over.
	fileVersion = 1
)

// fileHeader is all that every version of the file has in common.
type fileHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// exportedFile has, beside what an import reads, what tells a person whose file it is and how the lessons were solved.
type exportedFile struct {
	fileHeader
	ExportedAt Time                      `json:"exportedAt"`
	Learner    string                    `json:"learner,omitempty"`
	Lessons    map[string]exportedRecord `json:"lessons"`
	Code       Code                      `json:"code,omitempty"`
}

type exportedRecord struct {
	Record
	Help Help `json:"help"`
}

// SetLearner gives the name that the learner has in a class, or "", for Export.
func (s *Store) SetLearner(name string) { s.learner = name }

// Export returns the records and the code as a JSON file.
func (s *Store) Export(now time.Time) string {
	lessons := map[string]exportedRecord{}
	for id, r := range s.progress {
		lessons[id] = exportedRecord{r, r.Help()}
	}
	file := exportedFile{fileHeader{fileFormat, fileVersion}, At(now), s.learner, lessons, s.scripts.code}
	data, _ := json.MarshalIndent(file, "", "  ")
	return string(data) + "\n"
}

func parseFile(text string) (Progress, error) {
	var header fileHeader
	if json.Unmarshal([]byte(text), &header) != nil || header.Format != fileFormat {
		return nil, ErrDamaged
	}
	if err := checkVersion(header.Version, fileVersion); err != nil {
		return nil, err
	}
	var f struct {
		Lessons Progress `json:"lessons"`
	}
	if json.Unmarshal([]byte(text), &f) != nil || f.Lessons == nil {
		return nil, fmt.Errorf("%w: its lessons cannot be read", ErrDamaged)
	}
	return f.Lessons, nil
}
