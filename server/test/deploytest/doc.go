// Package deploytest tests the released binary as an operator runs it: alone, behind nginx, and as replicas with NATS.
// It takes its commands and its nginx configuration from docs/. Run `go generate ./web` first.
package deploytest
