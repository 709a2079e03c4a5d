package eventstream

import "strings"

// Slip is a guess at what went wrong in a line that a browser accepts, but does not read as its writer meant.
type Slip string

// The slips.
const (
	NoSlip       Slip = ""
	EscapedBreak Slip = "escaped-break" // a backslash and an n stand where the line should end
	RunOn        Slip = "run-on"        // the next field stands on the same line
	SpacedName   Slip = "spaced-name"   // the event's name begins or ends with white space
)

var fieldNames = []string{"data", "event", "id", "retry"}

// Slip also judges a line that has no line end yet, since after the first two slips none may ever come.
func (l Line) Slip() Slip {
	field, value, _ := strings.Cut(strings.TrimPrefix(l.Raw, bom), ":")
	value = strings.TrimPrefix(value, " ")
	switch field {
	case "data":
		if hasEscapedBreak(value, l.Waiting) {
			return EscapedBreak
		}
	case "event", "id", "retry":
		switch {
		case hasEscapedBreak(value, true):
			return EscapedBreak
		case holdsField(value):
			return RunOn
		case l.Rule == SetType && strings.TrimSpace(value) != value:
			return SpacedName
		}
	}
	return NoSlip
}

// hasEscapedBreak looks for a spelled-out \n before a field's name and, if orAtEnd is set, at the end of the value.
// It passes over quoted strings, since in JSON that is the right way to write a line break.
func hasEscapedBreak(value string, orAtEnd bool) bool {
	quoted := false
	for i := 0; i < len(value); i++ {
		switch rest, isBreak := strings.CutPrefix(value[i:], `\n`); {
		case isBreak && !quoted && (rest == "" && orAtEnd || startsWithField(rest)):
			return true
		case value[i] == '\\':
			i++
		case value[i] == '"':
			quoted = !quoted
		}
	}
	return false
}

func startsWithField(text string) bool {
	for _, name := range fieldNames {
		if strings.HasPrefix(text, name+":") {
			return true
		}
	}
	return false
}

// holdsField wants a space on one side of the field's name, so that a name such as "metadata:changed" passes.
func holdsField(value string) bool {
	for _, name := range fieldNames {
		if strings.Contains(value, " "+name+":") {
			return true
		}
	}
	return strings.Contains(value, "data: ")
}
