//go:build !js

package protocol

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestFactsAreMadeOnlyByTheirConstructors(t *testing.T) {
	byHand := regexp.MustCompile(`\bKind(:| =) +protocol\.Kind\w+|[^\]*]protocol\.Fact\{[^}]`)
	project, read := os.DirFS("../.."), 0
	for _, root := range []string{"app", "server", "web"} {
		err := fs.WalkDir(project, root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") {
				return err
			}
			code, err := fs.ReadFile(project, path)
			if read++; byHand.Match(code) {
				t.Errorf("%s has %q; use a constructor from fact_new.go", path, byHand.Find(code))
			}
			return err
		})
		if err != nil || read == 0 {
			t.Fatalf("read %d files: %v", read, err)
		}
	}
}
