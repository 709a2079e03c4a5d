package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

// driver is what differs between browsers once there is a page. The frame "" is the top one.
type driver interface {
	navigate(url string) error
	// evaluate awaits an expression that gives a string.
	evaluate(frame, expression string) (string, error)
	frameOf(parent, element string) (string, error)
	mouse(frame string, inFrame, inTab point, click bool) error
	press(frame string, chord []key) error
	insert(frame, text string) error
	resize(width, height int) error
	prefer(scheme string) error
	screenshot(whole bool) ([]byte, error)
	sibling() (driver, error)
	close() error
}

// Tab is a tab, or a frame in one. A verb that cannot be carried out ends the test.
type Tab struct {
	t      testing.TB
	driver driver
	watch  *watch
	closed bool

	parent         *Tab // these three are set in a frame
	frame, element string
}

// NewTab opens a blank tab of 1366×768 that shares nothing with any other, and closes it when the test ends.
func (b Browser) NewTab(t testing.TB) *Tab {
	t.Helper()
	w := &watch{}
	opened, err := b.open(t, w)
	return newTab(t, opened, w, err)
}

// NewSibling opens a blank tab that shares this one's cookies, localStorage and connections.
func (p *Tab) NewSibling() *Tab {
	p.t.Helper()
	opened, err := p.driver.sibling()
	return newTab(p.t, opened, p.watch, err)
}

func newTab(t testing.TB, opened driver, w *watch, err error) *Tab {
	t.Helper()
	if err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	p := &Tab{t: t, driver: opened, watch: w}
	t.Cleanup(p.Close)
	p.Viewport(1366, 768)
	return p
}

// Close closes the tab before the test ends.
func (p *Tab) Close() {
	if p.closed {
		return
	}
	p.closed = true
	p.checkStrings()
	for _, problem := range p.Problems() {
		p.t.Error(problem)
	}
	if err := p.driver.close(); err != nil {
		p.t.Errorf("closing the tab: %v", err)
	}
}

// For returns the same page for a subtest to use, which saves loading another.
func (p *Tab) For(t testing.TB) *Tab {
	same := *p
	same.t = t
	return &same
}

// Problems returns what would fail the test so far, and forgives it.
func (p *Tab) Problems() []string { return p.watch.takeProblems() }

// Frame waits for an iframe and returns the page in it.
func (p *Tab) Frame(selector string) *Tab {
	p.t.Helper()
	p.Wait(selector)
	frame, err := p.driver.frameOf(p.frame, query(selector))
	p.must(err)
	return &Tab{t: p.t, driver: p.driver, watch: p.watch, parent: p, frame: frame, element: selector}
}

// Open loads a URL in the tab and waits for its HTML, not for the frontend.
func (p *Tab) Open(url string) {
	p.t.Helper()
	p.must(p.driver.navigate(url))
	p.WaitFor(`document.readyState !== "loading"`)
}

// Reload reloads the page or frame and waits for its HTML.
func (p *Tab) Reload() {
	p.t.Helper()
	p.Eval(`(window.beforeReload = true, setTimeout(() => location.reload()))`, nil)
	p.WaitFor(`!window.beforeReload && document.readyState !== "loading"`)
}

// Eval awaits a JavaScript expression, and decodes its value as JSON into result unless that is nil.
func (p *Tab) Eval(expression string, result any) {
	p.t.Helper()
	p.must(p.eval(expression, result))
}

func (p *Tab) eval(expression string, result any) error {
	if result == nil {
		expression = "void await (" + expression + "\n)"
	}
	value, err := p.driver.evaluate(p.frame, "(async () => JSON.stringify(await ("+expression+"\n)) ?? 'null')()")
	if err != nil || result == nil {
		return err
	}
	return json.Unmarshal([]byte(value), result)
}

// Is says whether a JavaScript expression is truthy now.
func (p *Tab) Is(condition string) (truthy bool) {
	p.t.Helper()
	p.Eval("!!await ("+condition+")", &truthy)
	return truthy
}

// Count is how many elements match now.
func (p *Tab) Count(selector string) (n int) {
	p.t.Helper()
	p.Eval("document.querySelectorAll("+JS(selector)+").length", &n)
	return n
}

// Text waits for an element and returns its text as rendered.
func (p *Tab) Text(selector string) (text string) {
	p.t.Helper()
	p.Wait(selector)
	p.Eval(textOf+"("+query(selector)+")", &text)
	return text
}

// Texts returns the text of every element that matches now.
func (p *Tab) Texts(selector string) (texts []string) {
	p.t.Helper()
	p.Eval(queryAll(selector)+".map("+textOf+")", &texts)
	return texts
}

// Attr waits for an element and returns an attribute of it, or "".
func (p *Tab) Attr(selector, name string) (value string) {
	p.t.Helper()
	p.Wait(selector)
	p.Eval(query(selector)+".getAttribute("+JS(name)+")", &value)
	return value
}

// Wait waits until an element matches.
func (p *Tab) Wait(selector string) {
	p.t.Helper()
	p.until(selector, query(selector))
}

// WaitGone waits until no element matches.
func (p *Tab) WaitGone(selector string) {
	p.t.Helper()
	p.until("no "+selector, "!"+query(selector))
}

// WaitText waits until some matching element contains the text.
func (p *Tab) WaitText(selector, text string) {
	p.t.Helper()
	p.until(fmt.Sprintf("%q in %s", text, selector),
		queryAll(selector)+".some((e) => "+textOf+"(e).includes("+JS(text)+"))")
}

// WaitFor waits until a JavaScript expression is truthy. Throwing counts as not yet.
func (p *Tab) WaitFor(condition string) {
	p.t.Helper()
	p.until(condition, condition)
}

func (p *Tab) until(what, condition string) {
	p.t.Helper()
	p.poll(what, func() (truthy bool, err error) {
		err = p.eval("!!await ("+condition+")", &truthy)
		return truthy, err
	})
	p.checkStrings()
}

// Until waits for a condition that Go decides.
func (p *Tab) Until(what string, holds func() bool) {
	p.t.Helper()
	p.poll(what, func() (bool, error) { return holds(), nil })
}

func (p *Tab) poll(what string, try func() (bool, error)) {
	p.t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := 10 * time.Millisecond; ; pause = min(pause*3/2, 100*time.Millisecond) {
		done, err := try()
		if done && err == nil {
			return
		}
		if problems, _ := p.watch.report(); strings.Contains(problems, "panic: ") || time.Now().After(deadline) {
			p.Fatalf("gave up waiting for %s (last error: %v)", what, err)
		}
		time.Sleep(pause)
	}
}

func (p *Tab) checkStrings() {
	var missing string
	if p.eval(`document.body.innerHTML.match(/⟦[^⟧]*⟧?/)?.[0]`, &missing) == nil && missing != "" {
		p.watch.problem("the catalogue lacks " + missing)
	}
}

// Fatalf ends the test, and shows what the page says.
func (p *Tab) Fatalf(format string, args ...any) {
	p.t.Helper()
	var seen string
	_ = p.eval(`[location.href,
		...[...document.querySelectorAll("html, [data-lab-status], [data-reader]")]
			.map((e) => JSON.stringify({...e.dataset})),
		document.body.innerText.replace(/\s*\n\s*/g, " | ").slice(0, 5000)].join("\n")`, &seen)
	_, console := p.watch.report()
	p.t.Fatalf("%s\n--- page\n%s\n--- console\n%s", fmt.Sprintf(format, args...), seen, console)
}

func (p *Tab) must(err error) {
	p.t.Helper()
	if err != nil {
		p.Fatalf("%v", err)
	}
}

// Viewport sets the size of the tab, in CSS pixels.
func (p *Tab) Viewport(width, height int) {
	p.t.Helper()
	p.must(p.driver.resize(width, height))
}

// Theme makes the tab prefer "light" or "dark".
func (p *Tab) Theme(scheme string) {
	p.t.Helper()
	p.must(p.driver.prefer(scheme))
}

// Screenshot writes what the viewport shows to a PNG file.
func (p *Tab) Screenshot(file string) {
	p.t.Helper()
	p.capture(file, false)
}

// WholeScreenshot writes the page from top to bottom to a PNG file.
func (p *Tab) WholeScreenshot(file string) {
	p.t.Helper()
	p.capture(file, true)
}

func (p *Tab) capture(file string, whole bool) {
	p.t.Helper()
	png, err := p.driver.screenshot(whole)
	p.must(err)
	p.must(os.WriteFile(file, png, 0o600))
}

// SVG elements have no innerText.
const textOf = "((e) => e.innerText ?? e.textContent)"

func query(selector string) string    { return "document.querySelector(" + JS(selector) + ")" }
func queryAll(selector string) string { return "[...document.querySelectorAll(" + JS(selector) + ")]" }
