package course

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// The list is every function that a lesson could quote in the first release. Add to it at each release.
func TestEveryReleasedGoReferenceLoads(t *testing.T) {
	list, err := os.ReadFile("testdata/released-go-references.txt")
	if err != nil || len(list) == 0 {
		t.Fatal("the list is missing or empty: ", err)
	}
	for line := range strings.Lines(string(list)) {
		if listing, err := quote(strings.TrimSpace(line)); err != nil || listing.Code == "" {
			t.Errorf("%v\nadd a row to movedFunctions for %s", err, line)
		}
	}
}

func TestAQuoteFollowsItsFunction(t *testing.T) {
	for reference, want := range map[string]string{
		"lab/rights.go Read": "lab/read.go", "lab/nodes.go store": "lab/actions.go", "lab/chat.go store": "lab/chat.go",
	} {
		if listing, err := quote(reference); err != nil || listing.File != sourceRoot+want {
			t.Errorf("%s: got %s, %v", reference, listing.File, err)
		}
	}
}

func TestTheBinaryCarriesEveryQuotableFileAndNoTest(t *testing.T) {
	for folder, source := range quotable {
		carried, _ := fs.Glob(source, "*")
		want, _ := fs.Glob(os.DirFS("../"+folder), "*.go")
		want = slices.DeleteFunc(want, func(name string) bool { return strings.HasSuffix(name, "_test.go") })
		if !slices.Equal(carried, want) {
			t.Errorf("%s/source.go embeds %v, want %v", folder, carried, want)
		}
	}
}
