package experiment

import "example.com/sselab/app/script"

// Stored is a Record in the form that outlives a reload. Its scripts are in the format of share links.
// It has no outcomes: those come back when the steps are played again.
type Stored struct {
	// Current is empty when the experiment was too long to keep.
	Current    string `json:"current"`
	Earlier    string `json:"earlier,omitempty"`
	Unfinished bool   `json:"unfinished,omitempty"`
}

// Store returns the record's stored form.
func (r *Record) Store() Stored {
	stored := Stored{Unfinished: r.unfinished}
	stored.Current, _ = script.Encode(r.current.Script)
	if r.unfinished || !r.current.HasCause() {
		stored.Earlier, _ = script.Encode(r.earlier.Script)
	}
	return stored
}

// Load returns the record that was stored. Its error is that of script.Decode.
func (stored Stored) Load() (Record, error) {
	current, err := script.Decode(stored.Current)
	if err != nil {
		return Record{}, err
	}
	r := New(current.Settings)
	r.earlier.Script, _ = script.Decode(stored.Earlier) // without it, there is nothing earlier to run again
	for _, step := range current.Steps {
		r.Append(step)
	}
	r.unfinished = stored.Unfinished
	return r, nil
}

// Revision tells a record from its other states, as far as they are worth storing again.
type Revision struct {
	edits      int
	unfinished bool
	lastWait   script.Wait
}

// Revision returns the record's revision. It leaves out how far a throttled reader has got, which never stands still.
func (r *Record) Revision() Revision {
	revision := Revision{edits: r.edits, unfinished: r.unfinished}
	if steps := r.current.Steps; len(steps) > 0 {
		revision.lastWait = steps[len(steps)-1].Wait
		clear(revision.lastWait.Heard[:])
	}
	return revision
}
