package protocol

import (
	"encoding/json"
	"strconv"
	"strings"
)

// Query parameters of a reader's routes.
const (
	ParamCursor = "lastEventId" // the cursor of a reopened stream; the header wins
	ParamToken  = "token"       // sign-in where the browser takes no cookie
	ParamPage   = "page"        // labels the EventSource of a reader's page
	ParamTab    = "tab"         // labels an extra stream held for the tabs action
	ParamRoom   = "room"        // the room of a chat socket, or of a draft that an EventSource asks for
)

// Sessions holds each reader's sign-in token. In JSON it is an object, by the readers' names.
type Sessions PerReader[string]

// Of returns the reader's token, or "" for a stranger.
func (s Sessions) Of(r Reader) string {
	if i := r.Index(); i >= 0 {
		return s[i]
	}
	return ""
}

// MarshalJSON implements json.Marshaler.
func (s Sessions) MarshalJSON() ([]byte, error) {
	byName := map[Reader]string{}
	for i, r := range Readers {
		byName[r] = s[i]
	}
	return json.Marshal(byName)
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *Sessions) UnmarshalJSON(data []byte) error {
	var byName map[Reader]string
	err := json.Unmarshal(data, &byName)
	for i, r := range Readers {
		s[i] = byName[r]
	}
	return err
}

// Created is the body that answers PUT /labs/{lab}.
type Created struct {
	Key      string   `json:"key"`
	Sessions Sessions `json:"sessions"`
}

// ErrorBody is the body of every refusal.
type ErrorBody struct {
	Error string `json:"error"`
}

// PageLabel names a page that was loaded after that many resets of its lab.
func PageLabel(resets int, name string) string { return strconv.Itoa(resets) + "." + name }

// PredatesReset says whether a label is that of a page from before the last of these resets.
func PredatesReset(label string, resets int) bool {
	number, _, labelled := strings.Cut(label, ".")
	loadedAfter, err := strconv.Atoi(number)
	return labelled && err == nil && loadedAfter < resets
}
