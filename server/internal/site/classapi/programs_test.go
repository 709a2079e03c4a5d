//go:build programs

// These tests need Debian's libreoffice-calc, librsvg2-bin and zbar-tools: go test -tags programs.

package classapi_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/test/classtest"
	"example.com/sselab/server/test/require"
)

func TestAScannerReadsTheQRCode(t *testing.T) {
	dir, s := t.TempDir(), serve(t, classes.Config{})
	svg := classtest.Try(t, get, s.URL+"/classes/acde-fh34/qr.svg", "", nil).Body
	must(t, os.WriteFile(filepath.Join(dir, "qr.svg"), svg, 0o600))
	runIn(t, dir, "rsvg-convert", "--width", "400", "--output", "qr.png", "qr.svg")
	got := runIn(t, dir, "zbarimg", "--raw", "--nodbus", "qr.png")
	if got != "https://lab.example.edu/sse/join/ACDEFH34\n" {
		t.Errorf("it scans as %q", got)
	}
}

func TestLibreOfficeOpensBothTables(t *testing.T) {
	c, dir := gradedClass(t), t.TempDir()
	for name, cells := range map[string][]string{
		"gradebook": {"Имя", "Алиса Ёлкина", "&apos;=1+1", "a;=2+2,&quot;b&quot;", "&apos;@Idle", "42"},
		"answers":   {"Вопрос", lessons().Course().Lesson(reconnect, "ru").Title, "75", "42"},
	} {
		for separator, code := range map[string]string{"comma": "44", "semicolon": "59"} {
			table := c.Try(get, "/"+name+".csv?lang=ru&separator="+separator, nil).Body
			// The last row shows that this import does work formulas out.
			must(t, os.WriteFile(filepath.Join(dir, "book.csv"), append(table, "=6*7\r\n"...), 0o600))
			runIn(t, dir, "soffice", "-env:UserInstallation=file://"+dir, "--headless",
				"--infilter=CSV:"+code+",34,76", "--convert-to", "fods", "book.csv")
			sheet, err := os.ReadFile(filepath.Join(dir, "book.fods"))
			must(t, err)
			for _, cell := range cells {
				if !bytes.Contains(sheet, []byte("<text:p>"+cell+"</text:p>")) {
					t.Errorf("%s with %s: no cell reads %s", name, separator, cell)
				}
			}
			if formulas := bytes.Count(sheet, []byte("table:formula=")); formulas != 1 {
				t.Errorf("%s with %s: there are %d formulas", name, separator, formulas)
			}
		}
	}
}

func runIn(t *testing.T, dir, program string, args ...string) string {
	cmd := exec.CommandContext(t.Context(), require.Program(t, program), args...)
	cmd.Dir = dir
	output, err := cmd.Output()
	must(t, err)
	return string(output)
}
