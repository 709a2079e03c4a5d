package session

import (
	"encoding/json"

	"example.com/sselab/app/control"
	"example.com/sselab/app/experiment"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
)

const storedVersion = 1

// stored is what outlives a reload of the tab.
type stored struct {
	Version int `json:"version"`
	control.Lab
	Settings protocol.Settings `json:"settings"`
	// Record is absent from what older releases stored.
	Record     *experiment.Stored     `json:"record,omitempty"`
	Comparison *experiment.Comparison `json:"comparison,omitempty"`
}

// store writes to the tab's storage, and only when something has changed.
type store struct {
	storage platform.Storage // nil when nothing is to be stored
	key     string
	content stored
	written revision
}

// revision tells one state of a session from the next, at less cost than encoding it.
type revision struct {
	lab        control.Lab
	record     experiment.Revision
	comparison *experiment.Comparison
}

func (s *store) read() (found bool) {
	return s.storage != nil && json.Unmarshal([]byte(s.storage.Get(s.key)), &s.content) == nil &&
		s.content.Version == storedVersion
}

// load takes the stored record as the one to restore, and returns the stored lab. Either may be empty.
func (s *Session) load() control.Lab {
	if !s.store.read() {
		s.store.content = stored{Version: storedVersion, Settings: s.config.Settings}
	}
	content := &s.store.content
	record := experiment.New(content.Settings)
	if content.Record != nil {
		if loaded, err := content.Record.Load(); err == nil {
			record, s.rerun.comparison = loaded, content.Comparison
		} else {
			s.notify(StartedAfresh)
		}
	}
	s.restore.target, s.restore.frozen, s.restore.announced = &record, true, true
	return content.Lab
}

// save keeps the lab and its record. While a script plays, the stored record stays as it was before,
// so that a reload halfway through a rerun brings back the whole experiment and the learner's settings.
func (s *Session) save() {
	if s.store.storage == nil || s.client.Status() != control.Up {
		return
	}
	now, content := s.store.written, &s.store.content
	now.lab = s.client.Lab()
	if !s.Paused() && !s.player.Replaying() && s.rerun.owed == nil {
		record := s.concluded()
		if now.record, now.comparison = record.Revision(), s.rerun.comparison; now != s.store.written {
			content.Settings, content.Record = record.Settings(), new(record.Store())
			content.Comparison = now.comparison
		}
	}
	if now != s.store.written {
		s.store.write(now)
	}
}

func (s *store) write(now revision) {
	s.written, s.content.Lab = now, now.lab
	data, _ := json.Marshal(&s.content)
	_ = s.storage.Set(s.key, string(data)) // without storage a reload starts afresh, and that is all
}

// KeepSettings stores settings as the learner's, ahead of a Replay or a Compare that will give them to the lab.
// Otherwise a reload halfway through would bring back those from before.
func (s *Session) KeepSettings(settings protocol.Settings) {
	if s.store.storage == nil || s.client.Status() != control.Up {
		return
	}
	record, content := s.concluded(), &s.store.content
	if patch := record.Settings().Diff(settings); len(patch) > 0 {
		record.Append(script.Step{Action: protocol.Action{Do: protocol.Set, Settings: patch}})
	}
	content.Settings, content.Record, content.Comparison = settings, new(record.Store()), nil
	s.store.write(revision{lab: s.client.Lab()})
}
