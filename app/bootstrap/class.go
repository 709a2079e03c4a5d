package bootstrap

import "example.com/sselab/app/lesson"

// Class is what the screens of classes need. It holds nothing about any one class but the code from the address.
type Class struct {
	// Code is in its stored form. It is empty where the address has none, or one that no class could have.
	Code string `json:"code,omitempty"`
	// Predictions and Drills are for the board: each lesson's question by its id, and each drill's name.
	Predictions map[string]lesson.Prediction `json:"predictions,omitempty"`
	Drills      map[string]string            `json:"drills,omitempty"`
}
