package narrate

import (
	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// CrowdStage names how far the crowd has got. It ends the keys of the strings about it.
func CrowdStage(c *protocol.Crowd) string {
	switch {
	case !c.HasStorm():
		return "calm"
	case c.Played == 0:
		return "cut"
	case c.Storming:
		return "storming"
	case c.Out() > 0:
		return "stranded"
	}
	return "back"
}

// CrowdValues are what those strings may show.
func CrowdValues(env *kit.Env, c *protocol.Crowd) []i18n.Arg {
	return []i18n.Arg{
		i18n.N("size", c.Size), i18n.N("back", c.Connected), i18n.N("out", c.Out()),
		i18n.N("refused", c.Total().Refused), i18n.N("peak", c.Peak()), i18n.N("capacity", protocol.SlotCapacity),
		i18n.S("time", env.Seconds(c.Played*protocol.SlotMs)),
	}
}

func (n Narrator) crowdLine(e *audit.Entry) Line {
	c := e.Last.Crowd
	stage := CrowdStage(c)
	if stage == "calm" { // the action's line has said it
		return Line{}
	}
	tone := map[string]string{"cut": "warn", "stranded": "bad", "back": "good"}[stage]
	return n.by("crowd", tone, n.T("log.crowd."+stage, CrowdValues(n.Env, c)...))
}

// stormStory tells of the storm that the last action began. It gives way to a reader whose page has gone wrong.
func (n Narrator) stormStory(since []audit.Entry) string {
	c := &n.State.Crowd
	began := anyFact(since, func(f *protocol.Fact) bool { return f.Kind == protocol.KindRestarted })
	isWrong := func(r *audit.Reader) bool { return r.Verdict != audit.InSync && r.Verdict != audit.CatchingUp }
	if !began || !c.HasStorm() || n.anyReader(isWrong) {
		return ""
	}
	return n.T("story.crowd."+CrowdStage(c), CrowdValues(n.Env, c)...)
}
