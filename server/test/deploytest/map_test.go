package deploytest

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

func TestTheArchitectureMapNamesEveryPackage(t *testing.T) {
	root := os.DirFS("../../..")
	manual, err := fs.ReadFile(root, "docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, top := range []string{"app", "server"} {
		missing := map[string]bool{}
		err := fs.WalkDir(root, top, func(file string, _ fs.DirEntry, err error) error {
			name := strings.TrimPrefix(path.Dir(file), top+"/")
			if path.Ext(file) == ".go" && !strings.Contains(file, "testdata") {
				missing[name] = !strings.Contains(string(manual), "`"+name+"`")
			}
			return err
		})
		for name, isMissing := range missing {
			if isMissing {
				t.Errorf("docs/architecture.md does not list %s/%s", top, name)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}
