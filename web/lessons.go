package web

import "embed"

// Lessons holds the built-in course, a folder per lesson under "lessons".
//
//go:embed lessons
var Lessons embed.FS

// Glossary defines the course's terms in each language, and names the lesson that introduces each.
// Every YAML file under "glossary" is a part of it.
//
//go:embed glossary
var Glossary embed.FS
