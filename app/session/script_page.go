package session

import (
	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/sandbox"
)

// LeaveToScript says whether Alice's page is left blank for a learner's script, from the next reset on.
func (s *Session) LeaveToScript(leave bool) { s.pages.leftToScript = leave }

// RunScript runs a learner's script in Alice's blank page, and returns that page, or nil if she has none.
//
// This is the only way in which a script starts, and the session keeps no copy of it. So a reset, a reload or a
// restoration ends the script and leaves a blank page: no link, message or stored record can run code.
func (s *Session) RunScript(script sandbox.Script) *sandbox.Page {
	page := s.pages.script
	if page != nil {
		page.Run(s.config.Runner, script)
	}
	return page
}

// RunsScripts says that Alice's page is a learner's script, or waits for one.
func (s *Session) RunsScripts() bool { return s.pages.script != nil }

// Review has View return a state that the lab was once in, until it is called with nil.
func (s *Session) Review(past *audit.State) {
	s.reviewed = past
	s.Touch()
}

// Settled says that Live shows the whole effect of all that has been done and reported so far.
func (s *Session) Settled() bool { return s.client.Settled() }

// loadBlank gives Alice a page that waits for a script. Its sandbox has no cookies, so it signs in by token.
func (p *pages) loadBlank(label string) {
	lab := p.client.Lab()
	p.script = sandbox.NewPage(sandbox.Job{
		Frame: p.base + sandbox.RunnerPath + lab.ID, Root: p.client.Path() + "/" + string(sandbox.Reader),
		Token: lab.Sessions.Of(sandbox.Reader), Label: label, Lang: p.lang,
	}, p.platform.Protocol(), p.client.Hold)
}

// actOnScript is act for a page that is left to a script. It has no chat or extra tabs.
func (p *pages) actOnScript(a protocol.Action) {
	switch {
	case a.Do == protocol.Reload:
		p.closeScript()
		p.load(a.Reader, 0)
	case a.ForPage(), a.Do == protocol.Login:
		p.script.Act(a)
	}
}

func (p *pages) closeScript() {
	if p.script != nil {
		p.script.Close()
		p.script = nil
	}
}
