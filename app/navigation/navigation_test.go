package navigation

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/platform"
)

const origin = "http://lab.test"

// tab notes what a navigator does to it. A page's HTML is its assets, a space, and its boot data.
type tab struct {
	platform.Platform
	*Navigator
	address *url.URL
	answer  func(platform.Response) // of the request that is under way
	styled  func(ok bool)           // ends the wait for a style sheet
	waiting bool
	did     []string
}

func newTab() *tab {
	b := &tab{}
	b.goTo("/sse/lessons")
	b.Navigator = New(Config{
		Platform: b, Window: b,
		First:   Page{Document: Document{Assets: "v1"}, Data: &bootstrap.Data{Base: "/sse", Lang: "en"}},
		Waiting: func(waiting bool) { b.waiting = waiting },
		LoadStyles: func(_ string, then func(bool)) func() {
			b.answer, b.styled = nil, then
			return func() { b.styled = nil }
		},
		Show: func(p Page) {
			verb := "show "
			if p.Revisited {
				verb = "revisit "
			}
			b.did = append(b.did, verb+p.Data.Path)
		},
	})
	return b
}

func (b *tab) goTo(path string) { b.address, _ = url.Parse(origin + path) }

func (b *tab) note(verb string, to *url.URL) {
	b.address, b.did = to, append(b.did, verb+" "+strings.TrimPrefix(to.String(), origin))
}

func (b *tab) Address() *url.URL   { return b.address }
func (b *tab) Push(to *url.URL)    { b.note("push", to) }
func (b *tab) Replace(to *url.URL) { b.note("replace", to) }
func (b *tab) Load(to *url.URL)    { b.note("load", to) }
func (b *tab) Reload()             { b.note("reload", b.address) }

func (b *tab) Parse(html string) Document {
	assets, boot, _ := strings.Cut(html, " ")
	return Document{Assets: assets, Boot: boot}
}

func (b *tab) Fetch(_ platform.Request, then func(platform.Response)) func() {
	if b.answer != nil {
		panic("two pages are on their way")
	}
	b.answer = then
	return func() { b.answer = nil }
}

func (b *tab) serve(path string) {
	b.answer(platform.Response{Status: 200, Body: `v1 {"base":"/sse","path":"` + path + `"}`})
}

func (b *tab) want(t *testing.T, did ...string) {
	t.Helper()
	if !slices.Equal(b.did, did) || b.waiting || b.answer != nil {
		t.Errorf("it did %q (still waiting: %t), want %q", b.did, b.waiting, did)
	}
}

func TestTheAddressChangesWhenThePageHasCome(t *testing.T) {
	b := newTab()
	if !b.Follow(origin+"/sse/playground?lang=en#run=x") || !b.waiting || len(b.did) > 0 {
		t.Fatalf("it did %q (waiting: %t)", b.did, b.waiting)
	}
	b.serve("/playground")
	b.want(t, "push /sse/playground?lang=en#run=x", "show /playground")
}

func TestALinkToThePresentAddressAddsNoEntry(t *testing.T) {
	b := newTab()
	b.Follow(origin + "/sse/lessons")
	b.serve("/lessons")
	b.want(t, "replace /sse/lessons", "show /lessons")
}

func TestLinksThatAreLeftToTheBrowser(t *testing.T) {
	for _, href := range []string{
		"http://other.test/sse/lessons", "https://lab.test/sse/", "mailto:a@lab.test", "%", origin + "/ssed/lessons",
		origin + "/sse/embed/scorm.zip", origin + "/sse/lessons?lang=ru",
		origin + "/sse/lessons#main", origin + "/sse/lessons#",
	} {
		if newTab().Follow(href) {
			t.Errorf("it took over %s", href)
		}
	}
}

func TestAPageThatThisProgramCannotShowIsLoaded(t *testing.T) {
	for name, body := range map[string]string{
		"no answer":       "",
		"a proxy's page":  "502 Bad Gateway",
		"a newer version": `v2 {"base":"/sse","path":"/playground"}`,
		"a redirect":      `v1 {"base":"/sse","path":"/lessons"}`,
		"an embed":        `v1 {"base":"/sse","path":"/playground","embed":{}}`,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab()
			b.Follow(origin + "/sse/playground")
			b.answer(platform.Response{Body: body})
			b.Traversed()
			b.answer(platform.Response{Body: body})
			b.want(t, "load /sse/playground", "reload /sse/playground")
		})
	}
}

func TestTheLastPressWins(t *testing.T) {
	b := newTab()
	b.Follow(origin + "/sse/workbench")
	b.Follow(origin + "/sse/playground")
	b.serve("/playground")

	b.goTo("/sse/lessons") // Back, and Forward before the page has come
	b.Traversed()
	b.goTo("/sse/playground")
	b.Traversed()
	b.want(t, "push /sse/playground", "show /playground")
}

func TestBackShowsThePageAndAJumpWithinItDoesNot(t *testing.T) {
	b := newTab()
	b.goTo("/sse/lessons#recovery")
	b.Traversed()
	b.goTo("/sse/")
	b.Traversed()
	b.serve("/")
	b.want(t, "revisit /")
}

func TestAPageWaitsForTheStylesOfItsPart(t *testing.T) {
	wants := map[bool][]string{true: {"push /sse/client", "show /client"}, false: {"load /sse/client"}}
	for loaded, did := range wants {
		b := newTab()
		b.Follow(origin + "/sse/client")
		b.answer(platform.Response{Body: `v1 {"base":"/sse","path":"/client","part":{"styles":"/code.css"}}`})
		if !b.waiting || len(b.did) > 0 {
			t.Fatalf("it did %q (waiting: %t)", b.did, b.waiting)
		}
		b.styled(loaded)
		b.want(t, did...)
	}
}
