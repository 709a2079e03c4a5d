package turns

import (
	"slices"
	"time"

	"example.com/sselab/app/platform"
)

// fakeBrowser is a clock, a queue of tasks, and a pool of connections that its tabs share.
type fakeBrowser struct {
	platform.Platform
	now     time.Time
	tasks   []*task
	tabs    []*tab
	posts   int
	fetches int
}

type task struct {
	due     time.Time
	request bool // it waits for a free connection
	run     func()
}

func newBrowser() *fakeBrowser { return &fakeBrowser{now: time.Unix(1e9, 0)} }

func (b *fakeBrowser) Now() time.Time { return b.now }

func (b *fakeBrowser) After(d time.Duration, then func()) func() {
	return b.queue(&task{due: b.now.Add(d), run: then})
}

func (b *fakeBrowser) Fetch(_ platform.Request, then func(platform.Response)) func() {
	b.fetches++
	return b.queue(&task{due: b.now, request: true, run: func() { then(platform.Response{Status: 200}) }})
}

func (b *fakeBrowser) queue(t *task) (cancel func()) {
	b.tasks = append(b.tasks, t)
	return func() { b.drop(t) }
}

func (b *fakeBrowser) drop(t *task) {
	b.tasks = slices.DeleteFunc(b.tasks, func(other *task) bool { return other == t })
}

// settle runs every task that can run now.
func (b *fakeBrowser) settle() {
	ready := func(t *task) bool { return !t.due.After(b.now) && (!t.request || b.held() < poolSize) }
	for i := slices.IndexFunc(b.tasks, ready); i >= 0; i = slices.IndexFunc(b.tasks, ready) {
		t := b.tasks[i]
		b.drop(t)
		t.run()
	}
}

func (b *fakeBrowser) pass(d time.Duration) {
	for end := b.now.Add(d); b.now.Before(end); b.now = b.now.Add(100 * time.Millisecond) {
		b.settle()
	}
	b.settle()
}

func (b *fakeBrowser) held() (streams int) {
	for _, t := range b.tabs {
		if !t.paused {
			streams += t.streams
		}
	}
	return streams
}

// picture has a character for each tab: the number of its streams, or "-" while it is paused.
func (b *fakeBrowser) picture() (text string) {
	for _, t := range b.tabs {
		if t.paused {
			text += "-"
		} else {
			text += string(rune('0' + t.streams))
		}
	}
	return text
}

// tab is both a Page and its Lab.
type tab struct {
	*Keeper
	browser                 *fakeBrowser
	hidden, focused, sealed bool // a sealed tab neither hears nor reaches any other
	paused, closed          bool
	streams                 int
	changed                 func()
}

// add starts a lab in the tab. No message is delivered until the browser settles.
func (b *fakeBrowser) add(t *tab) {
	t.browser = b
	b.tabs = append(b.tabs, t)
	t.Keeper = Keep(Config{Platform: b, Lab: t, Page: t, Host: "lab.test"})
	t.hold(2)
}

func (b *fakeBrowser) open(t *tab) *tab {
	b.add(t)
	b.pass(time.Second)
	return t
}

func (t *tab) hold(streams int) {
	t.streams = streams
	t.changed()
}

func (t *tab) close() {
	t.Close()
	t.closed, t.streams = true, 0
}

func (t *tab) Streams() int     { return t.streams }
func (t *tab) ReachesAll() bool { return !t.sealed }
func (t *tab) Hidden() bool     { return t.hidden }
func (t *tab) Focused() bool    { return t.focused }

func (t *tab) Suspend() {
	t.paused = true
	t.changed()
}

func (t *tab) Resume() {
	t.paused = false
	t.changed()
}

func (t *tab) OnChange(f func()) func() {
	t.changed = f
	return func() { t.changed = func() {} }
}

func (t *tab) Post(message string) {
	t.browser.posts++
	for _, other := range t.browser.tabs {
		if other != t && !t.sealed && !other.sealed {
			t.browser.After(0, func() {
				if !other.closed {
					other.Receive(message)
				}
			})
		}
	}
}
