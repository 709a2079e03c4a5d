package gradebook

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// Table is rows of cells. The first row is the heading.
type Table [][]string

// formulaStarts are the characters with which a spreadsheet takes a cell for a formula, and their full-width forms.
const formulaStarts = "=+-@＝＋－＠"

// CSV writes the table in UTF-8 with a byte order mark, without which Excel reads it in the system's code page.
//
// encoding/csv would leave a cell unquoted if it has only the other separator. Spreadsheets choose the separator
// themselves, and would split a name such as "a;=1+1" into a text and a formula.
func (t Table) CSV(separator byte) []byte {
	out := bytes.NewBufferString("\ufeff")
	for _, row := range t {
		for i, cell := range row {
			if i > 0 {
				out.WriteByte(separator)
			}
			if first, _ := utf8.DecodeRuneInString(cell); strings.ContainsRune(formulaStarts, first) {
				cell = "'" + cell
			}
			if strings.ContainsAny(cell, ",;\"\t\r\n") {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			out.WriteString(cell)
		}
		out.WriteString("\r\n")
	}
	return out.Bytes()
}
