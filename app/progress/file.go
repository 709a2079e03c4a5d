package progress

import (
	"encoding/json"
	"fmt"
)

const fileFormat = "sselab-progress"

// fileHeader is all that every version of the file has in common.
type fileHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type file struct {
	fileHeader
	Lessons Progress `json:"lessons"`
}

// Export returns the progress as a JSON file.
func (p Progress) Export() string { return export(p, nil) }

// export adds code under a key that older releases pass over, so the version is the same with it or without.
func export(p Progress, code Code) string {
	data, _ := json.MarshalIndent(struct {
		file
		Code Code `json:"code,omitempty"`
	}{file{fileHeader{fileFormat, Version}, p.Merge(nil)}, code}, "", "  ")
	return string(data) + "\n"
}

func parseFile(text string) (Progress, error) {
	var f file
	if json.Unmarshal([]byte(text), &f.fileHeader) != nil || f.Format != fileFormat {
		return nil, ErrDamaged
	}
	if err := checkVersion(f.Version); err != nil {
		return nil, err
	}
	if json.Unmarshal([]byte(text), &f) != nil || f.Lessons == nil {
		return nil, fmt.Errorf("%w: its lessons cannot be read", ErrDamaged)
	}
	return f.Lessons, nil
}
