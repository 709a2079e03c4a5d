package protocol

import (
	"strconv"
	"strings"
)

// Query parameters of a reader's routes.
const (
	ParamCursor = "lastEventId" // the cursor of a reopened stream; the header wins
	ParamToken  = "token"       // sign-in where the browser takes no cookie
	ParamPage   = "page"        // labels the EventSource of a reader's page
	ParamTab    = "tab"         // labels an extra stream held for the tabs action
	ParamRoom   = "room"        // the room of a chat socket
)

// Sessions holds each reader's sign-in token.
type Sessions struct {
	Alice string `json:"alice"`
	Boris string `json:"boris"`
}

// Of returns the reader's token.
func (s Sessions) Of(r Reader) string {
	if r == Boris {
		return s.Boris
	}
	return s.Alice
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
