package browsertest

import "slices"

// This file has what WebDriver, which WebKit speaks, shares with WebDriver BiDi, which Firefox speaks.

// inputSource is a mouse or a keyboard, with what it does in turn.
type inputSource struct {
	Type    string   `json:"type"`
	ID      string   `json:"id"`
	Actions []Params `json:"actions"`
}

func mouseActions(to point, click bool) inputSource {
	actions := []Params{{"type": "pointerMove", "x": int(to.X), "y": int(to.Y), "duration": 0}}
	if click {
		actions = append(actions, Params{"type": "pointerDown", "button": 0}, Params{"type": "pointerUp", "button": 0})
	}
	return inputSource{Type: "pointer", ID: "mouse", Actions: actions}
}

func chordActions(chord []key) inputSource {
	var actions []Params
	for _, k := range chord {
		actions = append(actions, Params{"type": "keyDown", "value": k.webDriver})
	}
	for _, k := range slices.Backward(chord) {
		actions = append(actions, Params{"type": "keyUp", "value": k.webDriver})
	}
	return inputSource{Type: "key", ID: "keyboard", Actions: actions}
}

func typingActions(text string) inputSource {
	keyboard := chordActions(nil)
	for _, letter := range text {
		k := key{webDriver: string(letter)}
		if letter == '\n' {
			k = namedKeys["Enter"]
		}
		keyboard.Actions = append(keyboard.Actions, chordActions([]key{k}).Actions...)
	}
	return keyboard
}

// switchTheme is a script that works the site's own switch, since neither protocol can emulate a colour scheme.
// It lasts until the next Open.
func switchTheme(scheme string) string {
	return "document.documentElement.dataset.theme = " + JS(scheme)
}
