package browsertest

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
)

// thriftyFlags save work that a short-lived page never earns back: optimising its WebAssembly, validating functions
// that it never calls, and passing messages between processes.
var thriftyFlags = []string{
	"--js-flags=--liftoff-only,--wasm-lazy-validation", "--in-process-gpu",
	"--enable-features=NetworkServiceInProcess2",
}

// chromiumEngine prefers the headless shell, unless the whole browser is wanted. The shell has the same engine and
// network stack, and does not build a window for each tab.
func chromiumEngine(whole bool) engine {
	programs := []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"}
	if !whole {
		programs = append([]string{"chromium-headless-shell"}, programs...)
	}
	return engine{programs: programs, prepare: chromiumArgs, connect: dial, quit: "Browser.close"}
}

func chromiumArgs(_ Browser, profile string) ([]string, error) {
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-startup-window", "--no-proxy-server",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-extensions",
		"--disable-background-timer-throttling", "--disable-renderer-backgrounding",
		"--disable-backgrounding-occluded-windows", "--disable-dev-shm-usage", "--ignore-certificate-errors",
		"--lang=en-US", "--remote-debugging-port=0", "--user-data-dir=" + profile,
		// Frames stay in their page's process, where one session reaches them. Cookies and pools stay partitioned.
		"--disable-site-isolation-trials",
		"--disable-features=IsolateSandboxedIframes,SpareRendererForSitePerProcess,BackForwardCache,Translate," +
			"OptimizationHints,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
		"--host-resolver-rules=MAP " + LabHost + " 127.0.0.1, MAP " + OtherHost + " 127.0.0.1, " +
			"MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.*",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it refuses to start as root otherwise
	}
	return args, nil
}

// chromiumTab speaks the DevTools protocol.
type chromiumTab struct {
	*rpc
	watch                    *watch
	context, target, session string
	ownsContext              bool
	stopListening            func()

	realmsMu sync.Mutex
	realms   map[string]int // by frame
}

func newChromiumTab(c *rpc, w *watch) (driver, error) {
	var created struct{ BrowserContextID string }
	if err := c.call("", "Target.createBrowserContext", nil, &created); err != nil {
		return nil, err
	}
	t := &chromiumTab{rpc: c, watch: w, context: created.BrowserContextID, ownsContext: true}
	return t, t.open()
}

func (t *chromiumTab) sibling() (driver, error) {
	other := &chromiumTab{rpc: t.rpc, watch: t.watch, context: t.context}
	return other, other.open()
}

func (t *chromiumTab) open() error {
	var r struct{ TargetID, SessionID string }
	window := Params{"url": "about:blank", "browserContextId": t.context, "newWindow": true}
	if err := t.call("", "Target.createTarget", window, &r); err != nil {
		return err
	}
	if err := t.call("", "Target.attachToTarget", Params{"targetId": r.TargetID, "flatten": true}, &r); err != nil {
		return err
	}
	t.target, t.session, t.realms = r.TargetID, r.SessionID, map[string]int{}
	t.stopListening = t.listen(t.onEvent)
	return errors.Join(
		t.do("Page.enable", nil), t.do("Runtime.enable", nil), t.do("Network.enable", nil),
		t.do("Emulation.setFocusEmulationEnabled", Params{"enabled": true}),
		t.do("Page.addScriptToEvaluateOnNewDocument", Params{"source": policyListener}))
}

func (t *chromiumTab) do(method string, params Params) error {
	return t.call(t.session, method, params, nil)
}

type remoteObject struct {
	Value                 any
	Description, ObjectID string
}

type exceptionDetails struct {
	Text      string
	Exception remoteObject
}

func (e *exceptionDetails) Error() string { return e.Text + " " + e.Exception.Description }

func (t *chromiumTab) onEvent(m message) {
	if m.SessionID != t.session {
		return
	}
	var e struct {
		Context struct {
			ID      int
			AuxData struct {
				FrameID   string
				IsDefault bool
			}
		}
		ExceptionDetails exceptionDetails
		Args             []remoteObject
		Request          struct{ URL string }
		URL              string
	}
	decode := func() { _ = json.Unmarshal(m.Params, &e) }
	switch m.Method {
	case "Runtime.executionContextCreated":
		if decode(); e.Context.AuxData.IsDefault {
			t.realmsMu.Lock()
			t.realms[e.Context.AuxData.FrameID] = e.Context.ID
			t.realmsMu.Unlock()
		}
	case "Runtime.exceptionThrown":
		decode()
		t.watch.problem("uncaught exception: " + e.ExceptionDetails.Error())
	case "Runtime.consoleAPICalled":
		decode()
		var words []string
		for _, arg := range e.Args {
			text, _ := arg.Value.(string)
			words = append(words, cmp.Or(text, arg.Description))
		}
		t.watch.logged(strings.Join(words, " "))
	case "Network.requestWillBeSent", "Network.webSocketCreated":
		decode()
		t.watch.requested(cmp.Or(e.Request.URL, e.URL))
	case "Inspector.targetCrashed":
		t.watch.problem("the tab crashed")
	}
}

func (t *chromiumTab) navigate(url string) error {
	var r struct{ ErrorText string }
	if err := t.call(t.session, "Page.navigate", Params{"url": url}, &r); err != nil || r.ErrorText == "" {
		return err
	}
	return errors.New(r.ErrorText)
}

func (t *chromiumTab) run(frame, expression string) (remoteObject, error) {
	params := Params{"expression": expression, "awaitPromise": true}
	if frame != "" {
		t.realmsMu.Lock()
		params["contextId"] = t.realms[frame]
		t.realmsMu.Unlock()
	}
	var r struct {
		Result           remoteObject
		ExceptionDetails *exceptionDetails
	}
	if err := t.call(t.session, "Runtime.evaluate", params, &r); err != nil || r.ExceptionDetails == nil {
		return r.Result, err
	}
	return r.Result, r.ExceptionDetails
}

func (t *chromiumTab) evaluate(frame, expression string) (string, error) {
	result, err := t.run(frame, expression)
	text, _ := result.Value.(string)
	return text, err
}

func (t *chromiumTab) frameOf(parent, element string) (string, error) {
	object, err := t.run(parent, element)
	if err != nil {
		return "", err
	}
	var r struct{ Node struct{ FrameID string } }
	err = t.call(t.session, "DOM.describeNode", Params{"objectId": object.ObjectID}, &r)
	return r.Node.FrameID, err
}

func (t *chromiumTab) mouse(_ string, _, inTab point, click bool) error {
	err := t.do("Input.dispatchMouseEvent", Params{"type": "mouseMoved", "x": inTab.X, "y": inTab.Y})
	if click {
		for _, kind := range []string{"mousePressed", "mouseReleased"} {
			event := Params{"type": kind, "x": inTab.X, "y": inTab.Y, "button": "left", "clickCount": 1}
			err = cmp.Or(err, t.do("Input.dispatchMouseEvent", event))
		}
	}
	return err
}

func (t *chromiumTab) press(_ string, chord []key) (err error) {
	modifiers := 0
	send := func(kind string, k key, text string) {
		err = cmp.Or(err, t.do("Input.dispatchKeyEvent",
			Params{"type": kind, "key": k.name, "text": text, "windowsVirtualKeyCode": k.code, "modifiers": modifiers}))
	}
	for _, k := range chord {
		modifiers |= k.modifier
		send("keyDown", k, k.text)
	}
	for _, k := range slices.Backward(chord) {
		modifiers &^= k.modifier
		send("keyUp", k, "")
	}
	return err
}

func (t *chromiumTab) insert(_, text string) error {
	return t.do("Input.insertText", Params{"text": text})
}

func (t *chromiumTab) resize(width, height int) error {
	return t.do("Emulation.setDeviceMetricsOverride",
		Params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

func (t *chromiumTab) prefer(scheme string) error {
	return t.do("Emulation.setEmulatedMedia",
		Params{"features": []Params{{"name": "prefers-color-scheme", "value": scheme}}})
}

func (t *chromiumTab) screenshot(whole bool) ([]byte, error) {
	params := Params{}
	if whole {
		var r struct{ CSSContentSize Params }
		if err := t.call(t.session, "Page.getLayoutMetrics", nil, &r); err != nil {
			return nil, err
		}
		r.CSSContentSize["scale"] = 1
		params = Params{"captureBeyondViewport": true, "clip": r.CSSContentSize}
	}
	var r struct{ Data []byte }
	err := t.call(t.session, "Page.captureScreenshot", params, &r)
	return r.Data, err
}

func (t *chromiumTab) close() error {
	t.stopListening()
	if t.ownsContext {
		return t.call("", "Target.disposeBrowserContext", Params{"browserContextId": t.context}, nil)
	}
	return t.call("", "Target.closeTarget", Params{"targetId": t.target}, nil)
}

func (p *Tab) chromium() *chromiumTab {
	p.t.Helper()
	t, ok := p.driver.(*chromiumTab)
	if !ok {
		p.t.Fatal("only Chromium speaks the DevTools protocol")
	}
	return t
}

// DevTools runs a command of Chromium's DevTools protocol, and decodes its result into result unless that is nil.
func (p *Tab) DevTools(method string, params Params, result any) {
	p.t.Helper()
	t := p.chromium()
	p.must(t.call(t.session, method, params, result))
}

// OnDevTools gives f each DevTools event of that name until the test ends.
// f runs on another goroutine, and must not use the page.
func (p *Tab) OnDevTools(event string, f func(params json.RawMessage)) {
	p.t.Helper()
	t := p.chromium()
	p.t.Cleanup(t.listen(func(m message) {
		if m.SessionID == t.session && m.Method == event {
			f(m.Params)
		}
	}))
}
