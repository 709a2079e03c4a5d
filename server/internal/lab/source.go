package lab

import "embed"

// Source is this package's code, so that a lesson quotes what is running.
// A pattern cannot exclude, so these are chosen to match every file but the tests.
//
//go:embed *[^t].go *[^s]t.go *request.go stream_list.go
var Source embed.FS
