// Package navigation moves between the site's pages without starting the WebAssembly again.
//
// It fetches the same document that the browser would, and the running program shows the screen that the document
// describes. Whatever that cannot do faithfully is left to an ordinary page load.
package navigation

import (
	"encoding/json"
	"net/url"
	"path"
	"strings"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/platform"
)

// Document is what a page's HTML holds for the frontend.
type Document struct {
	Title, Description string
	Boot               string // bootstrap.Data, in JSON
	// Assets names the program, styles and strings that the page asks for. They differ by version and by language.
	Assets string
}

// Window is the browser's tab.
type Window interface {
	Address() *url.URL
	Parse(html string) Document
	// Push adds an entry to the tab's history, and Replace changes the present one. Neither loads anything.
	Push(address *url.URL)
	Replace(address *url.URL)
	// Load has the browser load a page as it does for a link, and Reload the one at the present address.
	Load(address *url.URL)
	Reload()
}

// Page is a page that the running program can show.
type Page struct {
	Document
	Data *bootstrap.Data
	// Revisited is set when Back or Forward has led to the page.
	Revisited bool
}

// Config is what a Navigator works with.
type Config struct {
	Platform platform.Platform
	Window   Window
	First    Page // that the program started in
	// Waiting hears when the wait for a page begins, before its request, and when it is over.
	Waiting func(bool)
	// LoadStyles adds a style sheet to the tab, unless it is there, and then says whether it has loaded.
	// It calls then later, and not at all after cancel.
	LoadStyles func(path string, then func(ok bool)) (cancel func())
	// Show replaces the screen. The tab's address is already the page's.
	Show func(Page)
}

// Navigator follows links and the tab's history. All its methods must be called on the platform's thread.
type Navigator struct {
	Config
	shown     *url.URL
	stopFetch func() // nil unless a page is on its way
}

// New returns a navigator that stands at the tab's present address.
func New(c Config) *Navigator { return &Navigator{Config: c, shown: c.Window.Address()} }

// Busy says whether a page is on its way.
func (n *Navigator) Busy() bool { return n.stopFetch != nil }

// Follow begins to go where a link leads, or returns false if that is for the browser to do.
func (n *Navigator) Follow(href string) bool {
	to, err := url.Parse(href)
	if err != nil || !n.mayBeOurs(to) || samePage(to, n.Window.Address()) && strings.Contains(href, "#") {
		return false
	}
	n.fetch(to, func(page Page, ok bool) {
		switch {
		case !ok:
			n.Window.Load(to)
			return
		case to.String() == n.Window.Address().String():
			n.Window.Replace(to)
		default:
			n.Window.Push(to)
		}
		n.show(page)
	})
	return true
}

// Traversed follows the tab's address after Back, Forward or a jump within the page.
func (n *Navigator) Traversed() {
	to := n.Window.Address()
	if samePage(to, n.shown) {
		n.stop()
		return
	}
	n.fetch(to, func(page Page, ok bool) {
		if !ok {
			n.Window.Reload()
			return
		}
		page.Revisited = true
		n.show(page)
	})
}

func (n *Navigator) show(page Page) {
	n.shown = n.Window.Address()
	n.Show(page)
}

// mayBeOurs spares a request for what is plainly another site, a file or another language.
func (n *Navigator) mayBeOurs(to *url.URL) bool {
	site, lang := n.First.Data, to.Query().Get("lang")
	return to.Scheme == n.shown.Scheme && to.Host == n.shown.Host && strings.HasPrefix(to.Path, site.Base+"/") &&
		path.Ext(to.Path) == "" && (lang == "" || lang == string(site.Lang))
}

// fetch gives up any page that is on its way, so that the last press wins.
func (n *Navigator) fetch(to *url.URL, then func(page Page, ok bool)) {
	n.stop()
	n.Waiting(true)
	address := *to
	address.Fragment = ""
	n.stopFetch = n.Platform.Fetch(platform.Request{URL: address.String()}, func(r platform.Response) {
		page, ok := n.read(to, r.Body)
		finish := func(ok bool) {
			n.stop()
			then(page, ok)
		}
		if ok && page.Data.Part != nil {
			n.stopFetch = n.LoadStyles(page.Data.Part.Styles, finish)
		} else {
			finish(ok)
		}
	})
}

func (n *Navigator) stop() {
	if n.Busy() {
		n.stopFetch()
		n.stopFetch = nil
		n.Waiting(false)
	}
}

// read refuses a failure, a proxy's own page, a redirect, an embed, another language and a newer version of the site.
func (n *Navigator) read(from *url.URL, html string) (page Page, ok bool) {
	page = Page{Document: n.Window.Parse(html), Data: &bootstrap.Data{}}
	ok = page.Assets == n.First.Assets && json.Unmarshal([]byte(page.Boot), page.Data) == nil &&
		page.Data.Embed == nil && page.Data.Base+page.Data.Path == from.Path
	return page, ok
}

func samePage(a, b *url.URL) bool { return a.Path == b.Path && a.RawQuery == b.RawQuery }
