// Package symptoms is the guide "My stream is broken": complaints in an engineer's own words, and their causes.
package symptoms

import (
	"bytes"
	"fmt"
	"html/template"
	"strings"

	"github.com/yuin/goldmark"
	"go.yaml.in/yaml/v3"
)

// Guide is the whole guide in one language.
type Guide struct {
	Symptoms  []Symptom
	Checklist []Item
}

// Symptom is one complaint.
type Symptom struct {
	ID        string
	Complaint string
	Also      []string // other wordings, which only the search reads
	Causes    []Cause  // the likeliest first
}

// Cause is one explanation of a complaint.
type Cause struct {
	Cause, Tell, Fix Markdown
	Lesson           string // its id, or ""
}

// Item is a line of the checklist.
type Item struct {
	Item   Markdown
	Lesson string
}

// Markdown is one paragraph.
type Markdown string

// HTML renders it without the paragraph's own tag. goldmark leaves out any raw HTML.
func (m Markdown) HTML() template.HTML {
	var out strings.Builder
	_ = goldmark.Convert([]byte(m), &out) // a builder takes every write
	return template.HTML(strings.TrimSuffix(strings.TrimPrefix(out.String(), "<p>"), "</p>\n"))
}

// Parse reads a guide from its YAML.
func Parse(source []byte) (*Guide, error) {
	var guide Guide
	decoder := yaml.NewDecoder(bytes.NewReader(source))
	decoder.KnownFields(true)
	if err := decoder.Decode(&guide); err != nil {
		return nil, fmt.Errorf("the guide to symptoms: %w", err)
	}
	return &guide, nil
}
