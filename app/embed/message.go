package embed

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/protocol"
)

// Version is the "sselab" field of every message, in both directions.
const Version = 1

type envelope struct {
	Version int    `json:"sselab"`
	Type    string `json:"type"`
}

// What the frontend tells the host. The frame's script adds ready and height, which come before Start.
type (
	startedMessage struct{ envelope }
	verdictMessage struct {
		envelope
		Reader  protocol.Reader `json:"reader"`
		Verdict audit.Verdict   `json:"verdict"`
	}
	answerMessage struct {
		envelope
		Reader  protocol.Reader     `json:"reader"`
		Verdict audit.AnswerVerdict `json:"verdict"`
	}
	progressMessage struct {
		envelope
		Lesson  string           `json:"lesson"`
		Step    int              `json:"step"`
		Steps   int              `json:"steps"`
		Saved   string           `json:"saved"`
		Details *progress.Report `json:"details,omitempty"`
	}
	completeMessage struct {
		envelope
		Lesson  string           `json:"lesson"`
		Details *progress.Report `json:"details,omitempty"`
	}
)

type outgoing interface {
	startedMessage | verdictMessage | answerMessage | progressMessage | completeMessage
}

func encode[M outgoing](message M) string {
	data, _ := json.Marshal(message)
	return string(data)
}

// The types of message that a host sends.
const (
	actionType  = "action"
	restoreType = "restore"
)

// request is a message from the host.
type request struct {
	envelope
	Action *protocol.Action `json:"action"`
	Saved  json.RawMessage  `json:"saved"` // read apart, since a restore counts for something even when this is damaged
}

func parseRequest(text string) (r request, err error) {
	switch err := json.Unmarshal([]byte(text), &r); {
	case err != nil:
		return r, err
	case r.Version != Version:
		return r, fmt.Errorf("this lab reads messages with sselab: %d, not %d", Version, r.Version)
	case r.Type == actionType && r.Action != nil, r.Type == restoreType:
		return r, nil
	}
	return r, errors.New(`a message is {sselab: 1, type: "action", action: {…}} ` +
		`or {sselab: 1, type: "restore", saved: "…"}`)
}

// parseSaved reads the saved field of a restore.
func parseSaved(field json.RawMessage) (progress.Progress, error) {
	var saved *string
	switch {
	case json.Unmarshal(field, &saved) != nil || saved == nil:
		return nil, errors.New(`it must be a string, and "" for a learner who has none`)
	case *saved == "":
		return progress.Progress{}, nil
	}
	return progress.Parse(*saved)
}
