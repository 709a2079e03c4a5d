package course

import "example.com/sselab/app/i18n"

// giveawayLabel is the label of a button that gives a goal away. Where the host counts only goals met without it,
// the label says so.
func (s *Screen) giveawayLabel(key string) string {
	if s.Boot.Embed != nil && s.Boot.Embed.OwnGoals {
		return s.T("embed.own.button", i18n.S("label", s.T(key)))
	}
	return s.T(key)
}
