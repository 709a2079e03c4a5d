// Package checktest runs `sselab check` on real servers: the examples, the lab, and other people's.
//
// `make test` checks each of ours once. `make check-servers` passes -long, which checks each of ours 20 times, and adds
// the servers of the table in docs/checking.md.
package checktest
