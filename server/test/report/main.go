// Report turns the output of `go test -json` into that of `make test`: a line for each package, the output of each test
// that failed, and at the end the slowest tests, the skipped ones and the failed ones. It exits with 1 if a test failed
// or, with CI=true, if one was skipped.
//
// It copies any other line through. The Makefile reports with two of them: "SKIP what: why" for a command that it could
// not run, and "FAIL what" for one that failed.
package main

import (
	"bufio"
	"flag"
	"log"
	"os"
)

func main() {
	short := flag.Bool("short", false, "the tests ran under -short, so only count those that it leaves out")
	flag.Parse()
	r := newReport(os.Stdout, *short)
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 16<<20)
	for lines.Scan() {
		r.read(lines.Text())
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
	if !r.finish(os.Getenv("CI") == "true") {
		os.Exit(1)
	}
}
