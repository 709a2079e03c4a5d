package session

import (
	"strconv"
	"time"

	"example.com/sselab/app/control"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/random"
	"example.com/sselab/app/reader"
	"example.com/sselab/app/sandbox"
)

// pages runs the readers' pages.
type pages struct {
	platform platform.Platform
	base     string
	lang     string
	client   *control.Client
	changed  func()

	byReader protocol.PerReader[*reader.Page]
	// script stands in Alice's place, whose entry above is then nil, if leftToScript was set when her page loaded.
	script       *sandbox.Page
	leftToScript bool
	settings     protocol.Settings
	// These three make up a page's label, which tells its streams from those of any other page.
	resets int // of the lab
	name   string
	loads  int
}

func newPages(p platform.Platform, c Config, client *control.Client, changed func()) pages {
	return pages{platform: p, base: c.Base, lang: c.Lang, client: client, changed: changed, name: random.Text()[:4]}
}

func (p *pages) open(lab *protocol.Snapshot) {
	p.settings, p.resets = lab.Settings, lab.Resets
	for _, r := range protocol.Readers {
		p.load(r, 0)
	}
}

func (p *pages) load(r protocol.Reader, pause time.Duration) {
	p.loads++
	label := protocol.PageLabel(p.resets, p.name+strconv.Itoa(p.loads))
	if p.byReader[r.Index()] = nil; p.leftToScript && r == sandbox.Reader {
		p.loadBlank(label)
		return
	}
	config := reader.Config{
		Platform: p.platform, Reader: r, Root: p.client.Path() + "/" + string(r),
		Label: label, Settings: p.settings, Record: p.client.Hold, Changed: p.changed,
		Bearer: p.client.Lab().Sessions.Of(r), Lang: p.lang,
	}
	if p.client.Lab().TokenInURL {
		config.Token = config.Bearer
	}
	page := reader.New(config)
	p.byReader[r.Index()] = page
	page.Start(pause)
}

func (p *pages) close() {
	for i, page := range p.byReader {
		if page != nil {
			page.Close()
			p.byReader[i] = nil
		}
	}
	p.closeScript()
	p.client.DiscardHeld()
}

// follow passes on to the open pages those of the server's facts that they must act on.
func (p *pages) follow(f *protocol.Fact) {
	if f.Kind == protocol.KindSettings {
		p.settings = *f.Settings
		for _, page := range p.byReader {
			if page != nil {
				page.Configure(p.settings)
			}
		}
	}
	if f.Kind == protocol.KindAction && f.Action.Reader != "" {
		p.act(*f.Action)
	}
}

// act carries out the actions that are a page's own.
func (p *pages) act(a protocol.Action) {
	if p.script != nil && a.Reader == sandbox.Reader {
		p.actOnScript(a)
		return
	}
	switch page := p.byReader[a.Reader.Index()]; a.Do {
	case protocol.Reload:
		page.Close()
		p.load(a.Reader, time.Duration(a.PauseMs)*time.Millisecond)
	case protocol.Say:
		_ = page.Say(a) // the chat shows a full outbox
	case protocol.Tabs:
		page.HoldTabs(a.Count)
	case protocol.Reopen:
		page.Reopen(a.Count)
	case protocol.Draft:
		page.Draft(a.Room)
	case protocol.Stop:
		page.StopDraft(a.AfterTokens)
	case protocol.Login:
		page.SignedIn()
	default:
	}
}
