package report

import (
	"encoding/json"
	"io"

	"example.com/sselab/server/internal/check"
)

const jsonVersion = 1

type jsonReport struct {
	Version int         `json:"version"`
	Error   string      `json:"error,omitempty"`
	Checks  []jsonCheck `json:"checks"`
}

type jsonCheck struct {
	ID      string        `json:"id"`
	Result  check.Outcome `json:"result"`
	Message string        `json:"message"`
	Lesson  string        `json:"lesson"`
}

// JSON writes version 1 of the format in docs/checking.md.
func JSON(w io.Writer, r *check.Report) error {
	out := jsonReport{Version: jsonVersion, Error: r.Stopped}
	for _, result := range r.Results {
		out.Checks = append(out.Checks, jsonCheck{result.ID, result.Outcome, result.Message, result.Lesson})
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}
