package reader

import (
	"net/url"
	"slices"
	"strconv"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

// tab is an extra stream. It takes a connection from the browser's pool, as another tab of the site would.
type tab struct {
	close func()
	open  bool
}

// HoldTabs keeps that many extra streams.
func (p *Page) HoldTabs(count int) {
	p.step(func() {
		p.state.Tabs = count
		p.fitTabs()
	})
}

func (p *Page) fitTabs() {
	for len(p.tabs) > p.state.Tabs {
		p.closeTab(p.tabs[len(p.tabs)-1])
	}
	for len(p.tabs) < p.state.Tabs {
		p.openTab()
	}
}

func (p *Page) openTab() {
	t := &tab{}
	p.tabs = append(p.tabs, t)
	query := url.Values{protocol.ParamTab: {p.Label + "-" + strconv.Itoa(len(p.tabs))}}
	t.close = p.Platform.EventSource(p.url("/events", query), nil, platform.StreamHandlers{
		Open:  func() { p.step(func() { t.open = true }) },
		Event: func(protocol.Event) {},
		Error: func(closedForGood bool) {
			p.step(func() {
				t.open = false
				if closedForGood {
					p.closeTab(t)
					p.state.Tabs--
				}
			})
		},
	})
}

func (p *Page) closeTab(t *tab) {
	t.close()
	p.tabs = slices.DeleteFunc(p.tabs, func(other *tab) bool { return other == t })
}

func (p *Page) closeTabs() {
	for len(p.tabs) > 0 {
		p.closeTab(p.tabs[0])
	}
}

func (p *Page) openTabs() int {
	n := 0
	for _, t := range p.tabs {
		if t.open {
			n++
		}
	}
	return n
}
