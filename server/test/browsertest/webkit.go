package browsertest

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/server/test/require"
)

// elementKey is the key under which WebDriver writes a reference to an element.
const elementKey = "element-6066-11e4-a52e-4f735466cecf"

// webKitPlace is a window, and a frame in it. The frame is the references of the iframes on the way down to it, with
// spaces between.
type webKitPlace struct{ window, frame string }

// webKitTab speaks plain WebDriver.
type webKitTab struct {
	*webKitSession
	watch       *watch
	window      string
	ownsSession bool
}

func newWebKitTab(t testing.TB, b Browser, w *watch) (driver, error) {
	t.Helper()
	webDriver, xvfb := b.program(t, "WebKitWebDriver"), require.Program(t, "Xvfb")
	tab := &webKitTab{webKitSession: &webKitSession{}, watch: w, ownsSession: true}
	err := tab.start(xvfb, webDriver, b.flags, w)
	if err == nil {
		err = tab.call(http.MethodGet, "/window", nil, &tab.window)
	}
	if err != nil {
		tab.webKitSession.close()
	}
	return tab, err
}

func (t *webKitTab) sibling() (driver, error) {
	var created struct{ Handle string }
	err := t.do("", http.MethodPost, "/window/new", Params{"type": "window"}, &created)
	return &webKitTab{webKitSession: t.webKitSession, watch: t.watch, window: created.Handle}, err
}

// do runs a command in a frame of this tab.
func (t *webKitTab) do(frame, method, path string, params Params, result any) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	err := t.switchTo(webKitPlace{t.window, frame})
	if err == nil {
		err = t.call(method, path, params, result)
	}
	if err != nil {
		t.current = webKitPlace{} // a frame may have gone, so find it anew next time
	}
	return err
}

func (t *webKitTab) switchTo(place webKitPlace) error {
	if t.current == place {
		return nil
	}
	if err := t.call(http.MethodPost, "/window", Params{"handle": place.window}, nil); err != nil {
		return err
	}
	for iframe := range strings.FieldsSeq(place.frame) {
		if err := t.call(http.MethodPost, "/frame", Params{"id": Params{elementKey: iframe}}, nil); err != nil {
			return err
		}
	}
	t.current = place
	return nil
}

// navigate waits by itself until the old document has gone, or has only moved to another fragment.
func (t *webKitTab) navigate(url string) error {
	const mark = `(window.leaving = "yes", addEventListener("popstate", () => window.leaving = ""), "")`
	if _, err := t.evaluate("", mark); err != nil {
		return err
	}
	if err := t.do("", http.MethodPost, "/url", Params{"url": url}, nil); err != nil {
		return err
	}
	return t.await("!window.leaving")
}

// await polls the top frame until a JavaScript condition holds.
func (t *webKitTab) await(condition string) error {
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if holds, _ := t.evaluate("", "String("+condition+")"); holds == "true" {
			return nil
		}
	}
	return errors.New("gave up waiting for " + condition)
}

// webKitEvaluation awaits an expression, and also hands over what the page has logged since the last one.
// WebDriver has no events and cannot run a script before a page's own, so listening starts at the first evaluation in
// each document.
const webKitEvaluation = `const done = arguments[0];
	if (!window.testConsole) {
		window.testConsole = [];
		for (const level of ["log", "info", "warn", "error"]) {
			const print = console[level];
			console[level] = (...words) => { testConsole.push(words.map(String).join(" ")); print(...words); };
		}
		` + policyListener + exceptionListener + `
	}
	(async () => (%s))()
		.then((value) => ({value}), (error) => ({thrown: String(error)}))
		.then((outcome) => done({...outcome, logged: testConsole.splice(0)}));`

func (t *webKitTab) evaluate(frame, expression string) (string, error) {
	var r struct {
		Value, Thrown string
		Logged        []string
	}
	script := Params{"script": fmt.Sprintf(webKitEvaluation, expression), "args": []string{}}
	if err := t.do(frame, http.MethodPost, "/execute/async", script, &r); err != nil {
		return "", err
	}
	for _, line := range r.Logged {
		t.watch.logged(line)
	}
	if r.Thrown != "" {
		return "", errors.New(r.Thrown)
	}
	return r.Value, nil
}

func (t *webKitTab) frameOf(parent, element string) (string, error) {
	var reference map[string]string
	script := Params{"script": "return " + element, "args": []string{}}
	err := t.do(parent, http.MethodPost, "/execute/sync", script, &reference)
	return parent + " " + reference[elementKey], err
}

func (t *webKitTab) perform(frame string, source inputSource) error {
	return t.do(frame, http.MethodPost, "/actions", Params{"actions": []inputSource{source}}, nil)
}

func (t *webKitTab) mouse(frame string, _, inTab point, click bool) error {
	return t.perform(frame, mouseActions(inTab, click))
}

func (t *webKitTab) press(frame string, chord []key) error {
	if slices.Contains(chord, namedKeys["Shift"]) && slices.Contains(chord, namedKeys["Tab"]) {
		return errors.New("WebKit's driver sends Shift+Tab as an unidentified key")
	}
	return t.perform(frame, chordActions(chord))
}

func (t *webKitTab) insert(frame, text string) error { return t.perform(frame, typingActions(text)) }

// resize sets the window's size, which includes a toolbar. The toolbar also keeps a window from being as narrow as a
// phone: for that, put the page in a frame.
func (t *webKitTab) resize(width, height int) error {
	var toolbar int
	script := Params{"script": "return outerHeight - innerHeight", "args": []string{}}
	if err := t.do("", http.MethodPost, "/execute/sync", script, &toolbar); err != nil {
		return err
	}
	var got struct{ Width int }
	size := Params{"width": width, "height": height + toolbar}
	if err := t.do("", http.MethodPost, "/window/rect", size, &got); err != nil {
		return err
	}
	if got.Width != width {
		return fmt.Errorf("WebKit's window cannot be %d px wide, only %d", width, got.Width)
	}
	// The page learns its size later than the window does.
	return t.await(fmt.Sprintf("innerWidth === %d && innerHeight === %d", width, height))
}

func (t *webKitTab) prefer(scheme string) error {
	_, err := t.evaluate("", switchTheme(scheme))
	return err
}

func (t *webKitTab) screenshot(whole bool) (png []byte, err error) {
	path := "/screenshot"
	if whole {
		root, err := t.frameOf("", "document.documentElement")
		if err != nil {
			return nil, err
		}
		path = "/element/" + strings.TrimSpace(root) + path
	}
	err = t.do("", http.MethodGet, path, nil, &png)
	return png, err
}

func (t *webKitTab) close() error {
	if t.ownsSession {
		t.webKitSession.close()
		return nil
	}
	return t.do("", http.MethodDelete, "/window", nil, nil)
}
