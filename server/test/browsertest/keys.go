package browsertest

import "unicode"

// key is one key as both protocols name it.
type key struct {
	name      string // KeyboardEvent.key
	text      string // what it types
	code      int    // the Windows virtual key, for Chromium
	webDriver string
	modifier  int // Chromium's bit
}

var namedKeys = map[string]key{
	"Backspace":  {"Backspace", "", 8, "\uE003", 0},
	"Tab":        {"Tab", "", 9, "\uE004", 0},
	"Enter":      {"Enter", "\r", 13, "\uE006", 0},
	"Shift":      {"Shift", "", 16, "\uE008", 8},
	"Control":    {"Control", "", 17, "\uE009", 2},
	"Alt":        {"Alt", "", 18, "\uE00A", 1},
	"Escape":     {"Escape", "", 27, "\uE00C", 0},
	"Space":      {" ", " ", 32, " ", 0},
	"PageUp":     {"PageUp", "", 33, "\uE00E", 0},
	"PageDown":   {"PageDown", "", 34, "\uE00F", 0},
	"End":        {"End", "", 35, "\uE010", 0},
	"Home":       {"Home", "", 36, "\uE011", 0},
	"ArrowLeft":  {"ArrowLeft", "", 37, "\uE012", 0},
	"ArrowUp":    {"ArrowUp", "", 38, "\uE013", 0},
	"ArrowRight": {"ArrowRight", "", 39, "\uE014", 0},
	"ArrowDown":  {"ArrowDown", "", 40, "\uE015", 0},
	"Delete":     {"Delete", "", 46, "\uE017", 0},
}

func keyNamed(name string) (key, bool) {
	if letters := []rune(name); len(letters) == 1 {
		return key{name: name, text: name, code: int(unicode.ToUpper(letters[0])), webDriver: name}, true
	}
	k, known := namedKeys[name]
	return k, known
}
