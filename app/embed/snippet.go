package embed

import (
	"fmt"
	"html"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"example.com/sselab/app/i18n"
)

// The height of a plain frame, in pixels.
const (
	MinHeight     = 300
	DefaultHeight = 520
	MaxHeight     = 2000
)

// Embed is one lesson, or the playground, as a host page would show it.
type Embed struct {
	Site   string // the site's address, sub-path included
	Lesson string // "" for the playground
	Title  string
	Lang   i18n.Lang // "" for the learner's
	Options
	Run    string // the playground's starting scenario, as script.Encode writes it
	Height int
}

// An option has a name and a value in the frame's query and on the element. No value needs escaping in either.
type option struct{ name, value string }

// options leaves out whatever is the default.
func (e Embed) options() (list []option) {
	add := func(name string, values, usual []string) {
		if !slices.Equal(values, usual) {
			list = append(list, option{name, strings.Join(values, ",")})
		}
	}
	add("lang", []string{string(e.Lang)}, []string{""})
	add("theme", []string{e.Theme}, []string{""})
	add("class", []string{url.QueryEscape(e.Class)}, []string{""})
	if e.OwnGoals {
		list = append(list, option{"count", CountOwn})
	}
	if usual := DefaultShow(); e.Lesson == "" {
		add("controls", words(e.Show.Controls), words(usual.Controls))
		add("panels", words(e.Show.Panels), words(usual.Panels))
		add("settings", e.Show.Settings, usual.Settings)
	}
	return list
}

// URL is the address of the frame.
func (e Embed) URL() string {
	address, joint := e.Site+"/embed/playground", "?"
	if e.Lesson != "" {
		address = e.Site + "/embed/lessons/" + e.Lesson
	}
	for _, o := range e.options() {
		address, joint = address+joint+o.name+"="+o.value, "&"
	}
	if e.Run != "" {
		address += "#run=" + e.Run
	}
	return address
}

// Loopback says whether the site's address leads each learner to their own computer.
func (e Embed) Loopback() bool {
	site, err := url.Parse(e.Site)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(site.Hostname())
	return ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+site.Hostname(), ".localhost")
}

// Frame is the snippet that needs no script.
func (e Embed) Frame() string {
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="%d" loading="lazy" `+
		`style="border:0"></iframe>`,
		html.EscapeString(e.URL()), html.EscapeString(e.Title), e.Height)
}

// Element is the snippet that sizes itself and raises events.
func (e Embed) Element() string {
	list := e.options()
	if e.Lesson != "" {
		list = slices.Insert(list, 0, option{"lesson", e.Lesson})
	}
	if e.Run != "" {
		list = append(list, option{"run", e.Run})
	}
	var attributes strings.Builder
	for _, o := range list {
		if o.name == "class" { // on an element, that name is taken by CSS
			o.name = "class-code"
		}
		fmt.Fprintf(&attributes, ` %s="%s"`, o.name, o.value)
	}
	return fmt.Sprintf("<script async src=\"%s/embed.js\"></script>\n<sse-lab%s></sse-lab>", html.EscapeString(e.Site),
		attributes.String())
}
