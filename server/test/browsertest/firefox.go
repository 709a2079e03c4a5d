package browsertest

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

var firefoxEngine = engine{
	programs: []string{"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"},
	prepare:  firefoxArgs, connect: connectFirefox, quit: "browser.close",
}

// Under remote control Firefox turns most of its background services off by itself.
var firefoxPrefs = Params{
	"network.dns.localDomains":                         LabHost + "," + OtherHost,
	"network.proxy.type":                               0,
	"network.captive-portal-service.enabled":           false,
	"network.connectivity-service.enabled":             false,
	"services.settings.server":                         "data:,",
	"dom.ipc.processPrelaunch.enabled":                 false,
	"browser.newtab.preload":                           false,
	"intl.accept_languages":                            "en-US",
	"widget.windows.window_occlusion_tracking.enabled": false,
}

func firefoxArgs(b Browser, profile string) ([]string, error) {
	var prefs []byte
	for name, value := range Firefox.WithPrefs(firefoxPrefs).WithPrefs(b.prefs).prefs {
		prefs = fmt.Appendf(prefs, "user_pref(%s, %s);\n", JS(name), JS(value))
	}
	args := []string{"--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"}
	return args, os.WriteFile(filepath.Join(profile, "user.js"), prefs, 0o600)
}

func connectFirefox(url string) (*rpc, error) {
	c, err := dial(url + "/session")
	if err != nil {
		return nil, err
	}
	capabilities := Params{"alwaysMatch": Params{"acceptInsecureCerts": true}}
	return c, c.call("", "session.new", Params{"capabilities": capabilities}, nil)
}

// firefoxTab speaks WebDriver BiDi.
type firefoxTab struct {
	*rpc
	watch                *watch
	userContext, context string
	ownsContext          bool
	stopListening        func()
	frames               map[string]bool // only onEvent uses it
}

func newFirefoxTab(c *rpc, w *watch) (driver, error) {
	var created struct{ UserContext string }
	if err := c.call("", "browser.createUserContext", nil, &created); err != nil {
		return nil, err
	}
	t := &firefoxTab{rpc: c, watch: w, userContext: created.UserContext, ownsContext: true}
	return t, t.open()
}

func (t *firefoxTab) sibling() (driver, error) {
	other := &firefoxTab{rpc: t.rpc, watch: t.watch, userContext: t.userContext}
	return other, other.open()
}

func (t *firefoxTab) open() error {
	var r struct{ Context string }
	// A window, because a tab behind another gets no animation frames.
	window := Params{"type": "window", "userContext": t.userContext}
	if err := t.call("", "browsingContext.create", window, &r); err != nil {
		return err
	}
	t.context, t.frames = r.Context, map[string]bool{r.Context: true}
	t.stopListening = t.listen(t.onEvent)
	here := []string{t.context}
	return errors.Join(
		t.do("session.subscribe", Params{"contexts": here,
			"events": []string{"log.entryAdded", "browsingContext.contextCreated", "network.beforeRequestSent"}}),
		t.do("script.addPreloadScript", Params{"contexts": here,
			"functionDeclaration": "() => {" + policyListener + exceptionListener + "}"}))
}

func (t *firefoxTab) do(method string, params Params) error { return t.call("", method, params, nil) }

func (t *firefoxTab) onEvent(m message) {
	var e struct {
		Context, Parent, Text string
		Source                struct{ Context string }
		Request               struct{ URL string }
	}
	_ = json.Unmarshal(m.Params, &e)
	switch {
	case m.Method == "browsingContext.contextCreated" && t.frames[e.Parent]:
		t.frames[e.Context] = true
	case m.Method == "network.beforeRequestSent" && t.frames[e.Context]:
		t.watch.requested(e.Request.URL)
	case m.Method == "log.entryAdded" && t.frames[e.Source.Context]:
		t.watch.logged(e.Text)
	}
}

func (t *firefoxTab) in(frame string) string {
	if frame == "" {
		return t.context
	}
	return frame
}

func (t *firefoxTab) navigate(url string) error {
	return t.do("browsingContext.navigate", Params{"context": t.context, "url": url, "wait": "interactive"})
}

func (t *firefoxTab) run(frame, expression string, value any) error {
	var r struct {
		Result           struct{ Value json.RawMessage }
		ExceptionDetails *struct{ Text string }
	}
	err := t.call("", "script.evaluate",
		Params{"expression": expression, "target": Params{"context": t.in(frame)}, "awaitPromise": true}, &r)
	switch {
	case err != nil:
		return err
	case r.ExceptionDetails != nil:
		return errors.New(r.ExceptionDetails.Text)
	}
	return json.Unmarshal(r.Result.Value, value)
}

func (t *firefoxTab) evaluate(frame, expression string) (text string, err error) {
	err = t.run(frame, expression, &text)
	return text, err
}

func (t *firefoxTab) frameOf(parent, element string) (string, error) {
	var window struct{ Context string }
	err := t.run(parent, element+".contentWindow", &window)
	return window.Context, err
}

func (t *firefoxTab) perform(frame string, source inputSource) error {
	return t.do("input.performActions", Params{"context": t.in(frame), "actions": []inputSource{source}})
}

func (t *firefoxTab) mouse(frame string, inFrame, _ point, click bool) error {
	return t.perform(frame, mouseActions(inFrame, click))
}

func (t *firefoxTab) press(frame string, chord []key) error {
	return t.perform(frame, chordActions(chord))
}

func (t *firefoxTab) insert(frame, text string) error { return t.perform(frame, typingActions(text)) }

func (t *firefoxTab) resize(width, height int) error {
	return t.do("browsingContext.setViewport",
		Params{"context": t.context, "viewport": Params{"width": width, "height": height}})
}

func (t *firefoxTab) prefer(scheme string) error {
	_, err := t.evaluate("", switchTheme(scheme))
	return err
}

func (t *firefoxTab) screenshot(whole bool) ([]byte, error) {
	origin := "viewport"
	if whole {
		origin = "document"
	}
	var r struct{ Data []byte }
	err := t.call("", "browsingContext.captureScreenshot", Params{"context": t.context, "origin": origin}, &r)
	return r.Data, err
}

func (t *firefoxTab) close() error {
	t.stopListening()
	if t.ownsContext {
		return t.do("browser.removeUserContext", Params{"userContext": t.userContext})
	}
	return t.do("browsingContext.close", Params{"context": t.context})
}
