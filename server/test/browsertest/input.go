package browsertest

import (
	"fmt"
	"strings"
)

type point struct{ X, Y float64 }

// aim scrolls to the first visible match and gives its middle. A live page may move before the mouse comes down,
// so it also swallows a click that lands elsewhere, and leaves window.clickMissed set.
const aim = `((selector, clicking) => {
	const target = [...document.querySelectorAll(selector)]
		.find((e) => e.getClientRects().length && e.checkVisibility());
	if (!target) throw new Error("nothing visible matches");
	if (clicking && target.disabled) throw new Error("it is disabled");
	target.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
	const middle = (box = target.getClientRects()[0]) => [box.x + box.width / 2, box.y + box.height / 2];
	const onTop = () => document.elementFromPoint(...middle());
	if (!target.contains(onTop())) target.scrollIntoView({block: "center", behavior: "instant"});
	if (!target.contains(onTop())) throw new Error("it is covered by " + onTop()?.outerHTML.slice(0, 120));
	if (clicking) {
		window.clickMissed = true;
		removeEventListener("click", window.clickGuard, true);
		addEventListener("click", window.clickGuard = (event) => {
			window.clickMissed = !event.target.closest(selector);
			if (window.clickMissed) { event.preventDefault(); event.stopImmediatePropagation(); }
		}, {capture: true, once: true});
	}
	return {x: middle()[0], y: middle()[1]};
})`

// toParent turns a point in a frame into one in its parent. It also scrolls the parent to that point, which WebKit does
// not do for a frame of another origin.
const toParent = `((frame, {X, Y}) => {
	const place = (box = frame.getBoundingClientRect()) =>
		({x: box.x + frame.clientLeft + X, y: box.y + frame.clientTop + Y});
	if (place().y < 0 || place().y >= innerHeight) scrollBy({top: place().y - innerHeight / 2, behavior: "instant"});
	return place();
})`

// Click waits until a match is visible, enabled and uncovered, and clicks it with the mouse.
func (p *Tab) Click(selector string) {
	p.t.Helper()
	p.poll("a click on "+selector, func() (bool, error) {
		if err := p.pointAt(selector, true); err != nil {
			return false, err
		}
		missed := false
		_ = p.eval("window.clickMissed", &missed) // it fails when the click has led to another page
		return !missed, nil
	})
}

// Hover moves the mouse over a match.
func (p *Tab) Hover(selector string) {
	p.t.Helper()
	p.poll("the mouse over "+selector, func() (bool, error) { return true, p.pointAt(selector, false) })
}

func (p *Tab) pointAt(selector string, click bool) error {
	var inFrame point
	if err := p.eval(fmt.Sprintf("%s(%s, %t)", aim, JS(selector), click), &inFrame); err != nil {
		return err
	}
	inTab := inFrame
	for f := p; f.parent != nil; f = f.parent {
		script := fmt.Sprintf("%s(%s, %s)", toParent, query(f.element), JS(inTab))
		if err := f.parent.eval(script, &inTab); err != nil {
			return err
		}
	}
	return p.driver.mouse(p.frame, inFrame, inTab, click)
}

// Type clicks a field and types over what it holds. Follow it with Key("Enter") or Key("Tab") to commit.
func (p *Tab) Type(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	p.Eval("document.activeElement.select()", nil)
	if text == "" {
		p.Key("Backspace")
		return
	}
	p.must(p.driver.insert(p.frame, text))
}

// Select picks the option with that value in a <select>, whose menu no protocol can click.
func (p *Tab) Select(selector, value string) {
	p.t.Helper()
	p.Wait(selector + " option[value=" + JS(value) + "]")
	p.Eval(`((e) => {
		e.value = `+JS(value)+`;
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true}));
	})(`+query(selector)+`)`, nil)
}

// Key presses a key where the focus is: a letter, "Enter", "Space", "Escape", "ArrowLeft", "Shift+Tab" and the like.
func (p *Tab) Key(chord string) {
	p.t.Helper()
	var keys []key
	for name := range strings.SplitSeq(chord, "+") {
		k, known := keyNamed(name)
		if !known {
			p.t.Fatalf("there is no key named %q", name)
		}
		keys = append(keys, k)
	}
	p.must(p.driver.press(p.frame, keys))
}
